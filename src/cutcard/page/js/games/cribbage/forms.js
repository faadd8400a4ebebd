// The forms of Cribbage that the server plays, as choices in a menu.

import { askOnce } from "../../lib/api.js";
import { capital } from "../../lib/format.js";
import { recall } from "../../lib/storage.js";

/** @import {Choices} from "../../parts/forms.js" */

/** @type {Record<string, string>} */
const LABELS = {
  "six-card": "Two players",
  "three-player": "Three players",
  "four-player": "Four, as partners",
};

/**
 * @param {Server.CribbageForm[]} forms
 * @returns {Choices}
 */
export function formChoices(forms) {
  return forms.map(({ name }) => [name, LABELS[name] ?? capital(name)]);
}

/**
 * @param {Server.CribbageForm[]} forms
 * @param {string} name
 */
export function formNamed(forms, name) {
  return forms.find((one) => one.name === name) ?? forms[0];
}

/** The level that was last chosen on the home page. */
export function botLevel() {
  return recall("level", "club");
}

/** The rules that bear on a review of real cards. Without a scoring, it plays for the win. */
export async function realCardRules() {
  const { rules } = await askOnce("/page/cribbage/choices");
  /** @type {[string, string]} */
  const win = ["", "The win alone"];
  return rules
    .filter(({ name }) => ["players", "form", "target", "scoring"].includes(name))
    .map((one) => ({
      ...one,
      label: `Cribbage: ${one.label.toLowerCase()}`,
      ...(one.name === "scoring" && { usual: "", choices: [win, ...one.choices] }),
      ...(one.name === "target" && {
        usual: "",
        choices: one.choices.map(
          ([value, label]) =>
            /** @type {[string, string]} */ ([value === one.usual ? "" : value, label]),
        ),
      }),
    }));
}
