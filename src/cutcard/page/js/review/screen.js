// A review: its costliest decisions, how the game went, and each decision in it.

import { gameNamed } from "../games/list.js";
import { fill, h } from "../lib/dom.js";
import { capital, counted, signed } from "../lib/format.js";
import { button } from "../parts/forms.js";
import { costs } from "./costs.js";
import { Decisions } from "./decisions.js";
import { graph } from "./graph.js";
import { retryMistakes } from "./retry.js";

/**
 * @typedef {object} Source where a review came from
 * @property {HTMLElement} action stands beside the heading
 * @property {Child} [notes]
 * @property {string} [roundName] for rows of a table, which have no results
 * @property {(start: number) => Promise<Server.GameReview>} [from] has those decisions in full
 */

/**
 * @param {HTMLElement} main
 * @param {Server.GameReview} review
 * @param {Source} source
 */
export async function showReview(main, review, source) {
  const game = await gameNamed(review.game);
  const first = review.decisions[0]?.full;
  const plot = graph(review, (round) => board?.goToRound(round));
  const board =
    first && new Decisions(review, game, await game.positions(first.view), plot, source);
  const explained = board && costs(board);
  const retry = button("Retry my mistakes", retryAll, "primary small");
  retry.disabled = !board?.errors.length;

  /** The explanations would give the answers away, and the graph or a second start would end it. */
  async function retryAll() {
    if (!board || !explained) return;
    explained.hidden = retry.disabled = plot.element.inert = true;
    await retryMistakes(board);
    explained.hidden = retry.disabled = plot.element.inert = false;
  }

  const drawn = review.rounds.length > 0 && plot.element;
  const summary = !source.roundName && h("section.panel", {}, totals(review, game), drawn);
  const actions = h("div.row", {}, retry, source.action);
  fill(
    main,
    h("div.row.apart", {}, h("h1", {}, `${game.title} review`), actions),
    source.notes,
    explained,
    board
      ? h(
          "div.room.reviewing",
          {},
          h("div.game", {}, board.heading, board.felt, board.controls),
          h("div.side", {}, board.panel),
          summary,
        )
      : [summary, h("p.muted", {}, "There was no choice of yours to grade.")],
  );
  board?.overview();
  return game;
}

/**
 * @param {Server.GameReview} review
 * @param {Game.Description} game
 */
function totals({ rounds, result, expected, mistakes, luck, pending }, game) {
  const parts = Object.entries({ result, expected, mistakes: -mistakes, luck });
  const figures = parts.map(([name, value]) =>
    h(
      "div.figure",
      { "data-line": name },
      h("span", {}, capital(name)),
      h("strong", {}, signed(value)),
    ),
  );
  const units = `${game.reviewUnit}, over ${counted(rounds.length, game.round_name)}.`;
  const late =
    pending && `Your last ${game.round_name} is still in play, so it is not counted yet.`;
  return [
    h("div.figures", {}, figures),
    h("p.muted", {}, [units, game.reviewNote, late].filter(Boolean).join(" ")),
  ];
}
