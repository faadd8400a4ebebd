"""What points are worth on the board. They count in order: heels, play, pone, dealer, crib.

Values are pone's, and the dealer's are their negatives. A score is kept as the points still needed,
so that one table serves games of any length.
"""

from typing import NamedTuple

import numpy as np

from cutcard.core.jit import kernel
from cutcard.cribbage.engine.ranks import (
    DEALER,
    JACK,
    Doubles,
    Floats,
    Ints,
)
from cutcard.cribbage.engine.shows import SPREAD
from cutcard.cribbage.engine.steps import step

MOST_NEEDED = 121
# The tables stop at these sizes. The rare deal that gains more counts as gaining the most.
PEGS, RACES, HAND_SHOWS, SHOWS = 16, 8, 30, 48
PONE_GAINS, DEALER_GAINS = 56, 104


class Stakes(NamedTuple):
    """`prizes` is the worth of a win, by what the loser still needed.

    `values` is that of a new deal, by [what pone needs, what the dealer needs].
    """

    prizes: Floats
    values: Floats


@kernel
def after_deal(stakes: Stakes, pone_needs: int, dealer_needs: int) -> Floats:
    """[pone's gain, the dealer's gain]: the value of ending the deal so, if pone is not out."""
    worth = np.zeros((PONE_GAINS, DEALER_GAINS), np.float32)
    for pone in range(min(pone_needs, PONE_GAINS)):
        needs, playing = pone_needs - pone, min(dealer_needs, DEALER_GAINS)
        for dealer in range(playing):
            worth[pone, dealer] = -stakes.values[dealer_needs - dealer, needs]
        worth[pone, playing:] = -stakes.prizes[needs]
    return worth


@kernel
def before_crib(worth: Floats, crib: Doubles) -> Floats:
    """`after_deal`, by the dealer's gain before a crib of this spread."""
    before = np.zeros((PONE_GAINS, DEALER_GAINS - SHOWS), np.float32)
    for points in range(SPREAD):
        if crib[points]:
            for pone in range(PONE_GAINS):
                _add_times(before[pone], worth[pone, points:], crib[points])
    return before


@step
def _add_times(total: Floats, row: Floats, factor: float) -> None:
    for place in range(min(len(total), len(row))):
        total[place] += np.float32(factor) * row[place]


@kernel
def show_spread(role: int, starters: Ints, points: Ints, crib: Doubles, theirs: Floats) -> Floats:
    """[heels, pone's show, the dealer's with the crib]: the chance of each, for one keep.

    `points` goes with `starters`. The spreads of `crib` and `theirs` are by the starter's rank.
    """
    mine = np.zeros((13, HAND_SHOWS), np.float32)
    for place, starter in enumerate(starters):
        mine[starter % 13, points[place]] += 1 / len(starters)
    pone, dealer = (theirs, mine) if role == DEALER else (mine, theirs)
    shows = np.zeros((2, HAND_SHOWS, SHOWS), np.float32)
    cribs = crib.astype(np.float32)
    with_crib = np.empty(HAND_SHOWS + SPREAD, np.float32)
    for rank in range(13):
        with_crib[:] = 0
        for hand in range(HAND_SHOWS):
            if dealer[rank, hand]:
                _add_times(with_crib[hand:], cribs[rank], dealer[rank, hand])
        with_crib[SHOWS - 1] += with_crib[SHOWS:].sum()
        for hand in range(HAND_SHOWS):
            if pone[rank, hand]:
                _add_times(shows[int(rank == JACK), hand], with_crib, pone[rank, hand])
    return shows


@kernel
def deal_value(
    shows: Floats,
    pegging: Floats,
    pone_first: Floats,
    needs: tuple[int, int],
    prizes: Floats,
    worth: Floats,
) -> float:
    """The value of a deal with these chances, where `worth` is from `after_deal`.

    `pegging` is by [pone's points, the dealer's]. When both peg enough to win, `pone_first`
    is the chance that pone got there first, by what each needed less one.
    """
    value = 0.0
    for heels in range(2):
        hands = np.array([shows[heels, hand].sum() for hand in range(HAND_SHOWS)])
        pone_needs, dealer_needs, chance = needs[0], needs[1] - 2 * heels, float(hands.sum())
        if dealer_needs <= 0:
            value -= chance * prizes[pone_needs]
            continue
        race = pone_first[min(pone_needs, RACES) - 1, min(dealer_needs, RACES) - 1]
        for cell in range(PEGS * PEGS):
            pone, dealer = divmod(cell, PEGS)
            pegged, gained = pegging[pone, dealer], dealer + 2 * heels
            if not pegged:
                continue
            won, lost = prizes[max(1, dealer_needs - dealer)], prizes[max(1, pone_needs - pone)]
            if dealer >= dealer_needs:
                first = race if pone >= pone_needs else 0.0
                value += pegged * chance * (first * won - (1 - first) * lost)
                continue
            for hand in range(HAND_SHOWS):
                if pone + hand >= pone_needs:
                    value += pegged * hands[hand] * won
                elif hands[hand]:
                    value += pegged * _dot(shows, heels, hand, worth, pone + hand, gained)
    return value


@step
def _dot(shows: Floats, heels: int, hand: int, worth: Floats, pone: int, dealer: int) -> float:
    total = np.float32(0)
    # With a constant length the loop would be unrolled, and then not vectorised.
    for show in range(shows.shape[2]):
        total += shows[heels, hand, show] * worth[pone, np.uint64(dealer + show)]
    return float(total)
