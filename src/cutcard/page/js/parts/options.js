// Fields for the options that the server declares, so that a new one needs nothing here.

import { h } from "../lib/dom.js";
import { check, field, select } from "./forms.js";

/**
 * The menus and places to type, and under them the switches.
 * @param {Server.Control[]} controls
 * @param {(name: string) => string} textOf an option's value, or nothing for its usual one
 * @param {(name: string, text: string) => void} onChange
 */
export function optionFields(controls, textOf, onChange) {
  /** @param {boolean} switches */
  const drawn = (switches) =>
    controls
      .filter(({ is_switch }) => is_switch === switches)
      .map((one) => optionField(one, textOf(one.name), (text) => onChange(one.name, text)));
  const checks = h("div.checks", { hidden: !controls.some((one) => one.is_switch) }, drawn(true));
  return [h("div.fields", {}, drawn(false)), checks];
}

/**
 * What is typed counts only once the field is left or Enter is pressed.
 * @param {Server.Control} control
 * @param {string} text
 * @param {(text: string) => void} onChange
 */
function optionField(
  { name, label, meaning, usual, is_switch, is_amount, choices },
  text,
  onChange,
) {
  /** @param {Event} event */
  const onchange = ({ target }) => {
    const { checked, value } = /** @type {HTMLInputElement} */ (target);
    onChange(is_switch ? `${checked}` : value.trim());
  };
  const props = { name, title: meaning, onchange };
  if (is_switch) return check(label, { ...props, checked: (text || usual) === "true" });
  if (choices.length) return field(label, select(choices, text || usual, props));
  const typing = { placeholder: usual, inputmode: is_amount ? "decimal" : null };
  return field(label, h("input", { ...props, ...typing, value: text, autocomplete: "off" }));
}
