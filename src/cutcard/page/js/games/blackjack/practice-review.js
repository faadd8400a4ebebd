// The part of a review that grades a player against the system they were practising.

import { ask } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { capital, money } from "../../lib/format.js";

/**
 * Nothing for a table that was not opened for practice.
 * @param {string} table
 */
export async function practiceReview(table) {
  const review = await ask(`/page/blackjack/practice/${table}/review`, undefined, location.search);
  if (!review) return null;
  const { system, bets, plays, departures, cost, system_cost } = review;
  const departing = `By exact values, departing ${cost < 0 ? "gained" : "cost"} ${chips(cost)}. `;
  return h(
    "section.panel",
    { "aria-label": "Against your system" },
    h("h2", {}, "Against your system"),
    h("p.muted", {}, `${system}.`),
    h("div.figures", {}, bets.made > 0 && tally("Bets", bets), tally("Plays", plays)),
    h(
      "p",
      {},
      departures.length > 0 && departing,
      `The system’s own plays gave up ${chips(system_cost)} against exact play.`,
    ),
    departures.length > 0 && h("ol.departures", {}, departures.map(departure)),
  );
}

/**
 * @param {string} label
 * @param {Spec.Adherence} tally
 */
function tally(label, { followed, made }) {
  return h(
    "div.figure",
    {},
    h("span", {}, `${label} by the system`),
    h("strong", {}, `${money(followed)} of ${money(made)}`),
  );
}

/** @param {Spec.Departure} departure */
function departure({ round, situation, played, system, reason, best, cost }) {
  const exact = best ? `The exact best was ${best}, and departing` : "Departing";
  return h(
    "li",
    {},
    h("strong", {}, `Round ${round}: you chose ${played}, and your system says ${system}.`),
    h("span", {}, `${capital(situation)}. ${reason}`),
    h("span.muted", {}, `${exact} ${cost < 0 ? "gained" : "cost"} ${chips(cost)}.`),
  );
}

/** @param {number} amount */
function chips(amount) {
  return `${Math.abs(amount).toFixed(2)} chips`;
}
