// The link that brings a friend to the table.

import { h } from "../lib/dom.js";
import { folding } from "../parts/forms.js";
import { isLoopback, linkToCopy } from "../parts/link.js";

/** @param {string} link */
export function invitePanel(link) {
  const forBots = h("div.row");
  const advice = h(
    "p.muted",
    {},
    "This link works only on this computer. For friends on your network, restart with ",
    h("code", {}, "cutcard serve --share"),
    ". Behind a tunnel or a proxy, give its address with ",
    h("code", {}, "--public-url"),
    ".",
  );
  const element = folding(
    "Invite a friend",
    ...linkToCopy("Invite link", link),
    forBots,
    ...(isLoopback(link) ? [advice] : []),
  );
  let wasWanted = element.open;

  /**
   * It goes when no seat is free. Unless the game `mustFill` its seats, it also folds away when
   * someone comes or play begins.
   * @param {Table.Player[]} players
   * @param {{hasBegun: boolean, mustFill: boolean}} table
   */
  function update(players, { hasBegun, mustFill }) {
    const isAlone = players.filter((player) => player && !player.bot).length === 1;
    const isWanted = mustFill || (isAlone && !hasBegun);
    if (isWanted !== wasWanted) element.open = isWanted;
    wasWanted = isWanted;
    element.hidden = !players.includes(null);
  }

  return { element, forBots, update };
}
