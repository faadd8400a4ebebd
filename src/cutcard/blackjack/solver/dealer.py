"""What standing is worth: the dealer's draws, summed over every way he can finish.

The chance that the next cards are a given sequence is a product of two things. Its *ways* count
the cards that could fill each place, and its *scale* divides by the ways to deal any sequence.
A split changes only the scale (see `splits`), which is why the two are kept apart.
"""

from typing import NamedTuple

import numpy as np

from cutcard.blackjack.hand import TWENTY_ONE
from cutcard.blackjack.solver.hands import ACE, EMPTY, HAND_COUNT, HANDS, RANKS, Floats, Hands, Ints
from cutcard.blackjack.solver.steps import entry, step

DEALER_NATURAL = TWENTY_ONE + 1
STIFF = 16
NO_PEEK = -1
# More pips, and so more cards, than a hand and the dealer's draws can hold together.
SPAN = 44
# Sums run over whole multiples of this many endings, so that vector loops have no remainder.
_STRIDE = 16
_LINES = TWENTY_ONE + 1 - STIFF
_SIZES = TWENTY_ONE + 1
_MOST_SHAPES = len(np.unique(HANDS.counts[:, ACE] * _SIZES + HANDS.size))
_NO_ROW = -1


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
    drawn: Floats  # [rank, ending]
    size: Ints
    cost: Floats  # [total − STIFF, ending]: how far short of a win it leaves that total.
    matter: Ints  # By total − STIFF: the endings past this many cost it nothing.
    # Row n has the ways to deal each ending, in all its orders, with the n-card hand stems[n].
    ways: Floats
    stems: Ints
    # Hands of one shape (cards of a scale's rank, and others) share a row of scales by ending.
    scales: Floats
    row_of_shape: Ints


class Scale(NamedTuple):
    """What turns ways into a chance, by the number of cards of `rank` and of other cards."""

    rank: int
    table: Floats


def seat_dealer(endings: Endings, shoe: Floats, peeks_for: int) -> Dealer:
    width = len(endings.drawn) // _STRIDE * _STRIDE + _STRIDE
    dealer = Dealer(
        shoe,
        peeks_for,
        hand_ways=np.empty(HAND_COUNT),
        drawn=_aligned(RANKS, width),
        size=np.zeros(width, np.int32),
        cost=_aligned(_LINES, width),
        matter=np.zeros(_LINES, np.int32),
        ways=_aligned(_SIZES, width),
        stems=np.zeros(_SIZES, np.int32),
        scales=_aligned(_MOST_SHAPES, width),
        row_of_shape=np.empty((_SIZES, _SIZES), np.int32),
    )
    dealer.drawn[:] = dealer.cost[:] = dealer.ways[0] = 0
    _keep_possible(HANDS, endings, dealer)
    return dealer


def _aligned(rows: int, width: int) -> Floats:
    """An empty table that starts on a cache line, so that no vector load straddles two."""
    memory = np.empty(rows * width + 8)
    start = -memory.ctypes.data % 64 // 8
    return memory[start : start + rows * width].reshape(rows, width)


@entry
def _keep_possible(hands: Hands, endings: Endings, dealer: Dealer) -> None:
    dealer.hand_ways[EMPTY] = 1.0
    for hand in range(1, HAND_COUNT):
        smaller = dealer.hand_ways[hands.stem[hand, hands.size[hand] - 1]]
        dealer.hand_ways[hand] = smaller * _choices_of_top(hands, dealer.shoe, hand)
    kept = 0
    for ending in range(len(endings.drawn)):
        cards, result = endings.drawn[ending], endings.total[ending]
        if dealer.hand_ways[cards] == 0:
            continue
        dealer.ways[0, kept] = endings.orders[ending] * dealer.hand_ways[cards]
        dealer.size[kept] = hands.size[cards]
        for rank in range(RANKS):
            dealer.drawn[rank, kept] = hands.counts[cards, rank]
        for line in range(_LINES):
            if STIFF + line <= result:
                dealer.cost[line, kept] = 1.0 if STIFF + line == result else 2.0
                dealer.matter[line] = kept // _STRIDE * _STRIDE + _STRIDE
        kept += 1


@step
def _choices_of_top(hands: Hands, shoe: Floats, hand: int) -> float:
    """How many cards of the shoe could be the hand's highest, once its others are out."""
    rank = hands.top[hand]
    return shoe[rank] - hands.counts[hand, rank] + 1  # type: ignore[no-any-return]


@step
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


@step
def face_dealer(hands: Hands, dealer: Dealer, scale: Scale, standing: Ints, values: Floats) -> None:
    """Take from the value of each of these hands, in ascending order, all that is not a win."""
    for same in range(_SIZES):
        for others in range(_SIZES):
            dealer.row_of_shape[same, others] = _NO_ROW
    rows = 0
    for hand in standing:
        same = hands.counts[hand, scale.rank]
        others = hands.size[hand] - same
        if dealer.row_of_shape[same, others] == _NO_ROW:
            dealer.row_of_shape[same, others] = rows
            _spread_scale(dealer, scale, same, others)
            rows += 1
        _grow_stems(hands, dealer, hand)
        values[hand] -= _shortfall(hands, dealer, hand, dealer.row_of_shape[same, others])


@step
def _spread_scale(dealer: Dealer, scale: Scale, same: int, others: int) -> None:
    row = dealer.row_of_shape[same, others]
    for ending in range(dealer.matter[0]):
        more = np.int32(dealer.drawn[scale.rank, ending])
        # Unsigned, since a signed index is tested for counting from the end.
        place = np.uint32(same + more), np.uint32(others + dealer.size[ending] - more)
        dealer.scales[row, ending] = scale.table[place]


@step
def _grow_stems(hands: Hands, dealer: Dealer, hand: int) -> None:
    """Bring the ways up to the hand less its top card. Most rows are right from the hand before."""
    known = hands.size[hand] - 1
    while dealer.stems[known] != hands.stem[hand, known]:
        known -= 1
    for size in range(known + 1, hands.size[hand]):
        stem = dealer.stems[size] = hands.stem[hand, size]
        rank, choices = hands.top[stem], _choices_of_top(hands, dealer.shoe, stem)
        for ending in range(dealer.matter[_line(hands.hard[stem])]):
            left = choices - dealer.drawn[rank, ending]
            dealer.ways[size, ending] = dealer.ways[size - 1, ending] * left


@step
def _shortfall(hands: Hands, dealer: Dealer, hand: int, row: int) -> float:
    stem, line = hands.size[hand] - 1, _line(hands.total[hand])
    rank, choices = hands.top[hand], _choices_of_top(hands, dealer.shoe, hand)
    shortfall = 0.0
    for ending in range(dealer.matter[line]):
        ways = dealer.ways[stem, ending] * (choices - dealer.drawn[rank, ending])
        shortfall += ways * dealer.scales[row, ending] * dealer.cost[line, ending]
    return shortfall


@step
def _line(total: int) -> int:
    return total - STIFF if total > STIFF else 0
