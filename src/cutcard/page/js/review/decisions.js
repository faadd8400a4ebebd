// Stepping through a game's decisions.

import { announce, fill, h } from "../lib/dom.js";
import { returnFocus } from "../lib/focus.js";
import { capital, counted, signed } from "../lib/format.js";
import { keyedButton } from "../lib/keys.js";
import { redraw } from "../lib/motion.js";
import { gradeMark, judged } from "../parts/bars.js";
import { illustrated } from "../parts/cards.js";
import { analysisLink } from "./costs.js";

/** @import {Source} from "./screen.js" */

// So many decisions before the one wanted are asked for too, for a player who steps back.
const LOOK_BACK = 50;

/** @type {Table.Grade[]} */
const GRADES = ["best", "good", "inaccuracy", "mistake", "blunder"];

export class Decisions {
  controls = h("div.row.centred.controls");
  heading = h("div.row.centred.retry-question");
  panel = h("section.panel");
  #place = -1;
  #stepper = [
    keyedButton("Previous", "P", {
      "data-repeats": true,
      onclick: () => this.step(this.#place - 1),
    }),
    keyedButton("Next", "N", {
      class: "primary",
      "data-repeats": true,
      onclick: () => this.step(this.#place + 1),
    }),
  ];

  /**
   * @param {Server.GameReview} review
   * @param {Game.Description} game
   * @param {Game.Positions} positions
   * @param {{point(round: number): void}} graph
   * @param {Source} source
   */
  constructor(review, game, positions, graph, source) {
    this.review = review;
    this.game = game;
    this.positions = positions;
    this.graph = graph;
    this.source = source;
    /** The places of the decisions that were errors. */
    this.errors = review.decisions.flatMap(({ is_error }, place) => (is_error ? [place] : []));
    this.felt = h("div.felt", { class: game.name });
  }

  /** @param {number} round */
  goToRound(round) {
    this.step(this.review.decisions.findIndex(({ place }) => place >= round));
  }

  /**
   * The grades in all.
   * @param {string} [title]
   */
  overview(title = counted(this.review.decisions.length, "decision")) {
    const { decisions, rounds } = this.review;
    const rows = GRADES.map((grade) => {
      const times = decisions.filter((decision) => decision.grade === grade).length;
      const bar = h("span.bar", { "--to": `${(100 * times) / decisions.length}%` });
      return h("li", { "data-grade": grade }, gradeMark(grade), bar, h("span.value", {}, times));
    });
    this.#rest(-1);
    const help = `Step through them with Next${rounds.length ? ", or touch the graph" : ""}.`;
    fill(this.panel, h("h2", {}, title), h("ol.bars.tally", {}, rows), h("p.muted", {}, help));
  }

  /** @param {number} place */
  async step(place) {
    const { decisions, rounds } = this.review;
    if (!decisions[place]) return this.overview();
    const decision = await this.inFull(place);
    const { explanation, grade, view } = decision;
    this.#rest(place, view);
    const round = rounds[decisions[place].place];
    const title = `${this.roundOf(decision)}: decision ${place + 1} of ${decisions.length}`;
    // The summary of the move that was played stands over the bars already.
    const told = decision.options.map(({ summary }) => summary);
    const reasons = explanation.reasons.filter((reason) => !told.includes(reason));
    fill(
      this.panel,
      h("h2", {}, title),
      h("p.muted", {}, illustrated(explanation.setting)),
      judged(this.game.wording, decision, decision.played, view.phase),
      grade !== "best" && h("p", {}, h("strong", {}, `Cost ${explanation.price}`)),
      reasons.map((reason) => h("p", {}, illustrated(reason))),
      round &&
        h("p", {}, `It came to ${signed(round.result)}, with luck of ${signed(round.luck)}.`),
      h("div.row", {}, analysisLink(explanation)),
    );
    const { top, bottom } = this.panel.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight) this.felt.parentElement?.scrollIntoView();
    announce(`${title}. ${capital(grade)}.`);
  }

  /**
   * A long game's decisions come a few hundred at a time.
   * @param {number} place
   */
  async inFull(place) {
    const { decisions } = this.review;
    if (!decisions[place].full) {
      const more = await this.source.from?.(Math.max(0, place - LOOK_BACK));
      for (const [at, one] of decisions.entries()) Object.assign(one, more?.decisions[at]);
    }
    return /** @type {Server.FullDecision} */ (decisions[place].full);
  }

  /**
   * @param {number} place of a decision, or −1 before the first
   * @param {Table.View} [view]
   */
  #rest(place, view = this.review.decisions[0].full?.view) {
    const { decisions, rounds, names } = this.review;
    this.#place = place;
    fill(this.heading);
    this.graph.point(decisions[place]?.place ?? rounds.length);
    if (view) redraw(this.felt, ...this.positions.draw(view, names));
    this.#stepper[0].disabled = place < 0;
    this.#stepper[1].disabled = place === decisions.length - 1;
    if (!this.#stepper[0].isConnected) fill(this.controls, this.#stepper);
    returnFocus();
  }

  /** @param {Server.FullDecision} decision */
  roundOf({ round }) {
    return `${capital(this.source.roundName ?? this.game.round_name)} ${round}`;
  }
}
