// A Blackjack table as one seat sees it.

import { h, svg } from "../../lib/dom.js";
import { money, winnings } from "../../lib/format.js";
import { card, cardBack } from "../../parts/cards.js";
import { nameTag } from "../../parts/name.js";
import { chipStack } from "./chips.js";
import { inAll, noteOn, sideBets, stakesOn, whyItEnded } from "./stakes.js";

/**
 * @param {Blackjack.View} view
 * @param {Table.Names} names
 * @param {Server.BlackjackLayout} layout
 */
export function blackjackFelt(view, names, { legend, signs, shoe_size, side_bets }) {
  const seats = view.seats.map(
    (seat, number) => seat && seatAt(view, seat, number, names[number], side_bets),
  );
  return [
    shoe(view, shoe_size),
    dealer(view),
    legend.length > 0 &&
      h("div.print", {}, printed(legend), ...signs.map((sign) => h("p", {}, sign))),
    h("div.seats", {}, seats),
  ];
}

/**
 * @param {Blackjack.View} view
 * @param {number} size
 */
function shoe({ rules, cards_left }, size) {
  const fill = { "--left": cards_left / size };
  const cut = rules.penetration > 0 && h("span.cut", { "--at": 1 - rules.penetration });
  return h(
    "div.shoe",
    {},
    h(
      "div.box",
      fill,
      h("span.edges"),
      cut,
      cardBack({ "data-source": true, "aria-hidden": true }),
    ),
    h("span.caption", {}, `${money(cards_left)} cards`),
  );
}

/** @param {Blackjack.View} view */
function dealer(view) {
  const key = `${view.round}-dealer`;
  return h(
    "div.hand.dealer",
    { role: "group", "aria-label": "Dealer's hand" },
    h("div.row", {}, h("span.caption", {}, "Dealer"), total(view.dealer_total, false)),
    h(
      "div.cards.fanned",
      {},
      view.dealer.map((text, place) => card(text, { "data-key": `${key}-${place}` })),
      view.hole_card && cardBack({ "data-key": `${key}-1`, "aria-label": "Hole card" }),
      !view.dealer.length && h("span.card.space"),
    ),
  );
}

/** @param {string[]} lines */
function printed(lines) {
  const text = lines.map((line, place) =>
    svg("text", {}, svg("textPath", { href: `#arc-${place}`, startOffset: "50%" }, line)),
  );
  return svg(
    "svg.legend",
    { viewBox: "0 0 400 66", role: "img", "aria-label": lines.join(". ") },
    svg("path", { id: "arc-0", d: "M0 4Q200 56 400 4" }),
    svg("path", { id: "arc-1", d: "M0 24Q200 76 400 24" }),
    svg("path.rim", { d: "M10 36Q200 86 390 36" }),
    text,
  );
}

/**
 * @param {Blackjack.View} view
 * @param {Blackjack.SeatView} seat
 * @param {number} number
 * @param {string | null} name
 * @param {Server.OfferedSideBet[]} offered
 */
function seatAt(view, seat, number, name, offered) {
  const isOwn = number === view.seat;
  const acting = view.phase !== "bet" && view.waiting.includes(number);
  const hasNewBet = view.phase === "bet" && seat.bet > 0;
  const hands = (hasNewBet ? [] : seat.hands).map((hand, place) => {
    const waits = acting && seat.hands.length > 1 && place !== seat.active;
    return handAt(hand, `${view.round}-${number}-${place}`, waits, whyItEnded(hand, view));
  });
  const chips = seat.bankroll === null ? winnings(seat.winnings) : money(seat.bankroll);
  return h(
    "div.seat",
    { role: "group", "aria-label": isOwn ? "Your seat" : name, class: isOwn ? "own" : null },
    h(
      "div.hands",
      { "--hands": hands.length || 1 },
      hands.length ? hands : h("div.spot", {}, seat.bet > 0 && chipStack(seat.bet)),
    ),
    !isOwn && !hasNewBet && inAll(seat.hands),
    sideBets(seat.side_bets, offered, hasNewBet ? null : (seat.insurance_net ?? null)),
    h(
      "div.plate",
      { class: acting ? "acting" : null },
      nameTag(name),
      h("strong", {}, chips),
      seat.insured && h("span.caption", {}, "Insured"),
    ),
  );
}

/**
 * @param {Blackjack.PlayerHand} hand
 * @param {string} key
 * @param {boolean} waits whether another of the seat's hands is being played
 * @param {string} why it won or lost, once it has
 */
function handAt(hand, key, waits, why) {
  const note = noteOn(hand);
  const cards = hand.cards.map((text, place) =>
    card(text, { "data-key": `${key}-${place}`, class: waits ? "dim" : null }),
  );
  return h(
    "div.hand",
    {},
    h("div.cards.fanned", {}, cards),
    h(
      "div.row.centred",
      {},
      total(hand.total, hand.soft && hand.status === "playing"),
      stakesOn(hand),
    ),
    note ? h("span.caption.bonus", {}, note) : why && h("span.caption.why", {}, why),
  );
}

/**
 * @param {number} points
 * @param {boolean} soft
 */
function total(points, soft) {
  return points > 0 && h("span.badge", {}, soft ? `Soft ${points}` : points);
}

/**
 * A hand beside the dealer's upcard, away from any table.
 * @param {string[]} hand
 * @param {string[]} upcard
 * @param {string} [label]
 */
export function faceOff(hand, upcard, label = "Your hand") {
  /** @type {(cards: string[], caption: string) => HTMLElement} */
  const side = (cards, caption) =>
    h(
      "div.heap",
      { role: "group", "aria-label": caption },
      h("div.cards", {}, cards.length ? cards.map((text) => card(text)) : h("span.card.space")),
      h("span.caption", {}, caption),
    );
  return h("div.shown", {}, side(hand, label), side(upcard, "Dealer"));
}
