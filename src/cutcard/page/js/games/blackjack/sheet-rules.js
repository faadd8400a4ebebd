// The house rules of an analysis, which are kept in its address.

import { ask, askOnce } from "../../lib/api.js";
import { folding } from "../../parts/forms.js";
import { houseRules, LIMITS, typed } from "./house-rules.js";

/** @import {Sheet} from "../../analysis/sheet.js" */

/** An address may name any rule, and a preset or shorthand such as `6D H17` under them. */
export async function sheetRules() {
  const choices = await askOnce("/page/blackjack/choices");
  const names = ["preset", ...choices.rules.map(({ name }) => name)];

  /** @param {Sheet} sheet */
  function given(sheet) {
    const named = [...sheet.query].filter(([name]) => names.includes(name));
    return Object.fromEntries(named.map(([name, text]) => [name, typed(text)]));
  }

  /** @param {Sheet} sheet */
  async function panel(sheet) {
    // Where the rules are refused, the sheet says why, and the form is there to mend them.
    const start = await ask("/page/blackjack/rules", { rules: given(sheet) }).then(
      ({ rules }) => rules,
      () => {
        const { preset, ...others } = given(sheet);
        return others;
      },
    );
    // The form has no fields for the table's limits, so it leaves them as the address has them.
    const { min_bet, max_bet, ...game } = start;
    const form = houseRules(choices, game, (changes) => {
      // A preset or shorthand is about to go, and may have named the limits.
      const { standard } = choices.presets;
      if (min_bet && min_bet !== standard.min_bet) keep(sheet, "min_bet", min_bet);
      if (max_bet && max_bet !== standard.max_bet) keep(sheet, "max_bet", max_bet);
      for (const name of names) if (!LIMITS.includes(name)) sheet.query.delete(name);
      sheet.set(changes);
    });
    return folding("House rules", form);
  }

  return { choices, names, given, panel };
}

/** @type {(sheet: Sheet, name: string, limit: unknown) => void} */
function keep(sheet, name, limit) {
  if (sheet.query.has("preset") && !sheet.text(name)) sheet.query.set(name, `${limit}`);
}
