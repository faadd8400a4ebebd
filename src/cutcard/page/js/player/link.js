// Where a link that adds a device leads. Its code follows the `#`, so loading the page sends
// nothing. A preview may run scripts too, so a link that people pass around waits for a press.

import { ask } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { button, problemLine } from "../parts/forms.js";
import { notice } from "../parts/notice.js";

/** @type {Page} */
export async function show(main) {
  document.title = "Add this device · cutcard";
  addEventListener("hashchange", () => location.reload());
  const code = /^#[a-z0-9]{0,100}/.exec(location.hash.toLowerCase())?.[0].slice(1) ?? "";
  const { kind, is_yours } = await ask("/page/player/links/find", { code });

  /** @param {string} next */
  async function use(next) {
    await ask("/page/player/links/use", { code });
    location.replace(next);
  }

  if (kind === "launch") return use("/");
  if (kind === null) return showSpent(main);
  if (is_yours) {
    const help = "This browser is that player already. The link is still unused.";
    return fill(main, notice("Open this link on your other device", help, progressLink()));
  }
  const problem = problemLine();
  const terms =
    "This browser will share games and progress with the one that made the link, and whatever " +
    "has been played here goes with it. Go on only if you made the link yourself.";
  const add = button("Add this device", () => problem.guard(() => use("/progress")), "primary");
  const choices = h("div.row.centred", {}, add, h("a.button", { href: "/" }, "Not now"));
  fill(main, notice("Play as yourself here too?", terms, choices, problem.element));
}

/** @param {HTMLElement} main */
async function showSpent(main) {
  // The browser that `cutcard` opened needs no link, and its owner may click the printed one too.
  if ((await ask("/page/player")).is_local) return location.replace("/");
  const help =
    "It has been used, has expired or was mistyped. For a new one, press “Add a device” under " +
    "Progress on your other device, or run cutcard again. If someone else may have used it, " +
    "remove their device there.";
  fill(main, notice("This link no longer works", help, progressLink()));
}

function progressLink() {
  return h("a.button.primary", { href: "/progress" }, "Your progress");
}
