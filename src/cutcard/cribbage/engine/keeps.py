"""The value of each way to split six cards."""

import numpy as np

from cutcard.core.jit import kernel
from cutcard.cribbage.engine.board import Stakes, after_deal, deal_value, show_spread
from cutcard.cribbage.engine.ranks import PONE, Doubles, Floats
from cutcard.cribbage.engine.shows import CHOICES, Splits
from cutcard.cribbage.engine.tables import Tables


def net_points(splits: Splits, role: int, tables: Tables) -> Doubles:
    """[choice]: the hand, the crib for or against, and the net of the pegging."""
    crib = -splits.crib_means if role == PONE else splits.crib_means
    net: Doubles = splits.hand_means + crib + tables.net_pegging[role, splits.keeps]
    return net


def on_the_board(
    splits: Splits, role: int, needs: tuple[int, int], skunks: bool, tables: Tables
) -> Doubles:
    """[choice]: its value to `role` in the game, when pone and the dealer need these points."""
    theirs, pegging, pone_first = (
        tables.hands[1 - role],
        tables.pegging[role],
        tables.pone_first[role],
    )
    values = _values(splits, role, needs, tables.stakes(skunks), theirs, pegging, pone_first)
    return values if role == PONE else -values


@kernel
def _values(
    splits: Splits,
    role: int,
    needs: tuple[int, int],
    stakes: Stakes,
    theirs: Floats,
    pegging: Floats,
    pone_first: Floats,
) -> Doubles:
    worth = after_deal(stakes, needs[0], needs[1])
    values = np.empty(CHOICES)
    for choice, keep in enumerate(splits.keeps):
        points, crib = splits.points[choice], splits.cribs[choice]
        shows = show_spread(role, splits.starters, points, crib, theirs)
        values[choice] = deal_value(
            shows, pegging[keep], pone_first[keep], needs, stakes.prizes, worth
        )
    return values
