"""What hitting and doubling are worth, from the largest hands back to the smallest.

Every value here is multiplied by the chance of the hand's cards in one order. So drawing a card
is a plain sum over the hands it can make, and nothing is ever divided.
"""

from typing import NamedTuple

import numpy as np

from cutcard.blackjack.solver.dealer import Dealer, Scale, face_dealer, stake_of
from cutcard.blackjack.solver.hands import BUST, HAND_COUNT, RANKS, Flags, Floats, Hands, Ints
from cutcard.blackjack.solver.steps import entry, step

MOVES = ("stand", "hit", "double", "split", "surrender")
STAND, HIT, DOUBLE, SPLIT, SURRENDER = range(len(MOVES))
# A plan gives each hand the set of moves to choose from, as bits.
MAY_STAND, MAY_HIT, MAY_DOUBLE = 1 << STAND, 1 << HIT, 1 << DOUBLE
_PLAYED, _DOUBLED = 1, 2


class Play(NamedTuple):
    """Values by hand number. They are 0 for a hand that the shoe cannot deal."""

    stake: Floats
    stand: Floats
    hit: Floats
    double: Floats
    best: Floats
    choice: Ints  # The plan that takes only the best move.
    # Room to work in: how each hand is reached, the hands reached, and those that may stand.
    how: Ints
    reached: Ints
    standing: Ints


def blank_play() -> Play:
    return Play(*np.zeros((5, HAND_COUNT)), *np.zeros((4, HAND_COUNT), np.int32))


@entry
def play_hands(
    hands: Hands, dealer: Dealer, scale: Scale, plan: Ints, starts: Ints, charlie: int, play: Play
) -> None:
    """Value the moves that the plan allows, for every hand that it can reach from the starts."""
    reached, standing = _explore(hands, dealer, plan, starts, charlie, play)
    for hand in reached:
        play.stake[hand] = play.stand[hand] = stake_of(hands, dealer, scale, hand)
    face_dealer(hands, dealer, scale, standing, play.stand)
    for place in range(len(reached) - 1, -1, -1):
        _choose_move(hands, plan, reached[place], play)


@entry
def follow_plan(hands: Hands, plan: Ints, play: Play) -> None:
    """Value hitting and doubling again, for every hand, under another plan."""
    for hand in range(HAND_COUNT - 1, -1, -1):
        _choose_move(hands, plan, hand, play)


@step
def _explore(
    hands: Hands, dealer: Dealer, plan: Ints, starts: Ints, charlie: int, play: Play
) -> tuple[Ints, Ints]:
    """The hands that can come up, and those of them that may have to face the dealer."""
    reaches = stands = 0
    for hand in starts:
        play.how[hand] = _PLAYED
    for hand in range(HAND_COUNT):
        how = play.how[hand]
        if how == 0:
            continue
        play.how[hand] = 0
        if dealer.hand_ways[hand] == 0:
            continue
        moves = plan[hand] if how & _PLAYED else 0
        play.reached[reaches] = hand
        reaches += 1
        if (moves & MAY_STAND or how & _DOUBLED) and not 0 < charlie <= hands.size[hand]:
            play.standing[stands] = hand
            stands += 1
        onward = (_PLAYED if moves & MAY_HIT else 0) | (_DOUBLED if moves & MAY_DOUBLE else 0)
        for rank in range(RANKS if onward else 0):
            if hands.after[hand, rank] == BUST:
                break
            play.how[hands.after[hand, rank]] |= onward
    return play.reached[:reaches], play.standing[:stands]


@step
def _choose_move(hands: Hands, plan: Ints, hand: int, play: Play) -> None:
    """Value a hand from those that it can draw to. A tie goes to standing, then to hitting."""
    bust, hit, one_card = play.stake[hand], 0.0, 0.0
    for rank in range(RANKS):
        larger = hands.after[hand, rank]
        if larger == BUST:
            break
        bust -= play.stake[larger]
        hit += play.best[larger]
        one_card += play.stand[larger]
    hit, double = hit - bust, 2 * (one_card - bust)
    play.hit[hand], play.double[hand] = hit, double
    moves, best, choice = plan[hand], play.stand[hand], MAY_STAND
    if moves == MAY_HIT or (moves & MAY_HIT and hit > best):
        best, choice = hit, MAY_HIT
    if moves == MAY_DOUBLE or (moves & MAY_DOUBLE and double > best):
        best, choice = double, MAY_DOUBLE
    play.best[hand], play.choice[hand] = best, choice


@entry
def count_orders(after: Ints, hits: Flags, orders: Floats) -> None:
    """Add to each hand's orders those by which smaller hands that hit draw to it."""
    for hand in range(HAND_COUNT):
        for rank in range(RANKS if hits[hand] else 0):
            if after[hand, rank] != BUST:
                orders[after[hand, rank]] += orders[hand]
