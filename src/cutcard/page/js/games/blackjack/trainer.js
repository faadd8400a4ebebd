// The coach at a practice table. It asks for the count, and points out departures from the system.

import { ask } from "../../lib/api.js";
import { announce, fill, h } from "../../lib/dom.js";
import { returnFocus } from "../../lib/focus.js";
import { capital, listed, signed } from "../../lib/format.js";
import { recall, remember, thisTab } from "../../lib/storage.js";
import { check, field, select, sentence } from "../../parts/forms.js";
import { numberForm } from "../../parts/number-form.js";

/** @type {import("../../parts/forms.js").Choices} */
const INTERVALS = [
  [1, "Every round"],
  [3, "Every 3 rounds"],
  [5, "Every 5 rounds"],
  [10, "Every 10 rounds"],
  [0, "Never"],
];

export class Trainer {
  panel = h("details.panel.folding.payouts");
  #remark = h("p.remark");
  #prompting = h("p.muted");
  #quiz = h("div.stack");
  /** Among the controls, where it is always in sight. */
  element = h("div.trainer", {}, this.#remark, this.#prompting, this.#quiz);
  /** Whether the bet has to wait for the answer to a question. */
  isAsking = false;
  #moment = "";
  /** @type {Promise<Spec.Guidance | null>} */
  #guidance = Promise.resolve(null);
  #table;

  /**
   * @param {string} system in words
   * @param {Table.Place & {suggest(bet: number): void}} table
   */
  constructor(system, table) {
    this.#table = table;
    const interval = select(INTERVALS, askEvery());
    interval.addEventListener("change", () => remember("ask-every", Number(interval.value)));
    const onchange = async () => {
      remember("show-system", !isShown());
      this.#prompt(await this.#guidance);
    };
    const settings = [
      field("Ask for the count", interval),
      check("Show the count and the system’s move", { checked: isShown(), onchange }),
    ];
    fill(
      this.panel,
      h("summary", {}, "Your system"),
      h("div.stack", {}, h("p", {}, `${system}.`), settings),
    );
  }

  /**
   * @param {Blackjack.View} view
   * @param {string[]} legal
   */
  update(view, legal) {
    const moment = `${view.round} ${view.phase} ${view.unseen} ${legal}`;
    if (!legal.length || moment === this.#moment) return;
    this.#moment = moment;
    const { phase, round, shuffle_due } = view;
    const isDue = phase === "bet" && !shuffle_due && round % askEvery() === 0;
    // A reload neither skips the question nor puts it a second time.
    const occasion = `${this.#table.id} ${round}`;
    this.isAsking = isDue && occasion !== thisTab.recall("count-given", "");
    this.#guidance = this.#fetch(view);
    this.#guidance.then(async (guidance) => {
      if (this.isAsking && moment === this.#moment) {
        for (const reading of guidance?.readings ?? []) await this.#ask(reading);
        thisTab.remember("count-given", occasion);
        this.isAsking = false;
        this.#table.refresh();
      }
      if (moment === this.#moment) this.#prompt(guidance);
    });
  }

  /** @param {string} action about to be sent */
  async before(action) {
    fill(this.#prompting);
    fill(this.#remark);
    const guidance = await this.#guidance;
    if (guidance?.action && guidance.action !== action) {
      this.#say(`Your system says ${guidance.action}. ${guidance.reason}`, "mistake");
    }
  }

  /** @param {Blackjack.View} view */
  async #fetch({ unseen, phase }) {
    try {
      const coaching = await ask(`/page/blackjack/practice/${this.#table.id}/coaching`);
      const isCurrent = `${coaching?.unseen}` === `${unseen}` && coaching?.phase === phase;
      return isCurrent ? coaching.guidance : null;
    } catch (error) {
      this.#say(sentence(error), "mistake");
      return null;
    }
  }

  /** @param {Spec.Guidance | null} guidance */
  #prompt(guidance) {
    if (!guidance || !isShown() || this.isAsking) return fill(this.#prompting);
    const { readings, action } = guidance;
    const counts = listed(readings.map(({ name, value }) => `${name} ${signed(value)}`));
    fill(this.#prompting, `${capital(counts)}.`, action && ` Your system: ${action}.`);
    if (action?.startsWith("bet ")) this.#table.suggest(Number(action.slice("bet ".length)));
  }

  /** @param {Spec.Reading} reading */
  async #ask({ name, value, question, step }) {
    announce(question);
    const answer = await new Promise((resolve) => {
      const form = numberForm(capital(name), "Check", { value: 0, step }, resolve);
      fill(this.#quiz, h("p", {}, h("strong", {}, question)), form);
      returnFocus();
    });
    fill(this.#quiz);
    const told = `he ${name} is ${signed(value)}.`;
    if (answer === value) this.#say(`Right: t${told}`, "best");
    else this.#say(`Not ${signed(answer)}. T${told}`, "mistake");
  }

  /**
   * @param {string} text
   * @param {Table.Grade} grade
   */
  #say(text, grade) {
    this.#remark.dataset.grade = grade;
    fill(this.#remark, text);
    announce(text);
  }
}

/** 0 is never. */
function askEvery() {
  return recall("ask-every", 5);
}

function isShown() {
  return recall("show-system", false);
}
