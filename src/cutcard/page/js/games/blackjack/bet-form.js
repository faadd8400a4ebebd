// Choosing a bet, by chips or by typing it, and any side bets to go with it.

import { h } from "../../lib/dom.js";
import { money } from "../../lib/format.js";
import { keyedButton } from "../../lib/keys.js";
import { recall, remember } from "../../lib/storage.js";
import { field } from "../../parts/forms.js";
import { WORTHS } from "./chips.js";

/**
 * @param {Blackjack.Rules} rules
 * @param {Server.OfferedSideBet[]} offered
 * @param {Table.Act} act
 */
export function betForm({ min_bet, max_bet }, offered, act) {
  /** @param {number} most */
  const lastBet = (most) => Math.max(min_bet, Math.min(max_bet, most, recall("bet", 10)));
  const value = lastBet(max_bet);
  const amount = h("input", { type: "number", min: min_bet, max: max_bet, required: true, value });
  const sides = offered.map(({ name, title }) => {
    const input = h("input", { type: "number", min: 0, max: max_bet, placeholder: "0" });
    return { name, input, element: field(title, input) };
  });
  for (const input of [amount, ...sides.map((side) => side.input)]) {
    input.addEventListener("focus", () => input.select());
  }
  const deal = keyedButton("Deal", "B", { type: "submit", class: "primary" });
  const staked = () => sides.filter(({ input }) => !input.disabled && input.valueAsNumber > 0);
  let wasOpen = false;

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    // Amounts go as they were typed, so that `10.000` is not taken for ten.
    const sideBets = staked().map(({ name, input }) => `side ${name} ${input.value}`);
    act(`bet ${amount.value}`, sideBets);
  }

  /**
   * @param {Blackjack.View} scene
   * @param {string[]} legal
   */
  function update({ phase, seats, seat }, legal) {
    const own = seats[seat];
    const placed = (own?.side_bets ?? []).flatMap(({ name, settled }) => (settled ? [] : name));
    deal.disabled = !legal.length;
    for (const { name, input } of sides) input.disabled = phase === "bet" && placed.includes(name);
    const isOpen = legal.some((action) => action.startsWith("bet "));
    if (isOpen && !wasOpen) keepWithin(Math.floor(own?.bankroll ?? Infinity));
    wasOpen = isOpen;
  }

  /**
   * Stakes that cannot be paid for are not offered: the bet goes back to the last that was taken.
   * @param {number} chips
   */
  function keepWithin(chips) {
    let left = chips;
    for (const { input } of staked()) {
      if (input.valueAsNumber > left - min_bet) input.value = "";
      else left -= input.valueAsNumber;
    }
    if (amount.valueAsNumber > left) suggest(lastBet(left));
  }

  const form = h(
    "form.betting",
    { onsubmit },
    chipRow(amount, max_bet),
    h("div.inline", {}, field("Bet", amount), deal),
    sides.length > 0 &&
      h(
        "fieldset.side-bets",
        { "aria-label": "Side bets" },
        sides.map((side) => side.element),
      ),
  );
  /** @param {number} bet */
  const suggest = (bet) => {
    amount.valueAsNumber = bet;
    if (document.activeElement === amount) amount.select();
  };
  /** @param {number} bet one that the table has taken */
  const note = (bet) => remember("bet", bet);
  return { form, update, suggest, note };
}

/**
 * @param {HTMLInputElement} amount
 * @param {number} most
 */
function chipRow(amount, most) {
  const chips = WORTHS.filter((worth) => worth <= most).map((worth) => {
    const onclick = () => {
      amount.valueAsNumber = Math.min(most, (amount.valueAsNumber || 0) + worth);
    };
    const props = { type: "button", "data-worth": worth, "aria-label": `Add ${worth}`, onclick };
    return h("button.chip", { ...props, "data-repeats": true }, money(worth));
  });
  const clear = () => {
    amount.value = "";
  };
  return h(
    "div.row.centred.rack",
    {},
    chips,
    h("button.button.small", { type: "button", onclick: clear }, "Clear"),
  );
}
