// The form for Blackjack's house rules. The server checks them, and says what they mean.

import { fill, h } from "../../lib/dom.js";
import { capital } from "../../lib/format.js";
import { recall, remember } from "../../lib/storage.js";
import { field, select } from "../../parts/forms.js";
import { optionFields } from "../../parts/options.js";

/** @import {Choices} from "../../parts/forms.js" */

/** The planner has fields for the table's limits, and the home page a form for the side bets. */
export const LIMITS = ["min_bet", "max_bet"];
const ELSEWHERE = [...LIMITS, "side_bets"];

/**
 * This browser's own rules, as far as they differ from the standard ones.
 * @returns {Game.Rules}
 */
export function ownRules() {
  return recall("rules", {});
}

/**
 * @param {Server.BlackjackChoices} choices
 * @param {() => void} changed
 */
export function ownRulesForm(choices, changed) {
  return houseRules(choices, ownRules(), (rules) => {
    remember("rules", rules);
    changed();
  });
}

/**
 * @param {Server.BlackjackChoices} choices
 * @param {Game.Rules} changes the rules that differ from the standard ones
 * @param {(changes: Game.Rules) => void} onChange
 */
export function houseRules({ presets, rules: controls }, changes, onChange) {
  /** @type {Game.Rules} */
  const standard = presets.standard;
  let rules = { ...standard, ...changes };
  const presetName = () =>
    Object.keys(presets).find((name) => !Object.keys(differences(rules, presets[name])).length);
  /** @type {Choices} */
  const names = Object.keys(presets).map((name) => [name, presetLabel(name)]);
  const preset = select([...names, ["", "Your own"]], presetName() ?? "");
  const each = h("div.stack");

  function draw() {
    const shown = controls.filter(({ name }) => !ELSEWHERE.includes(name));
    fill(
      each,
      optionFields(shown, (name) => `${rules[name]}`, change),
    );
  }

  /** @type {(name: string, text: string) => void} */
  function change(name, text) {
    rules = { ...rules, [name]: text ? typed(text) : standard[name] };
    preset.value = presetName() ?? "";
    onChange(differences(rules, standard));
  }

  preset.addEventListener("change", () => {
    rules = presets[preset.value] ?? rules;
    draw();
    onChange(differences(rules, standard));
  });
  draw();
  return h("div.stack", {}, field("Casino", preset), each);
}

/**
 * A rule's value, from its text in a menu or an address. Any but the plainest number stays text,
 * since the server reads `10.000` with more care than `Number`.
 * @param {string} text
 */
export function typed(text) {
  if (text === "true" || text === "false") return text === "true";
  return /^-?\d{1,15}(\.\d\d?)?$/.test(text) ? Number(text) : text;
}

/** @param {string} name */
function presetLabel(name) {
  return name
    .split("-")
    .map((word) => (word === "to" ? word : capital(word)))
    .join(" ");
}

/**
 * @param {Game.Rules} rules
 * @param {Game.Rules} base
 */
function differences(rules, base) {
  return Object.fromEntries(
    Object.entries(rules).filter(([name, value]) => `${value}` !== `${base[name]}`),
  );
}
