"""What a card lays open: how much of what the opponent may hold would answer it in each way."""

from typing import NamedTuple

import numpy as np

from cutcard.cribbage.engine.position import PlayState, peg_points, piled, pips
from cutcard.cribbage.engine.rank_sets import (
    ONES,
    PIPS,
    copies_in,
    fitting,
    scoring,
    sets_of,
    size_of,
    tally_of,
)
from cutcard.cribbage.engine.ranks import KEEPS, rank_at, widen
from cutcard.cribbage.rules.pegging import MAX_COUNT
from cutcard.kernels.arrays import Ints, Singles
from cutcard.kernels.jit import fast_step

# A count this high will probably bring a go.
_CLOSING = 25
_MOST_POINTS = 6
# What an unseen card weighs at most, by the hints about its rank.
_BY_HINT = np.array([3.75, 0, 1.25, 0], np.float32)
_ROUNDING = 0.75


class Replies(NamedTuple):
    """Each is a weight of possible cards. After the first, none of those cards wins at once."""

    winning: int
    losing: int  # the player can answer it by going out
    answered: int  # it scores, and so can the player
    unanswered: int
    points: int  # the weights of the scoring cards, times what they score
    opening: int  # it scores nothing, and the player can
    blocking: int  # the player cannot follow it
    closing: int  # the player can follow it up to a count that will probably bring a go


def _answers() -> tuple[Ints, Ints]:
    """By [count, the last card, a card held], the replies that the card held could follow.

    First are those on which it would score at least so many [points], and then the closing ones.
    """
    count, last, held, reply = np.indices((MAX_COUNT + 1, 13, 13, 13))
    made = count + PIPS[reply] + PIPS[held]
    low, middle, high = np.sort([last, held, reply], axis=0)
    points = 3 * ((middle - low == 1) & (high - middle == 1)) + 2 * (held == reply)
    points = (points + 2 * np.isin(made, (15, MAX_COUNT))) * (made <= MAX_COUNT)
    at_least = points[..., None, :] >= np.arange(_MOST_POINTS + 1)[:, None]
    return sets_of(at_least), sets_of((made >= _CLOSING) & (made <= MAX_COUNT))


_ANSWERS, _CLOSINGS = _answers()


@fast_step
def unseen_tally(at: PlayState, hand: int) -> int:
    """As the mover sees it, but for their own throw."""
    seen = tally_of(hand) + tally_of(at.mover.laid) + tally_of(at.other.laid) + (1 << 4 * at.cut)
    # A supposed hand may be one that the starter rules out. Then none of that rank are unseen.
    too_many = (seen + 3 * ONES) >> 3 & ONES
    return 4 * ONES - (seen & ~(15 * too_many) | 4 * too_many)


@fast_step
def possible_tally(at: PlayState, hand: int, companions: Singles) -> int:
    """What the opponent may hold. The likeliest rank weighs 15 if none of it has been seen."""
    if not at.other.holds:
        return 0
    unseen, laid, tally = unseen_tally(at, hand), np.uint64(at.other.laid - KEEPS), 0
    for rank in range(13):
        weight = companions[1 - at.turn, laid, rank] * _BY_HINT[copies_in(at.other.hints, rank) & 3]
        tally |= int(weight * copies_in(unseen, rank) + _ROUNDING) << 4 * rank
    return tally


@fast_step
def best_answer(pile: int, count: int, rest: int) -> int:
    """The most that a card of `rest` would score, or -1 if none fits."""
    best = -1
    for place in range(3):
        rank = rank_at(rest, place)
        if rank >= 0 and count + pips(rank) <= MAX_COUNT:
            best = max(best, peg_points(pile, count, rank))
    return best


@fast_step
def replies_to(at: PlayState, rank: int, rest: int, needs: int, possible: int) -> Replies:
    """`rest` is the hand that is left, and `needs` what the player needs after this card."""
    pile, count = piled(at.pile, rank), at.total + pips(rank)
    possible &= fitting(count)
    winning, losing, answered, unanswered, points = _scoring_replies(
        pile, count, rest, (needs, at.other.needs), possible & scoring(pile, count)
    )
    quiet, opening, going_out, closing = possible & ~scoring(pile, count), 0, 0, 0
    for place in range(at.mover.holds - 1):
        cell = np.uint64(count), np.uint64(rank), np.uint64(rank_at(rest, place))
        opening |= widen(_ANSWERS[cell[0], cell[1], cell[2], 1])
        going_out |= widen(_ANSWERS[cell[0], cell[1], cell[2], min(needs, _MOST_POINTS)])
        closing |= widen(_CLOSINGS[cell])
    blocking = size_of(quiet & ~fitting(count + pips(rank_at(rest, 0))))
    return Replies(
        winning + blocking * (at.other.needs == 1),
        losing + size_of(quiet & going_out),
        answered,
        unanswered,
        points,
        size_of(quiet & opening & ~going_out),
        blocking * (at.other.needs > 1),
        size_of(quiet & closing & ~opening),
    )


@fast_step
def _scoring_replies(
    pile: int, count: int, rest: int, needs: tuple[int, int], cards: int
) -> tuple[int, int, int, int, int]:
    """The first five of `Replies`, among these cards. `needs` are the player's and theirs."""
    winning = losing = answered = unanswered = points = reply = 0
    while cards:
        while not cards & 15:
            cards, reply = cards >> 4, reply + 1
        weight, after = cards & 15, count + pips(reply)
        answer = best_answer(piled(pile, reply), after, rest)
        made = peg_points(pile, count, reply) + (answer < 0 and after < MAX_COUNT)
        goes_on = made < needs[1]
        winning += weight * (not goes_on)
        losing += weight * (goes_on and answer >= needs[0])
        answered += weight * (goes_on and 0 < answer < needs[0])
        unanswered += weight * (goes_on and answer <= 0)
        points += weight * made * goes_on
        cards -= weight
    return winning, losing, answered, unanswered, points
