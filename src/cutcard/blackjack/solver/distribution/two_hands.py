"""The chances of two hands together, exactly.

Every term of one hand meets every term of the other. Most of those pairs hold the same cards
between them as some other pair, so the dealer plays only once against each different set.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cutcard.blackjack.solver.distribution.dealer import HAND_KEYS, DealerChances
from cutcard.blackjack.solver.distribution.endings import OUTCOMES
from cutcard.blackjack.solver.distribution.terms import Terms
from cutcard.kernels.arrays import Floats, Ints
from cutcard.kernels.jit import summing_kernel

# There are fewer sets of cards than this with at most 42 pips.
_MOST_SETS = 1 << 18
_SCRAMBLE = np.uint64(0x9E3779B97F4A7C15)
# Unsigned, which spares the kernels a test for an index from the end.
Places = NDArray[np.uint32]


class _Side(NamedTuple):
    """One hand's terms, in the order of their cards."""

    keys: Ints  # Each once.
    places: Places  # By term, among the keys.
    endings: Places
    orders: Floats


def joint_chances(first: Terms, second: Terms, dealer: DealerChances) -> Floats:
    """[the first's ending, the second's ending, outcome], up to the last ending that each has."""
    # Two hands that are played alike can change places, so half of their pairs will do.
    one, other, alike = _side(first), _side(second), first is second
    sets = np.empty((len(one.keys), len(other.keys)), np.uint32)
    keys = np.empty(min(sets.size, _MOST_SETS), np.int64)
    table = np.zeros(1 << (2 * len(keys)).bit_length(), np.uint32)
    chances = dealer.chances(keys[: _number_sets(one.keys, other.keys, alike, table, keys, sets)])
    joint = np.zeros((first.endings.max() + 1, second.endings.max() + 1, OUTCOMES))
    _sum_pairs(one, other, alike, sets, chances, np.empty(joint.shape[1:]), joint)
    return joint + joint.swapaxes(0, 1) if alike else joint


def _side(terms: Terms) -> _Side:
    order = np.argsort(terms.hands, kind="stable")
    hands, places = np.unique(terms.hands[order], return_inverse=True)
    endings = terms.endings[order].astype(np.uint32)
    return _Side(HAND_KEYS[hands], places.astype(np.uint32), endings, terms.orders[order])


@summing_kernel
def _number_sets(
    firsts: Ints, seconds: Ints, alike: bool, table: Places, keys: Ints, sets: Places
) -> int:
    """List each different sum in `keys`, and note its place in `sets`. Returns how many there are.

    `table` is a hash table of those places plus one.
    """
    count, mask = 0, np.uint64(len(table) - 1)
    for row, first in enumerate(firsts):
        for column, second in enumerate(seconds[: row + 1 if alike else len(seconds)]):
            key = first + second
            slot = np.uint64(key) * _SCRAMBLE >> np.uint64(44) & mask
            while table[slot] and keys[table[slot] - np.uint32(1)] != key:
                slot = slot + np.uint64(1) & mask
            if not table[slot]:
                keys[count], table[slot] = key, count + 1
                count += 1
            sets[row, column] = table[slot] - 1
    return count


@summing_kernel
def _sum_pairs(
    one: _Side,
    other: _Side,
    alike: bool,
    sets: Places,
    chances: Floats,
    beside: Floats,
    joint: Floats,
) -> None:
    """`beside` is room for the other hand's chances, beside one set of cards in the first."""
    for term, place in enumerate(one.places):
        if term == 0 or place != one.places[term - 1]:
            for ending in range(len(beside)):
                for outcome in range(OUTCOMES):
                    beside[ending, outcome] = 0
            for met, orders in enumerate(other.orders):
                if alike and other.places[met] > place:
                    break
                both, ending = sets[place, other.places[met]], other.endings[met]
                weight = orders / 2 if alike and other.places[met] == place else orders
                for outcome in range(OUTCOMES):
                    beside[ending, outcome] += weight * chances[both, outcome]
        own, orders = one.endings[term], one.orders[term]
        for ending in range(len(beside)):
            for outcome in range(OUTCOMES):
                joint[own, ending, outcome] += orders * beside[ending, outcome]
