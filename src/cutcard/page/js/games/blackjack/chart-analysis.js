// The strategy chart and the edge, for any rules and any shoe.

import { Sheet } from "../../analysis/sheet.js";
import { ask } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { signed } from "../../lib/format.js";
import { token } from "../../parts/cards.js";
import { button, folding } from "../../parts/forms.js";
import { chartGrids, chartKey } from "./chart-grids.js";
import { sheetRules } from "./sheet-rules.js";
import { shoeFacts } from "./shoe-facts.js";

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "A"];

export async function chartAnalysis() {
  const rules = await sheetRules();
  const edge = h("div.figures", { role: "status" });
  /** @type {Server.ChartAndEdge | undefined} */
  let previous;
  /** @type {() => {rules: Game.Rules, seen: string}} */
  const question = () => ({ rules: rules.given(sheet), seen: sheet.text("seen") });
  const facts = shoeFacts(question);
  const sheet = new Sheet({ example: {}, carried: rules.names }, async () => {
    const answer = await ask("/page/blackjack/chart", question());
    fill(sheet.answer, chartGrids(answer, previous ?? answer), key(answer.legend));
    const out = sheet.text("seen").trim();
    // On a phone the field is folded away, and the chart would pass for a full shoe's.
    const used = out && h("p.out-of-shoe", {}, `Out of the shoe: ${out}`);
    fill(edge, figures(answer), used);
    previous = answer;
    facts.refresh();
  });
  const [rulesPanel] = await Promise.all([rules.panel(sheet), sheet.start()]);
  return h(
    "div.columns.charting",
    {},
    h("div.stack.loose", {}, shoePanel(sheet), rulesPanel),
    h("div.stack.loose", {}, sheet.problem.element, edge, sheet.answer, facts.element),
  );
}

/** @param {Sheet} sheet */
function shoePanel(sheet) {
  const { input, element } = sheet.textField("Cards taken out", "seen", "none");
  /** @param {string} seen */
  const write = (seen) => {
    input.value = seen.trim();
    input.dispatchEvent(new Event("input"));
  };
  const keys = RANKS.map((rank) =>
    token(rank, { "data-repeats": true, onclick: () => write(`${input.value} ${rank}`) }),
  );
  return folding(
    "Take cards out of the shoe",
    h(
      "div.keypad",
      { role: "group", "aria-label": "Take a card out", "--keys": keys.length },
      keys,
    ),
    h(
      "div.beside",
      {},
      element,
      button("Put all back", () => write("")),
    ),
  );
}

/** @param {Server.ChartAndEdge} edge */
function figures({ ev, ev_basic, approximate }) {
  /** @type {(label: string, value: number) => HTMLElement} */
  const figure = (label, value) =>
    h(
      "div.figure",
      { "data-sign": Math.sign(value) },
      h("span", {}, label),
      h("strong", {}, approximate && "≈ ", `${signed(100 * value, 3)}%`),
    );
  return [figure("Your edge, at best", ev), figure("By the full-shoe chart", ev_basic)];
}

/** @param {[string, string][]} legend */
function key(legend) {
  return h(
    "div.stack",
    {},
    chartKey(legend),
    h(
      "p.muted",
      {},
      "A hand or an upcard that can no longer be dealt keeps the full shoe’s move. ",
      "Outlined cells are those that your last change altered.",
    ),
  );
}
