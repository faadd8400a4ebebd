// Playing states out one event at a time, at a pace that a person can follow.

import { paced } from "./pace.js";

// This far behind the table, it is better to catch up than to watch.
const LONGEST_QUEUE = 12;
// A picture with a pause this long is one that has to be read, such as a score being called.
const READING_PAUSE = 1000;
// Long enough for a card to land, so that no move is made on a card that has not been seen.
const LANDING_PAUSE = 400;

/**
 * @typedef {object} Watcher
 * @property {Table.Front["steps"]} steps
 * @property {(sentence: string) => void} tell
 * @property {() => void} show draw the present scene
 * @property {(state: Table.State) => void} shown all of a state's events have been shown
 * @property {(state: Table.State) => void} rest nothing is left to show
 */

export class Playback {
  /** @type {Table.View | undefined} */
  scene;
  /** @type {Table.State[]} */
  #queue = [];
  #skipping = false;
  #wake = () => {};
  #watcher;

  /** @param {Watcher} watcher */
  constructor(watcher) {
    this.#watcher = watcher;
  }

  get busy() {
    return this.#queue.length > 0;
  }

  /** @param {Table.State} state */
  async add(state) {
    if (this.#queue.push(state) > 1) return;
    let last = state;
    while (this.busy) {
      last = this.#queue[0];
      await this.#play(last);
      this.scene = last.view;
      this.#queue.shift();
      this.#watcher.shown(last);
    }
    this.#skipping = false;
    this.#watcher.rest(last);
  }

  skip() {
    this.#skipping = true;
    this.#wake();
  }

  /** @param {Table.State} state */
  async #play({ notes, events, view, legal }) {
    for (const note of notes) this.#watcher.tell(note);
    let owed = 0;
    for (const event of events) {
      await this.#pause(owed);
      owed = 0;
      this.#watcher.tell(event.text);
      for (const [scene, pause] of this.#watcher.steps(this.scene ?? view, event, view)) {
        await this.#pause(owed);
        this.scene = scene;
        owed = pause;
      }
    }
    const canHurry = legal.length > 0 && owed < READING_PAUSE;
    await this.#pause(canHurry ? Math.min(owed, LANDING_PAUSE) : owed);
  }

  /**
   * A picture is drawn only if it stays: a full table's round is too many to draw all at once.
   * @param {number} milliseconds
   */
  async #pause(milliseconds) {
    const hurried = this.#skipping || document.hidden || this.#queue.length > LONGEST_QUEUE;
    const wait = hurried ? 0 : paced(milliseconds);
    if (!wait) return;
    this.#watcher.show();
    await new Promise((resolve) => {
      this.#wake = () => resolve(null);
      setTimeout(resolve, wait);
    });
  }
}
