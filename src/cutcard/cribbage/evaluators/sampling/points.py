"""What a hand of any size scores in a kernel."""

from functools import cache
from itertools import combinations_with_replacement, permutations

import numpy as np
from numpy.typing import NDArray

from cutcard.core.cards import BARE_RANKS
from cutcard.cribbage.engine.ranks import JACK, NO_SUIT, rank_of, suit_of
from cutcard.cribbage.rules.show import count_show
from cutcard.kernels.arrays import Ints
from cutcard.kernels.jit import lean_kernel

Bytes = NDArray[np.uint8]

RANKS = len(BARE_RANKS)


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
def show_points(cards: Ints, size: int, starter: int, is_crib: bool, by_rank: Bytes) -> int:
    """What the first `size` cards score with the starter. `by_rank` is `points_by_rank`, flat."""
    index, suit, cut_suit = rank_of(starter), suit_of(cards[0]), suit_of(starter)
    points, is_flush = 0, suit != NO_SUIT
    for place in range(size):
        card = cards[place]
        index = index * RANKS + rank_of(card)
        is_flush = is_flush and suit_of(card) == suit
        if rank_of(card) == JACK and suit_of(card) == cut_suit != NO_SUIT:
            points += 1
    if is_flush and suit == cut_suit:
        points += size + 1
    elif is_flush and not is_crib:
        points += size
    return points + int(by_rank[index])
