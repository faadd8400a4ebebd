// The table page: what every game shares, round the front that the game supplies.

import { ask } from "../lib/api.js";
import { announce, fill, h } from "../lib/dom.js";
import { keepFitted, moveWhenNarrow } from "../lib/fit.js";
import { dropFocus, returnFocus } from "../lib/focus.js";
import { capital } from "../lib/format.js";
import { button, problemLine, sentence } from "../parts/forms.js";
import { HowToPlay } from "../parts/how-to-play.js";
import { bookmarkAt, setBookmark } from "./bookmark.js";
import { botButtons } from "./bots.js";
import { turnClock } from "./clock.js";
import { Coach } from "./coach.js";
import { endingChoices } from "./ending.js";
import { goneNotice } from "./gone.js";
import { invitePanel } from "./invite.js";
import { leaveButton } from "./leaving.js";
import { Narration } from "./narration.js";
import { paceMenu } from "./pace.js";
import { Playback } from "./playback.js";
import { setTitle } from "./title.js";

/** @import {Connection} from "./connection.js" */

// Someone who comes back to more events than this reads them in the log, and is not shown them.
const MOST_REPLAYED = 30;
const AWAY = "Your time ran out. The table plays on without you until you are back.";

export class Room {
  /** @type {Table.State | undefined} The last state that has been shown in full. */
  #shown;
  /** @type {Table.State | undefined} The last state that has come. */
  #latest;
  /** @type {string[]} What the player may do at this moment. */
  #legal = [];
  /** @type {Table.Presence} Who is here, by the last message that said. */
  #presence = { players: [], host: null, gone: [], may_call_off: false };
  #isLeaving = false;
  /** @type {HowToPlay | undefined} */
  #howToPlay;
  #narration = new Narration();
  #problem = problemLine();
  #clock = turnClock();
  #ending = h("div.row.centred");
  #away = h("div.problem.row.apart");
  #back = button("I am back", () => this.connection.comeBack(), "small");
  #skip = button("Skip", () => this.#playback.skip(), "small skip");
  #botsInDock = h("div");
  #botsAside = h("div.row");
  #stage = h("div.stage");
  #side = h("div.side.stack");
  #playback = new Playback({
    steps: (scene, event, goal) => this.front.steps(scene, event, goal),
    tell: (text) => this.#narration.tell(text),
    show: () => this.#draw(),
    shown: (state) => setBookmark(this.seated.table, state),
    rest: (state) => this.#rest(state),
  });

  /**
   * @param {Connection} connection
   * @param {Protocol.Seated} seated
   * @param {Game.Description} game
   * @param {Table.Front} front
   */
  constructor(connection, seated, game, front) {
    this.connection = connection;
    this.seated = seated;
    this.game = game;
    this.front = front;
    this.coach = new Coach(game, seated.table, connection);
    /** @param {number} seat */
    const addBot = (seat) => this.#request({ type: "add_bot", level: front.botLevel, seat });
    this.invite = invitePanel(seated.link);
    this.bots = botButtons(front.seatName, addBot, (seat) =>
      this.#request({ type: "remove_bot", seat }),
    );
    this.gone = goneNotice(seated.seat, addBot, () => this.#request({ type: "call_off" }));
    this.leaving = leaveButton(front, connection, () => {
      this.#isLeaving = true;
      this.#request({ type: "leave" });
    });
    this.#playback.scene = bookmarkAt(seated.table)?.view;
  }

  /**
   * @param {HTMLElement} main
   * @param {Table.View} view
   * @param {Protocol.Reply[]} early the messages that have come so far
   */
  open(main, view, early) {
    this.#layOut(main, view);
    for (const message of early) this.#receive(message);
    this.connection.onMessage = (message, answered) => this.#receive(message, answered);
    this.connection.onDrop = () => {
      this.#problem.show("The connection has dropped. Your seat is kept: reconnecting");
      this.#narration.prompt("Waiting for the connection.");
      this.coach.disconnect();
      this.#legal = [];
      this.#draw();
    };
  }

  /** @type {Table.Act} */
  act(action, along_with = []) {
    if (!this.#shown || !this.#legal.length) return;
    this.#problem.show();
    this.#howToPlay?.moveOn();
    this.coach.before(along_with[0] ?? action);
    this.connection.send({ type: "act", seq: this.#shown.seq, action, along_with });
    this.#legal = [];
    dropFocus();
    this.#draw();
  }

  refresh() {
    if (this.#playback.busy) this.#draw();
    else this.#settle();
  }

  /**
   * @param {Protocol.Reply} message
   * @param {Protocol.Request} [answered]
   */
  #receive(message, answered) {
    switch (message.type) {
      case "seated":
        return this.#problem.show();
      case "state":
        return this.#arrive(message, !this.#latest || answered?.type === "resume");
      case "presence":
        this.#presence = message;
        return this.refresh();
      case "advice":
      case "judgement":
        return this.coach.receive(message);
      case "left":
        this.connection.close();
        // The seat was given up elsewhere, or went to a bot. The table's address says which.
        if (!this.#isLeaving) return location.reload();
        return location.assign(this.#hasBegun() ? `/review/${this.seated.table}` : "/");
      case "error":
        return this.#refused(message, answered);
    }
  }

  /**
   * @param {Protocol.Error} error
   * @param {Protocol.Request} [answered]
   */
  #refused({ code, message }, answered) {
    if (code === "bad_token" || code === "no_table") return location.reload();
    if (answered?.type === "hint") return this.coach.giveUp(sentence(message));
    if (code !== "stale") this.#problem.show(message);
    if (!this.#playback.busy) this.#settle();
  }

  /**
   * @param {Table.State} state
   * @param {boolean} isReturn whether its events are those that were missed
   */
  #arrive(state, isReturn) {
    this.#latest = state;
    this.#presence = state;
    setTitle(this.game, state, this.seated.seat);
    if (state.log.length) this.#narration.restore(state.log);
    if (!state.over) fill(this.#ending);
    if (`${state.legal}` !== `${this.#legal}`) this.#legal = [];
    this.#clock.set(state.clock_left, state.clock);
    if (isReturn && state.events.length > MOST_REPLAYED) this.#playback.skip();
    this.#playback.add(state);
    this.#draw();
  }

  /** @param {Table.State} state */
  #rest(state) {
    this.#shown = state;
    const askForRematch = () => this.#request({ type: "rematch" });
    if (state.over) fill(this.#ending, endingChoices(state, this.seated, askForRematch));
    this.#settle();
  }

  /** Nothing is left to show, so offer what the player may do. */
  #settle() {
    const state = this.#shown;
    if (!state) return;
    const isNew = !this.#legal.length;
    const canAct = this.connection.isOpen && !this.connection.awaits("act");
    this.#legal = canAct ? state.legal : [];
    const prompt = state.result ?? this.front.prompt(state.view, this.#names());
    if (this.connection.isOpen) this.#narration.prompt(prompt);
    if (isNew && prompt) announce(prompt);
    this.coach.update(state, this.#hasBegun());
    this.#draw();
    returnFocus();
  }

  #draw() {
    const { scene, busy } = this.#playback;
    if (scene) this.front.draw(scene, this.#names(), this.#legal);
    this.#skip.hidden = !(busy && scene && this.front.isSkippable(scene));
    if (!this.#latest) return;
    const { over } = this.#latest;
    const { players, host } = this.#presence;
    this.leaving.update(this.#latest, scene);
    const table = { hasBegun: this.#hasBegun(), mustFill: !this.game.is_drop_in };
    this.invite.update(over ? [] : players, table);
    this.bots.update(players, this.#latest, host === this.seated.seat);
    // A game that cannot be dealt until its seats are filled has no other move to offer.
    const inviting = table.mustFill ? this.#botsInDock : this.invite.forBots;
    const forBots = this.invite.element.hidden ? this.#botsAside : inviting;
    if (this.bots.element.parentElement !== forBots) forBots.append(this.bots.element);
    this.gone.update(this.#presence, this.connection.isOpen);
    // Until play begins the felt is bare, and the invitation is what matters most.
    const place = table.hasBegun ? this.#side : this.#stage;
    if (this.invite.element.parentElement !== place) place.prepend(this.invite.element);
    if (over || !players[this.seated.seat]?.away) fill(this.#away);
    else if (!this.#back.isConnected) fill(this.#away, AWAY, this.#back);
  }

  /** Whoever has left a game keeps their name in it. */
  #names() {
    const former = this.#hasBegun() ? this.#latest?.names : undefined;
    return this.#presence.players.map((player, seat) => {
      if (!player) return former?.[seat] ?? null;
      const isAway = player.away || !(player.bot || player.connected);
      return isAway ? `${player.name} (away)` : player.name;
    });
  }

  #hasBegun() {
    return Boolean(this.#latest && this.front.hasBegun(this.#latest.view));
  }

  /** @param {Protocol.Request} request one that is not a move */
  #request(request) {
    if (this.connection.awaits(request.type) || this.connection.send(request)) return;
    this.#problem.show(
      "that cannot be done while the connection is down: try again when it is back",
    );
  }

  /**
   * @param {HTMLElement} main
   * @param {Table.View} view
   */
  #layOut(main, { rules }) {
    const { game, front } = this;
    const described = h("p.muted");
    ask("/page/rules", { game: game.name, rules }).then(
      ({ description }) => fill(described, `${capital(description)}.`),
      this.#problem.show,
    );
    const advice = h("div.advice", { role: "group", "aria-label": "The coach", tabindex: 0 });
    fill(this.#stage, front.felt, this.#skip);
    const play = h("div.game");
    this.#howToPlay = new HowToPlay({ game: game.name, rules }, play, this.#problem.show);
    const { termLine } = this.#howToPlay;
    const dock = h(
      "div.dock",
      {},
      h("div.saying", {}, this.#narration.line, this.#clock.element),
      h("div.notices", {}, this.#away, this.gone.element, this.#problem.element, termLine),
      h(
        "div.controls",
        { role: "group", "aria-label": "Your move" },
        front.controls,
        this.#botsInDock,
        this.#ending,
      ),
    );
    const about = h(
      "section.panel",
      {},
      h("div.row.apart", {}, h("h2", {}, "The table"), this.leaving.element),
      described,
      this.#botsAside,
      this.#narration.log,
      paceMenu(),
    );
    fill(this.#side, this.coach.element, front.aside, about);
    // Buttons that are wanted at any moment, whatever the screen.
    const tools = h("div.tools.row", {}, this.#howToPlay.button);
    document.querySelector(".masthead .brand")?.after(tools);
    moveWhenNarrow(this.coach.hint, tools);
    moveWhenNarrow(this.coach.body, advice);
    fill(play, advice, front.board, this.#stage, dock);
    fill(main, h("h1.unseen", {}, game.title), h("div.room.playing", {}, play, this.#side));
    keepFitted(front.felt, this.#stage);
  }
}
