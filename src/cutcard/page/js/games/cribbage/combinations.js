// A Cribbage hand with its starter, and the combinations that it scores.

import { h } from "../../lib/dom.js";
import { byRank, card, tokens } from "../../parts/cards.js";

/** @type {Record<string, string>} */
export const KIND_NAMES = {
  fifteen: "Fifteen",
  thirty_one: "Thirty-one",
  pair: "Pair",
  run: "Run",
  flush: "Flush",
  nobs: "His nobs",
};

/**
 * How a card looks while a combination is pointed out.
 * @param {string} text
 * @param {Spec.Scoring | null | undefined} item
 */
export function lighting(text, item) {
  return item && (item.cards.includes(text) ? "lit" : "dim");
}

/**
 * @param {string[]} hand
 * @param {string | null} starter
 * @param {Spec.Scoring | null} [item]
 */
export function shownHand(hand, starter, item) {
  /** @param {string} text */
  const lit = (text) => card(text, { class: lighting(text, item), "data-key": text });
  return h(
    "div.shown",
    {},
    h("div.cards", {}, byRank(hand).map(lit)),
    starter && h("div.heap", {}, lit(starter), h("span.caption", {}, "Starter")),
  );
}

/**
 * @param {Spec.Scoring[]} items
 * @param {(item: Spec.Scoring | null) => void} onPoint
 */
export function combinationList(items, onPoint) {
  const rows = items.map((item) => {
    const [point, leave] = [() => onPoint(item), () => onPoint(null)];
    const pointing = {
      onpointerenter: point,
      onfocus: point,
      onpointerleave: leave,
      onblur: leave,
    };
    return h(
      "li",
      {},
      h(
        "button",
        { type: "button", onclick: point, ...pointing },
        h("span", {}, KIND_NAMES[item.kind]),
        tokens(item.cards),
        h("strong", {}, item.points),
      ),
    );
  });
  return h("ol.combinations", {}, rows);
}
