"""The value of each way to split six cards, while the game cannot end in this deal's pegging.

Whole spreads of points are combined, taking the pegging and the other hand to be independent.
"""

import numpy as np

from cutcard.cribbage.engine.board import HAND_SHOWS, PEGS
from cutcard.cribbage.engine.ranks import DEALER, JACK, PONE
from cutcard.cribbage.engine.shows import CHOICES, SPREAD, SixSplits
from cutcard.cribbage.engine.tables import Tables
from cutcard.kernels.arrays import Floats, Ints, Singles
from cutcard.kernels.jit import fast_step, kernel

# The rare hand and crib that come to more than this together count as this much, less one.
_SHOWS = 48
_PONE_GAINS, _DEALER_GAINS = PEGS + HAND_SHOWS, 2 + PEGS + _SHOWS


def worth_of_keeps(
    splits: SixSplits, role: int, needs: tuple[int, int], worth: Singles, tables: Tables
) -> Floats:
    """[choice]: its value to `role` by this worth table."""
    pone = np.maximum(0, needs[PONE] - np.arange(_PONE_GAINS))
    dealer = np.maximum(0, needs[DEALER] - np.arange(_DEALER_GAINS))
    by_gains = worth[pone[:, None], dealer]
    values = _values(
        splits, role, needs[PONE], by_gains, tables.hands[1 - role], tables.pegging[role]
    )
    return values if role == PONE else -values


@kernel
def _values(
    splits: SixSplits,
    role: int,
    pone_needs: int,
    by_gains: Singles,
    theirs: Singles,
    pegging: Singles,
) -> Floats:
    values = np.zeros(CHOICES)
    for choice, keep in enumerate(splits.keeps):
        points, crib = splits.points[choice], splits.cribs[choice]
        shows, hands = _show_spread(role, splits.starters, points, crib, theirs)
        for heels in range(2):
            for cell in range(PEGS * PEGS):
                pone, dealer = divmod(cell, PEGS)
                if pegging[keep, pone, dealer]:
                    pegged = pone, dealer + 2 * heels
                    value = _after_play(shows[heels], hands[heels], pegged, pone_needs, by_gains)
                    values[choice] += pegging[keep, pone, dealer] * value
    return values


@kernel
def _show_spread(
    role: int, starters: Ints, points: Ints, crib: Floats, theirs: Singles
) -> tuple[Singles, Singles]:
    """The chance of each [heels, pone's show, the dealer's with the crib], and [heels, pone's].

    `points` goes with `starters`. The spreads of `crib` and `theirs` are by the starter's rank.
    """
    mine = np.zeros((13, HAND_SHOWS), np.float32)
    for place, starter in enumerate(starters):
        mine[starter % 13, points[place]] += 1 / len(starters)
    pone, dealer = (theirs, mine) if role == DEALER else (mine, theirs)
    shows = np.zeros((2, HAND_SHOWS, _SHOWS), np.float32)
    hands, cribs = np.zeros((2, HAND_SHOWS), np.float32), crib.astype(np.float32)
    with_crib = np.empty(HAND_SHOWS + SPREAD, np.float32)
    for rank in range(13):
        with_crib[:] = 0
        for hand in range(HAND_SHOWS):
            if dealer[rank, hand]:
                _add_times(with_crib[hand:], cribs[rank], dealer[rank, hand])
        heels, chance = int(rank == JACK), with_crib.sum()
        with_crib[_SHOWS - 1] += with_crib[_SHOWS:].sum()
        for hand in range(HAND_SHOWS):
            if pone[rank, hand]:
                _add_times(shows[heels, hand], with_crib, pone[rank, hand])
                hands[heels, hand] += pone[rank, hand] * chance
    return shows, hands


@fast_step
def _add_times(total: Singles, row: Singles, factor: float) -> None:
    for place in range(min(len(total), len(row))):
        total[place] += np.float32(factor) * row[place]


@fast_step
def _after_play(
    shows: Singles, hands: Singles, pegged: tuple[int, int], pone_needs: int, by_gains: Singles
) -> float:
    """Pone counts first, so a hand that wins leaves the dealer's show uncounted."""
    value = 0.0
    for hand in range(HAND_SHOWS):
        gain = pegged[PONE] + hand
        if gain >= pone_needs:
            value += hands[hand] * by_gains[gain, pegged[DEALER]]
        elif hands[hand]:
            value += _dot(shows, hand, by_gains, gain, pegged[DEALER])
    return value


@fast_step
def _dot(shows: Singles, hand: int, by_gains: Singles, pone: int, dealer: int) -> float:
    total = np.float32(0)
    # With a constant length the loop would be unrolled, and then not vectorised.
    for show in range(shows.shape[1]):
        total += shows[hand, show] * by_gains[pone, np.uint64(dealer + show)]
    return float(total)
