// Blackjack, as the page's shell sees it.

import { wording } from "./wording.js";

const countingDrills = () => import("./counting-drills.js");

/** @type {Game.Parts<Blackjack.View, Table.EventOf<"blackjack">>} */
export const blackjack = {
  wording,
  hasWinner: false,
  reviewUnit: "Chips",
  realCards: {
    row: "A Blackjack row is one decision, by its cards or its total, or a whole hand with all its moves. It may give the other cards seen since the shuffle.",
    example: "hand,dealer,played,seen\n10 6,K,stand,\nA 7,9,hit,5 5 K",
    rules: async () => [
      {
        name: "preset",
        label: "Blackjack’s rules",
        meaning: "Shorthand, or the name of a preset.",
        usual: "6D S17 DAS",
        is_switch: false,
        is_amount: false,
        choices: [],
      },
    ],
  },
  offer: async () => (await import("./offer.js")).offer(),
  front: async (...given) => (await import("./table.js")).front(...given),
  positions: async (sample) => (await import("./question.js")).positions(sample),
  moreReview: async (table) => (await import("./practice-review.js")).practiceReview(table),
  analyses: {
    blackjack: {
      title: "Blackjack hand",
      load: async () => (await import("./hand-analysis.js")).handAnalysis(),
    },
    chart: {
      title: "Chart and edge",
      load: async () => (await import("./chart-analysis.js")).chartAnalysis(),
    },
    trip: {
      title: "Trip",
      load: async () => (await import("./trip-analysis.js")).tripAnalysis(),
    },
    "side-bets": {
      title: "Side bets",
      load: async () => (await import("./side-bet-analysis.js")).sideBetAnalysis(),
    },
    plan: {
      title: "Planner",
      load: async () => (await import("./plan-analysis.js")).planAnalysis(),
    },
  },
  drills: {
    strategy: { title: "Basic strategy", load: async () => (await import("./drills.js")).strategy },
    count: { title: "Running count", load: async () => (await countingDrills()).runningCount },
    "true-count": { title: "True count", load: async () => (await countingDrills()).trueCount },
    indices: { title: "Index plays", load: async () => (await countingDrills()).indexPlays },
  },
};
