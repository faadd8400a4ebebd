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
 * @param {Blackjack.Wager[]} wagers
 * @param {Server.OfferedSideBet[]} offered
 */
export function sideBets(wagers, offered) {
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
