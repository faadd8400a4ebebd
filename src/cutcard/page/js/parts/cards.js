// Playing cards, put together from the shapes in cards.svg. A card is its short text: "10H", "A".

import { h, svg } from "../lib/dom.js";

/** @import {Props} from "../lib/dom.js" */

export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
/** @type {Record<string, string>} */
export const SUITS = { S: "Spades", H: "Hearts", C: "Clubs", D: "Diamonds" };
/** @type {Record<string, string>} */
const RANK_NAMES = { A: "Ace", J: "Jack", Q: "Queen", K: "King" };

// How far down the card each pip sits: in the two side columns, and in the middle one.
/** @type {Record<string, [number[], number[]]>} */
const PIPS = {
  2: [[], [32, 108]],
  3: [[], [32, 70, 108]],
  4: [[32, 108], []],
  5: [[32, 108], [70]],
  6: [[32, 70, 108], []],
  7: [[32, 70, 108], [51]],
  8: [
    [32, 70, 108],
    [51, 89],
  ],
  9: [[30, 56.7, 83.3, 110], [70]],
  10: [
    [30, 56.7, 83.3, 110],
    [43, 97],
  ],
};
const UPSIDE_DOWN = "rotate(180 50 70)";

/**
 * `5 of Hearts`.
 * @param {string} text
 */
export function cardName(text) {
  const { rank, suit } = parts(text);
  return (RANK_NAMES[rank] ?? rank) + (suit && ` of ${SUITS[suit]}`);
}

/**
 * @param {string} text
 * @param {Props} [props]
 */
export function card(text, props) {
  return h("span.card", { role: "img", "aria-label": cardName(text), ...props }, face(text));
}

/**
 * @param {string} text
 * @param {Props} props
 */
export function cardButton(text, props) {
  return h("button.card", { type: "button", "aria-label": cardName(text), ...props }, face(text));
}

/** @param {Props} [props] */
export function cardBack(props) {
  return h("span.card.back", { role: "img", "aria-label": "Face-down card", ...props });
}

/**
 * A card small enough for a line of text, or with `onclick` for a keypad.
 * @param {string} text
 * @param {Props} [props]
 */
export function token(text, props = {}) {
  const { rank, suit } = parts(text);
  const role = props.onclick ? { type: "button" } : { role: "img" };
  return h(
    props.onclick ? "button.token" : "span.token",
    { ...role, "aria-label": cardName(text), "data-suit": suit, ...props },
    rank,
    suit && svg("svg", { viewBox: "-50 -50 100 100" }, shape(`suit-${suit}`)),
  );
}

/** @param {string[]} cards */
export function tokens(cards) {
  return h(
    "span.tokens",
    {},
    cards.map((text) => token(text)),
  );
}

/**
 * A sentence from the server, with the cards that it names drawn.
 * @param {string} text
 */
export function illustrated(text) {
  const pieces = text.replaceAll(" -", " −").split(/\b((?:10|[2-9AJQK])[CDHS]\b[,.:;?]?)/);
  return pieces.map((piece, place) => (place % 2 ? tokenInText(piece) : piece));
}

/**
 * A line may break after a drawn card, so the comma or full stop that follows is tied to it.
 * @param {string} text
 */
function tokenInText(text) {
  const [card, mark] = text.split(/(?=\W)/);
  return h("span.in-text", {}, token(card), mark);
}

/**
 * For showing a hand in order.
 * @param {string[]} cards
 */
export function byRank(cards) {
  return cards.toSorted((a, b) => RANKS.indexOf(parts(a).rank) - RANKS.indexOf(parts(b).rank));
}

/** @param {string} text */
function parts(text) {
  const suit = text.slice(-1) in SUITS ? text.slice(-1) : "";
  return { rank: suit ? text.slice(0, -1) : text, suit };
}

/** @param {string} text */
function face(text) {
  const { rank, suit } = parts(text);
  const corner = () => [
    letter(rank, "translate(7.2 9) scale(.95)"),
    suit && pip(suit, 13, 38, 13.5),
  ];
  return svg(
    "svg",
    { viewBox: "0 0 100 140", "data-suit": suit, "aria-hidden": true },
    corner(),
    svg("g", { transform: UPSIDE_DOWN }, corner()),
    suit ? middle(rank, suit) : letter(rank, "translate(35 47.5) scale(2.5)"),
  );
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function middle(rank, suit) {
  if (rank === "A") return [pip(suit, 50, 70, 52)];
  if (rank in PIPS) {
    const [sides, centre] = PIPS[rank];
    const size = sides.length > 3 ? 19 : 21;
    return [
      ...sides.flatMap((y) => [pip(suit, 34.5, y, size), pip(suit, 65.5, y, size)]),
      ...centre.map((y) => pip(suit, 50, y, size)),
    ];
  }
  const half = () => [shape(`court-${rank}`), pip(suit, 31, 21, 10)];
  return [
    svg("rect.frame", { x: 24, y: 12, width: 52, height: 116, rx: 2 }),
    ...half(),
    svg("g", { transform: UPSIDE_DOWN }, half()),
  ];
}

/**
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
function pip(suit, x, y, size) {
  const transform = `translate(${x} ${y}) scale(${size / 100}) rotate(${y > 70 ? 180 : 0})`;
  return shape(`suit-${suit}`, { transform });
}

/**
 * @param {string} rank
 * @param {string} transform
 */
function letter(rank, transform) {
  return shape(`rank-${rank}`, { class: "letter", transform });
}

/**
 * @param {string} id
 * @param {Props} [props]
 */
function shape(id, props) {
  return svg("use", { href: `#${id}`, ...props });
}
