// The figures of a drill's progress, and the button that erases them.

import { fill, h } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { confirmed } from "../parts/confirm.js";
import { button } from "../parts/forms.js";

/**
 * @param {() => void} erase
 * @param {string} leak the only one that is being drilled, if any
 */
export function progressPanel(erase, leak) {
  const figures = h("div.figures");

  /** @param {Study.DrillFigures} progress */
  function update({ asked, right, streak, to_revisit, due, learnt }) {
    const share = asked ? percent(right / asked, 0) : "–";
    const schedule = learnt === null ? {} : { "Due today": due, Learnt: learnt };
    const all = { Asked: asked, Right: share, Streak: streak, "To revisit": to_revisit };
    const shown = Object.entries({ ...all, ...schedule }).map(([label, value]) =>
      h("div.figure", {}, h("span", {}, label), h("strong", {}, value)),
    );
    fill(figures, shown);
  }

  async function reset() {
    const cost = leak
      ? `This starts “${leak}” again. Your other mistakes and your figures stay as they are.`
      : "This erases your figures for this drill, and when each question is to come back.";
    if (await confirmed("Reset", cost, "Keep my progress")) erase();
  }

  const top = h("div.row.apart", {}, h("h2", {}, "Progress"), button("Reset", reset, "small"));
  return { element: h("section.panel", {}, top, figures), update };
}
