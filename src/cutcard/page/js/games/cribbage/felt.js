// A Cribbage table as one seat sees it.

import { h } from "../../lib/dom.js";
import { capital, counted } from "../../lib/format.js";
import { byRank, card, cardBack, cardButton } from "../../parts/cards.js";
import { nameTag } from "../../parts/name.js";
import { lighting, shownHand } from "./combinations.js";
import { hasScorecard, runningPoints, scorecardTable } from "./scorecard.js";
import { colourOf, seatsInTurn, sideName, sideOf, whoseCrib } from "./sides.js";

const WITH_SKUNKS = ["", " with a skunk", " with a double skunk"];
const GAMES_ON_THE_FELT = 4;

/**
 * A view, with what is being pointed out at this moment.
 * @typedef {Cribbage.View & {item?: Cribbage.Combination, call?: string, why?: string,
 *   cuts?: string[]}} Scene
 */

/**
 * @typedef {object} Picking
 * @property {string[]} allowed
 * @property {string[]} picked
 * @property {(card: string) => void} onPick
 */

/**
 * @param {Scene} scene
 * @param {Table.Names} names
 * @param {Picking} [picking]
 */
export function cribbageFelt(scene, names, picking) {
  const turned = scene.turned.at(-1);
  const call = scene.call ?? ending(scene, names);
  const others = seatsInTurn(scene).slice(1);
  const isTallied = scene.winner !== null && hasScorecard(scene);
  const middle = turned ? theShow(scene, turned, names) : thePlay(scene, names);
  return [
    h(
      "div.opposite",
      { "data-others": others.length },
      others.map((seat) => otherSeat(scene, seat, names)),
    ),
    isTallied ? theTally(scene, names) : middle,
    h(
      "p.call",
      {},
      call && h("span.badge.bright", {}, call),
      scene.why && h("span.why", {}, scene.why),
    ),
    !turned && !isTallied && pickableHand(scene.hand, scene.phase === "discard", picking),
    plate(scene, scene.seat, names, roles(scene, scene.seat)),
    hasScorecard(scene) && !isTallied && runningPoints(scene, names),
  ];
}

/**
 * @param {string[]} hand
 * @param {boolean} toggles whether a card stays picked until another joins it
 * @param {Picking} [picking]
 */
export function pickableHand(hand, toggles, picking) {
  const cards = byRank(hand).map((text, place) => {
    if (!picking) return card(text, { "data-key": text });
    const allowed = picking.allowed.includes(text);
    return cardButton(text, {
      "data-key": text,
      "aria-keyshortcuts": place + 1,
      "aria-pressed": toggles ? picking.picked.includes(text) : null,
      class: allowed || !picking.allowed.length ? null : "dim",
      disabled: !allowed,
      onclick: () => picking.onPick(text),
    });
  });
  return h("div.cards.held", { role: "group", "aria-label": "Your hand" }, cards);
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {Table.Names} names
 */
function otherSeat(scene, seat, names) {
  const held = backs(scene.holds[seat], `${scene.deal}-held-${seat}`);
  const isAlone = scene.sides.length === 2;
  return h(
    "div.rival",
    { role: "group", "aria-label": names[seat] ?? "Empty seat" },
    plate(scene, seat, names, isAlone && roles(scene, seat)),
    h(
      "div.cards.fanned",
      { role: "img", "aria-label": `${counted(held.length, "card")} held` },
      held,
    ),
    !isAlone && roles(scene, seat),
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {Table.Names} names
 * @param {Leaf} caption
 */
function plate(scene, seat, names, caption) {
  return h(
    "div.plate",
    { class: scene.waiting.includes(seat) ? "acting" : null, "data-side": colourOf(scene, seat) },
    nameTag(names[seat] ?? "Empty seat"),
    h("strong", {}, scene.scores[seat]),
    caption,
  );
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function roles(scene, seat) {
  const isPartner = seat !== scene.seat && sideOf(scene, scene.seat).includes(seat);
  const held = [isPartner && "Partner", scene.dealer === seat && "Dealer"].filter(Boolean);
  return held.length > 0 && h("span.caption", {}, held.join(", "));
}

/**
 * @param {Scene} scene
 * @param {Table.Names} names
 */
function ending(scene, names) {
  const { winner, scorecard } = scene;
  if (winner === null) return scene.phase === "over" ? "No result" : "";
  const seat = scorecard.winner ?? winner;
  const side = sideOf(scene, seat);
  const who = side.includes(scene.seat) ? "You" : sideName(scene, seat, names);
  const verb = who === "You" || side.length > 1 ? "win" : "wins";
  const skunk = WITH_SKUNKS[Math.max(0, ...(scorecard.games.at(-1)?.skunks ?? []))];
  return `${who} ${verb}${scorecard.winner === null ? "" : " the series"}${skunk}`;
}

/**
 * @param {Scene} scene
 * @param {Table.Names} names
 */
function theTally(scene, names) {
  const latest = { ...scene.scorecard, games: scene.scorecard.games.slice(-GAMES_ON_THE_FELT) };
  return h("div.the-show", {}, scorecardTable({ ...scene, scorecard: latest }, names));
}

/**
 * @param {Scene} scene
 * @param {Table.Names} names
 */
function thePlay(scene, names) {
  const top = { "data-source": true, "aria-label": "The deck" };
  const pile = scene.played.slice(scene.played.length - scene.pile.length).map((laid) =>
    card(laid.card, {
      "data-key": laid.card,
      "data-side": colourOf(scene, laid.seat),
      class: lighting(laid.card, scene.item),
    }),
  );
  const crib = backs(scene.crib_holds, `${scene.deal}-crib`);
  const whose = capital(whoseCrib(scene, names).replace("your partner", "partner"));
  return h(
    "div.middle",
    {},
    h(
      "div.heap",
      {},
      scene.starter ? card(scene.starter, { "data-key": scene.starter }) : cardBack(top),
      h("span.caption", {}, scene.starter ? "Starter" : "Deck"),
    ),
    h(
      "div.heap.pile",
      { role: "group", "aria-label": "The play" },
      h(
        "div.cards.fanned",
        {},
        scene.cuts?.map((text) => card(text, { "data-key": `cut-${text}` })) ?? pile,
      ),
      scene.phase === "play" && h("span.count", {}, h("span.caption", {}, "Count "), scene.count),
    ),
    h(
      "div.heap",
      {},
      h("div.crib", {}, h("span.card.space"), crib),
      h("span.caption.whose", {}, scene.dealer === null ? "Crib" : [nameTag(whose), " crib"]),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {Cribbage.Turned} turned
 * @param {Table.Names} names
 */
function theShow(scene, { seat, cards, crib }, names) {
  const whose = seat === scene.seat ? "Your" : `${names[seat]}’s`;
  return h(
    "div.the-show",
    {},
    h("h2", {}, nameTag(whose), crib ? " crib" : " hand"),
    shownHand(cards, scene.starter, scene.item),
  );
}

/**
 * @param {number} length
 * @param {string} key
 */
function backs(length, key) {
  return Array.from({ length }, (_, place) =>
    cardBack({ "data-key": `${key}-${place}`, "--place": place, "aria-hidden": true }),
  );
}
