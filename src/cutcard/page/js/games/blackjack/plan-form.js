// The planner's inputs. They live in its address, under the names that the HTTP API gives them.

import { h } from "../../lib/dom.js";
import { folding } from "../../parts/forms.js";
import { LIMITS } from "./house-rules.js";

/** @import {Sheet} from "../../analysis/sheet.js" */
/** @import {Choices} from "../../parts/forms.js" */

/** @type {Record<string, string>} What each slider stops at. Any other amount can be typed. */
const STOPS = {
  bankroll: "1000 2000 3000 5000 7500 10000 15000 20000 30000 50000 75000 100000 200000",
  risk: "0.1% 0.5% 1% 2% 3% 5% 7.5% 10% 13.5% 20% 30%",
  spread: "2 3 4 5 6 8 10 12 16 20 25 30 40",
};
/** A plan needs a bankroll, so the planner has one to begin with. */
export const BANKROLL = "20000";
/** @type {Choices} */
const ROUNDS = [
  [256e6, "256 million"],
  [32e6, "32 million"],
  [1024e6, "A billion"],
];

/** @typedef {Server.BlackjackChoices} Declared */

/** @type {(sheet: Sheet, declared: Declared) => {bankroll: string}} */
export function goalIn(sheet, { goal }) {
  return { bankroll: BANKROLL, ...given(sheet, goal) };
}

/** @type {(sheet: Sheet, declared: Declared) => {rounds: number}} */
export function playIn(sheet, { system }) {
  return { ...given(sheet, system), rounds: Number(sheet.text("rounds") || ROUNDS[0][0]) };
}

/** @type {(sheet: Sheet, declared: Declared) => HTMLElement[]} */
export function planPanels(sheet, { rules, goal, system }) {
  const sliders = goal.filter(({ name }) => name in STOPS).map((one) => slider(sheet, one));
  const [fields, switches] = sheet.options([
    ...rules.filter(({ name }) => LIMITS.includes(name)),
    ...goal.filter(({ name }) => !(name in STOPS)),
  ]);
  fields.append(sheet.menu("Rounds to simulate", "rounds", ROUNDS));
  return [
    h("section.panel.goal", { "aria-label": "Your money" }, sliders),
    folding("The table and the trip", fields, switches),
    folding("Your system", ...sheet.options(system)),
  ];
}

/**
 * Amounts go as they were typed, since the server reads `10.000` with more care than `Number`.
 * @param {Sheet} sheet
 * @param {Server.Control[]} controls
 */
export function given(sheet, controls) {
  const filled = controls.filter(({ name }) => sheet.text(name).trim());
  return Object.fromEntries(
    filled.map(({ name, is_switch }) => [name, is_switch ? sheet.isSet(name) : sheet.text(name)]),
  );
}

/**
 * @param {Sheet} sheet
 * @param {Server.Control} control
 */
function slider(sheet, { name, label, usual }) {
  const texts = STOPS[name].split(" ");
  const { input, element } = sheet.textField(label, name, usual || BANKROLL);
  input.value ||= input.placeholder;
  const range = h("input", {
    type: "range",
    max: texts.length - 1,
    "aria-label": `${label} slider`,
  });
  const follow = () => {
    const typedAmount = Number.parseFloat(input.value.replace(/[^\d.]/g, ""));
    const place = texts.findLastIndex((text) => Number.parseFloat(text) <= typedAmount);
    range.value = `${Math.max(place, 0)}`;
    range.setAttribute("aria-valuetext", input.value);
  };
  range.addEventListener("input", () => {
    input.value = texts[range.valueAsNumber];
    follow();
    sheet.set({ [name]: input.value });
  });
  input.addEventListener("input", follow);
  follow();
  return h("div.slider", {}, element, range);
}
