// Finds the page for the address. Each is loaded only when it is wanted.

import { GAME_PAGES } from "./games/list.js";
import { fill, h } from "./lib/dom.js";
import { watchFocus } from "./lib/focus.js";
import { listenForKeys } from "./lib/keys.js";
import { guardAgainstDoubleTaps } from "./lib/taps.js";
import { button, sentence } from "./parts/forms.js";
import { named, notice } from "./parts/notice.js";

/** @type {Record<string, () => Promise<{show: Page}>>} */
const PAGES = {
  "": () => import("./home/page.js"),
  table: () => import("./table/page.js"),
  join: () => import("./table/join.js"),
  review: () => import("./review/page.js"),
  learn: () => import("./learn/page.js"),
  analysis: () => import("./analysis/page.js"),
  drills: () => import("./drills/page.js"),
  progress: () => import("./progress/page.js"),
  link: () => import("./player/link.js"),
  ...GAME_PAGES,
};

const main = /** @type {HTMLElement} */ (document.getElementById("page"));
const [, name, rest = ""] = location.pathname.split("/");
// A page that has no link of its own in the masthead belongs under the first, "Play".
const sections = [...document.querySelectorAll(".masthead nav a")];
const section = sections.find((link) => link.getAttribute("href") === `/${name}`) ?? sections[0];
section.setAttribute("aria-current", "true");

guardAgainstDoubleTaps();
listenForKeys();
watchFocus();

// A page brought back by the Back button would show games as they once stood.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

try {
  const { show } = await named(PAGES, name)();
  await show(main, rest, async (request) => (await import("./table/page.js")).sit(main, request));
  dispatchEvent(new Event("page-drawn"));
} catch (error) {
  const again = button("Try again", () => location.reload(), "primary");
  const home = h("a.button", { href: "/" }, "Start a new game");
  fill(main, notice("That did not work", sentence(error), h("div.row.centred", {}, again, home)));
}
