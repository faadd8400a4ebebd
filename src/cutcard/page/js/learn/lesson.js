// One lesson: a step at a time, on a table that fits the screen. The server marks each answer.

import { ask } from "../lib/api.js";
import { announce, fill, h } from "../lib/dom.js";
import { keepFitted } from "../lib/fit.js";
import { dropFocus, returnFocus } from "../lib/focus.js";
import { redraw } from "../lib/motion.js";
import { illustrated } from "../parts/cards.js";
import { problemLine } from "../parts/forms.js";
import { HowToPlay } from "../parts/how-to-play.js";
import { numberForm } from "../parts/number-form.js";
import { askUntilAnswered, pressed } from "../parts/patience.js";
import { addressOf, coursePanel } from "./course.js";

const NAMES = ["You", "Opponent"];

/**
 * @param {HTMLElement} main
 * @param {Game.Description} game
 * @param {Study.ListedLesson[]} course
 * @param {Study.ListedLesson} lesson
 */
export async function giveLesson(main, game, course, lesson) {
  const places = { felt: h("div.felt", { class: game.name }), controls: h("div.row.centred") };
  const { felt, controls } = places;
  const [teaching, saying, problem] = [h("div.teaching"), h("div.saying"), problemLine()];
  const [stage, notices, side] = [h("div.stage", {}, felt), h("div.notices"), h("div.side")];
  const table = h(
    "div.game",
    {},
    h("h1", {}, `${lesson.number}. ${lesson.title}`),
    teaching,
    stage,
    h("div.dock", {}, saying, notices, h("div.controls", {}, controls)),
  );
  const which = { game: lesson.game, lesson: lesson.name };
  /** @type {string[]} The right answers so far. The history keeps them through a reload. */
  const answers = history.state?.answers ?? [];

  /**
   * @template T
   * @param {() => Promise<T>} request
   */
  const patiently = (request) => askUntilAnswered(request, problem, controls);
  const nextStep = () => ask("/page/lesson-step", { ...which, answers });

  /** @param {Study.ShownStep} step */
  async function take({ text, advice, grid, question, is_read }) {
    fill(
      teaching,
      h("p", {}, illustrated(text)),
      grid.length > 0 && gridTable(grid),
      advice && h("p.guide", {}, h("strong", {}, "Coach: "), illustrated(advice)),
    );
    announce(`${text} ${advice} ${question.prompt}`);
    const prompt = h("p", {}, h("strong", {}, question.prompt));
    fill(saying, prompt);
    while (true) {
      const answer = await answerTo(question, is_read);
      dropFocus();
      help.moveOn();
      const verdict = await patiently(() =>
        ask("/page/lesson-verdict", { ...which, answers, answer }),
      );
      if (is_read) return answer;
      fill(saying, marked(verdict), !verdict.right && prompt);
      if (!verdict.right) continue;
      draw(verdict.view);
      await pressed("Next", controls);
      help.moveOn();
      return answer;
    }
  }

  /**
   * @param {Spec.Question} question
   * @param {boolean} isRead
   * @returns {Promise<string>}
   */
  async function answerTo({ view, legal }, isRead) {
    if (isRead || !legal.length) draw(view);
    if (isRead) return pressed("Next", controls).then(() => "");
    const answering = legal.length
      ? positions.ask(places, /** @type {Table.View} */ (view), NAMES)
      : new Promise((give) => {
          const form = numberForm("Your answer", "Check", { min: 0 }, (said) => give(`${said}`));
          fill(controls, form);
        });
    returnFocus();
    return answering;
  }

  /** @param {unknown} view */
  function draw(view) {
    redraw(felt, ...positions.draw(/** @type {Table.View} */ (view), NAMES));
  }

  /** @param {Study.ShownStep | null} step */
  async function goOnFrom(step) {
    while (step) {
      answers.push(await take(step));
      ({ step } = await patiently(nextStep));
      history.replaceState({ answers: step ? answers : [] }, "");
    }
    lesson.is_finished = true;
    const next = course[lesson.number];
    const onward = next ? [addressOf(next), "Next lesson"] : ["/", "Play a game"];
    fill(side, coursePanel(game, course, lesson));
    fill(teaching, h("p", {}, lesson.recap));
    fill(saying, h("p", {}, h("strong", {}, `Lesson ${lesson.number} is finished.`)));
    fill(
      controls,
      h("a.button.primary", { href: onward[0], "aria-keyshortcuts": "N" }, onward[1]),
      h("a.button", { href: "/learn" }, "All lessons"),
    );
    announce(`The lesson is finished. ${lesson.recap}`);
    returnFocus();
  }

  const { step: first } = await nextStep();
  const view = /** @type {Table.View} */ (first?.question.view);
  const positions = await game.positions(view);
  const help = new HowToPlay({ game: game.name, rules: view.rules }, table, problem.show);
  fill(notices, problem.element, help.termLine);
  fill(side, coursePanel(game, course, lesson));
  const tools = h("div.tools.row", {}, help.button);
  document.querySelector(".masthead .brand")?.after(tools);
  fill(main, h("div.room.playing.learning", {}, table, side));
  keepFitted(felt, stage);
  goOnFrom(first).catch(problem.show);
}

/** @param {Spec.Verdict} verdict */
function marked({ right, explanation }) {
  const word = right ? "Right" : "Not quite";
  const tone = { "data-grade": right ? "best" : "mistake" };
  announce(`${word}. ${explanation}`);
  return h("p.verdict", {}, h("span.grade", tone, word), " ", illustrated(explanation));
}

/** @param {string[][]} grid with its headings first */
function gridTable([headings, ...rows]) {
  const heads = headings.map((heading) => h("th", { scope: "col" }, heading));
  const body = rows.map(([name, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      cells.map((cell) => h("td", { "data-move": cell[0] }, cell)),
    ),
  );
  return h("table.chart", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, body));
}
