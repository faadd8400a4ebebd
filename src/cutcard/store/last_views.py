"""What a player last saw of a game, also after they have left it."""

from dataclasses import replace

from cutcard.core.game import View
from cutcard.store.store import Stay, Store
from cutcard.table.entries import Leave
from cutcard.table.table import Table


def last_view(store: Store, stay: Stay) -> View:
    """For someone who left within a round, this is once that round was settled."""
    if not stay.has_left:
        return store.load(stay.table).view(stay.seat)
    setup, lines = store.lines_of_leaving(stay)
    table = Table(setup, b"")
    for line in lines:
        before = table.position
        table.replay(line)
        player = before.players[stay.seat]
        if player and player.since == stay.since and not table.players[stay.seat]:
            if not isinstance(line.entry, Leave):
                # The same step again, but without giving the seat up at the end of it.
                staying = tuple(one and replace(one, leaving=False) for one in before.players)
                before = before._replace(players=staying).after(line.entry)
            return before.game.view(stay.seat)
    return table.view(stay.seat)
