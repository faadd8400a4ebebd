"""How one hand can end, as a sum of *terms*: so many orders of some cards, with one ending.

A card that busts a hand is never listed. A draw that can bust has a term for any card at all, and a
negative one for each card that does not. So the terms hold for any shoe, and for two hands at once.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from cutcard.blackjack.model.compositions import HAND_COUNT, HANDS, RANKS, TEN, Hands
from cutcard.blackjack.model.model import Model
from cutcard.blackjack.model.moves import MAY_DOUBLE, MAY_RESCUE, MAY_STAND, SURRENDER, MovePlan
from cutcard.blackjack.model.player import SURRENDERED
from cutcard.blackjack.solver.dealer import count_ways
from cutcard.blackjack.solver.distribution.endings import endings_of
from cutcard.kernels.arrays import Flags, Floats, Ints
from cutcard.kernels.jit import Int, step, summing_kernel

# The suits of a hand's first card and of all its others, wherever suits are to be mixed.
HEAD_SUIT, OTHER_SUIT = 0, 1


class Terms(NamedTuple):
    hands: Ints  # The cards, as the solver numbers them.
    endings: Ints
    orders: Floats


def joined(*parts: Terms) -> Terms:
    return Terms(*map(np.concatenate, zip(*parts, strict=True)))


class _Starts(NamedTuple):
    hands: Ints
    numbers: Ints  # In `rounds`.
    moves: Ints
    orders: Floats


class _Tables(NamedTuple):
    after_draw: Ints  # [0 for a hit or 1 for a double, number, rank] → number
    given_up: Ints
    endings: Ints
    ways: Floats  # By hand. It is 0 for one that the shoe cannot deal.


class _Room(NamedTuple):
    """By hand. All but `numbers` is left as zeros."""

    drawn_to: Floats  # The orders in which hits bring it to a choice.
    numbers: Ints
    ended: Floats  # [hand, ending]
    has_ended: Flags


class HandPlayer:
    """Plays hands out of one shoe."""

    def __init__(self, model: Model, shoe: Floats) -> None:
        rounds, endings = model.rounds, endings_of(model)
        after_draw = np.ascontiguousarray(rounds.after_draw[..., endings.kinds[:, OTHER_SUIT]])
        self._tables = _Tables(after_draw, rounds.given_up, endings.of_hand, np.empty(HAND_COUNT))
        count_ways(HANDS, shoe, self._tables.ways)
        ended = np.zeros((HAND_COUNT, len(endings.further)))
        numbers, has_ended = np.zeros(HAND_COUNT, np.int64), np.zeros(HAND_COUNT, np.bool_)
        self._room = _Room(np.zeros(HAND_COUNT), numbers, ended, has_ended)
        self._found = np.empty(ended.size, np.int64), np.empty(ended.size)

    def play(
        self,
        plan: MovePlan,
        hands: ArrayLike,
        numbers: ArrayLike,
        moves: ArrayLike,
        orders: ArrayLike = 1.0,
    ) -> Terms:
        """Make those first moves on those hands, and then keep to the plan."""
        *whole, weights = np.broadcast_arrays(hands, numbers, moves, orders)
        hand, number, move = (np.array(column, np.int64).ravel() for column in whole)
        starts = _Starts(hand, number, move, np.array(weights, np.float64).ravel())
        places, found = self._found
        count = _play_out(HANDS, self._tables, plan, starts, self._room, places, found)
        return Terms(*np.divmod(places[:count], self._room.ended.shape[1]), found[:count].copy())


@summing_kernel
def _play_out(
    hands: Hands,
    tables: _Tables,
    plan: MovePlan,
    starts: _Starts,
    room: _Room,
    places: Ints,
    found: Floats,
) -> int:
    """List the terms, by their places in `room.ended`. Returns how many there are."""
    for start, hand in enumerate(starts.hands):
        move, orders = 1 << starts.moves[start], starts.orders[start]
        _move(hands, tables, plan, hand, starts.numbers[start], move, orders, room)
    count, endings = 0, room.ended.shape[1]
    for hand in range(HAND_COUNT):
        if room.drawn_to[hand] != 0:
            move, orders = np.int64(plan.moves[hand]), room.drawn_to[hand]
            _move(hands, tables, plan, hand, room.numbers[hand], move, orders, room)
        for ending in range(endings if room.has_ended[hand] else 0):
            if room.ended[hand, ending] != 0:
                places[count], found[count] = hand * endings + ending, room.ended[hand, ending]
                room.ended[hand, ending] = 0
                count += 1
        room.drawn_to[hand], room.has_ended[hand] = 0, False
    return count


@step
def _move(
    hands: Hands,
    tables: _Tables,
    plan: MovePlan,
    hand: Int,
    number: Int,
    move: Int,
    orders: float,
    room: _Room,
) -> None:
    if move == MAY_STAND or move == 1 << SURRENDER:
        _end(tables, hand, number if move == MAY_STAND else SURRENDERED, orders, room)
        return
    after = tables.after_draw[int(move == MAY_DOUBLE), number]
    bust, busting = np.int64(after[TEN]), orders if hands.draws[hand] < RANKS else 0.0
    _end(tables, hand, bust, busting, room)
    for rank in range(hands.draws[hand]):
        larger, drawn = np.int64(hands.after[hand, rank]), np.int64(after[rank])
        _end(tables, larger, bust, -busting, room)
        if move != MAY_DOUBLE:
            room.drawn_to[larger] += orders
            room.numbers[larger] = drawn
            continue
        if plan.after_double[larger] == MAY_RESCUE:
            drawn = np.int64(tables.given_up[drawn])
        _end(tables, larger, drawn, orders, room)


@step
def _end(tables: _Tables, hand: Int, number: Int, orders: float, room: _Room) -> None:
    if tables.ways[hand] != 0:
        room.ended[hand, tables.endings[number]] += orders
        room.has_ended[hand] = True
