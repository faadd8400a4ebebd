"""A quick model of how a strong player discards at any score.

As in the pegging model, a rating is a sum of dot products. One is between learned rows for the keep
and the throw, and a row for the situation. The others weigh the keep's chance of showing each
number of points by what that point is worth in the situation.
"""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from cutcard.cribbage.engine.ranks import (
    EMPTY,
    FIRST_PAIR,
    KEEPS,
    PAIRS,
    PLUS,
    RANKS,
)
from cutcard.cribbage.engine.vectors import Rows, dot
from cutcard.cribbage.engine.zones import SITUATIONS
from cutcard.kernels.arrays import Singles
from cutcard.kernels.jit import fast_step

# Where each kind of row starts. The chances of a show, and their worths, take two rows each.
BY_SCORE = 0
POINT_WORTHS = BY_SCORE + SITUATIONS
SHOW_CHANCES = POINT_WORTHS + 2 * SITUATIONS
_KEEP = SHOW_CHANCES + 2 * 2 * KEEPS
_THROW = _KEEP + 2 * KEEPS
_TWO_KEPT = _THROW + 2 * PAIRS
_FLUSH = _TWO_KEPT + 2 * PAIRS
ROWS = _FLUSH + 2 * 2

# [keep, place]: each two of its cards. Through these, what is learned of one keep serves others.
_TWOS = np.column_stack(
    [PLUS[PLUS[EMPTY, one], other] - FIRST_PAIR for one, other in combinations(RANKS[:KEEPS].T, 2)]
)


class Split(NamedTuple):
    """Four cards kept and two thrown, as the model sees them. `throw` counts from FIRST_PAIR."""

    keep: int
    throw: int
    is_flush: int


@fast_step
def twos_of(first: int, keep: int) -> Rows:
    """Among rows for each pair of ranks from `first` on, those of each two cards in the keep."""
    row = np.uint64(keep)
    return (
        first + _TWOS[row, 0],
        first + _TWOS[row, 1],
        first + _TWOS[row, 2],
        first + _TWOS[row, 3],
        first + _TWOS[row, 4],
        first + _TWOS[row, 5],
    )


@fast_step
def split_rows(role: int, split: Split) -> Rows:
    return twos_of(_TWO_KEPT + role * PAIRS, split.keep) + (  # noqa: RUF005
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
