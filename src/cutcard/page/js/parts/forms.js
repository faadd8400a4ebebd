// Labelled controls.

import { h } from "../lib/dom.js";
import { capital } from "../lib/format.js";
import { fieldAtFault, inLabels } from "./blame.js";

/** @import {Props} from "../lib/dom.js" */
/** @import {Field} from "./blame.js" */
/** @typedef {[value: string | number, label: string][]} Choices */

// A field shares its line with something else in these, so its problem goes under the whole line.
const FIELD_ROWS = ".beside, .inline, .slider, .offer-row";
// An option's name in the code, where it opens a refusal.
const CODE_SUBJECT = /^[a-z]+(_[a-z\d]+)+(?= (must|is) )/;

let made = 0;

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  control.id = `field-${++made}`;
  return h("div.field", {}, h("label", { for: control.id }, label), control);
}

/**
 * @param {string} label
 * @param {Props} props
 */
export function check(label, props) {
  return h("label.check", {}, h("input", { type: "checkbox", ...props }), label);
}

/**
 * A value that is not among the choices, as from a shared address, is added to them.
 * @param {Choices} choices
 * @param {string | number} value
 * @param {Props} [props]
 */
export function select(choices, value, props) {
  const known = choices.some(([choice]) => `${choice}` === `${value}`);
  const options = (known ? choices : [...choices, [value, value]]).map(([choice, label]) =>
    h("option", { value: choice, selected: `${choice}` === `${value}` }, label),
  );
  return h("select", props, options);
}

/**
 * Radio buttons in a row.
 * @param {string} label
 * @param {Choices} choices
 * @param {string} value
 * @param {(value: string) => void} onPick
 */
export function segments(label, choices, value, onPick) {
  const name = `choice-${++made}`;
  const radios = choices.map(([choice, text]) => {
    const onchange = () => onPick(`${choice}`);
    const radio = h("input", { type: "radio", name, checked: choice === value, onchange });
    return h("label", {}, radio, text);
  });
  return h("fieldset.segments", { "aria-label": label }, radios);
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [look] classes, such as "primary"
 */
export function button(label, onclick, look = "") {
  return h("button.button", { type: "button", class: look, onclick }, label);
}

/**
 * A place for what went wrong. It takes no room while all is well.
 * @param {Element} [form] holds the fields that may be at fault. The line then leaves its place for
 *   the one that the message is about, or else the one that was last changed.
 */
export function problemLine(form) {
  const element = h("p.problem", { role: "alert", id: `problem-${++made}` });
  const ownPlace = document.createComment("");
  let message = "";
  /** @type {Field | undefined} The last to be changed since a button was pressed. */
  let edited;
  /** @type {Field | undefined} */
  let blamed;

  /** @param {unknown} [error] */
  function show(error) {
    const before = message;
    message = error ? messageOf(error) : "";
    if (message !== before || !element.isConnected) draw();
    // While another field is being typed in, an old problem must not pull the page away from it.
    if (message !== before || !edited) reveal();
  }

  function reveal() {
    if (!message) return;
    element.closest("details")?.setAttribute("open", "");
    element.scrollIntoView({ block: "nearest" });
  }

  function draw() {
    element.textContent = sentence(form ? inLabels(message, form) : message);
    if (!form) return;
    for (const mark of ["aria-invalid", "aria-describedby"]) blamed?.removeAttribute(mark);
    ownPlace.replaceWith(element);
    blamed = message ? (fieldAtFault(message, form, edited) ?? edited) : undefined;
    if (blamed?.isConnected) moveUnder(blamed);
  }

  /** @param {Field} field */
  function moveUnder(field) {
    field.setAttribute("aria-invalid", "true");
    field.setAttribute("aria-describedby", element.id);
    element.replaceWith(ownPlace);
    (field.closest(FIELD_ROWS) ?? field.closest(".field, .check") ?? field).after(element);
  }

  /** @param {Event} event */
  function noteCause({ type, target }) {
    if (type === "input") edited = /** @type {Field} */ (target);
    else if (target instanceof HTMLButtonElement) edited = undefined;
  }

  if (form) {
    for (const type of ["input", "click"]) form.addEventListener(type, noteCause, true);
    // An address may hold a fault, which is found before the fields are on the page.
    addEventListener("page-drawn", () => {
      draw();
      reveal();
    });
  }
  /**
   * Do the work, and show its failure here.
   * @param {() => Promise<unknown>} work
   */
  const guard = (work) => work().then(() => show(), show);
  return { element, show, guard };
}

/** @param {unknown} error */
export function sentence(error) {
  const words = messageOf(error).replace(CODE_SUBJECT, (name) => name.replaceAll("_", " "));
  return capital(words).replace(/[^.?]$/, "$&.");
}

/** @param {unknown} error */
function messageOf(error) {
  return error instanceof Error ? error.message : `${error}`;
}

/**
 * A panel that starts folded on a narrow screen.
 * @param {string} title
 * @param {...HTMLElement} children
 */
export function folding(title, ...children) {
  const open = matchMedia("(width >= 900px)").matches;
  return h(
    "details.panel.folding",
    { open },
    h("summary", {}, title),
    h("div.stack", {}, children),
  );
}
