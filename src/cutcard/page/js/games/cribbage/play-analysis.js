// A position in the play: which card to lay next.

import { Sheet, workbench } from "../../analysis/sheet.js";
import { ask } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { lead, optionBars } from "../../parts/bars.js";
import { card, cardName } from "../../parts/cards.js";
import { practicePanel } from "./practice.js";
import { rolloutPanel } from "./rollouts.js";
import { formField, formIn, SITUATION, situationFields, situationIn } from "./situation.js";
import { wording } from "./wording.js";

/** @param {Sit} sit */
export async function playAnalysis(sit) {
  const felt = h("div.felt.sample");
  const sheet = new Sheet(
    { example: { kept: "4C 5H 6D JH", played: "9S" }, carried: SITUATION },
    async () => {
      const text = sheet.text("played");
      const [kept, { cards: played }] = await Promise.all([
        sheet.cards("kept"),
        ask("/page/cribbage/played", { text }),
      ]);
      fill(felt, h("div.shown", {}, heap(kept, "You kept", played), heap(played, "Played", [])));
      const form = await formIn(sheet);
      situation.update(form);
      if (kept.length < form.kept) {
        return fill(sheet.answer, h("h2", {}, `Pick the ${form.kept} cards that you kept`));
      }
      const question = {
        kept,
        played: text,
        starter: sheet.text("starter").trim() || null,
        discarded: sheet.text("discarded"),
        ...situationIn(sheet, form),
      };
      const { options, note, board } = await ask("/api/cribbage/peg", question);
      const rollouts = rolloutPanel(form, async (rollouts) => {
        const answer = await ask("/api/cribbage/peg", { ...question, rollouts });
        return answer.options.map(({ card, rollout }) => ({ cards: [card], rollout }));
      });
      fill(
        sheet.answer,
        headline(options[0], played.length > 0),
        lead(options[0].summary),
        optionBars(
          wording,
          options.map((option) => ({ ...option, action: `play ${option.card}` })),
        ),
        board && h("p", {}, board.words),
        rollouts,
        note && h("p.muted", {}, note),
      );
    },
  );
  const fields = [
    sheet.cardField("The cards you kept", "kept"),
    sheet.cardField("Played so far, in order", "played", { placeholder: "none" }),
    sheet.cardField("Starter", "starter", { single: () => true, placeholder: "unknown" }),
    sheet.cardField("Your discards", "discarded", { placeholder: "unknown" }),
  ];
  const situation = await situationFields(sheet);
  const inputs = h("div.fields.paired", {}, fields, await formField(sheet), situation.fields);
  return workbench(sheet, felt, [inputs], practicePanel(sheet, sit));
}

/**
 * @param {Cribbage.PlayOption} best
 * @param {boolean} hasBegun
 */
function headline({ card, is_lead }, hasBegun) {
  const next = is_lead && hasBegun && h("small", {}, "to begin the next count");
  return h("h2.headline", {}, `${is_lead ? "Lead" : "Play"} the ${cardName(card)} `, next);
}

/**
 * @param {string[]} cards
 * @param {string} caption
 * @param {string[]} gone
 */
function heap(cards, caption, gone) {
  const faces = cards.map((text) => card(text, { class: gone.includes(text) ? "dim" : null }));
  return h(
    "div.heap",
    {},
    h("div.cards.fanned", {}, faces.length ? faces : h("span.card.space")),
    h("span.caption", {}, caption),
  );
}
