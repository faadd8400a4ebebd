// Redrawing with movement: whatever has a `data-key` slides from where it was.

import { fill } from "./dom.js";
import { fit } from "./fit.js";

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const SLIDE = { duration: 280, easing: "cubic-bezier(.2, .7, .2, 1)" };

/**
 * Replace the children, and keep the focus. New pieces come from the one marked `data-source`.
 * @param {HTMLElement} stage
 * @param {...Child} children
 */
export function redraw(stage, ...children) {
  const before = new Map(pieces(stage).map((piece) => [piece.dataset.key, place(piece)]));
  const focused = pieces(stage).find((piece) => piece === document.activeElement)?.dataset.key;
  const isFirst = !stage.firstChild;
  fill(stage, ...children);
  fit(stage);
  const source = stage.querySelector("[data-source]");
  for (const piece of pieces(stage)) {
    if (piece.dataset.key === focused) piece.focus({ preventScroll: true });
    if (stillness.matches || isFirst) continue;
    const was = before.get(piece.dataset.key);
    const [from, to] = [was ?? place(source ?? piece), place(piece)];
    if (was?.x === to.x && was?.y === to.y) continue;
    const translate = `${from.x - to.x}px ${from.y - to.y}px`;
    piece.animate([{ offset: 0, translate, ...(was ? {} : { opacity: 0 }) }], SLIDE);
  }
}

/** @param {HTMLElement} stage */
function pieces(stage) {
  return /** @type {HTMLElement[]} */ ([...stage.querySelectorAll("[data-key]")]);
}

/** @param {Element} element */
function place(element) {
  const { x, y } = element.getBoundingClientRect();
  return { x: x + scrollX, y: y + scrollY };
}
