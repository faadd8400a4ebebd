// What both Cribbage analyses ask about the game: its form, whose crib it is, and the scores.

import { askOnce } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { segments } from "../../parts/forms.js";
import { formChoices, formNamed } from "./forms.js";

/** @import {Sheet} from "../../analysis/sheet.js" */
/** @import {Choices} from "../../parts/forms.js" */

export const SITUATION = ["form", "role", "position", "scores", "target", "scoring", "needs"];

/** @type {Choices} */
const ROLES = [
  ["dealer", "My crib"],
  ["pone", "Theirs"],
];
/** @type {Choices} By places to the dealer's left. The last at the table is the dealer. */
const POSITIONS = [
  ["", "Any that fits"],
  [1, "First to play"],
  [2, "Second"],
  [3, "Third"],
  [4, "Fourth"],
];

/** @param {Sheet} sheet */
export async function formIn(sheet) {
  const { forms } = await askOnce("/page/cribbage/choices");
  return formNamed(forms, sheet.text("form"));
}

/** @param {Sheet} sheet */
export async function formField(sheet) {
  const { forms } = await askOnce("/page/cribbage/choices");
  return sheet.menu("Form", "form", formChoices(forms));
}

/**
 * `update` shows only the fields that a form has.
 * @param {Sheet} sheet
 */
export async function situationFields(sheet) {
  const { targets, scorings } = await askOnce("/page/cribbage/choices");
  const role = sheet.text("role") || "dealer";
  const position = sheet.menu("Your turn", "position", POSITIONS);
  const scores = sheet.textField("Scores, yours first", "scores");
  const needs = sheet.textField("Game points needed, yours first", "needs");
  needs.input.placeholder = "only near the end of a series";
  /** @type {Choices} */
  const games = targets.map((points) => [points, `${points}`]);
  /** @type {Choices} */
  const prizes = Object.entries(scorings).map(([name, points]) => [
    name,
    `Game points, ${points.join("-")}`,
  ]);
  const whose = h(
    "div.field",
    {},
    segments("Whose crib", ROLES, role, (chosen) => sheet.set({ role: chosen })),
  );
  const fields = [
    whose,
    position,
    scores.element,
    sheet.menu("Game to", "target", [["", "The usual"], ...games]),
    sheet.menu("Play for", "scoring", [["", "The win"], ...prizes]),
    needs.element,
  ];
  /** @param {Server.CribbageForm} form */
  function update(form) {
    const star = starIn(sheet);
    whose.hidden = star >= 0;
    needs.element.hidden = !sheet.text("scoring");
    position.hidden = form.players === 2 || (star >= 0 && form.players === form.sides);
    scores.input.placeholder = `such as ${someScores(form)}`;
  }
  return { fields, update };
}

/**
 * What the fields ask for, as the API takes it.
 * @param {Sheet} sheet
 * @param {Server.CribbageForm} form
 */
export function situationIn(sheet, form) {
  const text = sheet.text("scores").trim();
  const star = starIn(sheet);
  const unstarred = star < 0 ? text : text.replace("*", "");
  if (text && !/^\d+([^\d*]+\d+)+$/.test(unstarred)) {
    throw new Error(`write the scores as numbers, such as ${someScores(form)}`);
  }
  /** @param {string} name */
  const number = (name) => (sheet.text(name) ? Number(sheet.text(name)) : undefined);
  const place = star >= 0 && form.players === form.sides ? form.sides - star : number("position");
  return {
    players: form.players,
    form: form.form,
    target: number("target"),
    dealer: star < 0 ? sheet.text("role") !== "pone" : star === 0,
    position: form.players > 2 ? place : undefined,
    scoring: /** @type {Cribbage.Rules["scoring"]} */ (sheet.text("scoring") || undefined),
    scores: text.match(/\d+/g)?.map(Number),
    needs: sheet.text("scoring") ? sheet.text("needs").match(/\d+/g)?.map(Number) : undefined,
  };
}

/**
 * Which score has the star that marks the dealer, as in 119*-117, or -1 if none has.
 * @param {Sheet} sheet
 */
function starIn(sheet) {
  const scores = sheet.text("scores").match(/\*?\d+\*?/g) ?? [];
  return scores.findIndex((score) => score.includes("*"));
}

/** @param {Server.CribbageForm} form */
function someScores({ sides, target }) {
  return [41, 46, 31]
    .slice(0, sides)
    .map((toGo) => target - toGo)
    .join("-");
}
