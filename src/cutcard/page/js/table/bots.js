// The host's buttons that seat a bot, and remove one.

import { fill, h } from "../lib/dom.js";
import { button, select } from "../parts/forms.js";

/**
 * @param {Table.Front["seatName"]} seatName
 * @param {(seat: number) => void} add
 * @param {(seat: number) => void} remove
 */
export function botButtons(seatName, add, remove) {
  const element = h("div.row.centred.bots");
  let offered = "";

  /**
   * @param {Table.Player[]} players
   * @param {Table.State} state
   * @param {boolean} isHost
   */
  function update(players, { over, removable }, isHost) {
    const free = players.flatMap((player, seat) => (player || over ? [] : [seat]));
    element.hidden = !isHost || free.length + removable.length === 0;
    const offer = JSON.stringify([free, removable]);
    if (offer === offered) return;
    offered = offer;
    const where = select(
      free.map((seat) => [seat, seatName?.(seat) ?? `Seat ${seat + 1}`]),
      free[0],
      { "aria-label": "The bot's seat" },
    );
    const adding = button("Add a bot", () => add(Number(where.value)), "small");
    fill(
      element,
      free.length > 0 && adding,
      free.length > 1 && h("div", {}, where),
      removable.map((seat) => button(`Remove ${players[seat]?.name}`, () => remove(seat), "small")),
    );
  }

  return { element, update };
}
