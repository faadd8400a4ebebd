// The pictures between two Cribbage views. Each event says what to show: nothing is worked out.

import { listed } from "../../lib/format.js";
import { KIND_NAMES } from "./combinations.js";
import { sideOf } from "./sides.js";

/** @import {Scene} from "./felt.js" */
/** @typedef {Table.EventOf<"cribbage">} CribbageEvent */
/** @typedef {Table.Step<Scene>} Step */

const BARE = { hand: [], played: [], pile: [], turned: [], starter: null, count: 0, crib_holds: 0 };
/** @type {Record<string, string>} */
const CALLS = {
  go: "Go",
  heels: "His heels",
  go_point: "Go",
  last_card: "Last card",
  muggins: "Muggins",
  miscount: "Miscounted",
};

/**
 * @param {Scene} before
 * @param {CribbageEvent} event
 * @param {Scene} goal
 * @param {Server.CribbageLayout} layout
 * @returns {Step[]}
 */
export function cribbageSteps(before, event, goal, layout) {
  const { thrown, from_deck, why_cards_score, why_called } = layout;
  const scene = { ...before, item: undefined, call: undefined, why: undefined };
  const { kind, seat, cards, points } = event;
  const why = why_called[kind];
  const noCards = goal.holds.map(() => 0);
  switch (kind) {
    case "cut": {
      const cuts = [...(scene.cuts ?? []), ...cards];
      const call = "Cutting for deal";
      return [[{ ...scene, ...BARE, holds: noCards, dealer: null, cuts, call }, 700]];
    }
    case "deal":
      return [
        [{ ...goal, crib_holds: from_deck, holds: goal.holds.map(() => goal.hand.length) }, 400],
      ];
    case "head_start":
      return [[{ ...goal, ...BARE, holds: noCards, call: "Three for last", why }, 1100]];
    case "discard": {
      const hand = seat === scene.seat ? goal.kept : scene.hand;
      const holds = scene.holds.with(seat, scene.holds[seat] - thrown);
      return [[{ ...scene, hand, holds, crib_holds: scene.crib_holds + thrown }, 400]];
    }
    case "starter":
      return [[{ ...scene, starter: cards[0], phase: "play" }, 700]];
    case "play":
      return laying(scene, event, goal, why_cards_score);
    case "hand":
    case "crib":
      return showing(scene, event, goal, why_cards_score);
    default: {
      if (!(kind in CALLS)) return [];
      const call = CALLS[kind] + (points ? ` for ${points}` : "");
      return [[{ ...pegged(scene, event, goal), call, why }, kind === "miscount" ? 2500 : 1100]];
    }
  }
}

/**
 * @param {Scene} before
 * @param {CribbageEvent} event
 * @param {Scene} goal
 * @param {Record<string, string>} whys
 * @returns {Step[]}
 */
function laying(before, event, goal, whys) {
  const { seat, cards, count, items } = event;
  const scene = {
    ...before,
    count,
    pile: [...(count > before.count ? before.pile : []), ...cards],
    played: [...before.played, { seat, card: cards[0], count }],
    hand: before.hand.filter((card) => card !== cards[0]),
    holds: before.holds.with(seat, before.holds[seat] - 1),
  };
  if (!items.length) return [[scene, 700]];
  const scored = pegged(scene, event, goal);
  /** @type {Step[]} */
  const calls = items.map((item) => [
    {
      ...scored,
      item,
      call: `${KIND_NAMES[item.kind]} for ${item.points}`,
      why: whyItScores(item, whys),
    },
    1200,
  ]);
  return [[scene, 350], ...calls];
}

/**
 * @param {Scene} before
 * @param {CribbageEvent} event
 * @param {Scene} goal
 * @param {Record<string, string>} whys
 * @returns {Step[]}
 */
function showing(before, event, goal, whys) {
  const { kind, seat, cards, items, points } = event;
  const turned = [{ seat, cards: cards.slice(0, -1), crib: kind === "crib" }];
  const scene = { ...before, turned, waiting: [seat] };
  let sum = 0;
  /** @type {Step[]} */
  const calls = items.map((item) => {
    sum += item.points;
    const call = `${KIND_NAMES[item.kind]} ${item.kind === "fifteen" ? "" : "makes "}${sum}`;
    return [{ ...scene, item, call, why: whyItScores(item, whys) }, 900];
  });
  const worth = sum ? `${sum} in all` : "No score";
  const call = points < sum ? `${worth}, but ${points} claimed` : worth;
  return [[scene, 1000], ...calls, [{ ...pegged(scene, event, goal), call }, 1600]];
}

/**
 * `5 and K add up to 15`.
 * @param {Cribbage.Combination} item
 * @param {Record<string, string>} whys by kind, what follows the cards
 */
function whyItScores({ kind, cards }, whys) {
  const ranks = cards.map((card) => card.slice(0, -1));
  return `${listed(ranks)} ${whys[kind]}`;
}

/**
 * A peg never passes the place where the server says that it ends.
 * @param {Scene} scene
 * @param {CribbageEvent} event
 * @param {Scene} goal
 */
function pegged(scene, { seat, points }, goal) {
  if (!points) return scene;
  const front = Math.min(goal.scores[seat], scene.scores[seat] + points);
  const side = sideOf(scene, seat);
  /**
   * @param {number[]} pegs
   * @param {number} hole
   */
  const moved = (pegs, hole) => pegs.map((was, one) => (side.includes(one) ? hole : was));
  return {
    ...scene,
    scores: moved(scene.scores, front),
    back_pegs: moved(scene.back_pegs, scene.scores[seat]),
  };
}
