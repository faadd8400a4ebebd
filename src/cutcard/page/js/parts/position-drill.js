// Drills whose questions are positions from a game, drawn as its table would draw them.

import { returnFocus } from "../lib/focus.js";
import { optionBars } from "./bars.js";

const MOST_SEATS = 7;

/**
 * @param {Game.Parts} game
 * @returns {Game.Drill}
 */
export function positionDrill(game) {
  /** @param {Spec.Question} question */
  const viewOf = ({ view }) => /** @type {Table.View} */ (view);
  return {
    async pose(question, places) {
      const view = viewOf(question);
      const names = Array.from({ length: MOST_SEATS }, (_, seat) =>
        seat === view.seat ? "You" : `Seat ${seat + 1}`,
      );
      const answering = (await game.positions(view)).ask(places, view, names);
      returnFocus();
      return answering;
    },
    explain: (question, { options }, chosen) =>
      optionBars(game.wording, options, { chosen, phase: viewOf(question).phase }),
  };
}
