"""The chance that the player draws some cards, and that the dealer then has each outcome.

Cards of any number are one *key*, with a few bits for the count of each rank, so keys add like the
cards. Sixteen keys face the dealer together, one in each lane of a vector.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cutcard.blackjack.model.compositions import EMPTY, HAND_COUNT, HANDS, RANKS, Numbers
from cutcard.blackjack.model.model import Model
from cutcard.blackjack.solver.distribution.endings import OUTCOMES
from cutcard.blackjack.solver.stages import dealer_draws
from cutcard.blackjack.solver.vectors import LANES, all_of, load, vectors
from cutcard.kernels.arrays import Floats, Ints
from cutcard.kernels.jit import Int, step, summing_kernel
from cutcard.kernels.vectors import store

_BITS = 6
_COUNTS = 1 << _BITS
RANK_KEYS: Ints = 1 << _BITS * np.arange(RANKS, dtype=np.int64)
HAND_KEYS: Ints = HANDS.counts @ RANK_KEYS
_BUST = OUTCOMES - 1
_LONGEST = int(HANDS.size.max()) + 1


class _Draws(NamedTuple):
    """Sets of cards that the dealer draws, as columns. Each is an earlier one and a card more.

    First come those that others are built on, and then the whole hands, by outcome.
    """

    parent: Numbers  # Its row of chances. Row 0 is for no draw, and row n + 1 for the nth set.
    added: Numbers
    before: Floats  # How many cards of the added rank the parent has.
    size: Numbers
    orders: Floats
    outcome_starts: Numbers  # And the end of the last.
    without_drawing: Floats  # By outcome: 1 if the dealer has it already.


class _Shoe(NamedTuple):
    counts: Floats
    ways: Floats  # [rank, n]: the ways to deal n cards of it.
    scale: Floats  # By n, one over the ways to deal any n cards.
    next_share: Floats  # By n, one over the cards that are left once n are out.


class _Room(NamedTuple):
    """Tables of vectors."""

    left: Floats
    next_share: Floats  # By the cards that the dealer has drawn.
    chances: Floats  # Of a set of cards in one order, and then of one named card.
    outcomes: Floats


class DealerChances:
    """For one column, and a shoe that lacks the dealer's cards in sight."""

    def __init__(self, model: Model, column: int, shoe: Floats) -> None:
        self._draws, out = _draws(model, column), np.arange(2 * _COUNTS)
        left = shoe.sum() - out
        next_share = np.divide(1, left, np.zeros(len(out)), where=left > 0)
        ways = _products(np.maximum(shoe[:, None] - out[:_COUNTS], 0))
        self._shoe = _Shoe(shoe, ways, _products(next_share), next_share)
        rows = RANKS, _LONGEST, int(self._draws.outcome_starts[0]) + 1, OUTCOMES
        self._room = _Room(*map(vectors, rows))

    def chances(self, keys: Ints) -> Floats:
        """[key, outcome], for the key's cards in one order. A shoe that runs out is a bust."""
        chances = np.empty((len(keys), OUTCOMES))
        _face_dealer(self._draws, self._shoe, keys, self._room, chances)
        return chances


def _products(factors: Floats) -> Floats:
    """Of none of them, of the first, of the first two…"""
    return np.cumprod(np.insert(factors, 0, 1, axis=-1), axis=-1, dtype=np.float64)


@lru_cache(maxsize=32 * RANKS)
def _draws(model: Model, column: int) -> _Draws:
    orders, _, outcomes, _ = dealer_draws(model, column)
    whole = np.flatnonzero((orders > 0) & (outcomes < _BUST) & (HANDS.size > 0))
    whole = whole[np.argsort(outcomes[whole], kind="stable")]
    is_parent, parents = np.zeros(HAND_COUNT, np.bool_), whole
    while parents.any():
        parents = HANDS.parent[parents].astype(np.int64)
        is_parent[parents] = True
    is_parent[EMPTY] = False
    sets = np.append(np.flatnonzero(is_parent), whole)
    starts = is_parent.sum() + np.searchsorted(outcomes[whole], np.arange(OUTCOMES))
    return _Draws(
        parent=np.cumsum(is_parent)[HANDS.parent[sets]].astype(np.uint16),
        added=HANDS.top[sets].astype(np.uint16),
        before=HANDS.counts[sets, HANDS.top[sets]].astype(np.float64) - 1,
        size=HANDS.size[sets].astype(np.uint16),
        orders=orders[sets],
        outcome_starts=starts.astype(np.uint16),
        without_drawing=np.eye(OUTCOMES)[outcomes[EMPTY]],
    )


@summing_kernel
def _face_dealer(draws: _Draws, shoe: _Shoe, keys: Ints, room: _Room, chances: Floats) -> None:
    for first in range(0, len(keys), LANES):
        lanes = min(LANES, len(keys) - first)
        for lane in range(lanes):
            chances[first + lane, _BUST] = _fill_lane(shoe, keys[first + lane], lane, room)
        _draw(draws, room)
        for lane in range(lanes):
            own = rest = chances[first + lane, _BUST]
            for outcome in range(_BUST):
                chances[first + lane, outcome] = chance = own * room.outcomes[outcome, lane]
                rest -= chance
            chances[first + lane, _BUST] = rest


@step
def _fill_lane(shoe: _Shoe, key: Int, lane: int, room: _Room) -> float:
    """Take the key's cards out of the shoe. Returns their chance."""
    ways, out = 1.0, np.uint64(0)
    for rank in range(RANKS):
        count = np.uint64(key >> _BITS * rank & _COUNTS - 1)
        room.left[rank, lane] = shoe.counts[rank] - count
        ways *= shoe.ways[rank, count]
        out += count
    for drawn in range(_LONGEST):
        room.next_share[drawn, lane] = shoe.next_share[out + np.uint64(drawn)]
    chance: float = ways * shoe.scale[out]
    return chance


@step
def _draw(draws: _Draws, room: _Room) -> None:
    store(room.chances, 0, load(room.next_share, 0))
    for place in range(np.uint64(draws.outcome_starts[0])):
        choices = load(room.left, draws.added[place]) - all_of(draws.before[place])
        share = choices * load(room.next_share, draws.size[place])
        store(room.chances, place + 1, load(room.chances, draws.parent[place]) * share)
    for outcome in range(_BUST):
        total = all_of(draws.without_drawing[outcome])
        first, last = draws.outcome_starts[outcome], draws.outcome_starts[outcome + 1]
        for place in range(np.uint64(first), np.uint64(last)):
            choices = load(room.left, draws.added[place]) - all_of(draws.before[place])
            ways = choices * all_of(draws.orders[place])
            total = total + load(room.chances, draws.parent[place]) * ways
        store(room.outcomes, outcome, total)
