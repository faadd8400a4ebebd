// From an analysis to a game against the bots, at the same scores.

import { h } from "../../lib/dom.js";
import { recall } from "../../lib/storage.js";
import { button, problemLine } from "../../parts/forms.js";
import { botLevel } from "./forms.js";
import { formIn, situationIn } from "./situation.js";

/** @import {Sheet} from "../../analysis/sheet.js" */

/**
 * @param {Sheet} sheet
 * @param {Sit} sit
 */
export function practicePanel(sheet, sit) {
  const problem = problemLine();
  const start = button("Play from here", async () => {
    start.disabled = true;
    await problem.guard(() => play(sheet, sit));
    start.disabled = false;
  });
  const what = `A game from these scores, with the same dealer and fresh cards, against the ${botLevel()} bot.`;
  return h(
    "section.panel",
    {},
    h("div.row.apart", {}, h("h2", {}, "Practise this score"), start),
    h("p.muted", {}, what),
    problem.element,
  );
}

/**
 * @param {Sheet} sheet
 * @param {Sit} sit
 */
async function play(sheet, sit) {
  const { players, form, target, dealer, position, scores } = situationIn(
    sheet,
    await formIn(sheet),
  );
  if (!scores) throw new Error("give the scores to play from");
  // You take seat 0, so the dealer is as many seats back as you are places to their left.
  const dealersSeat = (players - (position ?? (dealer ? players : 1))) % players;
  await sit({
    type: "create",
    game: "cribbage",
    name: recall("name", ""),
    rules: { players, form, target },
    options: { scores, dealer: dealersSeat },
    bots: Array(players - 1).fill(botLevel()),
  });
}
