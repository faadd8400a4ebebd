// What a night at the table will cost, for a player who does not count.

import { Sheet } from "../../analysis/sheet.js";
import { ask } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { capital, counted, money, signed } from "../../lib/format.js";
import { folding } from "../../parts/forms.js";
import { LIMITS } from "./house-rules.js";
import { chance } from "./plan-figures.js";
import { given } from "./plan-form.js";
import { fanGraph, resultsGraph } from "./plan-graphs.js";
import { sheetRules } from "./sheet-rules.js";

const FIRST = ["bankroll", "bet", "hours"];

export async function tripAnalysis() {
  const house = await sheetRules();
  const { trip: controls, rules } = house.choices;
  const bet = new URLSearchParams(location.search).get("min_bet") ?? "15";
  const example = { bankroll: "500", bet, hours: "4" };
  const summary = h("p.verdict", { role: "status" }, "Thinking…");
  const details = h("div.stack.loose");
  const chart = h("a.button", {}, "See this table’s chart");

  const sheet = new Sheet({ example, carried: house.names }, async () => {
    const table = house.given(sheet);
    const asked = { rules: table, bankroll: "", ...given(sheet, controls) };
    const trip = await ask("/api/blackjack/trip", asked);
    fill(summary, trip.summary);
    fill(details, answer(trip));
    const named = [...sheet.query].filter(([name]) => house.names.includes(name));
    chart.href = `/analysis/chart?${new URLSearchParams(named)}`;
  });

  const first = controls.filter(({ name }) => FIRST.includes(name));
  const fields = first.map(({ name, label, usual }) => {
    const { input, element } = sheet.textField(label, name, usual);
    input.inputMode = "decimal";
    return element;
  });
  const others = sheet.options([
    ...controls.filter((one) => !first.includes(one)),
    ...rules.filter(({ name }) => LIMITS.includes(name)),
  ]);
  fill(sheet.answer, summary, details, h("div.row", {}, chart));
  const [rulesPanel] = await Promise.all([house.panel(sheet), sheet.start()]);
  return h(
    "div.planner",
    {},
    h(
      "div.stack.loose",
      {},
      h(
        "section.panel",
        { "aria-label": "Your money" },
        sheet.problem.element,
        h("div.night", {}, fields),
      ),
      folding("Progression, goal and limits", ...others),
      rulesPanel,
    ),
    h("div.stack.loose", {}, sheet.answer),
  );
}

/** @param {Blackjack.Trip} trip */
function answer(trip) {
  const { bankroll, course, flat } = trip;
  const fan = course.map(({ wins }) => wins.map((won) => bankroll + won));
  return [
    flat ? comparison(trip, flat) : figures(trip),
    h(
      "div.pair.even",
      {},
      resultsGraph(trip),
      fanGraph({ bankroll, hours: trip.rounds / trip.rounds_per_hour }, fan),
    ),
    h(
      "p.muted",
      {},
      "These are the odds if you play every hand by the chart. ",
      "That includes finding the money for a last double or split, beyond your bankroll.",
    ),
  ];
}

/** @param {Blackjack.Trip} trip */
function facts(trip) {
  const hours = Math.round((10 * trip.median_rounds) / trip.rounds_per_hour) / 10;
  const lasts = hours < 1 ? counted(trip.median_rounds, "round") : `${hours} h`;
  return [
    ["End ahead", chance(trip.ahead), "of trips"],
    ["Go broke", chance(trip.broke), "of trips"],
    ["Average result", signed(trip.mean, 2), `on ${money(Math.round(trip.wagered))} bet in all`],
    trip.median_rounds < trip.rounds
      ? ["Typical length", lasts, "or less, in half of trips"]
      : ["Typical length", lasts, `${chance(trip.lasts)} of trips last it out`],
  ];
}

/** @param {Blackjack.Trip} trip */
function figures(trip) {
  return h(
    "div.plan-figures",
    {},
    facts(trip).map(([label, value, note]) =>
      h("div.figure", {}, h("span", {}, label), h("strong", {}, value), h("span", {}, note)),
    ),
  );
}

/**
 * @param {Blackjack.Trip} trip
 * @param {Blackjack.Trip} flat
 */
function comparison(trip, flat) {
  const [own, other] = [trip, flat].map((one) => [
    ...facts(one),
    ["Bet in all", money(Math.round(one.wagered))],
  ]);
  const titles = ["", capital(trip.progression), "Flat bets"];
  const head = titles.map((title) => (title ? h("th", { scope: "col" }, title) : h("td")));
  const rows = own.map(([label, value], row) =>
    h("tr", {}, h("th", { scope: "row" }, label), h("td", {}, value), h("td", {}, other[row][1])),
  );
  return h(
    "div.stack",
    {},
    h("table.ramp.beside-flat", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows)),
    h("p", {}, trip.comparison),
  );
}
