// Someone has gone: what those who stay may do about it.

import { announce, fill, h } from "../lib/dom.js";
import { counted } from "../lib/format.js";
import { confirmed } from "../parts/confirm.js";
import { button } from "../parts/forms.js";
import { nameTag } from "../parts/name.js";

const NO_RESULT = "Nobody wins or loses it, and any series ends with it.";

/**
 * @param {number} seat this player's
 * @param {(seat: number) => void} handOver
 * @param {() => void} callOff
 */
export function goneNotice(seat, handOver, callOff) {
  const element = h("div.problem.row.apart");
  let timer = 0;
  let shown = "";

  async function end() {
    if (await confirmed("End with no result", NO_RESULT, "Keep waiting")) callOff();
  }

  /**
   * @param {HTMLElement} line
   * @param {number} until by the page's clock
   */
  function countDown(line, until) {
    const seconds = Math.max(1, Math.ceil((until - Date.now()) / 1000));
    fill(line, `In ${counted(seconds, "second")} you can go on without them.`);
    timer = setTimeout(() => countDown(line, until), 1000);
  }

  /**
   * One person at a time, so that it takes little room.
   * @param {Table.Presence} presence
   * @param {boolean} isCurrent whether this page is itself connected
   */
  function update({ players, gone, may_call_off }, isCurrent) {
    const others = gone.filter((one) => isCurrent && one.seat !== seat);
    const first = others.find((one) => one.replaceable) ?? others[0];
    const name = first && players[first.seat]?.name;
    const showing = JSON.stringify([name, first?.seat, first?.replaceable, may_call_off]);
    if (showing === shown) return;
    shown = showing;
    clearTimeout(timer);
    if (!name) return fill(element);
    announce(`${name} has gone.`);
    const later = h("span");
    if (!first.replaceable) countDown(later, Date.now() + 1000 * first.wait);
    fill(
      element,
      h("span", {}, nameTag(name), " has gone. ", later),
      first.replaceable && button("Seat a bot", () => handOver(first.seat), "small"),
      may_call_off && button("End game", end, "small"),
    );
  }

  return { element, update };
}
