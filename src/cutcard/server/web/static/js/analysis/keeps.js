// The ways to keep four cards, each with its spread over the starters.

import { h } from "../lib/dom.js";
import { counted, percent } from "../lib/format.js";
import { byRank, tokens } from "../parts/cards.js";

/** @param {Api.Keep[]} keeps best first */
export function keepList(keeps) {
  const top = Math.max(...keeps.map((keep) => keep.hand_max));
  const heads = ["Keep, and throw", `Spread, 0 to ${top}`, "Value"];
  const rows = keeps.map((keep, place) =>
    h(
      "details.keep",
      { open: place === 0, name: "keep" },
      h(
        "summary",
        {},
        h("span.split", {}, tokens(byRank(keep.keep)), tokens(byRank(keep.discard))),
        spread(keep, top, false),
        h("strong", {}, typeof keep.win === "number" ? percent(keep.win) : fixed(keep.value)),
      ),
      h("div.stack", {}, spread(keep, keep.hand_max, true), particulars(keep)),
    ),
  );
  const head = h(
    "div.keep-head",
    {},
    heads.map((text) => h("span", {}, text)),
  );
  return h("div", {}, head, rows);
}

/**
 * How many starters give each score.
 * @param {Api.Keep} keep
 * @param {number} top
 * @param {boolean} labelled
 */
function spread(keep, top, labelled) {
  const most = Math.max(...Object.values(keep.spread));
  const from = labelled ? keep.hand_min : 0;
  const columns = Array.from({ length: top - from + 1 }, (_, place) => {
    const starters = keep.spread[from + place] ?? 0;
    const labels = labelled ? { "data-starters": starters || "", "data-points": from + place } : {};
    return h("span", { "--share": starters / most, ...labels });
  });
  const said = Object.entries(keep.spread).map(
    ([points, starters]) => `${points} with ${counted(starters, "starter")}`,
  );
  const role = labelled ? { role: "img", "aria-label": `Scores ${said.join(", ")}` } : {};
  return h("span.spread", { class: labelled ? "labelled" : null, ...role }, columns);
}

/** @param {Api.Keep} keep */
function particulars(keep) {
  return h(
    "p.muted",
    {},
    `Each column is a score, under the number of starters that give it. `,
    `The four hold ${keep.points}, and average ${fixed(keep.hand_mean)} with the starter. `,
    `The crib averages ${fixed(keep.crib_mean)}.`,
  );
}

/** @param {number} points */
function fixed(points) {
  return points.toFixed(2).replace("-", "−");
}
