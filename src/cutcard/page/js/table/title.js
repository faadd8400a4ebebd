// The tab's title, which says when the table is waiting for this player.

/**
 * @param {Game.Description} game
 * @param {Table.State} state
 * @param {number} seat
 */
export function setTitle({ title, is_drop_in }, { legal, over, rematch, players }, seat) {
  // Alone at a drop-in game, it is always one's turn.
  const isAlone = !players.some((player, other) => player && !player.bot && other !== seat);
  const isAwaited = over ? rematch.length > 0 && !rematch.includes(seat) : legal.length > 0;
  const turn = isAwaited && !(is_drop_in && isAlone) ? "Your turn · " : "";
  document.title = `${turn}${title} · cutcard`;
}
