// Cribbage on the home page.

import { rememberedMenu } from "../../home/options.js";
import { askOnce } from "../../lib/api.js";
import { capital } from "../../lib/format.js";
import { recall, remember } from "../../lib/storage.js";
import { optionFields } from "../../parts/options.js";
import { botLevel, formChoices, formNamed } from "./forms.js";

/** @import {Choices} from "../../parts/forms.js" */

/** @type {Choices} Each value is the rule that it turns on. */
const COUNTING = [
  ["", "Done for you"],
  ["count_yourself", "Count yourself"],
  ["muggins", "Muggins"],
];
// Each of two menus here stands for two rules. The fields for the rest are as the server declares.
const COMBINED = ["players", "form", "count_yourself", "muggins"];
// With more than two, one friend who walks away must not hold up all the others.
const SECONDS_IN_COMPANY = 120;

/**
 * @param {Server.GameAbout} about
 * @returns {Promise<Game.Offer>}
 */
export async function offer({ bot_levels }) {
  const { rules, forms } = await askOnce("/page/cribbage/choices");
  const form = rememberedMenu("Form", "form", formChoices(forms), forms[0].name);
  const level = rememberedMenu(
    "Bot level",
    "level",
    bot_levels.map((name) => [name, capital(name)]),
    botLevel(),
  );
  const counting = rememberedMenu("Counting", "counting", COUNTING, "");
  const others = rules.filter(({ name }) => !COMBINED.includes(name));
  /** @param {string} name */
  const chosen = (name) => recall(name, "");
  const chosenForm = () => formNamed(forms, form.chosen());
  return {
    cards: ["5C", "5D", "5H", "JS", "5S"],
    optionsTitle: "Players, bots and rules",
    options(changed) {
      const [fields, switches] = optionFields(others, chosen, (name, text) => {
        remember(name, text);
        changed();
      });
      fields.prepend(...[form, level, counting].map((menu) => menu.field(changed)));
      return [fields, switches];
    },
    summary: (rulesInWords) =>
      `${level.chosen()} ${chosenForm().players > 2 ? "bots" : "bot"}, ${rulesInWords}`,
    table: (withFriend) => ({
      rules: {
        players: chosenForm().players,
        form: chosenForm().form,
        ...(counting.chosen() ? { [counting.chosen()]: true } : {}),
        ...Object.fromEntries(
          others
            .filter(({ name, usual }) => chosen(name) && chosen(name) !== usual)
            .map(({ name, is_switch }) => [
              name,
              is_switch ? chosen(name) === "true" : chosen(name),
            ]),
        ),
      },
      bots: withFriend ? [] : Array(chosenForm().players - 1).fill(level.chosen()),
      clock: withFriend && chosenForm().players > 2 ? SECONDS_IN_COMPANY : null,
    }),
  };
}
