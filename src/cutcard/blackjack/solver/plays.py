"""What hitting and doubling are worth, from the largest hands back to the smallest.

Every value here is multiplied by the chance of the hand's cards in one order. So drawing a card
is a plain sum over the hands it can make, and nothing is ever divided.
"""

from typing import NamedTuple

import numpy as np

from cutcard.blackjack.model.compositions import HAND_COUNT, Hands, Numbers
from cutcard.blackjack.model.moves import MAY_DOUBLE, MAY_HIT, MAY_RESCUE, MAY_STAND, MovePlan
from cutcard.blackjack.model.payoffs import REAL, Payoffs
from cutcard.blackjack.solver.dealer import DealerOdds, MixScale, StandValues, face_dealer
from cutcard.blackjack.solver.scratch import Scratch
from cutcard.kernels.arrays import Flags, Floats
from cutcard.kernels.jit import step, summing_kernel
from cutcard.kernels.vectors import of_any_lane, where

# Moves this close are equal but for rounding, and the first is taken. A split's value can
# depend on which, so it is not left to chance.
TIE = 1e-12
# How a hand is reached: as bits, the kinds of stake that a double left on it, and then this one.
_PLAYED = 16
_STANDS = np.uint16(MAY_STAND)


class MoveValues(NamedTuple):
    """Values by hand number, for one unit of one kind of stake."""

    stand: Floats
    hit: Floats
    double: Floats
    best: Floats
    doubled: Floats  # Per unit of real stake, for a hand that a double has just drawn to.
    choice: MovePlan  # The plan that takes only the best move.


def blank_play() -> MoveValues:
    stand, hit, double, best, doubled = np.zeros((5, HAND_COUNT))
    moves, after_double = np.full((2, HAND_COUNT), MAY_STAND, np.uint16)
    return MoveValues(stand, hit, double, best, doubled, MovePlan(moves, after_double))


@summing_kernel
def value_standing(
    hands: Hands,
    dealer: DealerOdds,
    scale: MixScale,
    moves: Numbers,
    stake: int,
    stakes: int,
    starts: Numbers,
    among: Numbers,
    standing: StandValues,
    room: Scratch,
) -> int:
    """Value standing on every hand that those moves can reach from the starts.

    They are played for `stake`, and valued for each kind of stake whose bit is in `stakes`.
    `among` is ascending and has them all. Returns how many there are, and lists them at the start
    of `room.reached`.
    """
    for hand in starts:
        room.how[hand] = _PLAYED
    count = 0
    for hand in among:
        how = room.how[hand]
        if how == 0:
            continue
        room.how[hand] = 0
        if not of_any_lane(dealer.hand_ways[hand] != 0):
            continue
        open_moves = of_any_lane(moves[hand]) if how & _PLAYED else 0
        room.reached[count] = hand
        room.stakes[hand] = how & ~_PLAYED | (stakes if open_moves & MAY_STAND else 0)
        count += 1
        onward = _PLAYED if open_moves & MAY_HIT else 0
        for kind in range(len(standing.values) if open_moves & MAY_DOUBLE else 0):
            onward |= (dealer.payoffs.doubled[stake, hand, kind] > 0) << kind
        for rank in range(hands.draws[hand] if onward else 0):
            room.how[hands.after[hand, rank]] |= onward
    face_dealer(hands, dealer, scale, room.reached[:count], standing, room)
    return count


@summing_kernel
def follow_plan(
    hands: Hands,
    payoffs: Payoffs,
    standing: StandValues,
    reached: Numbers,
    plan: MovePlan,
    stake: int,
    every_move: bool,
    play: MoveValues,
) -> None:
    """Value the moves of these hands, for a player who takes the best that the plan allows.

    Without `every_move`, drawing is not valued for a hand that must stand.
    """
    for place in range(len(reached) - 1, -1, -1):
        hand = reached[place]
        chance = standing.chance[hand]
        play.stand[hand] = standing.values[stake, hand] + payoffs.bonus[hand] * chance
        if every_move or of_any_lane(plan.moves[hand]) != MAY_STAND:
            _value_draws(hands, payoffs, standing, hand, stake, play)
        _choose_move(plan.moves[hand], hand, TIE * chance, play)
        play.doubled[hand] = standing.values[REAL, hand]
        if payoffs.rescue:
            _choose_rescue(plan.after_double[hand], hand, payoffs, standing, play)


@step
def _value_draws(
    hands: Hands,
    payoffs: Payoffs,
    standing: StandValues,
    hand: np.uint16,
    stake: int,
    play: MoveValues,
) -> None:
    bust, hit, one_card = standing.chance[hand], 0.0, 0.0
    for rank in range(hands.draws[hand]):
        larger = hands.after[hand, rank]
        bust = bust - standing.chance[larger]
        hit += play.best[larger]
        one_card += play.doubled[larger]
    play.hit[hand] = hit + bust * payoffs.bust[stake]
    double = payoffs.doubled[stake, hand, REAL] * (one_card + bust * payoffs.bust[REAL])
    for kind in range(REAL + 1, len(standing.values)):
        one_card = bust * payoffs.bust[kind]
        for rank in range(hands.draws[hand]):
            one_card += standing.values[kind, hands.after[hand, rank]]
        double += payoffs.doubled[stake, hand, kind] * one_card
    play.double[hand] = double


@step
def _choose_move(moves: int, hand: np.uint16, margin: float, play: MoveValues) -> None:
    best, choice = play.stand[hand], _STANDS
    for move, value in ((MAY_HIT, play.hit[hand]), (MAY_DOUBLE, play.double[hand])):
        if of_any_lane(moves) & move:
            takes = _takes(moves, move, value > best + margin)
            best, choice = where(takes, value, best), where(takes, move, choice)
    play.best[hand], play.choice.moves[hand] = best, choice


@step
def _choose_rescue(
    moves: int, hand: np.uint16, payoffs: Payoffs, standing: StandValues, play: MoveValues
) -> None:
    stood, chance = standing.values[REAL, hand], standing.chance[hand]
    rescues = _takes(moves, MAY_RESCUE, (payoffs.rescue - TIE) * chance > stood)
    play.doubled[hand] = where(rescues, payoffs.rescue * chance, stood)
    play.choice.after_double[hand] = where(rescues, MAY_RESCUE, _STANDS)


@step
def _takes(moves: int, move: int, is_better: bool) -> bool:
    return (moves == move) | ((moves & move != 0) & is_better)


@summing_kernel
def count_orders(hands: Hands, hits: Flags, orders: Floats) -> None:
    """Add to each hand's orders those by which smaller hands that hit draw to it."""
    for hand in range(HAND_COUNT):
        for rank in range(hands.draws[hand] if hits[hand] else 0):
            orders[hands.after[hand, rank]] += orders[hand]
