"""Every hand that is not bust, as a multiset of ranks. A rank is a card's pips less one."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cutcard.blackjack.hand import TWENTY_ONE
from cutcard.core.cards import Card, Cards

Floats = NDArray[np.float64]
Ints = NDArray[np.int32]
Flags = NDArray[np.bool_]

RANKS = 10
ACE, TEN = 0, 9
EMPTY, BUST = 0, -1


class Hands(NamedTuple):
    """Columns by hand number, in dictionary order of the counts.

    That order puts a hand before all that it can draw to, and walks the tree of `stem` depth first.
    """

    counts: Ints  # [hand, rank]
    size: Ints
    hard: Ints  # The total with every ace as 1.
    total: Ints
    after: Ints  # [hand, rank]: the hand once it has drawn that rank, or BUST.
    top: Ints  # Its highest rank.
    stem: Ints  # [hand, n]: the hand made of its n lowest cards.


def best_total(hard: Ints, has_ace: Flags) -> Ints:
    return np.where(has_ace & (hard + 10 <= TWENTY_ONE), hard + 10, hard)


def _list_hands() -> Hands:
    rows: list[tuple[tuple[int, ...], int]] = [((), 0)]
    for pips in range(1, RANKS + 1):
        rows = [
            ((*counts, count), hard + count * pips)
            for counts, hard in rows
            for count in range((TWENTY_ONE - hard) // pips + 1)
        ]
    counts = np.array([row[0] for row in rows])
    hard = np.array([row[1] for row in rows])
    # Read as the digits of a number, the counts sort like the hands and add like the cards.
    digits = (TWENTY_ONE + 1) ** np.arange(RANKS)[::-1]
    keys = counts @ digits
    fits = hard[:, None] + np.arange(1, RANKS + 1) <= TWENTY_ONE
    after = np.where(fits, np.searchsorted(keys, keys[:, None] + digits), BUST)
    top = np.where(counts > 0, np.arange(RANKS), 0).max(axis=1)
    size = counts.sum(axis=1)
    parent = np.searchsorted(keys, keys - digits[top])
    stem = np.tile(np.arange(len(rows))[:, None], TWENTY_ONE + 1)
    for n in reversed(range(TWENTY_ONE)):
        stem[size > n, n] = parent[stem[size > n, n + 1]]
    columns = counts, size, hard, best_total(hard, counts[:, ACE] > 0), after, top, stem
    return Hands(*(column.astype(np.int32) for column in columns))


HANDS = _list_hands()
HAND_COUNT = len(HANDS.size)
SOFT: Flags = HANDS.total > HANDS.hard
# [first rank, second rank]
DEALT: Ints = HANDS.after[HANDS.after[EMPTY]]
PAIRS: Ints = DEALT.diagonal().copy()
NATURAL = int(DEALT[ACE, TEN])
OPENINGS: Ints = np.flatnonzero(HANDS.size == 2).astype(np.int32)
# In how many orders each opening can be dealt.
OPENING_ORDERS: Floats = 3.0 - HANDS.counts[OPENINGS].max(axis=1)


def rank_of(card: Card) -> int:
    return card.pips - 1


def card_of(rank: int) -> Card:
    return Card(int(rank) + 1)


def hand_of(cards: Iterable[Card]) -> int:
    """The number of a hand that is not bust."""
    hand = EMPTY
    for card in cards:
        hand = int(HANDS.after[hand, rank_of(card)])
    return hand


@cache
def cards_of(hand: int) -> Cards:
    return tuple(map(card_of, np.repeat(np.arange(RANKS), HANDS.counts[hand]).tolist()))
