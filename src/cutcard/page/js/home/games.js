// "Your games": those to return to, and the latest of those to review.

import { h } from "../lib/dom.js";
import { listed } from "../lib/format.js";

const MOST_FINISHED = 5;

/**
 * @param {Server.ListedGame[]} own
 * @param {Game.Description[]} games
 */
export function gameList(own, games) {
  const open = own.filter(isOpen).sort((one, other) => +other.your_turn - +one.your_turn);
  const finished = own.filter((one) => !isOpen(one)).slice(0, MOST_FINISHED);
  const titles = new Map(games.map(({ name, title }) => [name, title]));
  const rows = [...open, ...finished].map((one) => row(one, titles.get(one.game)));
  const none =
    "A game that you leave unfinished waits for you here, and a finished one can be reviewed.";
  return h(
    "section.panel",
    {},
    h("h2", {}, "Your games"),
    rows.length ? h("ul.games", {}, rows) : h("p.muted", {}, none),
  );
}

/** @param {Server.ListedGame} game */
function isOpen({ finished, your_turn, stand_in }) {
  return !finished || your_turn || stand_in;
}

/**
 * @param {Server.ListedGame} game
 * @param {string} [title]
 */
function row(game, title) {
  const { table, since, number, others, last_played, standing, your_turn, stand_in } = game;
  const facts = [stand_in ? "A bot has your seat" : standing, `Game ${number}`];
  const verb = your_turn ? "Your turn" : isOpen(game) ? "Resume" : "Review";
  const when = new Date(1000 * last_played);
  const time = when.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const company = others.length ? `with ${listed(others)}` : "on your own";
  return h(
    "li",
    {},
    h(
      "a",
      { href: isOpen(game) ? `/table/${table}` : `/review/${table}?since=${since}` },
      h("span", {}, h("strong", {}, title), " ", h("bdi", {}, company)),
      h("span.muted", {}, [...facts, time].filter(Boolean).join(" · ")),
      h("span.verb", { class: isOpen(game) ? "open" : null }, verb),
    ),
  );
}
