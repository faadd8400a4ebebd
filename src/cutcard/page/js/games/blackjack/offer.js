// Blackjack on the home page.

import { rememberedMenu } from "../../home/options.js";
import { askOnce } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { counted } from "../../lib/format.js";
import { ownRules, ownRulesForm } from "./house-rules.js";
import { ownSideBets, sideBetForm } from "./side-bet-rules.js";

// Seconds for a turn, so that one absent friend does not stop a shared table.
const SHARED_CLOCK = 60;

/** @returns {Promise<Game.Offer>} */
export async function offer() {
  const choices = await askOnce("/page/blackjack/choices");
  const company = rememberedMenu(
    "Company",
    "company",
    [0, 1, 2, 3, 4].map((bots) => [bots, bots ? counted(bots, "bot") : "Just you"]),
    "0",
  );
  return {
    cards: ["AS", "KH"],
    optionsTitle: "House rules",
    options: (changed) => [
      ownRulesForm(choices, changed),
      sideBetForm(choices.side_bets, changed),
      company.field(changed),
      h("a", { href: "/practice" }, "Practise a counting system"),
    ],
    summary: (rulesInWords) => rulesInWords,
    table: (withFriend) => ({
      rules: { ...ownRules(), side_bets: ownSideBets() },
      bots: Array(Number(company.chosen())).fill("basic"),
      ...(withFriend ? { seats: choices.max_seats, clock: SHARED_CLOCK } : {}),
    }),
  };
}
