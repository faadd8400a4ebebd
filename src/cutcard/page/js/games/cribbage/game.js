// Cribbage, as the page's shell sees it.

import { positionDrill } from "../../parts/position-drill.js";
import { wording } from "./wording.js";

/** @type {Game.Parts<Cribbage.View, Table.EventOf<"cribbage">>} */
export const cribbage = {
  wording,
  hasWinner: true,
  reviewUnit: "Points gained on your opponent",
  reviewNote: "The split is an estimate.",
  realCards: {
    row: "A Cribbage row is one deal: your cards, whether you dealt, the scores before it with yours first, your throw, the starter and every card laid.",
    example:
      "hand,dealer,scores,discard,starter,played\n2C 4S 6S 8C 8H 9C,yes,0-0,8C 8H,KD,10H 4S 7D 9C 5S 6S 3H 2C",
    rules: async () => (await import("./forms.js")).realCardRules(),
  },
  offer: async (about) => (await import("./offer.js")).offer(about),
  front: async (opening, act) => (await import("./table.js")).front(opening, act),
  positions: async () => (await import("./question.js")).positions,
  analyses: {
    cribbage: {
      title: "Cribbage hand",
      load: async (sit) => (await import("./hand-analysis.js")).handAnalysis(sit),
    },
    pegging: {
      title: "Cribbage play",
      load: async (sit) => (await import("./play-analysis.js")).playAnalysis(sit),
    },
  },
  drills: {
    hands: { title: "Counting hands", load: async () => (await import("./drills.js")).counting },
    discard: { title: "Discarding", load: async () => (await import("./drills.js")).discarding },
    pegging: { title: "Pegging", load: async () => positionDrill(cribbage) },
  },
};
