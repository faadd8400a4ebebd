// A Cribbage hand: the count of a hand and its starter, or every way to discard from a deal.

import { Sheet, workbench } from "../../analysis/sheet.js";
import { ask } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { capital, counted } from "../../lib/format.js";
import { lead } from "../../parts/bars.js";
import { combinationList, shownHand } from "./combinations.js";
import { pickableHand } from "./felt.js";
import { keepList } from "./keeps.js";
import { practicePanel } from "./practice.js";
import { rolloutPanel } from "./rollouts.js";
import { formField, formIn, SITUATION, situationFields, situationIn } from "./situation.js";

/** @param {Sit} sit */
export async function handAnalysis(sit) {
  const felt = h("div.felt.sample");
  const sheet = new Sheet(
    { example: { hand: "4C 5H 5S 6D JH KC" }, carried: SITUATION },
    async () => {
      // Text with a marked starter, such as "5H 5D 5C JS | 5S", is not plain cards, but can be counted.
      const cards = await sheet.cards("hand").catch(() => undefined);
      const form = await formIn(sheet);
      const isDeal = cards !== undefined && cards.length >= form.dealt;
      situation.update(form);
      forDeal.hidden = !isDeal;
      practice.hidden = !isDeal;
      forShow.hidden = isDeal;
      if (cards) fill(felt, pickableHand(cards, false));
      if (isDeal) return weigh(sheet, cards, form);
      if (!cards || cards.length > 2) return count(sheet, felt);
      const help = `A hand and its starter are counted. Of ${form.dealt} cards, every keep is weighed.`;
      fill(sheet.answer, h("h2", {}, "Pick some cards"), h("p", {}, help));
    },
  );
  const situation = await situationFields(sheet);
  const forDeal = h("div.fields", {}, situation.fields);
  const practice = practicePanel(sheet, sit);
  const forShow = sheet.flag("Count it as a crib", "crib");
  const label = "The cards dealt, or a hand and then its starter";
  return workbench(
    sheet,
    felt,
    [sheet.cardField(label, "hand"), await formField(sheet), forDeal, forShow],
    practice,
  );
}

/**
 * @param {Sheet} sheet
 * @param {string[]} hand
 * @param {Server.CribbageForm} form
 */
async function weigh(sheet, hand, form) {
  const question = { hand, ...situationIn(sheet, form) };
  const { options, note, board } = await ask("/api/cribbage/discard", question);
  const rollouts = rolloutPanel(form, async (rollouts) => {
    const answer = await ask("/api/cribbage/discard", { ...question, rollouts });
    return answer.options.map(({ keep, rollout }) => ({ cards: keep, rollout }));
  });
  fill(
    sheet.answer,
    lead(options[0].summary),
    h("h2", {}, "Every keep, best first"),
    note && h("p.muted", {}, note),
    rollouts,
    keepList(options),
    board && h("p", {}, board.words),
    h("p.muted", {}, "Each spread is exact. The crib, the pegging and the chances are estimates."),
  );
}

/**
 * @param {Sheet} sheet
 * @param {HTMLElement} felt
 */
async function count(sheet, felt) {
  const hand = sheet.text("hand");
  const show = await ask("/api/cribbage/score", { hand, crib: sheet.isSet("crib") });
  /** @param {Spec.Scoring | null} item */
  const point = (item) => fill(felt, shownHand(show.hand, show.starter, item));
  point(null);
  fill(
    sheet.answer,
    h("h2.headline", {}, counted(show.total, "point")),
    h("p", {}, `${capital(show.spoken)}.`),
    combinationList(show.items, point),
    show.note && h("p.muted", {}, show.note),
  );
}
