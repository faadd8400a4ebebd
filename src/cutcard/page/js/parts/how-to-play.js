// How to play at one table: a button that opens its rules, and a line that explains new terms.

import { ask } from "../lib/api.js";
import { announce, fill, h } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { button } from "./forms.js";

// Where a game's words are used on a player.
const ASKING = ".saying strong, .controls button:enabled";
const TELLING = ".teaching p, .saying p, .coach p, .call span, .heap .caption";

export class HowToPlay {
  button = button("How to play", () => this.#open(), "small");
  /** The meaning of one term, which this browser has not been told before. */
  termLine = h("div.term.row.apart");
  /** @type {Spec.Term[]} */
  #glossary = [];
  /** @type {Spec.Term[]} Those that have come up since the player's last move. */
  #waiting = [];
  /** @type {Spec.Term | undefined} */
  #shown;
  #place;
  #load;
  #onProblem;

  /**
   * @param {Server.GameRules} table
   * @param {HTMLElement} place where terms are looked for
   * @param {(error: unknown) => void} onProblem
   */
  constructor(table, place, onProblem) {
    /** @type {Server.RulesToLearn | undefined} */
    let loaded;
    this.#load = async () => (loaded ??= await ask("/page/how-to-play", table));
    this.#place = place;
    this.#onProblem = onProblem;
    const changes = { childList: true, subtree: true, attributeFilter: ["disabled", "hidden"] };
    new MutationObserver(() => this.#look()).observe(place, changes);
    this.#load().then(({ glossary }) => {
      this.#glossary = glossary;
      this.#look();
    }, onProblem);
  }

  /** The player has moved. A term that they did not get to is explained when it next comes up. */
  moveOn() {
    this.#waiting.length = Math.min(1, this.#waiting.length);
    this.#next();
  }

  #next() {
    if (this.#shown && this.termLine.checkVisibility()) noteAsExplained(this.#shown);
    this.#waiting.shift();
    this.#showFirst();
  }

  #look() {
    const [asked, told] = [ASKING, TELLING].map((parts) => wordsIn(this.#place, parts));
    /** @param {string} words */
    const termsIn = (words) =>
      this.#glossary.filter(({ pattern }) => new RegExp(`\\b(?:${pattern})\\b`, "i").test(words));
    for (const term of this.#glossary) if (told.includes(term.meaning)) noteAsExplained(term);
    const known = explained();
    // What the player is being asked matters more than what has gone by.
    const met = new Set([...termsIn(asked), ...this.#waiting, ...termsIn(told)]);
    this.#waiting = [...met].filter(({ pattern }) => !known.includes(pattern));
    this.#showFirst();
  }

  #showFirst() {
    const [term] = this.#waiting;
    if (term === this.#shown) return;
    this.#shown = term;
    if (!term) return fill(this.termLine);
    fill(
      this.termLine,
      h("span", {}, term.meaning),
      button("Got it", () => this.#next(), "small"),
    );
    announce(term.meaning);
  }

  async #open() {
    const answer = await this.#load().catch(this.#onProblem);
    if (!answer?.rules || document.querySelector("dialog.how-to-play")) return;
    const dialog = rulesDialog(answer.rules, answer.glossary);
    dialog.addEventListener("close", () => dialog.remove());
    document.body.append(dialog);
    dialog.showModal();
  }
}

/**
 * @param {HTMLElement} place
 * @param {string} selector
 */
function wordsIn(place, selector) {
  return [...place.querySelectorAll(selector)]
    .filter((part) => !part.closest("[hidden]"))
    .flatMap((part) => [...part.childNodes].map((piece) => piece.textContent))
    .join(" ");
}

function explained() {
  return recall("terms", /** @type {string[]} */ ([]));
}

/** @param {Spec.Term} term */
function noteAsExplained({ pattern }) {
  remember("terms", [...new Set([...explained(), pattern])]);
}

/**
 * @param {Spec.HowToPlay} rules
 * @param {Spec.Term[]} glossary
 */
function rulesDialog({ title, paragraphs, headings, scoring }, glossary) {
  const heads = headings.map((heading) => h("th", { scope: "col" }, heading));
  const rows = scoring.map(([figure, what]) =>
    h("tr", {}, h("th", { scope: "row" }, figure), h("td", {}, what)),
  );
  const words = glossary.map(({ meaning }) => h("li", {}, meaning));
  return h(
    "dialog.how-to-play",
    { "aria-label": "How to play" },
    h(
      "form.panel",
      { method: "dialog" },
      h(
        "div.row.apart",
        {},
        h("h2", {}, `How to play ${title}`),
        h("button.button.small", {}, "Close"),
      ),
      paragraphs.map((paragraph) => h("p", {}, paragraph)),
      h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows)),
      h("details", {}, h("summary", {}, "What the words mean"), h("ul", {}, words)),
    ),
  );
}
