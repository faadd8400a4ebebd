// The planner. A change of game or system starts a simulation, and any other change is repriced.

import { Sheet } from "../../analysis/sheet.js";
import { ask } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { capital, money } from "../../lib/format.js";
import { button, sentence } from "../../parts/forms.js";
import { planCard } from "./plan-card.js";
import { planFigures, rampTable } from "./plan-figures.js";
import { BANKROLL, goalIn, planPanels, playIn } from "./plan-form.js";
import { edgeGraph, fanGraph } from "./plan-graphs.js";
import { Simulation } from "./plan-simulation.js";
import { sheetRules } from "./sheet-rules.js";

const EXAMPLE = { bankroll: BANKROLL, indices: "illustrious-18" };

export async function planAnalysis() {
  const house = await sheetRules();
  const progress = h("div.run", {});
  const card = h("section.plan-card", { "aria-hidden": true });
  const results = h("div.stack.loose");
  const practise = h("a.button.primary", { href: "/practice" }, "Practise this system");
  const printCard = button("Print a card", () => isOnScreen(printCard) && print());
  const actions = h("div.row", { hidden: true }, practise, printCard);
  practise.addEventListener("click", (event) => isOnScreen(practise) || event.preventDefault());
  /** The address that the plan on the screen answers. */
  let answered = "";
  /** @type {HTMLElement | undefined} Pressed just after a change, and waiting for its plan. */
  let pressed;
  /** @type {Simulation | undefined} */
  let simulation;

  const sheet = new Sheet({ example: EXAMPLE, carried: house.names }, async () => {
    try {
      await update();
    } catch (error) {
      pressed = undefined;
      throw error;
    }
  });

  /** @param {HTMLElement} control */
  function isOnScreen(control) {
    const isCurrent = answered === `${sheet.query}`;
    pressed = isCurrent || sheet.answer.matches(".stale") ? undefined : control;
    return isCurrent;
  }

  async function update() {
    const [asked, rules] = [`${sheet.query}`, house.given(sheet)];
    // The table's limits do not change what a bet wins.
    const { min_bet, max_bet, ...game } = rules;
    const wanted = { rules: game, ...playIn(sheet, house.choices) };
    if (!simulation?.isOf(wanted)) {
      simulation?.stop();
      simulation = new Simulation(wanted, () => sheet.refresh());
    }
    const run = simulation.soFar();
    sheet.answer.classList.toggle("waiting", !run);
    if (!run) return fill(progress, progressBar(0, wanted.rounds));
    const question = { rules, summary: run.summary, ...goalIn(sheet, house.choices) };
    const [shown, chart] = await Promise.all([
      ask("/page/blackjack/plan", question),
      simulation.chart,
    ]);
    fill(progress, progressBar(run.rounds, wanted.rounds));
    fill(results, answer(shown));
    fill(card, planCard(shown, run, chart));
    practise.search = `${practiceQuery(asked, house.choices.goal, shown.plan)}`;
    practise.hidden = !shown.plan.feasible;
    actions.hidden = false;
    answered = asked;
    if (pressed?.hidden) pressed = undefined;
    pressed?.click();
  }

  fill(sheet.answer, progress, results, actions);
  const [rulesPanel] = await Promise.all([house.panel(sheet), sheet.start()]);
  return h(
    "div.planner",
    {},
    h("div.stack.loose", {}, planPanels(sheet, house.choices), rulesPanel),
    h("div.stack.loose", {}, sheet.problem.element, sheet.answer),
    card,
  );
}

/** @param {Server.PlanShown} shown */
function answer({ plan, game, fan, caution }) {
  return [
    h("p", {}, `${capital(game)}. ${plan.count}.`),
    plan.message && h("p.problem", {}, sentence(plan.message)),
    planFigures(plan),
    h(
      "div.pair",
      {},
      rampTable(plan),
      h("div.stack.loose", {}, edgeGraph(plan), fanGraph(plan, fan)),
    ),
    h("p.muted", {}, caution),
  ];
}

/**
 * @param {number} rounds
 * @param {number} total
 */
function progressBar(rounds, total) {
  if (rounds >= total) return h("p.muted", {}, `From ${money(rounds)} simulated rounds.`);
  const text = `Simulating: ${money(rounds)} of ${money(total)} rounds`;
  return h("label.muted", {}, text, h("progress", { value: rounds, max: total }));
}

/**
 * The same game and system, with the plan's bets and bankroll.
 * @param {string} asked
 * @param {Server.Control[]} goal
 * @param {Blackjack.Plan} plan
 */
function practiceQuery(asked, goal, plan) {
  const query = new URLSearchParams(asked);
  for (const name of [...goal.map((one) => one.name), "rounds"]) query.delete(name);
  const steps = Object.entries(plan.ramp).sort(([one], [other]) => Number(one) - Number(other));
  query.set("ramp", steps.map((step) => step.join(":")).join(","));
  if (plan.sit_out_below !== null) query.set("sit_out_below", `${plan.sit_out_below}`);
  query.set("bankroll", `${Math.floor(plan.bankroll)}`);
  return query;
}
