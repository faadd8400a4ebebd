// Options side by side, each with its value as a bar.

import { h } from "../lib/dom.js";
import { capital, percent, signed } from "../lib/format.js";
import { illustrated } from "./cards.js";

const MOST_BARS = 6;

let wereOpen = false;

/**
 * The best few of the options, which come best first, and the one that was chosen.
 * @param {Game.Wording} wording
 * @param {Table.Option[]} options
 * @param {{chosen?: string, phase?: string}} [context]
 */
export function optionBars(wording, options, { chosen, phase } = {}) {
  const shown = options.filter(({ action }, place) => place < MOST_BARS || action === chosen);
  const covered = [...shown.map(({ value }) => value), ...wording.range];
  const [low, high] = [Math.min(...covered), Math.max(...covered)];
  /** @param {number} value */
  const along = (value) => percent((value - low) / (high - low));
  const rows = shown.map(({ action, value, win }, place) =>
    h(
      "li",
      { class: place ? null : "best" },
      h(
        "span.name",
        {},
        wording.label(action, phase),
        action === chosen && h("span.mark", {}, "yours"),
      ),
      h("span.bar", {
        "--zero": along(0),
        "--from": along(Math.min(0, value)),
        "--to": along(Math.max(0, value)),
      }),
      h("span.value", {}, signed(value, wording.digits)),
      h("span.muted", {}, typeof win === "number" && percent(win)),
    ),
  );
  const hasChances = typeof options[0]?.win === "number";
  const headings = ["Option", "", "Average", hasChances && "To win"];
  const head = h(
    "li.headings",
    {},
    headings.map((heading) => h("span", {}, heading)),
  );
  const reason = about(options, chosen)?.reason;
  return h(
    "div.stack",
    {},
    h("ol.bars", { "aria-label": "Options, best first" }, head, rows),
    reason && h("p", {}, illustrated(capital(reason))),
    h("p.muted", {}, `${wording.unit(options)}.`),
  );
}

/**
 * The option to speak of. One that was chosen is set beside the best in its own words.
 * @param {Table.Option[]} options
 * @param {string} [chosen]
 */
function about(options, chosen) {
  return options.find(({ action }) => action === chosen) ?? options[0];
}

/**
 * What to do, and the chief reason.
 * @param {string} [summary]
 */
export function lead(summary) {
  return summary && h("p.lead", {}, illustrated(summary));
}

/**
 * Figures for whoever opens them. They stay open from move to move, where they hide no cards.
 * @param {Child} figures
 */
export function folded(figures) {
  const details = h(
    "details",
    { open: wereOpen && matchMedia("(width >= 900px)").matches },
    h("summary", {}, "Figures"),
    figures,
  );
  details.addEventListener("toggle", () => {
    wereOpen = details.hasAttribute("open");
  });
  return details;
}

/** @param {Table.Grade} grade */
export function gradeMark(grade) {
  return h("span.grade", { "data-grade": grade }, capital(grade));
}

/**
 * A move's grade and the reason for it, over all the options that there were.
 * @param {Game.Wording} wording
 * @param {{grade: Table.Grade, best: string, options: Table.Option[]}} judgement
 * @param {string} chosen
 * @param {string} [phase]
 * @param {(figures: HTMLElement) => HTMLElement} [wrap]
 */
export function judged(wording, { grade, best, options }, chosen, phase, wrap = (bars) => bars) {
  const instead =
    grade !== "best" && h("span", {}, "Best was ", h("b", {}, wording.label(best, phase)), ".");
  return [
    h("p.row", {}, gradeMark(grade), instead),
    lead(about(options, chosen)?.summary),
    wrap(optionBars(wording, options, { chosen, phase })),
  ];
}
