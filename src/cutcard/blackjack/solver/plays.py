"""What hitting and doubling are worth, from the largest hands back to the smallest.

Every value here is multiplied by the chance of the hand's cards in one order. So drawing a card
is a plain sum over the hands it can make, and nothing is ever divided.
"""

from typing import NamedTuple

import numpy as np

from cutcard.blackjack.solver.dealer import Dealer, Scale, shortfalls, stake_of
from cutcard.blackjack.solver.hands import BUST, RANKS, Floats, Hands, Ints
from cutcard.core.jit import kernel

MOVES = ("stand", "hit", "double", "split", "surrender")
STAND, HIT, DOUBLE, SPLIT, SURRENDER = range(len(MOVES))
# A plan gives each hand the set of moves to choose from, as bits.
MAY_STAND, MAY_HIT, MAY_DOUBLE = 1 << STAND, 1 << HIT, 1 << DOUBLE
_PLAYED, _DOUBLED = 1, 2


class Play(NamedTuple):
    """Values by hand number. Those of hands that were not reached are undefined."""

    reached: Ints  # Ascending.
    stake: Floats
    values: Floats  # [hand, STAND | HIT | DOUBLE]
    best: Floats
    choice: Ints  # The plan that takes only the best move.


@kernel
def play_hands(
    hands: Hands, dealer: Dealer, scale: Scale, plan: Ints, starts: Ints, charlie: int
) -> Play:
    """Value the moves that the plan allows, for every hand that it can reach from the starts."""
    count = len(plan)
    reached, standing = _explore(hands, dealer, plan, starts, charlie)
    play = Play(
        reached, np.zeros(count), np.zeros((count, 3)), np.zeros(count), np.zeros(count, np.int32)
    )
    for hand in reached:
        play.stake[hand] = play.values[hand, STAND] = stake_of(hands, dealer, scale, hand)
    for place, shortfall in enumerate(shortfalls(hands, dealer, scale, standing)):
        play.values[standing[place], STAND] -= shortfall
    choose_moves(hands, plan, play)
    return play


@kernel
def _explore(
    hands: Hands, dealer: Dealer, plan: Ints, starts: Ints, charlie: int
) -> tuple[Ints, Ints]:
    """The hands that can come up, and those of them that may have to face the dealer."""
    how = np.zeros(len(plan), np.int32)
    reached, standing = np.empty(len(plan), np.int32), np.empty(len(plan), np.int32)
    reaches = stands = 0
    for hand in starts:
        how[hand] = _PLAYED
    for hand in range(len(plan)):
        if how[hand] == 0 or dealer.hand_ways[hand] == 0:
            continue
        moves = plan[hand] if how[hand] & _PLAYED else 0
        reached[reaches] = hand
        reaches += 1
        if (moves & MAY_STAND or how[hand] & _DOUBLED) and not 0 < charlie <= hands.size[hand]:
            standing[stands] = hand
            stands += 1
        onward = (_PLAYED if moves & MAY_HIT else 0) | (_DOUBLED if moves & MAY_DOUBLE else 0)
        for rank in range(RANKS if onward else 0):
            if hands.after[hand, rank] == BUST:
                break
            how[hands.after[hand, rank]] |= onward
    return reached[:reaches], standing[:stands]


@kernel
def choose_moves(hands: Hands, plan: Ints, play: Play) -> None:
    """Given what standing is worth, fill in the rest of the play. A tie goes to the safer move."""
    for place in range(len(play.reached) - 1, -1, -1):
        hand = play.reached[place]
        bust, hit, one_card = play.stake[hand], 0.0, 0.0
        for rank in range(RANKS):
            larger = hands.after[hand, rank]
            if larger == BUST:
                break
            bust -= play.stake[larger]
            hit += play.best[larger]
            one_card += play.values[larger, STAND]
        play.values[hand, HIT] = hit - bust
        play.values[hand, DOUBLE] = 2 * (one_card - bust)
        play.best[hand] = -np.inf
        for move in range(DOUBLE + 1):
            if plan[hand] >> move & 1 and play.values[hand, move] > play.best[hand]:
                play.best[hand], play.choice[hand] = play.values[hand, move], 1 << move


@kernel
def count_orders(after: Ints, hits: np.ndarray, orders: Floats) -> None:
    """Add to each hand's orders those by which smaller hands that hit draw to it."""
    for hand in range(len(orders)):
        for rank in range(RANKS if hits[hand] else 0):
            if after[hand, rank] != BUST:
                orders[after[hand, rank]] += orders[hand]
