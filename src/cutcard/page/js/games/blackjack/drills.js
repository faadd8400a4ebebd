// How the basic strategy drill lays out a question and its answer.

import { askOnce } from "../../lib/api.js";
import { optionBars } from "../../parts/bars.js";
import { folding } from "../../parts/forms.js";
import { ownRules, ownRulesForm } from "./house-rules.js";
import { askAbout } from "./question.js";
import { wording } from "./wording.js";

/** @type {Game.Drill} */
export const strategy = {
  pose: askAbout,
  explain: (_, { options }, chosen) => optionBars(wording, options, { chosen }),
  rules: ownRules,
  async settings(changed) {
    const choices = await askOnce("/page/blackjack/choices");
    return folding("Your house rules", ownRulesForm(choices, changed));
  },
};
