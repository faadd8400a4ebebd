"""What a player last saw of a game that they have left."""

from dataclasses import replace

from cutcard.core.game import View
from cutcard.store.store import Stay, Store
from cutcard.table.entries import Leave, vacates
from cutcard.table.table import Table


def last_view(store: Store, stay: Stay) -> View:
    """For someone who left within a round, this is once that round was settled."""
    setup, lines = store.lines_of_leaving(stay)
    table = Table(setup, b"")
    for line in lines:
        before = table.position
        table.replay(line)
        player = before.players[stay.seat]
        now = table.players[stay.seat]
        if player and player.since == stay.since and not (now and now.since == stay.since):
            if not vacates(line.entry):
                # The same step again, but without giving the seat up at the end of it.
                staying = tuple(one and replace(one, leaving=False) for one in before.players)
                return before._replace(players=staying).after(line.entry).game.view(stay.seat)
            has_resigned = isinstance(line.entry, Leave) and not table.spec.is_drop_in
            return (before.game.leave(stay.seat) if has_resigned else before.game).view(stay.seat)
    return table.view(stay.seat)
