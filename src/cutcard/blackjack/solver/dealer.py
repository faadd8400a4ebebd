"""What standing is worth: the dealer's draws, summed over every way that they can end.

The chance that the next cards are a given sequence is a product of two things. Its *ways* count
the cards that could fill each place, and its *scale* divides by the ways to deal any sequence.
A split changes only the scale (see `splits`), which is why the two are kept apart.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cutcard.blackjack.hand import TWENTY_ONE
from cutcard.blackjack.solver.hands import (
    ACE,
    EMPTY,
    HAND_COUNT,
    HANDS,
    RANKS,
    Floats,
    Hands,
    Ints,
    Numbers,
)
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
# A shape is a number of cards of one rank and a number of others. Aces make the most shapes.
_MOST_SHAPES = len(set(zip(HANDS.counts[:, ACE].tolist(), HANDS.size.tolist(), strict=True)))
_NO_ROW = -1


class Endings(NamedTuple):
    """The sets of cards that bring an upcard to 17 or more without busting, highest first."""

    drawn: Numbers
    orders: Floats  # In how many orders the dealer would draw it.
    total: Ints


class Dealer(NamedTuple):
    """An upcard and a shoe, with the endings that the shoe can deal.

    Small whole numbers are exact in single precision, where they take half the cache.
    """

    shoe: Floats
    peeks_for: int  # The hole card that would end the round before play, or NO_PEEK.
    hand_ways: Floats  # By hand number.
    drawn: NDArray[np.float32]  # [rank, ending]
    shape: Numbers  # [rank, ending]: where the ending's shape is in a scale for that rank.
    cost: NDArray[np.float32]  # [line, ending]: how far short of a win it leaves that total.
    matter: Ints  # By line: the endings past this many cost it nothing.
    # Row n has the ways to deal each ending, in all its orders, with the n-card hand stems[n].
    ways: Floats
    stems: Numbers
    # Hands of one shape share a row that has the scale of each ending together with them.
    scales: Floats
    row_of_shape: Ints


class Scale(NamedTuple):
    """What turns ways into a chance."""

    rank: int
    of_shape: Floats  # At SPAN × the cards of that rank + the other cards.


def seat_dealer(endings: Endings, shoe: Floats, peeks_for: int) -> Dealer:
    width = len(endings.drawn) // _STRIDE * _STRIDE + _STRIDE
    # Rows start on a cache line, so that no vector load straddles two.
    memory = np.empty((_SIZES + _MOST_SHAPES) * width + 8)
    start = -memory.__array_interface__["data"][0] % 64 // 8
    rows = memory[start : start - 8].reshape(-1, width)
    rows[0] = 0
    dealer = Dealer(
        shoe,
        peeks_for,
        hand_ways=np.empty(HAND_COUNT),
        drawn=np.zeros((RANKS, width), np.float32),
        shape=np.zeros((RANKS, width), np.uint16),
        cost=np.zeros((_LINES, width), np.float32),
        matter=np.zeros(_LINES, np.int32),
        ways=rows[:_SIZES],
        stems=np.zeros(_SIZES, np.uint16),
        scales=rows[_SIZES:],
        row_of_shape=np.empty(_SIZES * SPAN, np.int32),
    )
    _keep_possible(HANDS, endings, dealer)
    return dealer


@entry
def _keep_possible(hands: Hands, endings: Endings, dealer: Dealer) -> None:
    dealer.hand_ways[EMPTY] = 1.0
    for hand in range(1, HAND_COUNT):
        choices = _choices_of_top(hands, dealer, np.uint16(hand))
        dealer.hand_ways[hand] = dealer.hand_ways[hands.stem[hand]] * choices
    kept = 0
    for ending in range(len(endings.drawn)):
        cards, result = endings.drawn[ending], endings.total[ending]
        if dealer.hand_ways[cards] == 0:
            continue
        dealer.ways[0, kept] = endings.orders[ending] * dealer.hand_ways[cards]
        for rank in range(RANKS):
            dealer.drawn[rank, kept] = hands.counts[cards, rank]
            dealer.shape[rank, kept] = _shape(hands, cards, rank)
        for line in range(_LINES):
            if STIFF + line <= result:
                dealer.cost[line, kept] = 1.0 if STIFF + line == result else 2.0
                dealer.matter[line] = kept // _STRIDE * _STRIDE + _STRIDE
        kept += 1


@step
def stake_of(hands: Hands, dealer: Dealer, scale: Scale, hand: np.uint16) -> float:
    """The chance of the hand's cards in one order, and of a peek that lets it be played."""
    shape = _shape(hands, hand, scale.rank)
    share = scale.of_shape[shape]
    if dealer.peeks_for != NO_PEEK:
        holes = dealer.shoe[dealer.peeks_for] - hands.counts[hand, dealer.peeks_for]
        share -= holes * scale.of_shape[shape + (SPAN if dealer.peeks_for == scale.rank else 1)]
    stake: float = dealer.hand_ways[hand] * share
    return stake


@step
def face_dealer(
    hands: Hands, dealer: Dealer, scale: Scale, standing: Numbers, values: Floats
) -> None:
    """Take from the value of each of these hands, in ascending order, all that is not a win."""
    for shape in range(len(dealer.row_of_shape)):
        dealer.row_of_shape[shape] = _NO_ROW
    rows = 0
    for hand in standing:
        shape = _shape(hands, hand, scale.rank)
        if dealer.row_of_shape[shape] == _NO_ROW:
            dealer.row_of_shape[shape] = rows
            beyond = scale.of_shape[shape:]
            for ending in range(dealer.matter[0]):
                dealer.scales[rows, ending] = beyond[dealer.shape[scale.rank, ending]]
            rows += 1
        _grow_stems(hands, dealer, hand)
        values[hand] -= _shortfall(hands, dealer, hand, dealer.row_of_shape[shape])


@step
def _grow_stems(hands: Hands, dealer: Dealer, hand: np.uint16) -> None:
    """Bring the ways up to the hand's stem. Most rows are right from the hand before."""
    known, stem = hands.size[hand] - 1, hands.stem[hand]
    while dealer.stems[known] != stem:
        dealer.stems[known] = stem
        known, stem = known - 1, hands.stem[stem]
    for size in range(known + 1, hands.size[hand]):
        stem = dealer.stems[size]
        rank, choices = hands.top[stem], np.float32(_choices_of_top(hands, dealer, stem))
        for ending in range(dealer.matter[_line(hands.hard[stem])]):
            left = choices - dealer.drawn[rank, ending]
            dealer.ways[size, ending] = dealer.ways[size - 1, ending] * left


@step
def _shortfall(hands: Hands, dealer: Dealer, hand: np.uint16, row: int) -> float:
    stem, line = hands.size[hand] - 1, _line(hands.total[hand])
    rank, choices = hands.top[hand], np.float32(_choices_of_top(hands, dealer, hand))
    shortfall = 0.0
    for ending in range(dealer.matter[line]):
        cost = (choices - dealer.drawn[rank, ending]) * dealer.cost[line, ending]
        shortfall += dealer.ways[stem, ending] * dealer.scales[row, ending] * cost
    return shortfall


@step
def _choices_of_top(hands: Hands, dealer: Dealer, hand: np.uint16) -> float:
    """How many cards of the shoe could be the hand's highest, once its others are out."""
    rank = hands.top[hand]
    choices: float = dealer.shoe[rank] - hands.counts[hand, rank] + 1
    return choices


@step
def _shape(hands: Hands, hand: np.uint16, rank: int) -> int:
    shape: int = (SPAN - 1) * hands.counts[hand, rank] + hands.size[hand]
    return shape


@step
def _line(total: int) -> int:
    """All stiff totals fare alike, and share the first line."""
    return total - STIFF if total > STIFF else 0
