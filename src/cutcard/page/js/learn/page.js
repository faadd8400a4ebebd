// The lessons: every game's list at /learn, and one lesson at /learn/GAME/NAME.

import { allGames } from "../games/list.js";
import { ask } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { named } from "../parts/notice.js";
import { addressOf, coursePanel } from "./course.js";
import { giveLesson } from "./lesson.js";

/** @type {Page} */
export async function show(main, gameName) {
  const [games, lessons] = await Promise.all([allGames(), ask("/page/lessons")]);
  /** @param {Game.Description} game */
  const courseOf = (game) => lessons.filter((lesson) => lesson.game === game.name);
  if (!gameName) {
    document.title = "Learn · cutcard";
    return fill(
      main,
      h("h1", {}, "Learn to play"),
      h("p", {}, "Each lesson teaches one idea, and you learn it by making the move."),
      h("div.pair", {}, ...games.map((game) => coursePanel(game, courseOf(game)))),
    );
  }
  const game = named(Object.fromEntries(games.map((one) => [one.name, one])), gameName);
  const course = courseOf(game);
  const first = course.find(({ is_finished }) => !is_finished) ?? course[0];
  const byName = Object.fromEntries(course.map((one) => [one.name, one]));
  const lesson = named(byName, location.pathname.split("/")[3] || first.name);
  history.replaceState(history.state, "", addressOf(lesson));
  document.title = `${lesson.title} · cutcard`;
  await giveLesson(main, game, course, lesson);
}
