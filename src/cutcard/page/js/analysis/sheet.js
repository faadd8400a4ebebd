// A sheet is one analysis: its inputs, which live in the address so that it can be shared, and its
// answer, which is worked out again whenever an input changes.

import { ask, latest } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { check, field, problemLine, select } from "../parts/forms.js";
import { optionFields } from "../parts/options.js";
import { carryToSisterTabs } from "../parts/tabs.js";
import { keypad } from "./keypad.js";

/** @import {Choices} from "../parts/forms.js" */
/** @import {CardField} from "./keypad.js" */

// Milliseconds for which a new page waits for its first answer before it is drawn without one.
const FIRST_WAIT = 400;

export class Sheet {
  problem = problemLine(document.body);
  /** Where the answer goes. It fades while the inputs are not valid. */
  answer = h("section.panel.answer", { "aria-label": "Answer" }, h("p.muted", {}, "Thinking…"));
  query = new URLSearchParams(location.search);
  /** @type {CardField[]} */
  cardFields = [];
  /** @type {Set<string>} The inputs that still hold the example, which a picked card replaces. */
  #examples = new Set();
  #carried;

  /**
   * @param {object} inputs
   * @param {Record<string, string>} inputs.example shown when the address names none of its keys
   * @param {string[]} inputs.carried those that go along to the same game's other tabs
   * @param {() => Promise<unknown>} work
   */
  constructor({ example, carried }, work) {
    if (!Object.keys(example).some((name) => this.query.has(name))) {
      for (const [name, text] of Object.entries(example)) this.query.set(name, text);
      this.#examples = new Set(Object.keys(example));
    }
    this.#carried = carried;
    this.#carry();
    this.refresh = latest(async () => {
      await this.problem.guard(work);
      this.answer.classList.toggle("stale", Boolean(this.problem.element.textContent));
    });
  }

  /** Work out the first answer. After an install that is slow, since the kernels compile. */
  start() {
    return Promise.race([this.refresh(), new Promise((go) => setTimeout(go, FIRST_WAIT))]);
  }

  /** @param {string} name */
  text(name) {
    return this.query.get(name) ?? "";
  }

  /** @param {string} name */
  isSet(name) {
    return this.text(name) === "true";
  }

  /**
   * The cards in a field, as the server reads them.
   * @param {string} name
   */
  async cards(name) {
    const text = this.text(name);
    return text.trim() ? (await ask("/page/cards", { text })).cards : [];
  }

  /** @param {Record<string, unknown>} values */
  set(values) {
    for (const [name, value] of Object.entries(values)) {
      this.query.set(name, `${value}`);
      this.#examples.delete(name);
    }
    this.#carry();
    this.refresh();
    // This comes last, since Safari refuses an address that changes very often.
    history.replaceState(null, "", `?${this.query}`);
  }

  /**
   * @param {string} label
   * @param {string} name
   * @param {string} [placeholder]
   */
  textField(label, name, placeholder) {
    const plain = { autocomplete: "off", spellcheck: "false", autocapitalize: "characters" };
    const input = h("input", { name, placeholder, value: this.text(name), ...plain });
    input.addEventListener("input", () => this.set({ [name]: input.value }));
    return { input, element: field(label, input) };
  }

  /**
   * A field that the keypad can fill.
   * @param {string} label
   * @param {string} name
   * @param {{single?: () => boolean, placeholder?: string}} [options]
   */
  cardField(label, name, { single, placeholder } = {}) {
    const { input, element } = this.textField(label, name, placeholder);
    // Taking back has to ask the server, so edits queue up in order to keep their order.
    let edits = Promise.resolve();
    /** @param {() => string | Promise<string>} newText */
    const edit = (newText) => {
      edits = edits.then(newText).then((text) => {
        input.value = text.trim();
        input.dispatchEvent(new Event("input"));
      });
    };
    this.cardFields.push({
      label,
      input,
      add: (card) =>
        edit(() => (single?.() || this.#examples.has(name) ? card : `${input.value} ${card}`)),
      takeBack: () => edit(() => this.#withoutLastCard(name)),
      clear: () => edit(() => ""),
    });
    return element;
  }

  /**
   * @param {string} label
   * @param {string} name
   */
  flag(label, name) {
    const onchange = () => this.set({ [name]: !this.isSet(name) });
    return check(label, { name, checked: this.isSet(name), onchange });
  }

  /**
   * @param {string} label
   * @param {string} name
   * @param {Choices} choices the first is the usual one
   */
  menu(label, name, choices) {
    const control = select(choices, this.text(name) || choices[0][0], { name });
    control.addEventListener("change", () => this.set({ [name]: control.value }));
    return field(label, control);
  }

  /**
   * Fields for options that the server declares. One that is left empty goes from the address.
   * @param {Server.Control[]} controls
   */
  options(controls) {
    return optionFields(
      controls,
      (name) => this.text(name),
      (name, text) => {
        this.query.delete(name);
        this.set(text ? { [name]: text } : {});
      },
    );
  }

  /**
   * Text that cannot be read as cards loses its last word.
   * @param {string} name
   */
  #withoutLastCard(name) {
    return this.cards(name).then(
      (cards) => cards.slice(0, -1).join(" "),
      () => this.text(name).replace(/[^\s,]*[\s,]*$/, ""),
    );
  }

  #carry() {
    const carried = [...this.query].filter(([name]) => this.#carried.includes(name));
    carryToSisterTabs(new URLSearchParams(carried));
  }
}

/**
 * The cards and their inputs on one side, and the answer on the other.
 * @param {Sheet} sheet
 * @param {HTMLElement} felt
 * @param {HTMLElement[]} inputs
 * @param {HTMLElement} [more]
 */
export async function workbench(sheet, felt, inputs, more) {
  await sheet.start();
  const form = h("div.panel", {}, sheet.problem.element, inputs, keypad(sheet.cardFields));
  return h(
    "div.columns",
    {},
    h("div.stack.loose", {}, felt, form),
    h("div.stack.loose", {}, sheet.answer, more),
  );
}
