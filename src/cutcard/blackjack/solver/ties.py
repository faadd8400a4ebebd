"""The chance that a split leaves the dealer's natural no hand to take a bet from.

Where hands are tied, that is all that a split's value needs beyond the sum of its hands. Each way
in which a hand can be *gone* leaves another shoe for the next hand. The likelier ways are followed
one by one. The others are followed together, on the shoe that they leave on average.
"""

from typing import NamedTuple

import numpy as np

from cutcard.blackjack.model.compositions import DEALT, HAND_COUNT, RANKS, Hands, Numbers
from cutcard.blackjack.model.moves import DOUBLE, HIT, MAY_DOUBLE, MAY_HIT
from cutcard.blackjack.solver.resplits import FIRST, LATER, SECOND
from cutcard.kernels.arrays import Flags, Floats, Ints
from cutcard.kernels.jit import kernel, step

# The error of an average shoe falls with the square of its size, and so may the ways followed.
_LEAST_PER_SQUARE = 4e-8
_NEGLIGIBLE = 1e-13
# A *case* is ten counts of a shoe, and then its chance, the hands that are gone and those held.
_CHANCE, _GONE, _HELD = range(RANKS, RANKS + 3)


class TiedSplit(NamedTuple):
    """How the hands of one pair are played."""

    rank: int
    limit: int
    first_moves: Ints  # [second rank]
    hit_instead: Floats  # [head, second rank]: the share of hands that hit, for their suits.
    moves: Numbers  # By hand.
    is_left: Flags  # By hand: whether it is left to the dealer when it stands.


def is_exact(limit: int) -> bool:
    """With two hands, every way is followed by itself."""
    return limit <= 2


def chance_all_gone(hands: Hands, split: TiedSplit, shoe: Floats, held: int = 2) -> float:
    """`shoe` lacks the first cards of the `held` hands, and both of the dealer's."""
    least = 0.0 if is_exact(split.limit) else _LEAST_PER_SQUARE * float(shoe.sum()) ** 2
    return _all_gone(hands, split, np.append(shoe, (1, 0, held)), least)


@kernel
def _all_gone(hands: Hands, split: TiedSplit, start: Floats, least: float) -> float:
    total, cases = 0.0, [start]
    reach, drawing = np.zeros(HAND_COUNT), np.zeros(HAND_COUNT)
    ways, others = np.empty((HAND_COUNT * RANKS, len(start))), np.empty(len(start))
    playing = _playing(hands, split)
    while cases:
        case = cases.pop()
        cards = case[:RANKS].sum()
        if case[_CHANCE] < _NEGLIGIBLE or cards < 1:
            continue
        may_resplit = case[_HELD] < split.limit
        if may_resplit:
            cases.append(_resplit(case, split.rank, cards))
        _deal_second_card(split, case, cards, may_resplit, reach, drawing)
        if case[_GONE] + 1 == case[_HELD]:
            total += _play(hands, split, playing, case, cards, reach, drawing, ways[:0])[0]
            continue
        others[:] = 0
        for way in ways[: _play(hands, split, playing, case, cards, reach, drawing, ways)[1]]:
            if way[_CHANCE] >= least:
                cases.append(way.copy())
            else:
                _add_to_average(way, others)
        cases.append(others.copy())
    return total


@kernel
def _playing(hands: Hands, split: TiedSplit) -> Ints:
    """In order, the hands of the split that may draw a card."""
    is_reached = np.zeros(HAND_COUNT, np.bool_)
    is_reached[DEALT[split.rank]] = True
    for hand in range(HAND_COUNT):
        draws = hands.size[hand] == 2 or split.moves[hand] & (MAY_HIT | MAY_DOUBLE)
        for rank in range(hands.draws[hand] if is_reached[hand] and draws else 0):
            is_reached[hands.after[hand, rank]] = True
        is_reached[hand] &= bool(draws)
    return np.flatnonzero(is_reached).astype(np.int32)


@kernel
def _resplit(case: Floats, rank: int, cards: float) -> Floats:
    after = case.copy()
    after[_CHANCE] *= max(case[rank], 0) / cards
    after[rank] -= 1
    after[_HELD] += 1
    return after


@step
def _deal_second_card(
    split: TiedSplit, case: Floats, cards: float, may_resplit: bool, hit: Floats, double: Floats
) -> None:
    """Give each hand of two cards the chance that it is dealt and hits, or doubles."""
    head = FIRST if case[_GONE] == 0 else SECOND if case[_GONE] + 1 == case[_HELD] else LATER
    for second in range(RANKS):
        is_kept = not (may_resplit and second == split.rank)
        chance = is_kept * case[_CHANCE] * max(case[second], 0) / cards
        move, hand = split.first_moves[second], DEALT[split.rank, second]
        hit[hand] = chance * (1.0 if move == HIT else split.hit_instead[head, second])
        double[hand] = (chance - hit[hand]) * (move == DOUBLE)


@step
def _play(
    hands: Hands,
    split: TiedSplit,
    playing: Ints,
    case: Floats,
    cards: float,
    reach: Floats,
    doubling: Floats,
    ways: Floats,
) -> tuple[float, int]:
    """The chance that the hand goes, and how many ways it wrote, if `ways` has room for any.

    `reach` and `doubling` start with the hands of two cards, and are left all 0.
    """
    gone, count = 0.0, 0
    for hand in playing:
        hit, double = reach[hand], doubling[hand]
        reach[hand] = doubling[hand] = 0
        if hands.size[hand] > 2 and split.moves[hand] != MAY_HIT:
            hit, double = 0.0, hit * (split.moves[hand] == MAY_DOUBLE)
        left = cards - hands.size[hand] + 1
        for rank in range(RANKS if hit + double > 0 and left >= 1 else 0):
            share = max(case[rank] - hands.counts[hand, rank] + (rank == split.rank), 0) / left
            chance = (hit + double) * share
            if rank < hands.draws[hand]:
                larger = hands.after[hand, rank]
                if split.is_left[larger]:
                    reach[larger] += (
                        hit * share * (split.moves[larger] & (MAY_HIT | MAY_DOUBLE) > 0)
                    )
                    continue
            gone += chance
            if len(ways) and chance > 0:
                _write_way(hands, case, hand, split.rank, rank, chance, ways[count])
                count += 1
    return gone, count


@step
def _write_way(
    hands: Hands, case: Floats, hand: int, head: int, last: int, chance: float, way: Floats
) -> None:
    for rank in range(RANKS):
        way[rank] = case[rank] - hands.counts[hand, rank] + (rank == head) - (rank == last)
    way[_CHANCE], way[_GONE], way[_HELD] = chance, case[_GONE] + 1, case[_HELD]


@step
def _add_to_average(way: Floats, average: Floats) -> None:
    average[_CHANCE] += way[_CHANCE]
    for rank in range(RANKS):
        average[rank] += (way[rank] - average[rank]) * way[_CHANCE] / average[_CHANCE]
    average[_GONE], average[_HELD] = way[_GONE], way[_HELD]
