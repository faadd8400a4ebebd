"""Sets of ranks, with four bits for each. A tally is alike, and says how many there are of each."""

import numpy as np

from cutcard.cribbage.engine.ranks import RANKS, widen
from cutcard.cribbage.rules.pegging import MAX_COUNT
from cutcard.kernels.arrays import Flags, Ints
from cutcard.kernels.jit import fast_step

PIPS = np.minimum(np.arange(13) + 1, 10)
# The last is for the -1 that pads a hand.
_BITS = np.append(1 << 4 * np.arange(13), 0)
# The tally with one of each rank.
ONES = int(_BITS.sum())
_TALLIES = _BITS[RANKS].sum(axis=1)
_EVEN_RANKS, _EVERY_BYTE = 0x0F0F0F0F0F0F0F, 0x01010101010101


def sets_of(has_rank: Flags) -> Ints:
    """The last axis, which is by rank, as sets."""
    sets: Ints = 15 * (has_rank * _BITS[:13]).sum(axis=-1)
    return sets


_MADE = np.arange(2 * MAX_COUNT)[:, None] + PIPS
_FITTING, _MAKING = sets_of(_MADE <= MAX_COUNT), sets_of(np.isin(_MADE, (15, MAX_COUNT)))


@fast_step
def tally_of(hand: int) -> int:
    return widen(_TALLIES[np.uint64(hand)])


@fast_step
def copies_in(tally: int, rank: int) -> int:
    return tally >> 4 * rank & 15


@fast_step
def size_of(tally: int) -> int:
    pairs = (tally & _EVEN_RANKS) + (tally >> 4 & _EVEN_RANKS)
    return pairs * _EVERY_BYTE >> 48 & 255


@fast_step
def fitting(count: int) -> int:
    return widen(_FITTING[np.uint64(count)])


@fast_step
def running(pile: int) -> int:
    """The ranks that would make a run on this pile, if they fit."""
    seen, low, high, length, ranks = 0, 13, -1, 0, 0
    while pile and not copies_in(seen, (pile & 15) - 1):
        rank = (pile & 15) - 1
        seen, low, high, length = seen | 15 << 4 * rank, min(low, rank), max(high, rank), length + 1
        if length >= 2 and high - low == length - 1:
            ranks |= (seen << 4 | seen >> 4) & ~seen
        elif length >= 2 and high - low == length:
            ranks |= (16 << 4 * high) - (1 << 4 * low) & ~seen
        pile >>= 4
    return ranks


@fast_step
def scoring(pile: int, count: int) -> int:
    """The ranks that would score on a pile that adds up to `count`."""
    pairing = 15 << 4 * (pile & 15) >> 4
    return widen(_MAKING[np.uint64(count)] | pairing | running(pile)) & fitting(count)
