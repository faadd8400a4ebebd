// The turn clock.

import { fill, h } from "../lib/dom.js";

const LAST_SECONDS = 10;

/** The time until the table moves for whoever is holding it up. */
export function turnClock() {
  const element = h("span.clock", { role: "timer" });
  let timer = 0;
  /**
   * @param {number | null} seconds
   * @param {number | null} turn its full length, at which the clock stands while a show is played
   */
  function set(seconds, turn) {
    clearTimeout(timer);
    if (seconds === null) return fill(element);
    const whole = Math.ceil(Math.min(seconds, turn ?? seconds));
    element.classList.toggle("urgent", whole <= LAST_SECONDS);
    fill(element, h("b", {}, whole), ` second${whole === 1 ? "" : "s"} left`);
    if (seconds) timer = setTimeout(() => set(Math.max(0, seconds - 1), turn), 1000);
  }
  return { element, set };
}
