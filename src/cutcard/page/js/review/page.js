// The review of a finished game. Without one, the page asks for games played with real cards.

import { ask } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { onceGraded } from "../parts/grading.js";
import { realCards } from "./real-cards.js";
import { showReview } from "./screen.js";

/** @type {Page} */
export async function show(main, table) {
  document.title = "Review · cutcard";
  if (!table) return realCards(main);

  /** @param {number} start */
  function from(start) {
    const query = new URLSearchParams(location.search);
    query.set("start", `${start}`);
    return ask(`/page/games/${table}/review`, undefined, `?${query}`);
  }

  await onceGraded(main, () => ask(`/page/games/${table}/grading`, undefined, location.search));
  const href = `/page/games/${table}/record`;
  const { yours, stand_in } = await ask(`/page/invitations/${table}`);
  const action = h(
    "div.row",
    {},
    h("a.button.small", { href }, "Download the record"),
    (yours || stand_in) && h("a.button.small", { href: `/table/${table}` }, "Back to the table"),
  );
  const game = await showReview(main, await from(0), { action, from });
  const more = await game.moreReview?.(table);
  if (more) main.append(more);
}
