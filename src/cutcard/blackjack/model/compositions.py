"""Every hand that is not bust, as a multiset of ranks. A rank is a card's pips less one."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cutcard.blackjack.rules.hand import TWENTY_ONE
from cutcard.core.cards import Card, Cards
from cutcard.kernels.arrays import Flags, Floats, Ints

# Hand numbers. Small keeps the tables in the cache, and unsigned spares kernels a test per index.
Numbers = NDArray[np.uint16]

RANKS = 10
ACE, TEN = 0, 9
EMPTY = 0


class Hands(NamedTuple):
    """Columns by hand number, in dictionary order of the counts.

    That order puts a hand before all that it can draw to, and walks the tree of hands depth first.
    """

    counts: NDArray[np.int8]  # [hand, rank]
    size: Ints
    hard: Ints  # The total with every ace as 1.
    total: Ints
    draws: NDArray[np.int8]  # How many ranks, from the ace up, it can draw without busting.
    after: Numbers  # [hand, one of those ranks]: the hand once it has drawn it.
    top: NDArray[np.uint8]  # Its highest rank.
    parent: Numbers  # The hand without its top card.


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
    hard = np.array([row[1] for row in rows], np.int32)
    # Read as the digits of a number, the counts sort like the hands and add like the cards.
    digits = (TWENTY_ONE + 1) ** np.arange(RANKS)[::-1]
    keys = counts @ digits
    top = np.where(counts > 0, np.arange(RANKS), 0).max(axis=1)
    return Hands(
        counts.astype(np.int8),
        counts.sum(axis=1).astype(np.int32),
        hard,
        best_total(hard, counts[:, ACE] > 0),
        np.minimum(TWENTY_ONE - hard, RANKS).astype(np.int8),
        np.searchsorted(keys, keys[:, None] + digits).astype(np.uint16),
        top.astype(np.uint8),
        np.searchsorted(keys, keys - digits[top]).astype(np.uint16),
    )


HANDS = _list_hands()
HAND_COUNT = len(HANDS.size)
EVERY_HAND: Numbers = np.arange(HAND_COUNT, dtype=np.uint16)
SOFT: Flags = HANDS.total > HANDS.hard
# [first rank, second rank]
DEALT: Numbers = HANDS.after[HANDS.after[EMPTY]]
PAIRS: Numbers = DEALT.diagonal().copy()
NATURAL = int(DEALT[ACE, TEN])
# The hands of two cards.
OPENINGS: Numbers = np.flatnonzero(HANDS.size == 2).astype(np.uint16)
# In how many orders each opening can be dealt.
OPENING_ORDERS: Floats = 3.0 - HANDS.counts[OPENINGS].max(axis=1)
# [first rank, second rank]: the place among the openings.
OPENING_OF = np.searchsorted(OPENINGS, DEALT)
PAIR_OPENINGS = OPENING_OF.diagonal().copy()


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


@cache
def kinds_of_hand(longest: int, apart: tuple[tuple[int, ...], ...] = ()) -> tuple[Numbers, Ints]:
    """Group the hands by total, softness and number of cards, which is counted up to `longest`.

    The hands whose pips are in `apart` are each a kind of their own. Returns one of the shortest
    hands of each kind, and each hand's kind.
    """
    keys = (2 * HANDS.total + SOFT) * (longest + 1) + np.minimum(HANDS.size, longest)
    for place, pips in enumerate(apart, 1):
        keys[hand_of(map(Card, pips))] = -place
    # Nobody moves or is paid with fewer than two cards, so the variant is not asked about those.
    keys[HANDS.size < 2] = keys[DEALT[TEN, TEN]]
    by_size = np.argsort(HANDS.size, kind="stable")[1 + RANKS :]
    distinct, firsts = np.unique(keys[by_size], return_index=True)
    return by_size[firsts].astype(np.uint16), np.searchsorted(distinct, keys).astype(np.int32)
