// A plan's figures and its ramp, for the screen and for the printed card.

import { h } from "../../lib/dom.js";
import { counted, money, percent, signed } from "../../lib/format.js";

/** @param {Blackjack.Plan} plan */
export function planFigures(plan) {
  /** @type {(value: number | null, text: (value: number) => string) => string | null} */
  const known = (value, text) => (value === null ? null : text(value));
  const whole = (/** @type {number} */ value) => money(Math.ceil(value));
  const error = plan.stderr * plan.rounds_per_hour;
  const trip = `After ${counted(plan.hours, "hour")}`;
  const figures = [
    ["Win an hour", signed(plan.win_per_hour, 2), `± ${error.toFixed(2)}`],
    ["Swing an hour", whole(plan.sd_per_hour), "one standard deviation"],
    ["Risk of ruin", chance(plan.risk_of_ruin), "in play without end"],
    ["Bankroll needed", known(plan.bankroll_needed, whole), `for a ${chance(plan.risk)} risk`],
    ["N0", known(plan.n0, (n0) => whole(n0 / plan.rounds_per_hour)), "hours to outgrow a swing"],
    ["SCORE", known(plan.score, (score) => score.toFixed(1)), "with this ramp"],
    ["Ahead", chance(plan.trip_ahead), trip.toLowerCase()],
    ["Broke", chance(plan.trip_risk), trip.toLowerCase()],
  ];
  return h(
    "div.plan-figures",
    {},
    figures
      .filter(([, value]) => value !== null)
      .map(([label, value, note]) =>
        h("div.figure", {}, h("span", {}, label), h("strong", {}, value), h("span", {}, note)),
      ),
  );
}

/**
 * Neighbouring counts with the same bet share a row.
 * @param {Blackjack.Plan} plan
 */
export function rampTable({ by_count, feasible }) {
  /** @type {Blackjack.PlanRow[][]} */
  const groups = [];
  for (const row of by_count) {
    const last = groups.at(-1);
    if (last?.[0].bet === row.bet && last[0].hands === row.hands) last.push(row);
    else groups.push([row]);
  }
  const top = Math.max(...by_count.map(({ bet, hands }) => bet * hands), 1);
  const rows = groups.map((group, place) => {
    const [{ bet, hands }] = group;
    const low = place === 0 && group.length > 1 ? null : group[0].low;
    const high = place === groups.length - 1 ? null : group[group.length - 1].high;
    const stake = hands > 1 ? `${hands} × ${money(bet)}` : money(bet);
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, counts(low, high)),
      h("td.bet", { "--share": `${(100 * bet * hands) / top}%` }, bet ? stake : "Sit out"),
      h("td", {}, percent(group.reduce((sum, row) => sum + row.frequency, 0))),
    );
  });
  const head = ["Count", "Bet", "Rounds"].map((title) => h("th", { scope: "col" }, title));
  return h(
    "table.ramp",
    {},
    h("caption", {}, feasible ? "Your ramp" : "If you play anyway"),
    h("thead", {}, h("tr", {}, head)),
    h("tbody", {}, rows),
  );
}

/**
 * Null is no bound.
 * @param {number | null} low
 * @param {number | null} high
 */
function counts(low, high) {
  if (low === null) return high === null ? "Any" : `≤ ${signed(high)}`;
  if (high === null) return `≥ ${signed(low)}`;
  return low === high ? signed(low) : `${signed(low)} to ${signed(high)}`;
}

/** @param {number} share */
export function chance(share) {
  return share < 0.0005 ? "< 0.1%" : percent(share);
}
