// A Blackjack position put to a player away from the table, in a review or a drill.

import { ask } from "../../lib/api.js";
import { fill } from "../../lib/dom.js";
import { keyedButton } from "../../lib/keys.js";
import { redraw } from "../../lib/motion.js";
import { blackjackFelt, faceOff } from "./felt.js";
import { MOVE_KEYS, moveName } from "./wording.js";

/**
 * @param {Blackjack.View} sample any view of the game
 * @returns {Promise<Game.Positions<Blackjack.View>>}
 */
export async function positions({ rules }) {
  const layout = { ...(await ask("/page/blackjack/layout", { rules })), legend: [], signs: [] };
  /** @type {Game.Positions<Blackjack.View>["draw"]} */
  const draw = (view, names) =>
    blackjackFelt(view.phase === "bet" ? cleared(view) : view, names, layout);
  return { draw, ask: (places, view, names) => askMove(places, view, draw(view, names)) };
}

/**
 * While bets are placed, the cards on the felt are the last round's, which would only mislead.
 * @param {Blackjack.View} view
 */
function cleared(view) {
  const seats = view.seats.map((seat) => seat && { ...seat, hands: [], insurance_net: null });
  return { ...view, seats, dealer: [], dealer_total: 0 };
}

/** @type {Game.Drill["pose"]} */
export function askAbout(question, places) {
  const upcards = [question.turned ?? "", ...(question.hole ? [question.hole] : [])];
  return askMove(places, question, [faceOff(question.cards, upcards)]);
}

/**
 * Show the cards, and wait for one of the legal moves.
 * @param {Game.Places} places
 * @param {{legal: string[], phase?: string}} position
 * @param {Child[]} cards
 * @returns {Promise<string>}
 */
function askMove({ felt, controls }, { legal, phase }, cards) {
  redraw(felt, ...cards);
  return new Promise((choose) => {
    const buttons = legal.map((move) =>
      keyedButton(moveName(move, phase), MOVE_KEYS[move] ?? "B", { onclick: () => choose(move) }),
    );
    fill(controls, buttons);
  });
}
