// The coach: silent, ready with a hint, or a tutor who grades each move as it is made.

import { ask, latest } from "../lib/api.js";
import { announce, fill, h } from "../lib/dom.js";
import { capital, percent } from "../lib/format.js";
import { keyedButton } from "../lib/keys.js";
import { recall, remember } from "../lib/storage.js";
import { folded, judged, lead, optionBars } from "../parts/bars.js";
import { segments } from "../parts/forms.js";

/** @import {Connection} from "./connection.js" */

/** @type {Record<string, [label: string, idle: string]>} */
const MODES = {
  off: ["Off", "The review will still show what each move was worth."],
  request: ["On request", "Ask for a hint to see the best move, and why."],
  tutor: ["Tutor", "Each of your moves is graded as you make it."],
};

export class Coach {
  #mode = recall("coach", "request");
  /** @type {Table.State | undefined} */
  #state;
  #hasBegun = false;
  #hintWanted = false;
  #isThinking = false;
  /** @type {string | undefined} */
  #judgedPhase;
  /** What the coach has to say. On a phone, its first few lines stand above the felt. */
  body = h("div.coach.stack");
  #about = h("p.muted");
  #win = h("strong");
  #chance = h("div.chance", { hidden: true, "--win": "50%" }, "Chance of winning", this.#win);
  // It waits for the first `update`, which a reload delays while the missed moves are shown.
  hint = keyedButton("Hint", "?", { class: "small", disabled: true, onclick: () => this.#ask() });

  /**
   * @param {Game.Description} game
   * @param {string} table
   * @param {Connection} connection
   */
  constructor(game, table, connection) {
    this.game = game;
    this.table = table;
    this.connection = connection;
    const labels = Object.entries(MODES).map(
      ([mode, [label]]) => /** @type {[string, string]} */ ([mode, label]),
    );
    const modes = segments("Coach", labels, this.#mode, (mode) => {
      this.#mode = mode;
      remember("coach", mode);
      this.#idle();
      if (this.#state) this.update(this.#state, this.#hasBegun);
    });
    this.element = h(
      "section.panel",
      {},
      h("div.row.apart", {}, h("h2", {}, "Coach"), this.hint),
      this.#chance,
      this.body,
      this.#about,
      modes,
    );
    this.#idle();
  }

  /**
   * @param {Table.State} state
   * @param {boolean} hasBegun
   */
  update(state, hasBegun) {
    this.#hasBegun = hasBegun;
    if (this.#hintWanted && `${state.legal}` !== `${this.#state?.legal}`) this.#idle();
    this.#state = state;
    this.element.hidden = this.hint.hidden = !state.hints;
    const isOn = state.hints && this.#mode !== "off";
    this.hint.disabled = !isOn || !this.connection.isOpen || state.legal.length < 2;
    this.#chance.hidden = !(isOn && this.game.hasWinner && hasBegun && !state.over);
    if (!this.#chance.hidden) this.#refreshChance();
  }

  /**
   * Called just before the action is sent, which is the last moment to have it judged.
   * @param {string} action
   */
  before(action) {
    const state = this.#state;
    this.hint.disabled = true;
    if (this.#hintWanted) this.#idle();
    if (this.#mode !== "tutor" || !state?.hints || state.legal.length < 2) return;
    this.#judgedPhase = state.view.phase;
    this.connection.send({ type: "judge", action });
  }

  /** The line has dropped. No hint can be asked for, and none will come. */
  disconnect() {
    this.hint.disabled = true;
    this.giveUp("The connection dropped before the hint came. Ask again when it is back.");
  }

  /**
   * Stop waiting for a hint, if one is awaited.
   * @param {string} reason
   */
  giveUp(reason) {
    if (!this.#isThinking) return;
    this.#idle();
    fill(this.body, h("p.muted", {}, reason));
  }

  /** @param {Protocol.Advice | Protocol.Judgement} message */
  receive(message) {
    if (message.type === "judgement") return this.#grade(message);
    if (!this.#state || !this.#hintWanted) return;
    if (!message.options.length) return this.#idle();
    this.#isThinking = false;
    const { phase } = this.#state.view;
    const [{ summary }] = message.options;
    const figures = optionBars(this.game.wording, message.options, { phase });
    fill(this.body, lead(summary), folded(figures));
    announce(`Hint: ${summary}`);
  }

  #ask() {
    if (this.#isThinking || !this.connection.send({ type: "hint" })) return;
    this.#hintWanted = true;
    this.#isThinking = true;
    fill(this.body, h("p.muted", {}, "Thinking…"));
  }

  #idle() {
    this.#isThinking = false;
    this.#hintWanted = false;
    fill(this.body);
    fill(this.#about, MODES[this.#mode]?.[1]);
  }

  /** @param {Protocol.Judgement} judgement */
  #grade(judgement) {
    const { action, best, grade, options } = judgement;
    if (!options.length) return;
    const phase = this.#judgedPhase;
    fill(
      this.body,
      h("h3", {}, "Your last move"),
      judged(this.game.wording, judgement, action, phase, folded),
    );
    announce(
      `${capital(grade)}.${action === best ? "" : ` Best was ${this.game.wording.name(best, phase)}.`}`,
    );
  }

  #refreshChance = latest(async () => {
    const answer = await ask(`/page/games/${this.table}/chance`).catch(() => null);
    const win = answer?.win ?? null;
    this.#chance.style.setProperty("--win", percent(win ?? 0.5));
    fill(this.#win, win !== null && percent(win, 0));
  });
}
