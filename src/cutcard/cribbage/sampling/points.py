"""Cards as numbers, and what they score in a kernel."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations_with_replacement, permutations

import numpy as np
from numpy.typing import NDArray

from cutcard.core.cards import BARE_RANKS, DECK, JACK, SUITS, Card
from cutcard.cribbage.rules.pegging import MAX_COUNT
from cutcard.cribbage.rules.show import count_show
from cutcard.kernels.jit import lean_kernel

Ints = NDArray[np.int64]
Bytes = NDArray[np.uint8]
Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]

RANKS = len(BARE_RANKS)
UNKNOWN = -1

# A card's number has its suit above four bits of rank, both from 0. Bare ranks make a fifth suit.
RANK_BITS, _SUIT_SHIFT = 0b1111, 4
_NO_SUIT = len(SUITS)
_NUMBERS = {
    card: (*SUITS, "").index(card.suit) << _SUIT_SHIFT | card.rank - 1
    for card in (*DECK, *BARE_RANKS)
}


def numbered(cards: Iterable[Card]) -> Ints:
    return np.array([_NUMBERS[card] for card in cards], np.int64)


def ranks_of(cards: Iterable[Card]) -> Ints:
    return numbered(cards) & RANK_BITS


@cache
def points_by_rank(cards: int) -> Bytes:
    """The fifteens, pairs and runs in that many cards, indexed by their ranks in any order."""
    hands = list(combinations_with_replacement(range(RANKS), cards))
    totals = [count_show(tuple(BARE_RANKS[rank] for rank in hand), None).total for hand in hands]
    points, columns = np.zeros((RANKS,) * cards, np.uint8), np.array(hands).T
    for order in permutations(columns):
        points[order] = totals
    return points


@lean_kernel
def rank_of(card: int) -> int:
    return card & RANK_BITS


@lean_kernel
def suit_of(card: int) -> int:
    return card >> _SUIT_SHIFT


@lean_kernel
def pips(card: int) -> int:
    return min(rank_of(card) + 1, 10)


@lean_kernel
def show_points(cards: Ints, size: int, starter: int, is_crib: bool, by_rank: Bytes) -> int:
    """What the first `size` cards score with the starter. `by_rank` is `points_by_rank`, flat."""
    index, suit, cut_suit = rank_of(starter), suit_of(cards[0]), suit_of(starter)
    points, is_flush = 0, suit != _NO_SUIT
    for place in range(size):
        card = cards[place]
        index = index * RANKS + rank_of(card)
        is_flush = is_flush and suit_of(card) == suit
        if rank_of(card) == JACK - 1 and suit_of(card) == cut_suit != _NO_SUIT:
            points += 1
    if is_flush and suit == cut_suit:
        points += size + 1
    elif is_flush and not is_crib:
        points += size
    return points + int(by_rank[index])


@lean_kernel
def peg_points(pile: Ints, size: int, count: int, card: int) -> int:
    """What the card scores on the first `size` cards of the pile, which add up to `count`."""
    rank, count = rank_of(card), count + pips(card)
    points = 2 if count in (15, MAX_COUNT) else 0
    alike = 1
    while alike <= size and rank_of(pile[size - alike]) == rank:
        alike += 1
    seen, lowest, highest, run = 1 << rank, rank, rank, 0
    for length in range(2, size + 2):
        earlier = rank_of(pile[size + 1 - length])
        if seen >> earlier & 1:
            break
        seen, lowest, highest = seen | 1 << earlier, min(lowest, earlier), max(highest, earlier)
        if length >= 3 and highest - lowest + 1 == length:
            run = length
    return points + alike * (alike - 1) + run
