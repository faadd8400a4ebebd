// A game's lessons as a list, and the home page's offer of them.

import { h } from "../lib/dom.js";

/** @param {Study.ListedLesson} lesson */
export function addressOf({ game, name }) {
  return `/learn/${game}/${name}`;
}

/**
 * @param {Game.Description} game
 * @param {Study.ListedLesson[]} lessons that game's
 * @param {Study.ListedLesson} [current]
 */
export function coursePanel(game, lessons, current) {
  const next = lessons.find(({ is_finished }) => !is_finished);
  const rows = lessons.map((lesson) =>
    h(
      "li",
      {},
      h(
        "a",
        { href: addressOf(lesson), "aria-current": lesson === current ? "step" : null },
        `${lesson.number}. ${lesson.title}`,
        lesson.is_finished && h("span.muted", {}, "Finished"),
      ),
    ),
  );
  const onward = !current && next && startLink(game, lessons);
  return h(
    "section.panel",
    { "aria-label": `${game.title} lessons` },
    h("div.row.apart", {}, h("h2", {}, game.title), onward),
    h("ol.lessons", {}, rows),
  );
}

/**
 * For the games that the player has never played, or has begun to learn and not finished.
 * @param {Game.Description[]} games
 * @param {Study.ListedLesson[]} lessons
 * @param {Server.ListedGame[]} played
 */
export function lessonOffer(games, lessons, played) {
  const links = games.flatMap((game) => {
    const own = lessons.filter((lesson) => lesson.game === game.name);
    const finished = own.filter(({ is_finished }) => is_finished).length;
    const isLearning = finished > 0 || !played.some((one) => one.game === game.name);
    return isLearning && finished < own.length ? startLink(game, own) : [];
  });
  return links.length > 0 && h("div.row.centred.newcomer", {}, "New to it?", links);
}

/**
 * @param {Game.Description} game
 * @param {Study.ListedLesson[]} lessons
 */
function startLink(game, lessons) {
  const hasBegun = lessons.some(({ is_finished }) => is_finished);
  const label = hasBegun ? `Go on with ${game.title}` : `Learn ${game.title}`;
  return h("a.button.small", { href: `/learn/${game.name}` }, label);
}
