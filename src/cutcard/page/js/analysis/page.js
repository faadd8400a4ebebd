// The analysis pages: a tab for each that a game offers.

import { GAME_PARTS } from "../games/list.js";
import { fill } from "../lib/dom.js";
import { openTab } from "../parts/tabs.js";

/** @type {Page} */
export async function show(main, name, sit) {
  const analyses = Object.values(GAME_PARTS).map((game) => game.analyses);
  const { heading, content } = await openTab("Analysis", "/analysis", analyses, name, sit);
  fill(main, heading, content);
}
