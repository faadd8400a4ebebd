// The home page: a game in one click, an invitation, and the games to return to.

import { allGames } from "../games/list.js";
import { lessonOffer } from "../learn/course.js";
import { ask } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { recall } from "../lib/storage.js";
import { card } from "../parts/cards.js";
import { button, problemLine, segments } from "../parts/forms.js";
import { nameField } from "../parts/name.js";
import { gameList } from "./games.js";
import { foldedOptions } from "./options.js";

/** @typedef {{game: Game.Description, offer: Game.Offer}} Offered */
/** @typedef {(offered: Offered, withFriend: boolean, problem: Problem) => void} Start */
/** @typedef {ReturnType<typeof problemLine>} Problem */

/** @type {Page} */
export async function show(main, _, sit) {
  const [games, own, lessons] = await Promise.all([
    allGames(),
    ask("/page/games"),
    ask("/page/lessons"),
  ]);
  const offers = await Promise.all(
    games.map(async (game) => ({ game, offer: await game.offer(game) })),
  );
  let isStarting = false;

  /** @type {Start} */
  async function start({ game, offer }, withFriend, problem) {
    if (isStarting) return;
    isStarting = true;
    await problem.guard(async () => {
      const name = recall("name", "");
      await sit({ type: "create", game: game.name, name, ...offer.table(withFriend) });
    });
    isStarting = false;
  }

  fill(
    main,
    h(
      "div.welcome",
      {},
      h("h1", {}, "Play the cards. Learn what they were worth."),
      h("p", {}, "A coach at your elbow, and a review that tells luck from mistakes."),
      lessonOffer(games, lessons, own),
    ),
    h("div.pair", {}, ...offers.map((offered) => offerPanel(offered, start))),
    h("div.pair", {}, gameList(own, games), invitation(offers, start)),
  );
}

/**
 * @param {Offered} offered
 * @param {Start} start
 */
function offerPanel(offered, start) {
  const { game, offer } = offered;
  const middle = (offer.cards.length - 1) / 2;
  const fan = offer.cards.map((text, place) => card(text, { "--turn": place - middle }));
  const panel = h("section.offer", { "aria-label": game.title });
  const problem = problemLine(panel);
  fill(
    panel,
    h(
      "div.felt",
      {},
      h("div.fan", { "aria-hidden": true }, fan),
      button(`Play ${game.title}`, () => start(offered, false, problem), "brass"),
    ),
    problem.element,
    foldedOptions(game, offer, problem.show),
  );
  return panel;
}

/**
 * @param {Offered[]} offers
 * @param {Start} start
 */
function invitation(offers, start) {
  // A game that needs an opponent is the likelier one to invite a friend to.
  let chosen = offers.find(({ game }) => !game.is_drop_in) ?? offers[0];
  const choices = segments(
    "Game",
    offers.map(({ game }) => [game.name, game.title]),
    chosen.game.name,
    (name) => {
      chosen = offers.find(({ game }) => game.name === name) ?? chosen;
    },
  );
  const problem = problemLine();
  return h(
    "section.panel",
    {},
    h("h2", {}, "Play together"),
    h(
      "p.muted",
      {},
      "Open a table under the rules above, and send its link. Nobody needs an account.",
    ),
    h("div.fields", {}, nameField(), h("div.field", {}, choices)),
    button("Invite a friend", () => start(chosen, true, problem), "primary"),
    problem.element,
  );
}
