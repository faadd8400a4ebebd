// A player's progress at each game.

import { ask } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { counted } from "../lib/format.js";
import { onceGraded } from "../parts/grading.js";
import { playerPanel } from "../player/panel.js";
import { realTables } from "../review/real-tables.js";
import { panels } from "./panels.js";

/** @type {Page} */
export async function show(main, _, sit) {
  document.title = "Progress · cutcard";
  const content = h("div.stack.loose");
  const real = h("a.button.small", { href: "/review" }, "Review games with real cards");
  fill(main, h("div.row.apart", {}, h("h1", {}, "Your progress"), real), content);
  const { games, damaged } = await onceGraded(content, () => ask("/page/progress"));
  const played = games.filter((game) => game.games > 0);
  const player = await playerPanel(async () => {
    await show(main, "", sit);
    const done = h("p.panel", { tabindex: -1 }, "Everything of yours has been deleted.");
    main.children[0].after(done);
    done.focus();
  });
  const tables = await realTables(() => show(main, "", sit));
  fill(
    content,
    damaged > 0 && h("p.problem", {}, `${counted(damaged, "damaged game")} could not be counted.`),
    played.length
      ? played.map((game) => h("section.stack", {}, h("h2", {}, game.title), panels(game)))
      : h(
          "section.panel",
          {},
          h("p", {}, "Once you have played, this shows your level and the habits that cost most."),
          h("div.row", {}, h("a.button.primary", { href: "/" }, "Play a game")),
        ),
    tables,
    player,
  );
}
