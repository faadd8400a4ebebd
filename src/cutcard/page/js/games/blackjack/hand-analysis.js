// One Blackjack hand: its score, and the value of every move.

import { Sheet, workbench } from "../../analysis/sheet.js";
import { ask } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { capital, listed, signed } from "../../lib/format.js";
import { lead, optionBars } from "../../parts/bars.js";
import { faceOff } from "./felt.js";
import { sheetRules } from "./sheet-rules.js";
import { moveName, wording } from "./wording.js";

const EXAMPLE = { hand: "10S 6H", dealer: "QD" };

/** @typedef {{cards: string[], called: string, totals: string, obstacle: string}} ReadHand */

export async function handAnalysis() {
  const felt = h("div.felt.sample");
  const rules = await sheetRules();
  let upcards = 1;
  const sheet = new Sheet({ example: EXAMPLE, carried: rules.names }, async () => {
    const [hand, dealer, table] = await Promise.all([
      readHand(sheet.text("hand")),
      sheet.cards("dealer"),
      ask("/page/blackjack/rules", { rules: rules.given(sheet) }),
    ]);
    fill(felt, faceOff(hand.cards, dealer, hand.called));
    const history = past.answers(table);
    upcards = table.upcards;
    const wanted = upcards > 1 ? "Give both of the dealer’s cards." : "Give the dealer’s upcard.";
    const obstacle = hand.obstacle || (dealer.length < upcards && wanted);
    if (obstacle) {
      return fill(sheet.answer, h("h2", {}, hand.called), h("p", {}, hand.totals, " ", obstacle));
    }
    const advice = await ask("/api/blackjack/advise", {
      hand: sheet.text("hand"),
      dealer,
      seen: sheet.text("seen"),
      rules: rules.given(sheet),
      ...history,
    });
    const { insurance } = advice;
    const isOffer = sheet.text("offer") === "insurance" && typeof insurance === "number";
    const offer = isOffer && offered(insurance, advice.insurance_summary);
    fill(sheet.answer, offer, explained(hand, advice, isOffer));
  });
  const fields = h(
    "div.fields",
    {},
    sheet.cardField("Your hand", "hand", { placeholder: "A 7, or soft 18" }),
    sheet.cardField("Dealer’s upcard", "dealer", { single: () => upcards === 1 }),
    sheet.cardField("Other cards seen", "seen", { placeholder: "none" }),
  );
  const past = handHistory(sheet);
  return workbench(sheet, felt, [fields, past.element], await rules.panel(sheet));
}

/**
 * How the hand came to be. Each question is put only where it can arise.
 * @param {Sheet} sheet
 */
function handHistory(sheet) {
  if (Number(sheet.text("hands")) > 1 && !sheet.query.has("after_split")) {
    sheet.query.set("after_split", "true");
  }
  const hands = h("div.inline", { hidden: true });
  const free = sheet.flag("On a free stake", "free_hand");
  const doubled = sheet.flag("Already doubled", "doubled");
  const peeked = sheet.flag("Early surrender declined", "after_peek");
  const stood = sheet.flag("Another hand has stood", "other_stands");
  let mostHands = 0;

  /** @param {Server.RulesInFull} table */
  function answers({ rules, has_free_stakes, has_rescue }) {
    if (mostHands !== rules.max_split_hands) {
      mostHands = rules.max_split_hands;
      const counts = Array.from({ length: Math.max(1, mostHands - 1) }, (_, place) => place + 2);
      fill(
        hands,
        sheet.menu(
          "Hands held",
          "hands",
          counts.map((count) => [count, `${count}`]),
        ),
      );
    }
    const after_split = sheet.isSet("after_split");
    hands.hidden = !after_split;
    free.hidden = !has_free_stakes;
    doubled.hidden = !has_rescue;
    stood.hidden = !after_split || rules.hole_card !== "bb+1";
    peeked.hidden = !rules.surrender?.startsWith("early");
    return {
      before_peek: !peeked.hidden && sheet.isSet("after_peek") ? false : null,
      after_split,
      hands: after_split && sheet.text("hands") ? Number(sheet.text("hands")) : null,
      free_hand: has_free_stakes && sheet.isSet("free_hand"),
      doubled: has_rescue && sheet.isSet("doubled"),
      other_stands: !stood.hidden && sheet.isSet("other_stands"),
    };
  }

  free.hidden = doubled.hidden = stood.hidden = peeked.hidden = true;
  const split = sheet.flag("After a split", "after_split");
  return { element: h("div.checks", {}, split, hands, stood, free, doubled, peeked), answers };
}

/**
 * @param {string} text cards, or a total such as `soft 18`
 * @returns {Promise<ReadHand>}
 */
async function readHand(text) {
  const { total } = await ask("/page/blackjack/total", { text });
  if (total) return { cards: [], called: capital(total), totals: "", obstacle: "" };
  const score = await ask("/api/blackjack/score", { hand: text });
  const tooFew = score.hand.length < 2 ? "Give two cards or more." : "";
  return {
    cards: score.hand,
    called: called(score),
    totals: score.totals.length > 1 ? `It can total ${score.totals.join(" or ")}.` : "",
    obstacle: score.bust ? "It has no moves left." : tooFew,
  };
}

/** @param {Blackjack.ScoreAnswer} score */
function called({ score, totals, soft, bust, blackjack }) {
  if (bust) return `Bust at ${totals[0]}`;
  return blackjack ? "Blackjack" : `${soft ? "Soft" : "Hard"} ${score}`;
}

/**
 * @param {number} insurance per unit insured. It costs half a bet.
 * @param {string} [summary]
 */
function offered(insurance, summary) {
  const options = [
    { action: "decline", value: 0 },
    { action: "insure", value: insurance / 2 },
  ].sort((a, b) => b.value - a.value);
  return [
    h("h2.headline", {}, insurance > 0 ? "Take insurance" : "Decline insurance"),
    lead(summary),
    optionBars(wording, options),
  ];
}

/**
 * @param {ReadHand} hand
 * @param {Blackjack.AdviceAnswer} advice
 * @param {boolean} isSecond whether it follows the answer about insurance
 */
function explained(hand, advice, isSecond) {
  const { best, ev, insurance, before_peek, caveat, stop_at, stands_for } = advice;
  const on = `on ${hand.called.toLowerCase()}`;
  const options = Object.entries(ev)
    .map(([action, value]) => ({ action, value }))
    .sort((a, b) => b.value - a.value || +(b.action === best) - +(a.action === best));
  const notes = [
    hand.totals,
    stands_for && `The total stands for the two cards that make it: ${listed(stands_for)}.`,
    stop_at && `A split is worth most if you stop at ${stop_at} hands.`,
    typeof insurance === "number" &&
      `Insurance is worth ${signed(insurance, 3)} per unit insured, or ${signed(insurance / 2, 3)} bets.`,
    before_peek && "These values come before the dealer’s peek.",
    caveat && `These values are approximate: ${caveat}.`,
  ];
  return [
    isSecond
      ? h("h3", {}, `Then ${moveName(best).toLowerCase()} ${on}`)
      : h("h2.headline", {}, moveName(best), h("small", {}, on)),
    lead(advice.summary),
    optionBars(wording, options),
    ...notes.map((note) => note && h("p", {}, note)),
  ];
}
