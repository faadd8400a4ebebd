// A strategy chart as tables, and the key to its cells.

import { h } from "../../lib/dom.js";
import { capital } from "../../lib/format.js";

// Tables with more columns than this each take the whole width.
const MOST_SIDE_BY_SIDE = 10;

/**
 * @param {Server.ChartAndEdge} answer
 * @param {Server.ChartAndEdge} previous the answer before the last change
 */
export function chartGrids({ sections, legend }, previous) {
  const meanings = new Map(legend);
  return Object.entries(sections).flatMap(([title, tables]) => {
    const grids = tables.map((table, place) =>
      grid(table, previous.sections[title]?.[place] ?? table, meanings),
    );
    const isWide = tables[0][2].length > MOST_SIDE_BY_SIDE;
    return [title && h("h2", {}, title), h("div.charts", { "data-wide": isWide }, grids)];
  });
}

/**
 * @param {Blackjack.Block} table
 * @param {Blackjack.Block} before
 * @param {Map<string, string>} meanings
 */
function grid([heading, rows, heads], [, oldRows], meanings) {
  const body = Object.entries(rows).map(([hand, codes]) => {
    const cells = codes.map((code, place) => {
      const look = {
        "data-move": code[0],
        "data-long": code.length > 2,
        class: code === oldRows[hand]?.[place] ? null : "changed",
      };
      return h("td", { title: capital(meanings.get(code) ?? ""), ...look }, code);
    });
    return h("tr", {}, h("th", { scope: "row" }, hand), cells);
  });
  const head = heads.map((shown) => h("th", { scope: "col" }, shown === "T" ? "10" : shown));
  return h(
    "table.chart",
    { "aria-label": `${heading} hands against what the dealer shows` },
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, heading), head)),
    h("tbody", {}, body),
  );
}

/** @param {[string, string][]} legend */
export function chartKey(legend) {
  const entries = legend.map(([code, meaning]) =>
    h("span", {}, h("b.swatch", { "data-move": code[0] }, code), capital(meaning)),
  );
  return h("div.key", {}, entries);
}
