// What a review opens on: the costliest decisions, and what each part of play cost.

import { h } from "../lib/dom.js";
import { capital, counted } from "../lib/format.js";
import { gradeMark } from "../parts/bars.js";
import { illustrated } from "../parts/cards.js";
import { button } from "../parts/forms.js";

/** @import {Decisions} from "./decisions.js" */

/** @param {Decisions} board */
export function costs(board) {
  const { costliest, parts, unit } = board.review;
  const totals = parts.map(({ name, decisions, errors, price }) =>
    h(
      "li",
      {},
      h("b", {}, capital(name)),
      `: ${price}, with ${counted(errors, "error")} in ${counted(decisions, "decision")}`,
    ),
  );
  return h(
    "section.panel.review-costs",
    {},
    h("h2", {}, costliest.length ? `What cost you most, in ${unit}` : "Every move was the best"),
    costliest.length > 0 &&
      h(
        "ol.costliest",
        {},
        costliest.map((place) => explained(board, place)),
      ),
    h("ul.parts", { "aria-label": "Cost by part of play" }, totals),
  );
}

/**
 * @param {Decisions} board
 * @param {number} place
 */
function explained(board, place) {
  const decision = board.review.decisions[place].full;
  if (!decision) return null;
  const { explanation, played, best, grade, view } = decision;
  /** @param {string} action */
  const move = (action) => h("b", {}, board.game.wording.label(action, view.phase));
  const show = () => board.step(place);
  return h(
    "li",
    {},
    h("h3", {}, `${board.roundOf(decision)}: ${explanation.part}`),
    h("p.row", {}, gradeMark(grade), h("strong", {}, `Cost ${explanation.price}`)),
    h("p", {}, illustrated(`${capital(explanation.situation)}. ${explanation.setting}`)),
    h("p", {}, "You chose ", move(played), ". Best was ", move(best), "."),
    explanation.reasons.map((reason) => h("p.muted", {}, illustrated(reason))),
    h("div.row", {}, button("Show the table", show, "small"), analysisLink(explanation)),
  );
}

/**
 * It opens beside the review, which a pasted table could not come back to.
 * @param {Study.Explanation} explanation
 */
export function analysisLink({ analysis }) {
  return analysis && h("a.button.small", { href: analysis, target: "_blank" }, "Analyse it");
}
