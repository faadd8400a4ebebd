"""Hands without their suits. Each has a number, so that tables can be indexed by hand."""

from collections.abc import Callable, Iterable
from itertools import combinations_with_replacement
from math import comb
from typing import cast

import numpy as np
from numpy.typing import NDArray

from cutcard.core.cards import DECK, SUITS, Card
from cutcard.cribbage.rules.show import count_show
from cutcard.kernels.arrays import Floats, Ints
from cutcard.kernels.jit import fast_step

PONE, DEALER = 0, 1
JACK = 10
NO_SUIT = 4
# In place of a card that is still to be dealt.
UNKNOWN = -1
KEEPS, PAIRS = comb(13 + 3, 4), comb(13 + 1, 2)

NUMBERED = (*DECK, *(Card(rank + 1) for rank in range(13)))
_SUIT_STARTS = {suit: 13 * place - 1 for place, suit in enumerate((*SUITS, ""))}

# Numba's `int` keeps a narrow type, for which each callee would be compiled once more.
widen = cast(Callable[[object], int], np.int64)

# Hands of four cards come first, so that a table of keeps needs no offset.
_HANDS = [
    hand for size in (4, 3, 2, 1, 0) for hand in combinations_with_replacement(range(13), size)
]
_NUMBERS = {hand: number for number, hand in enumerate(_HANDS)}
HANDS = len(_HANDS)
FIRST_PAIR, EMPTY = _NUMBERS[0, 0], _NUMBERS[()]
_PAIRS = _HANDS[FIRST_PAIR : FIRST_PAIR + PAIRS]


def hand_number(ranks: Iterable[int]) -> int:
    return _NUMBERS[tuple(sorted(ranks))]


def card_number(card: Card) -> int:
    return _SUIT_STARTS[card.suit] + card.rank


def card_numbers(cards: Iterable[Card]) -> Ints:
    return np.array([card_number(card) for card in cards], np.int64)


def _neighbours() -> tuple[NDArray[np.int16], NDArray[np.int16]]:
    plus, minus = np.full((2, HANDS, 13), -1, np.int16)
    for hand in range(KEEPS, HANDS):
        plus[hand] = [hand_number((*_HANDS[hand], rank)) for rank in range(13)]
        minus[plus[hand], range(13)] = hand
    return plus, minus


def _count(ranks: tuple[int, ...]) -> int:
    return count_show(tuple([NUMBERED[13 * NO_SUIT + rank] for rank in ranks]), None).total


def _ways_to_keep() -> Floats:
    alike = (RANKS[:KEEPS, :, None] == np.arange(13)).sum(axis=1)
    every = np.array([comb(4, copies) for copies in range(5)])[alike].prod(axis=1)
    flushes = 4 * (alike.max(axis=1) == 1)
    return np.array([every - flushes, flushes], float)


def _points() -> NDArray[np.uint8]:
    points = np.zeros((KEEPS, 13), np.uint8)
    for five in combinations_with_replacement(range(13), 5):
        if five[0] != five[4]:
            total = _count(five)
            for place, starter in enumerate(five):
                points[_NUMBERS[five[:place] + five[place + 1 :]], starter] = total
    return points


# [size]: the first hand of that many cards, and the one past the last.
OF_SIZE = np.array([(_NUMBERS[(0,) * size], _NUMBERS[(12,) * size] + 1) for size in range(5)])
# [hand, place]: its ranks from the lowest, then -1.
RANKS = np.array([hand + (-1,) * (4 - len(hand)) for hand in _HANDS], np.int8)
# [hand, rank]: the hand with one card more, or one fewer; -1 where there is none.
PLUS, MINUS = _neighbours()
# [pair, pair]: the keep that they make, where pairs are numbered from FIRST_PAIR.
JOINED = np.array([[hand_number(one + other) for one in _PAIRS] for other in _PAIRS], np.uint16)
# [card, card]: their ranks as a pair, counted from FIRST_PAIR. Any byte will do for a card.
_OF_BYTE = np.arange(256) % 13
PAIR_OF = (PLUS[PLUS[EMPTY, _OF_BYTE]][:, _OF_BYTE] - FIRST_PAIR).astype(np.uint8, order="C")
# [keep, starter's rank]: fifteens, pairs and runs.
POINTS = _points()
# [keep]: the same with no starter.
POINTS_ALONE = np.array([_count(keep) for keep in _HANDS[:KEEPS]], np.uint8)
# [is a flush, keep]: how many sets of four cards it stands for.
WAYS_TO_KEEP = _ways_to_keep()


@fast_step
def rank_of(card: int) -> int:
    return widen(np.uint64(card) % np.uint64(13))


@fast_step
def suit_of(card: int) -> int:
    return widen(np.uint64(card) // np.uint64(13))


@fast_step
def rank_at(hand: int, place: int) -> int:
    return widen(RANKS[np.uint64(hand), np.uint64(place)])


@fast_step
def plus(hand: int, rank: int) -> int:
    return widen(PLUS[np.uint64(hand), np.uint64(rank)])


@fast_step
def without(hand: int, rank: int) -> int:
    return widen(MINUS[np.uint64(hand), np.uint64(rank)])


@fast_step
def ways_to_hold(hand: int, left: Ints) -> float:
    """How many sets of cards have these ranks, when `left` of each are to be had."""
    ways, alike = 1.0, 0
    for place in range(4):
        rank = rank_at(hand, place)
        if rank >= 0:
            alike = alike + 1 if place and rank == rank_at(hand, place - 1) else 0
            ways *= max(0, left[rank] - alike) / (alike + 1)
    return ways
