// Cribbage's board, felt and buttons.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { keyedButton } from "../../lib/keys.js";
import { redraw } from "../../lib/motion.js";
import { waitingFor } from "../../table/narration.js";
import { cribbageFelt } from "./felt.js";
import { botLevel } from "./forms.js";
import { pegboard } from "./pegboard.js";
import { actionFor, claimForm, toggled } from "./picking.js";
import { scorecardPanel } from "./scorecard.js";
import { sideSeats, whoseCrib } from "./sides.js";
import { cribbageSteps } from "./steps.js";
import { cardsOf } from "./wording.js";

/** @import {Scene} from "./felt.js" */

const THROWS = ["no card", "a card", "two cards"];

/**
 * @param {Cribbage.View} opening
 * @param {(action: string) => void} act
 * @returns {Promise<Table.Front<Scene, Table.EventOf<"cribbage">>>}
 */
export async function front(opening, act) {
  const { rules } = opening;
  const sides = sideSeats(opening);
  const layout = await ask("/page/cribbage/layout", { rules });
  const board = pegboard(rules.target, layout.skunk_lines, sides.length);
  const scorecard = scorecardPanel();
  const felt = h("div.felt.cribbage");
  const claiming = h("div");
  /** @type {string[]} */
  let picked = [];
  let throwPicked = () => {};
  const discard = keyedButton("Discard", "D", { class: "primary", onclick: () => throwPicked() });
  /** @param {number[]} bySeat */
  const ownFirst = (bySeat) => sides.map((seat) => bySeat[seat]);

  /** @type {Table.Front<Scene>["draw"]} */
  function draw(scene, names, legal) {
    picked = scene.phase === "discard" ? picked.filter((card) => scene.hand.includes(card)) : [];
    /** @param {string} card */
    const onPick = (card) => {
      picked = toggled(picked, card, legal);
      if (scene.phase === "play") throwPicked();
      else draw(scene, names, legal);
    };
    throwPicked = () => {
      const action = actionFor(picked, legal);
      if (action) act(action);
    };
    board.move(ownFirst(scene.scores), ownFirst(scene.back_pegs));
    scorecard.update(scene, names);
    redraw(
      felt,
      ...cribbageFelt(scene, names, { allowed: legal.flatMap(cardsOf), picked, onPick }),
    );
    discard.hidden = scene.phase !== "discard" || !legal.length;
    discard.disabled = !actionFor(picked, legal);
    if (scene.phase !== "show" || !legal.length) claiming.replaceChildren();
    else if (!claiming.firstChild) claiming.append(claimForm(legal, act));
  }

  return {
    board: board.element,
    aside: scorecard.element,
    felt,
    controls: h("div.row.centred", {}, discard, claiming),
    steps: (scene, event, goal) => cribbageSteps(scene, event, goal, layout),
    draw,
    prompt,
    hasBegun: ({ deal }) => deal > 0,
    isSkippable: ({ turned }) => turned.length > 0,
    leaving: { ...leaving(rules), needsWarning: () => true },
    botLevel: botLevel(),
    seatName: (seat) => seatName(opening, seat),
  };
}

/**
 * @param {Cribbage.View} view
 * @param {number} other
 */
function seatName({ seat, sides }, other) {
  if (sides[other] === sides[seat]) return "As your partner";
  return other === (seat + 1) % sides.length ? "On your left" : "On your right";
}

/** @param {Cribbage.Rules} rules */
function leaving({ players, series }) {
  if (players > 2)
    return { verb: "Leave", warning: "The others play on, with a bot in your seat." };
  return { verb: "Resign", warning: `Your opponent wins ${series ? "the series" : "this game"}.` };
}

/**
 * @param {Cribbage.View} view
 * @param {Table.Names} names
 */
function prompt(view, names) {
  const { phase, legal, waiting, rules } = view;
  if (phase === "shuffle") {
    const until = rules.players > 2 ? "every seat is taken" : "your friend joins";
    return `The cards are dealt as soon as ${until}.`;
  }
  if (!legal.length) return waitingFor(waiting, names);
  if (phase === "discard") {
    const cards = THROWS[cardsOf(legal[0]).length];
    return `Pick ${cards} for ${whoseCrib(view, names)} crib.`;
  }
  return phase === "play" ? "Your turn: play a card." : "Count it, and claim your points.";
}
