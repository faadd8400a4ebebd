"""What standing is worth: the dealer's draws, summed over every way he can finish.

The chance that the next cards are a given sequence is a product of two things. Its *ways* count
the cards that could fill each place, and its *scale* divides by the ways to deal any sequence.
A split changes only the scale (see `splits`), which is why the two are kept apart.
"""

from typing import NamedTuple

import numpy as np

from cutcard.blackjack.hand import TWENTY_ONE
from cutcard.blackjack.solver.hands import EMPTY, RANKS, Floats, Hands, Ints
from cutcard.core.jit import kernel

DEALER_NATURAL = TWENTY_ONE + 1
STIFF = 16
NO_PEEK = -1
# More cards than a hand and the dealer can hold together.
SPAN = 40
# Sums run over whole multiples of this many endings, so that vector loops have no remainder.
_STRIDE = 16


class Endings(NamedTuple):
    """The sets of cards that bring an upcard to 17 or more without busting, highest first."""

    drawn: Ints  # A hand number.
    orders: Floats  # In how many orders the dealer would draw it.
    total: Ints


class Dealer(NamedTuple):
    """An upcard and a shoe, with the endings that the shoe can deal."""

    shoe: Floats
    peeks_for: int  # The hole card that would end the round before play, or NO_PEEK.
    hand_ways: Floats  # By hand number.
    ways: Floats  # By ending, in all its orders.
    drawn: Floats  # [rank, ending]
    size: Ints
    cost: Floats  # [total − STIFF, ending]: how far short of a win it leaves that total.
    matter: Ints  # By total − STIFF: the endings past this many cost it nothing.


class Scale(NamedTuple):
    """What turns ways into a chance, by the number of cards of `rank` and of other cards."""

    rank: int
    table: Floats


@kernel
def seat_dealer(hands: Hands, endings: Endings, shoe: Floats, peeks_for: int) -> Dealer:
    hand_ways = np.empty(len(hands.size))
    hand_ways[EMPTY] = 1.0
    for hand in range(1, len(hand_ways)):
        smaller = hands.stem[hand, hands.size[hand] - 1]
        hand_ways[hand] = hand_ways[smaller] * _choices_of_top(hands, shoe, hand)
    width = _padded(len(endings.drawn))
    ways, drawn = np.zeros(width), np.zeros((RANKS, width))
    size = np.zeros(width, np.int32)
    cost = np.zeros((TWENTY_ONE + 1 - STIFF, width))
    matter = np.zeros(len(cost), np.int32)
    kept = 0
    for ending, cards in enumerate(endings.drawn):
        if hand_ways[cards] == 0:
            continue
        ways[kept] = endings.orders[ending] * hand_ways[cards]
        size[kept] = hands.size[cards]
        for rank in range(RANKS):
            drawn[rank, kept] = hands.counts[cards, rank]
        for total in range(STIFF, min(endings.total[ending], TWENTY_ONE) + 1):
            cost[total - STIFF, kept] = 1.0 if total == endings.total[ending] else 2.0
            matter[total - STIFF] = _padded(kept + 1)
        kept += 1
    return Dealer(shoe, peeks_for, hand_ways, ways, drawn, size, cost, matter)


@kernel
def _padded(count: int) -> int:
    return (count + _STRIDE - 1) // _STRIDE * _STRIDE


@kernel
def _choices_of_top(hands: Hands, shoe: Floats, hand: int) -> float:
    """How many cards of the shoe could be the hand's highest, once its others are out."""
    rank = hands.top[hand]
    return shoe[rank] - hands.counts[hand, rank] + 1  # type: ignore[no-any-return]


@kernel
def stake_of(hands: Hands, dealer: Dealer, scale: Scale, hand: int) -> float:
    """The chance of the hand's cards in one order, and of a peek that lets it be played."""
    same = hands.counts[hand, scale.rank]
    others = hands.size[hand] - same
    share = scale.table[same, others]
    if dealer.peeks_for != NO_PEEK:
        holes = dealer.shoe[dealer.peeks_for] - hands.counts[hand, dealer.peeks_for]
        matches = np.int32(dealer.peeks_for == scale.rank)
        share -= holes * scale.table[same + matches, others + 1 - matches]
    return dealer.hand_ways[hand] * share  # type: ignore[no-any-return]


@kernel
def shortfalls(hands: Hands, dealer: Dealer, scale: Scale, standing: Ints) -> Floats:
    """By how much each of these hands, in ascending order, does worse than always winning."""
    width = len(dealer.ways)
    # Row n holds the ways to deal each ending together with the n-card hand stems[n].
    ways = np.empty((TWENTY_ONE + 1, width))
    stems = np.zeros(TWENTY_ONE + 1, np.int32)
    for ending in range(width):
        ways[0, ending] = dealer.ways[ending]
    # Hands of one shape (cards of the scale's rank, and others) share a row of scales.
    row_of = np.zeros((TWENTY_ONE + 1, TWENTY_ONE + 1), np.int32)
    scales = np.empty((min(len(standing), row_of.size // 2) + 1, width))
    rows = 0
    result = np.empty(len(standing))
    for place, hand in enumerate(standing):
        same = hands.counts[hand, scale.rank]
        others = hands.size[hand] - same
        if row_of[same, others] == 0:
            rows += 1
            row_of[same, others] = rows
            _spread_scale(dealer, scale, same, others, scales, rows)
        _grow_stems(hands, dealer, hand, stems, ways)
        result[place] = _shortfall(hands, dealer, hand, ways, scales, row_of[same, others])
    return result


@kernel
def _spread_scale(
    dealer: Dealer, scale: Scale, same: int, others: int, scales: Floats, row: int
) -> None:
    for ending in range(dealer.matter[0]):
        more = np.int32(dealer.drawn[scale.rank, ending])
        scales[row, ending] = scale.table[
            np.uint32(same + more), np.uint32(others + dealer.size[ending] - more)
        ]


@kernel
def _grow_stems(hands: Hands, dealer: Dealer, hand: int, stems: Ints, ways: Floats) -> None:
    """Bring `ways` up to the hand less its top card. Most rows are right from the hand before."""
    known = hands.size[hand] - 1
    while stems[known] != hands.stem[hand, known]:
        known -= 1
    for size in range(known + 1, hands.size[hand]):
        stem = stems[size] = hands.stem[hand, size]
        rank, choices = hands.top[stem], _choices_of_top(hands, dealer.shoe, stem)
        for ending in range(dealer.matter[max(hands.hard[stem] - STIFF, 0)]):
            ways[size, ending] = ways[size - 1, ending] * (choices - dealer.drawn[rank, ending])


def _sum_endings(
    hands: Hands, dealer: Dealer, hand: int, ways: Floats, scales: Floats, row: int
) -> float:
    stem, line = hands.size[hand] - 1, max(hands.total[hand] - STIFF, 0)
    rank, choices = hands.top[hand], _choices_of_top(hands, dealer.shoe, hand)
    total = 0.0
    for ending in range(dealer.matter[line]):
        together = ways[stem, ending] * (choices - dealer.drawn[rank, ending])
        total += together * scales[row, ending] * dealer.cost[line, ending]
    return total


_shortfall = kernel(_sum_endings, fastmath={"reassoc", "contract"})
