// What analysts ask of a shoe next: each card's effect of removal, and the dealer's outcomes.

import { ask, latest } from "../../lib/api.js";
import { fill, h } from "../../lib/dom.js";
import { capital, signed } from "../../lib/format.js";
import { problemLine } from "../../parts/forms.js";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T"];

/**
 * A folded panel, which asks the server only while it is open.
 * @param {() => {rules: Game.Rules, seen: string}} question
 */
export function shoeFacts(question) {
  const [body, problem] = [h("div.stack"), problemLine()];
  const summary = h("summary", {}, "Effects of removal, and the dealer’s outcomes");
  const element = h("details.panel.folding", {}, summary, problem.element, body);
  const refresh = latest(async () => {
    if (!element.open) return;
    await problem.guard(async () => {
      const { removal, dealer } = await ask("/page/blackjack/shoe", question());
      fill(body, removalTable(removal), dealerTable(dealer));
    });
  });
  element.addEventListener("toggle", refresh);
  return { element, refresh };
}

/** @param {Blackjack.ShoeAnswer["removal"]} effects */
function removalTable(effects) {
  const rows = effects.map((effect, place) => [
    shown(RANKS[place]),
    effect === null ? "none left" : `${signed(100 * effect, 4)}%`,
  ]);
  return ledger("When one card leaves the shoe", ["Card", "Change in your edge"], rows);
}

/** @param {Blackjack.ShoeAnswer["dealer"]} byUpcard */
function dealerTable(byUpcard) {
  // Against an exposed hole card the keys are totals, which are already in order.
  const upcards = Object.keys(byUpcard).sort((a, b) => RANKS.indexOf(a) - RANKS.indexOf(b));
  const endings = Object.keys(byUpcard[upcards[0]] ?? {});
  const rows = upcards.map((upcard) => [
    shown(upcard),
    ...endings.map((ending) => (100 * byUpcard[upcard][ending]).toFixed(1)),
  ]);
  const head = [
    "Up",
    ...endings.map((ending) => (ending === "blackjack" ? "BJ" : capital(ending))),
  ];
  const table = ledger("How the dealer ends, in percent, before any peek", head, rows);
  table.classList.add("tight");
  return table;
}

/**
 * @param {string} caption
 * @param {string[]} head
 * @param {string[][]} rows
 */
function ledger(caption, head, rows) {
  const headings = head.map((name) => h("th", { scope: "col" }, name));
  const body = rows.map(([name, ...cells]) =>
    h("tr", {}, h("th", { scope: "row" }, name), ...cells.map((cell) => h("td", {}, cell))),
  );
  return h(
    "table.ledger",
    {},
    h("caption", {}, caption),
    h("thead", {}, h("tr", {}, headings)),
    h("tbody", {}, body),
  );
}

/** @param {string} rank */
function shown(rank) {
  return rank === "T" ? "10" : rank;
}
