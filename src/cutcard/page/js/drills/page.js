// The drills: one question after another, each marked by the server.

import { GAME_PARTS } from "../games/list.js";
import { ask } from "../lib/api.js";
import { announce, fill, h } from "../lib/dom.js";
import { returnFocus } from "../lib/focus.js";
import { capital } from "../lib/format.js";
import { illustrated } from "../parts/cards.js";
import { problemLine } from "../parts/forms.js";
import { onceGraded } from "../parts/grading.js";
import { askUntilAnswered, pressed } from "../parts/patience.js";
import { positionDrill } from "../parts/position-drill.js";
import { openTab } from "../parts/tabs.js";
import { progressPanel } from "./progress-panel.js";
import { carryOver } from "./saved.js";

/** @type {Page} */
export async function show(main, wanted, sit) {
  const drills = Object.entries(GAME_PARTS).map(([name, game]) => ({
    ...game.drills,
    [name]: { title: `Your ${capital(name)} mistakes`, load: async () => positionDrill(game) },
  }));
  const { name, heading, content: drill } = await openTab("Drills", "/drills", drills, wanted, sit);
  const leak = new URLSearchParams(location.search).get("leak") ?? "";
  const tally = progressPanel(() => reset().catch(problem.show), leak);
  const places = { felt: h("div.felt.sample"), controls: h("div.row.centred.controls") };
  const [prompt, marking, problem] = [h("p"), h("section.panel"), problemLine()];
  const [setting, notes] = [h("p.muted"), h("div.stack")];
  // On a phone the marking lies below the screen, so its first word stands beside the question.
  const mark = h("span.graded", { "aria-hidden": true });
  // A change of rules puts a new question, which may overtake one that is being loaded or marked.
  let turn = 0;

  async function putQuestion() {
    const ownTurn = ++turn;
    const which = { drill: name, leak, rules: drill.rules?.() };
    const { posed, figures, why_none } = await patiently(() =>
      onceGraded(places.felt, () => ask("/page/question", which)),
    );
    if (ownTurn !== turn) return;
    tally.update(figures);
    fill(marking);
    fill(mark);
    places.felt.hidden = !posed;
    if (!posed) return showEnd(why_none);
    const { ticket, question, origin } = posed;
    fill(prompt, h("strong", {}, question.prompt), origin && h("span.mark", {}, origin));
    fill(setting, illustrated(question.setting));
    announce(`${question.setting} ${question.prompt}`);
    const answering = drill.pose(question, places);
    returnFocus();
    const answer = await answering;
    const marked = await patiently(() => ask("/page/verdict", { ...which, ticket, answer }));
    tally.update(marked.figures);
    if (ownTurn !== turn) return;
    showVerdict(marked.verdict, drill.explain(question, marked.verdict, answer, places.felt));
    await pressed("Next", places.controls);
    nextQuestion();
  }

  /** @param {string} why there is no question */
  function showEnd(why) {
    fill(setting);
    fill(prompt, h("strong", {}, why));
    const play = h("a.button.primary", { href: "/" }, "Play a game");
    fill(places.controls, play, h("a.button", { href: "/progress" }, "See your progress"));
    announce(why);
    returnFocus();
  }

  async function reset() {
    tally.update(await ask("/page/drill-reset", { drill: name, leak }));
    if (name in GAME_PARTS) nextQuestion();
  }

  function nextQuestion() {
    putQuestion().catch(problem.show);
  }

  /**
   * @template T
   * @param {() => Promise<T>} request
   */
  function patiently(request) {
    return askUntilAnswered(request, problem, places.controls);
  }

  /**
   * @param {Spec.Verdict} verdict
   * @param {Child} working
   */
  function showVerdict({ right, explanation }, working) {
    const word = right ? "Right" : "Not quite";
    const tone = { "data-grade": right ? "best" : "mistake" };
    fill(marking, h("h2.headline", tone, word), h("p", {}, illustrated(explanation)), working);
    fill(mark, h("span.grade", tone, word));
    announce(`${word}. ${explanation}`);
  }

  const settings = await drill.settings?.(nextQuestion);
  const below = [setting, problem.element];
  fill(
    main,
    heading,
    h(
      "div.columns.wide",
      {},
      h("div.game", {}, places.felt, h("div.saying", {}, mark, prompt), places.controls, below),
      h("div.stack.loose", {}, marking, tally.element, notes, settings),
    ),
  );
  if (leak) fill(notes, h("p.muted", {}, `Only this leak, due or not: ${leak}.`));
  // A tally that cannot be carried over stays in the browser, for the next visit.
  for (const other of drills.flatMap(Object.keys)) await carryOver(other).catch(() => {});
  nextQuestion();
}
