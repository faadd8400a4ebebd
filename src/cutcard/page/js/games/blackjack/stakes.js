// What rides on a hand and beside it, and what came of it.

import { h } from "../../lib/dom.js";
import { capital, money, winnings } from "../../lib/format.js";
import { chipStack } from "./chips.js";

/** @type {Record<string, string>} The outcomes whose own names are not what a player would say. */
const OUTCOMES = { push_22: "Push on 22", rescue: "Rescued" };

/**
 * The hand's result once it has one, and until then its stakes.
 * @param {Blackjack.PlayerHand} hand
 * @returns {Leaf[]}
 */
export function stakesOn({ outcome, net, status, stake, free }) {
  if (outcome) return [result(OUTCOMES[outcome] ?? capital(outcome), net)];
  if (status === "bust") return [h("span.badge.loss", {}, "Bust")];
  return [
    stake > 0 && chipStack(stake),
    free > 0 && h("span.badge.free", {}, h("span", {}, "Free "), h("span", {}, money(free))),
  ];
}

/**
 * What split hands came to together, once all are settled.
 * @param {Blackjack.PlayerHand[]} hands
 */
export function inAll(hands) {
  if (hands.length < 2 || !hands.every(({ outcome }) => outcome)) return null;
  const net = hands.reduce((sum, hand) => sum + hand.net, 0);
  return h("div.in-all", {}, result(net ? "" : "Even", net));
}

/**
 * What lies behind a hand's result, where its name does not say.
 * @param {Blackjack.PlayerHand} hand
 * @param {Blackjack.View} view
 */
export function whyItEnded({ outcome, total, cards }, { dealer, dealer_total }) {
  if (outcome === "bust") return "Over 21";
  if (outcome === "blackjack") return "21 in two cards";
  if (outcome === "charlie") return `${cards.length} cards, and no bust`;
  if (outcome !== "win" && outcome !== "lose" && outcome !== "push") return "";
  if (dealer_total > 21) return "The dealer is over 21";
  return `${total} against ${dealer_total === 21 && dealer.length === 2 ? "blackjack" : dealer_total}`;
}

/**
 * The bonus that a hand is paid, or what a dealer's blackjack left of its stake.
 * @param {Blackjack.PlayerHand} hand
 */
export function noteOn({ outcome, bonus, stake, net }) {
  if (outcome === "lose" || outcome === "bust") {
    return stake + net > 0 ? `${money(stake + net)} handed back` : null;
  }
  return outcome === "push" || outcome === "charlie" ? null : bonus;
}

/**
 * @param {Blackjack.Wager[]} wagers
 * @param {Server.OfferedSideBet[]} offered
 * @param {number | null} insurance what it won or lost
 */
export function sideBets(wagers, offered, insurance) {
  const items = wagers.map(({ name, stake, settled, line, net }) =>
    h(
      "li",
      {},
      h(
        "span.what",
        {},
        offered.find((bet) => bet.name === name)?.title,
        line && h("span.line", {}, `: ${line}`),
      ),
      settled ? result("", net) : chipStack(stake),
    ),
  );
  if (insurance !== null) {
    items.push(h("li", {}, h("span.what", {}, "Insurance"), result("", insurance)));
  }
  return items.length > 0 && h("ul.wagers", { "aria-label": "Side bets" }, items);
}

/**
 * @param {string} word
 * @param {number} net
 */
function result(word, net) {
  return h(
    "span.badge",
    { class: net > 0 ? "bright" : net < 0 ? "loss" : null },
    word && h("span", {}, word),
    (net !== 0 || !word) && h("span", {}, `${word && " "}${winnings(net)}`),
  );
}
