"""What each score is worth, in the chance of winning or in game points.

A worth table is by [what pone needs, what the dealer needs] when this deal has ended, where 0 means
that the player has won. Its values are pone's, and the dealer's are their negatives.
"""

from typing import NamedTuple

import numpy as np

from cutcard.cribbage.engine.ranks import DEALER, PONE
from cutcard.cribbage.engine.zones import MOST_NEEDED
from cutcard.cribbage.rules.house_rules import Rules
from cutcard.kernels.arrays import Floats, Singles
from cutcard.kernels.jit import kernel

# The tables stop at these sizes. The rare play that pegs more counts as pegging the most.
PEGS, HAND_SHOWS = 16, 30

# [the winner's role]: what a plain win, a skunk and a double skunk are worth.
Prizes = tuple[tuple[float, ...], tuple[float, ...]]
TO_WIN: Prizes = ((1, 1, 1), (1, 1, 1))
# Merits are on a scale where a win is 1 and a loss is -1. Points settle the closest calls: each
# weighs 0.005% in the chance of winning.
POINT_MERIT = 0.0001

_SIZE = MOST_NEEDED + 1


class Stakes(NamedTuple):
    """What pone and the dealer need now, and what they play for.

    The engine makes the most of its merit: the worth table `merits`, plus `point_merit` for each
    net point. `wins` is the worth table of a win less a loss.
    """

    needs: tuple[int, int]
    merits: Singles
    wins: Singles
    point_merit: float


_NOTHING = np.zeros((_SIZE, _SIZE), np.float32)
FOR_POINTS = Stakes((MOST_NEEDED, MOST_NEEDED), _NOTHING, _NOTHING, 1.0)


def finished_games() -> Singles:
    """The table `results`, filled in only where one player has won."""
    results = np.zeros((_SIZE, _SIZE, 2, 3), np.float32)
    for needs in range(1, _SIZE):
        skunks = Rules().skunks(MOST_NEEDED - needs)
        results[0, needs, PONE, skunks] = results[needs, 0, DEALER, skunks] = 1
    return results


def worth_table(results: Singles, prizes: Prizes) -> Singles:
    """`results` is by the roles of the next deal, which are those of this one swapped."""
    signed = np.array([np.negative(prizes[DEALER]), prizes[PONE]], np.float32)
    return np.ascontiguousarray((results * signed).sum(axis=(2, 3)).T)


@kernel
def shifted(wins: Floats, start: float, end: float) -> Floats:
    """All odds are scaled by what takes `start` to `end`, so that certainties stay certain."""
    shift = 0.0 if max(abs(start), abs(end)) > 1 - 1e-6 else (end - start) / (1 - end * start)
    return (wins + shift) / (1 + wins * shift)


@kernel
def before_crib(worth: Singles, crib: Floats, pone_needs: int) -> Singles:
    """The worth table for the moment before a crib with this spread is counted.

    Only the rows that pone can reach from `pone_needs` are filled in.
    """
    before = np.zeros(worth.shape, np.float32)
    for needs in range(len(worth)):
        before[0, needs], before[needs, 0] = worth[0, needs], worth[needs, 0]
    for pone in range(max(1, pone_needs - 2 * HAND_SHOWS), pone_needs + 1):
        for points in range(len(crib)):
            chance = np.float32(crib[points])
            if chance:
                for dealer in range(1, points + 1):
                    before[pone, dealer] += chance * worth[pone, 0]
                still_needed, row = worth[pone, 1:], before[pone, points + 1 :]
                for place in range(len(row)):
                    row[place] += chance * still_needed[place]
    return before
