"""What standing is worth: the dealer's draws, summed over every way that they can go.

The terms used here and in the other kernels:

- A *stage* is a set of cards that the dealer has drawn to the upcards, and must draw to again.
  Its *parent* is a stage with one card fewer.
- The chance that the next cards are a given sequence is a product of two things. Its *ways* count
  the cards that could fill each place, and its *scale* divides by the ways to deal any sequence.
  A split changes only the scale (see `splits`), which is why the two are kept apart.
- A scale depends on how many cards of one chosen rank are dealt, and how many others. That pair
  of numbers is the cards' *mix*.

The player's hands that are paid alike face the dealer together, one in each lane of a vector.
When many shoes are solved at once, the lanes are theirs instead: every chance and value in these
kernels is then a vector, and the hands face the dealer one by one.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cutcard.blackjack.model.compositions import EMPTY, HAND_COUNT, HANDS, RANKS, Hands, Numbers
from cutcard.blackjack.model.dealer import NO_PEEK
from cutcard.blackjack.model.payoffs import Payoffs
from cutcard.blackjack.solver.scratch import SPAN, Scratch
from cutcard.blackjack.solver.vectors import LANES, all_of, load
from cutcard.kernels.arrays import Floats
from cutcard.kernels.jit import step, summing_kernel
from cutcard.kernels.vectors import Vector, as_floats, by_width, store

# In a scale, how far a mix moves with one more card of the chosen rank, or of another.
SAME, OTHER = SPAN, 1
# The chosen rank of a scale in which only the number of cards matters, as it does unsplit.
NO_RANK = RANKS
# The row of ways that is all ones. It stands for the parent of the upcard alone.
NO_PARENT = 0
# Each hand's counts in one word, with so many bits for a rank. A lane then takes them in one store.
_BITS = 5
_PACKED = (HANDS.counts @ (1 << _BITS * np.arange(RANKS, dtype=np.int64))).astype(np.uint64)


class Stages(NamedTuple):
    """Those of one column, as columns. A *group* is the stages that have the same total."""

    group_starts: Numbers  # And the end of the last.
    parent_row: Numbers  # Where the parent's ways are kept.
    row: Numbers  # Where its own go. Stages that are no parent share a row that is never read.
    added: Numbers  # The rank that it adds to its parent, or RANKS for the upcard alone.
    drawn: Floats  # [rank, stage]
    before: Floats  # How many cards of the added rank the parent has.
    orders: Floats  # In how many orders the dealer would draw it.
    shortfall: Floats  # [pay row, group, the next card's rank]: 0 unless that card is the last.
    drawn_shortfall: Floats  # [pay row, stage]: the same, summed over the stage's own cards.
    mix: Numbers  # [rank or NO_RANK, stage]: where its mix is in a scale for that rank.
    mixes: Numbers  # [rank or NO_RANK]: every mix that a last card can make, and then zeros.


class DealerOdds(NamedTuple):
    """The upcards and a shoe."""

    shoe: Floats
    peeks_for: int  # The hole card that would end the round before play, or NO_PEEK.
    payoffs: Payoffs
    stages: Stages
    hand_ways: Floats  # By hand number.


class MixScale(NamedTuple):
    """What turns ways into a chance."""

    rank: int
    of_mix: Floats  # At SAME × the cards of that rank + the other cards.


class StandValues(NamedTuple):
    """By hand number. Both are 0 for a hand that the shoe cannot deal."""

    chance: Floats  # Of the hand's cards in one order, and of a peek that lets it be played.
    values: Floats  # [kind of stake, hand]: what a unit that stands wins, times that chance.


def blank_standing(payoffs: Payoffs) -> StandValues:
    return StandValues(np.zeros(HAND_COUNT), np.zeros(payoffs.row.shape))


def plain_scale(shoe: Floats) -> MixScale:
    """By n, one over the ways to deal n of its cards, or 0 if it has too few."""
    return _plain_scale(round(sum(shoe.tolist())))


@lru_cache(maxsize=512)
def _plain_scale(cards: int) -> MixScale:
    reciprocals = np.zeros(2 * SPAN)
    left = np.arange(cards, 0, -1)[: len(reciprocals) - 1]
    reciprocals[: len(left) + 1] = np.cumprod([1, *(1 / left)])
    return MixScale(NO_RANK, reciprocals)


@summing_kernel
def count_ways(hands: Hands, shoe: Floats, ways: Floats) -> None:
    ways[EMPTY] = 1.0
    for hand in range(1, HAND_COUNT):
        parent, rank = hands.parent[hand], hands.top[hand]
        ways[hand] = ways[parent] * (shoe[rank] - hands.counts[parent, rank])


@step
def face_dealer(
    hands: Hands,
    dealer: DealerOdds,
    scale: MixScale,
    reached: Numbers,
    standing: StandValues,
    room: Scratch,
) -> None:
    """Value standing on each of these hands, for the stakes that it needs."""
    payoffs = dealer.payoffs
    take_off_shortfalls = by_width(dealer.shoe[0], _with_hands_in_lanes, _with_shoes_in_lanes)
    for hand in reached:
        standing.chance[hand] = _chance_of(hands, dealer, scale, hand)
    for stake in range(len(standing.values)):
        values = standing.values[stake]
        for hand in reached:
            pay_row = payoffs.row[stake, hand]
            values[hand] = standing.chance[hand] * payoffs.most[pay_row]
            room.queues[pay_row, room.queued[pay_row]] = hand
            room.queued[pay_row] += room.stakes[hand] >> stake & 1
        for pay_row in range(len(payoffs.most)):
            queued, room.queued[pay_row] = room.queued[pay_row], 0
            if payoffs.can_fall_short[pay_row]:
                alike = room.queues[pay_row, :queued]
                take_off_shortfalls(hands, dealer, scale, alike, pay_row, values, room)


@step
def _chance_of(hands: Hands, dealer: DealerOdds, scale: MixScale, hand: np.uint16) -> float:
    mix = _mix(hands, hand, scale.rank)
    share = scale.of_mix[mix]
    if dealer.peeks_for != NO_PEEK:
        holes = dealer.shoe[dealer.peeks_for] - hands.counts[hand, dealer.peeks_for]
        share = (
            share - holes * scale.of_mix[mix + (SAME if dealer.peeks_for == scale.rank else OTHER)]
        )
    chance: float = dealer.hand_ways[hand] * share
    return chance


@step
def _with_shoes_in_lanes(
    hands: Hands,
    dealer: DealerOdds,
    scale: MixScale,
    alike: Numbers,
    pay_row: int,
    values: Floats,
    room: Scratch,
) -> None:
    for hand in alike:
        for rank in range(RANKS):
            store(room.left, rank, dealer.shoe[rank] - hands.counts[hand, rank])
        scales = scale.of_mix[_mix(hands, hand, scale.rank) :]
        lost = _shortfall(dealer.stages, pay_row, scale, scales, room)
        values[hand] -= dealer.hand_ways[hand] * lost


@step
def _with_hands_in_lanes(
    hands: Hands,
    dealer: DealerOdds,
    scale: MixScale,
    alike: Numbers,
    pay_row: int,
    values: Floats,
    room: Scratch,
) -> None:
    for first in range(0, len(alike), LANES):
        batch = alike[first : first + LANES]
        for lane, hand in enumerate(batch):
            _fill_lane(hands, dealer, scale, hand, lane, room)
        for rank in range(RANKS):
            held = load(room.packed, 0) >> _BITS * rank & (1 << _BITS) - 1
            store(room.left, rank, dealer.shoe[rank] - as_floats(held))
        store(room.total, 0, _shortfall(dealer.stages, pay_row, scale, room.scales, room))
        for lane, hand in enumerate(batch):
            values[hand] -= dealer.hand_ways[hand] * room.total[0, lane]


@step
def _fill_lane(
    hands: Hands, dealer: DealerOdds, scale: MixScale, hand: np.uint16, lane: int, room: Scratch
) -> None:
    room.packed[0, lane] = _PACKED[hand]
    own = np.uint64(_mix(hands, hand, scale.rank))
    for mix in dealer.stages.mixes[scale.rank]:
        if mix == 0:
            break
        room.scales[mix, lane] = scale.of_mix[own + mix]


@step
def _shortfall(stages: Stages, pay_row: int, by: MixScale, scales: Floats, room: Scratch) -> Vector:
    total = all_of(0.0)
    for group in range(len(stages.group_starts) - 1):
        total = total + _group_shortfall(stages, group, pay_row, by, scales, room)
    return total


@step
def _group_shortfall(
    stages: Stages, group: int, pay_row: int, by: MixScale, scales: Floats, room: Scratch
) -> Vector:
    """What is lost when the dealer's last card comes to a stage of this group.

    All last cards are summed at once, as if none were of the scale's chosen rank. Then the scale
    of those that are is put right.
    """
    shortfall, chosen, mixes = stages.shortfall[pay_row, group], by.rank, stages.mix[by.rank]
    needs_righting = chosen != NO_RANK and shortfall[chosen] != 0
    of_all_left = total = all_of(0.0)
    for rank in range(RANKS):
        of_all_left = of_all_left + load(room.left, rank) * all_of(shortfall[rank])
    for stage in range(stages.group_starts[group], stages.group_starts[group + 1]):
        choices = load(room.left, stages.added[stage]) - all_of(stages.before[stage])
        ways = load(room.ways, stages.parent_row[stage]) * choices
        store(room.ways, stages.row[stage], ways)
        scale = load(scales, mixes[stage] + OTHER)
        lost = (of_all_left - all_of(stages.drawn_shortfall[pay_row, stage])) * scale
        if needs_righting:
            choices = load(room.left, chosen) - all_of(stages.drawn[chosen, stage])
            error = load(scales, mixes[stage] + SAME) - scale
            lost = lost + choices * all_of(shortfall[chosen]) * error
        total = total + ways * all_of(stages.orders[stage]) * lost
    return total


@step
def _mix(hands: Hands, hand: np.uint16, rank: int) -> int:
    same = 0 if rank == NO_RANK else hands.counts[hand, rank]
    mix: int = (SAME - OTHER) * same + hands.size[hand]
    return mix
