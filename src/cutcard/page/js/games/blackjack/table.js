// Blackjack's felt and buttons.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { keyedButton } from "../../lib/keys.js";
import { redraw } from "../../lib/motion.js";
import { waitingFor } from "../../table/narration.js";
import { betForm } from "./bet-form.js";
import { blackjackFelt } from "./felt.js";
import { moveButtons } from "./move-buttons.js";
import { payouts } from "./payouts.js";
import { blackjackSteps } from "./steps.js";
import { Trainer } from "./trainer.js";

/** @type {Record<string, string>} */
const PROMPTS = {
  bet: "Place your bet.",
  shuffle: "",
  surrender: "Surrender, or play on?",
  insurance: "Insurance?",
  play: "Your move.",
};

/**
 * @param {Blackjack.View} opening
 * @param {Table.Act} send
 * @param {Table.Place} table
 * @returns {Promise<Table.Front<Blackjack.View, Table.EventOf<"blackjack">>>}
 */
export async function front({ rules }, send, { id, refresh }) {
  const [layout, coaching] = await Promise.all([
    ask("/page/blackjack/layout", { rules }),
    ask(`/page/blackjack/practice/${id}/coaching`),
  ]);
  const felt = h("div.felt.blackjack");
  /** @type {Table.Act} */
  const act = (action, sideBets) => {
    trainer?.before(action);
    send(action, sideBets);
  };
  const betting = betForm(rules, layout.side_bets, act);
  const refill = keyedButton("Refill chips", "F", {
    class: "primary",
    onclick: () => act("refill"),
  });
  const moves = moveButtons(layout.moves, act);
  const trainer =
    coaching && new Trainer(coaching.description, { id, suggest: betting.suggest, refresh });
  const refilling = h("div.row.centred", {}, refill);
  let drawn = "";

  return {
    aside: [payouts(layout), trainer?.panel],
    felt,
    controls: h(
      "div.blackjack-controls",
      {},
      trainer?.element,
      betting.form,
      moves.element,
      refilling,
    ),
    steps(scene, event, goal) {
      if (event.kind === "bet" && event.seat === goal.seat) betting.note(event.amount);
      return blackjackSteps(scene, event, goal, layout);
    },
    prompt(view, names) {
      const { legal, phase, waiting } = view;
      trainer?.update(view, legal);
      if (trainer?.isAsking) return "First the count, and then your bet.";
      if (legal.includes("refill")) return "Out of chips. A refill is free.";
      if (legal.includes("rescue")) return "Stand, or rescue your double?";
      return legal.length ? PROMPTS[phase] : waitingFor(waiting, names);
    },
    draw(scene, names, legal) {
      const picture = JSON.stringify([scene, names]);
      if (picture !== drawn) redraw(felt, ...blackjackFelt(scene, names, layout));
      drawn = picture;
      refill.hidden = !legal.includes("refill");
      trainer?.update(scene, legal);
      betting.form.hidden = scene.phase !== "bet" || !refill.hidden || Boolean(trainer?.isAsking);
      betting.update(scene, legal);
      moves.offer(scene, legal);
    },
    hasBegun: ({ round }) => round > 0,
    isSkippable: () => false,
    leaving: {
      verb: "Finish and review",
      warning: "The table will finish your hand for you.",
      needsWarning: ({ phase }) => phase !== "bet",
    },
  };
}
