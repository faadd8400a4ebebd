"""What a player tends to keep and to throw, summed over every deal of six cards."""

from collections.abc import Sequence
from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cutcard.cribbage.engine.players import SplitOdds
from cutcard.cribbage.engine.rank_sets import copies_in, tally_of
from cutcard.cribbage.engine.ranks import (
    EMPTY,
    FIRST_PAIR,
    HANDS,
    KEEPS,
    PAIRS,
    WAYS_TO_KEEP,
    plus,
    rank_at,
)
from cutcard.kernels.arrays import Floats, Singles
from cutcard.kernels.jit import fast_step, kernel

# No discard is ruled out, because people make odd ones.
ODD_DISCARDS = 0.02
_SIXES = comb(13 + 5, 6)
# [place, rank]: terms whose sum numbers a sorted hand of six.
_SIX_TERMS = np.array([[comb(rank + place, place + 1) for rank in range(13)] for place in range(6)])

EverySplit = tuple[NDArray[np.uint16], NDArray[np.uint8], NDArray[np.uint8]]


class Tendencies(NamedTuple):
    """How much more often than by chance a player makes each choice."""

    keeps: Floats  # [is a flush, keep]
    throws: Floats  # [rank, rank]


def tendencies_of(odds: SplitOdds) -> Tendencies:
    return _tendencies(odds, _splits(), WAYS_TO_KEEP.sum(axis=0))


def companions_of(by_role: Sequence[Tendencies]) -> Singles:
    """[role, the hand laid, from KEEPS; rank]: how readily such a card is kept with those.

    The readiest has 1.
    """
    return np.array([_companions(np.average(each.keeps, 0, WAYS_TO_KEEP)) for each in by_role])


@kernel
def _companions(keeps: Floats) -> Singles:
    """Each hand's tendency is the mean of those with one card more, which come before it."""
    kept, companions = np.zeros(HANDS), np.zeros((HANDS - KEEPS, 13), np.float32)
    for hand in range(HANDS):
        if hand < KEEPS:
            kept[hand] = keeps[hand]
            continue
        cards, most = 0, 0.0
        for rank in range(13):
            left, beside = 4 - copies_in(tally_of(hand), rank), kept[plus(hand, rank)]
            kept[hand] += left * beside
            cards, most = cards + left, max(most, beside)
        kept[hand] /= cards
        for rank in range(13):
            companions[hand - KEEPS, rank] = kept[plus(hand, rank)] / most
    return companions


@cache
def _splits() -> EverySplit:
    return _every_split()


@kernel
def _every_split() -> EverySplit:
    """[keep, throw]: the number of the six cards, and in how many ways they split so.

    The third array has how many pairs of cards can be that throw, beside that keep.
    """
    sixes = np.zeros((KEEPS, PAIRS), np.uint16)
    splits, throws = np.zeros((KEEPS, PAIRS), np.uint8), np.zeros((KEEPS, PAIRS), np.uint8)
    held = np.zeros(13, np.int64)
    for keep in range(KEEPS):
        for throw in range(PAIRS):
            low, high = rank_at(FIRST_PAIR + throw, 0), rank_at(FIRST_PAIR + throw, 1)
            held[:] = 0
            for place in range(4):
                held[rank_at(keep, place)] += 1
            throws[keep, throw] = _ways_to_pick(4 - held[low], 4 - held[high], low == high)
            held[low] += 1
            held[high] += 1
            splits[keep, throw] = _ways_to_pick(held[low], held[high], low == high)
            place = 0
            for rank in range(13):
                for _ in range(held[rank]):
                    sixes[keep, throw] += _SIX_TERMS[place, rank]
                    place += 1
    return sixes, splits, throws


@fast_step
def _ways_to_pick(lows: int, highs: int, is_pair: bool) -> int:
    return lows * (lows - 1) // 2 if is_pair else lows * highs


@kernel
def _tendencies(odds: SplitOdds, every: EverySplit, hands: Floats) -> Tendencies:
    """`hands` has how many sets of cards make each keep."""
    sixes, splits, ways = every
    keep_odds, throw_odds = odds.keeps, odds.throws
    totals = np.zeros(_SIXES)
    for keep in range(KEEPS):
        for throw in range(PAIRS):
            totals[sixes[keep, throw]] += (
                splits[keep, throw] * keep_odds[0, keep] * throw_odds[throw]
            )
    keeps, thrown = np.zeros((2, KEEPS)), np.zeros(PAIRS)
    for keep in range(KEEPS):
        plain_sum = flush_sum = 0.0
        for throw in range(PAIRS):
            plain, total = keep_odds[0, keep] * throw_odds[throw], totals[sixes[keep, throw]]
            flush = keep_odds[1, keep] * throw_odds[throw]
            chosen = ways[keep, throw] * plain / total
            plain_sum += chosen
            flush_sum += ways[keep, throw] * flush / (flush + max(0.0, total - plain))
            thrown[throw] += hands[keep] * chosen
        keeps[0, keep] = _against_chance(plain_sum / (48 * 47 / 2))
        keeps[1, keep] = _against_chance(flush_sum / (48 * 47 / 2))
    throws = np.empty((13, 13))
    for low in range(13):
        for high in range(13):
            deals = _ways_to_pick(4, 4, low == high) * (50 * 49 * 48 * 47 / 24)
            throw = plus(plus(EMPTY, low), high) - FIRST_PAIR
            throws[low, high] = _against_chance(thrown[throw] / deals)
    return Tendencies(keeps, throws)


@fast_step
def _against_chance(share: float) -> float:
    return (1 - ODD_DISCARDS) * 15 * share + ODD_DISCARDS
