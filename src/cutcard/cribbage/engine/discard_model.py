"""A quick model of how a strong player discards at any score.

As in the pegging model, a rating is a sum of dot products. One is between learned rows for the keep
and the throw, and a row for the situation. The others weigh the keep's chance of showing each
number of points by what that point is worth in the situation.
"""

from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cutcard.cribbage.engine.ranks import (
    EMPTY,
    FIRST_PAIR,
    KEEPS,
    PAIRS,
    PLUS,
    RANKS,
    plus,
    rank_at,
)
from cutcard.cribbage.engine.vectors import Rows, dot
from cutcard.cribbage.engine.zones import SITUATIONS
from cutcard.kernels.arrays import Floats, Singles
from cutcard.kernels.jit import fast_step, kernel

# Where each kind of row starts. The chances of a show, and their worths, take two rows each.
BY_SCORE = 0
POINT_WORTHS = BY_SCORE + SITUATIONS
SHOW_CHANCES = POINT_WORTHS + 2 * SITUATIONS
_KEEP = SHOW_CHANCES + 2 * 2 * KEEPS
_THROW = _KEEP + 2 * KEEPS
_TWO_KEPT = _THROW + 2 * PAIRS
_FLUSH = _TWO_KEPT + 2 * PAIRS
ROWS = _FLUSH + 2 * 2

# Strong players differ on close calls: a discard rated this much lower is e times less likely.
_BLUR = 0.12
# No discard is ruled out, because people make odd ones.
_ODD_DISCARDS = 0.02
_SIXES = comb(13 + 5, 6)
# [place, rank]: terms whose sum numbers a sorted hand of six.
_SIX_TERMS = np.array([[comb(rank + place, place + 1) for rank in range(13)] for place in range(6)])
# [keep, place]: each two of its cards. Through these, what is learned of one keep serves others.
_TWOS = np.column_stack(
    [PLUS[PLUS[EMPTY, one], other] - FIRST_PAIR for one, other in combinations(RANKS[:KEEPS].T, 2)]
)

EverySplit = tuple[NDArray[np.uint16], NDArray[np.uint8], NDArray[np.uint8]]


class Split(NamedTuple):
    """Four cards kept and two thrown, as the model sees them. `throw` counts from FIRST_PAIR."""

    keep: int
    throw: int
    is_flush: int


class Tendencies(NamedTuple):
    """How much more often than by chance a player makes each choice."""

    keeps: Floats  # [is a flush, keep]
    throws: Floats  # [rank, rank]


@fast_step
def split_rows(role: int, split: Split) -> Rows:
    twos, keep = _TWO_KEPT + role * PAIRS, np.uint64(split.keep)
    return (
        twos + _TWOS[keep, 0],
        twos + _TWOS[keep, 1],
        twos + _TWOS[keep, 2],
        twos + _TWOS[keep, 3],
        twos + _TWOS[keep, 4],
        twos + _TWOS[keep, 5],
        _KEEP + role * KEEPS + split.keep,
        _THROW + role * PAIRS + split.throw,
        _FLUSH + role * 2 + split.is_flush,
    )


@fast_step
def show_row(split: Split) -> int:
    return SHOW_CHANCES + 2 * (split.is_flush * KEEPS + split.keep)


@fast_step
def rate_split(model: Singles, role: int, where: int, split: Split) -> float:
    """`where` is the player's situation."""
    chances, worths = show_row(split), POINT_WORTHS + 2 * where
    return (
        dot(model, split_rows(role, split), (BY_SCORE + where,))
        + dot(model, (chances,), (worths,))
        + dot(model, (chances + 1,), (worths + 1,))
    )


@kernel
def every_split() -> EverySplit:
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
def tendencies_in(
    model: Singles, role: int, where: int, every: EverySplit, hands: Floats
) -> Tendencies:
    """The model's choices in this situation, summed over every deal of six cards.

    `every` is from `every_split`, and `hands` has how many sets of cards make each keep.
    """
    sixes, splits, ways = every
    keep_odds, throw_odds = _odds(model, role, where)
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
    return (1 - _ODD_DISCARDS) * 15 * share + _ODD_DISCARDS


@kernel
def _odds(model: Singles, role: int, where: int) -> tuple[Floats, Floats]:
    """A split's odds are those of its [is a flush, keep] times those of its [throw]."""
    keeps, throws = np.empty((2, KEEPS)), np.empty(PAIRS)
    base = rate_split(model, role, where, Split(0, 0, 0))
    for is_flush in range(2):
        for keep in range(KEEPS):
            rating = rate_split(model, role, where, Split(keep, 0, is_flush))
            keeps[is_flush, keep] = _odds_of(rating - base)
    for throw in range(PAIRS):
        throws[throw] = _odds_of(rate_split(model, role, where, Split(0, throw, 0)) - base)
    return keeps, throws


@fast_step
def _odds_of(rating: float) -> float:
    return float(np.exp(max(-300.0, min(300.0, rating / _BLUR))))
