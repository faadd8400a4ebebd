// What a player may do once the game is over.

import { h } from "../lib/dom.js";
import { button } from "../parts/forms.js";
import { waitingFor } from "./narration.js";

/**
 * @param {Table.State} state
 * @param {Protocol.Seated} seated
 * @param {() => void} askForRematch
 */
export function endingChoices(state, { table, seat }, askForRematch) {
  const { players, names, rematch, in_series } = state;
  const undecided = players.flatMap((player, other) =>
    player && !player.bot && !rematch.includes(other) ? [other] : [],
  );
  const again = rematch.includes(seat)
    ? h("span.muted", {}, waitingFor(undecided, names))
    : button(in_series ? "Next game" : "Play again", askForRematch, in_series ? "primary" : "");
  const review = { href: `/review/${table}`, class: in_series ? null : "primary" };
  const reviewing = h("a.button", review, "Review the game");
  return in_series
    ? [again, reviewing]
    : [reviewing, again, h("a.button", { href: "/" }, "New game")];
}
