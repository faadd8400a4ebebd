// One printed page with all that a player takes to the table: the chart, the indices and the ramp.

import { h } from "../../lib/dom.js";
import { capital, money, percent, signed } from "../../lib/format.js";
import { chartGrids, chartKey } from "./chart-grids.js";
import { rampTable } from "./plan-figures.js";

/** @typedef {{hand: string, upcard: string, index: number, at_or_above: string, below: string}} Play */

// No more fit on the page. The plays come with the most valuable first.
const MOST_PLAYS = 48;

/**
 * @param {Server.PlanShown} shown
 * @param {Server.Summarized} run
 * @param {Server.ChartAndEdge} chart
 */
export function planCard({ plan, game, caution }, { system }, chart) {
  const plays = /** @type {Play[]} */ (system.indices);
  const terms = [
    `Bankroll ${money(plan.bankroll)}`,
    `risk of ruin ${percent(plan.risk_of_ruin)}`,
    `${signed(plan.win_per_hour, 2)} an hour at ${money(plan.rounds_per_hour)} rounds`,
  ];
  const table = [
    system.enter_at !== null && `Enter at ${signed(Number(system.enter_at))}. `,
    system.leave_below !== null && `Leave below ${signed(Number(system.leave_below))}. `,
  ];
  return [
    h("h1", {}, plan.feasible ? "Your plan" : "Not a game to play for profit"),
    plan.message && h("p", {}, h("strong", {}, plan.message)),
    h("p", {}, `${capital(game)}. ${plan.count}. `, table, `${terms.join(", ")}.`),
    h("div.card-charts", {}, chartGrids(chart, chart)),
    chartKey(chart.legend),
    h("div.card-bets", {}, rampTable(plan), plays.length > 0 && playList(plays)),
    h("p", {}, caution),
  ];
}

/** @param {Play[]} plays */
function playList(plays) {
  const items = plays
    .slice(0, MOST_PLAYS)
    .map(({ hand, upcard, index, at_or_above, below }) => {
      const what = hand === "any" ? "Insurance" : `${capital(hand)} v ${upcard}`;
      return `${what.replaceAll(/\bT\b/g, "10")}: ${at_or_above} at ${signed(index)}, else ${below}`;
    })
    .sort((one, other) => one.localeCompare(other, "en", { numeric: true }));
  const some = plays.length > MOST_PLAYS ? `: the best ${MOST_PLAYS} of ${plays.length}` : "";
  return h(
    "div",
    {},
    h("h3", {}, `Index plays, at the count or above${some}`),
    h(
      "ul",
      {},
      items.map((item) => h("li", {}, item)),
    ),
  );
}
