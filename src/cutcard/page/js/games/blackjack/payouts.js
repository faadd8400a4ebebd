// What a table pays beyond the classic game: its variant's rules, and its side bets' pay tables.

import { h } from "../../lib/dom.js";
import { capital } from "../../lib/format.js";
import { odds } from "./wording.js";

/**
 * A folded panel. Nothing at a classic table without side bets.
 * @param {Server.BlackjackLayout} layout
 */
export function payouts({ signs, side_bets }) {
  if (!signs.length && !side_bets.length) return undefined;
  return h(
    "details.panel.folding.payouts",
    {},
    h("summary", {}, "How this table pays"),
    h(
      "div.stack",
      {},
      signs.map((sign) => h("p", {}, sign)),
      side_bets.length > 0 && h("div.pay-tables", {}, side_bets.map(payTable)),
    ),
  );
}

/** @param {Server.OfferedSideBet} bet */
function payTable({ title, lines, pays }) {
  const rows = lines.map((line, place) =>
    h("tr", {}, h("th", { scope: "row" }, capital(line)), h("td", {}, odds(pays[place]))),
  );
  return h("table.ledger", {}, h("caption", {}, title), h("tbody", {}, rows));
}
