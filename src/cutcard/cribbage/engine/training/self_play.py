"""How the two models learn: by playing deals against each other.

At each decision the chosen move is compared with one rival, which is played out on the same cards.
The gap between their ratings is then moved towards the gap between their results.
"""

import math
from typing import NamedTuple

import numpy as np

from cutcard.cribbage.engine import deals, discard_model, peg_model
from cutcard.cribbage.engine.deals import ByRole, Dice, fraction, holding_of
from cutcard.cribbage.engine.discard_model import Split
from cutcard.cribbage.engine.position import GO, PlayState, fits, is_over, needs_by_role
from cutcard.cribbage.engine.ranks import DEALER, PONE, rank_at, widen
from cutcard.cribbage.engine.shows import CHOICES
from cutcard.cribbage.engine.vectors import Rows, add_to, dot
from cutcard.cribbage.engine.zones import situation
from cutcard.kernels.arrays import Floats, Ints, Singles
from cutcard.kernels.jit import fast_step, kernel, lean_kernel

# A rival that is rated this many points lower is tried e times less often.
_CARD_REACH, _DISCARD_REACH = 0.6, 0.8
# Even the worst rival is tried this often, in case its rating is wrong.
_LEAST_TRIED = 0.08
# How often the deal goes on with the rival, so that the models meet what they would not choose.
_EXPLORING = 0.06
# Points count a little for themselves, so that the models play sensibly in a game that is decided.
_POINTS_WORTH = 0.002
# The rows of the board multiply small differences, and so need longer steps.
_BOARD_PACE, _WORTH_PACE = 0.5, 3.0
# A new row steps as if it had been changed this often. Longer steps would overshoot.
_SETTLING = 1_500
_STARTER = 12


class Learner(NamedTuple):
    """A model with a spare row at its end, and how often each of its rows has been changed."""

    model: Singles
    visits: Singles


def learner_of(model: Singles) -> Learner:
    return Learner(np.pad(model, ((0, 1), (0, 0))), np.zeros(len(model), np.float32))


class Course(NamedTuple):
    """What a round of learning goes by. Both tables are by [what pone needs, the dealer].

    `worth` is pone's when a deal ends so, and `point_worth` is that of one point at that score.
    """

    worth: Singles
    point_worth: Singles
    pace: float


@kernel
def learn(
    pegging: Learner, discards: Learner, course: Course, scores: Ints, count: int, dice: Dice
) -> None:
    """Learn from `count` deals, each from a random row of `scores`: what pone and dealer need."""
    deck, ratings = np.arange(52), np.empty(CHOICES)
    for _ in range(count):
        row = deals.roll(dice, len(scores))
        deals.shuffle_top(deck, 0, _STARTER + 1, dice)
        needs = scores[row, 0], scores[row, 1]
        _learn_from_deal(pegging, discards, course, needs, deck, ratings, dice)


@lean_kernel
def _learn_from_deal(
    pegging: Learner,
    discards: Learner,
    course: Course,
    needs: ByRole,
    deck: Ints,
    ratings: Floats,
    dice: Dice,
) -> None:
    """Pone has the first six cards of the deck, and the dealer the next six."""
    pones = _discard_and_rival(discards.model, deck, widen(PONE), needs, ratings, dice)
    dealers = _discard_and_rival(discards.model, deck, widen(DEALER), needs, ratings, dice)
    pone, dealer = holding_of(deck, 0, pones[0]), holding_of(deck, 6, dealers[0])
    starter = deck[_STARTER]
    end = deals.play_deal(pegging.model, needs, pone, dealer, starter)
    for role, (chosen, rival) in enumerate((pones, dealers)):
        if rival >= 0:
            own, other = holding_of(deck, 6 * role, chosen), holding_of(deck, 6 * role, rival)
            one, two = (other, dealer) if role == PONE else (pone, other)
            rival_end = deals.play_deal(pegging.model, needs, one, two, starter)
            gain = _gain(course, role, needs, end, rival_end)
            where = situation(role, needs[role], needs[1 - role])
            splits = deals.split_of(own), deals.split_of(other)
            _correct_discard(discards, role, where, splits, gain, course.pace)
    shows = deals.hand_show(pone, starter), deals.hand_show(dealer, starter)
    hands = deals.keep_of(pone.kept), deals.keep_of(dealer.kept)
    crib = deals.crib_show(pone, dealer, starter)
    _learn_from_play(
        pegging, course, deals.after_cut(needs, starter), hands, shows, crib, end, ratings, dice
    )


@lean_kernel
def _learn_from_play(
    pegging: Learner,
    course: Course,
    at: PlayState,
    hands: ByRole,
    shows: ByRole,
    crib: int,
    end: ByRole,
    ratings: Floats,
    dice: Dice,
) -> None:
    """`end` is how the deal ends if the model plays on from here."""
    while not is_over(at):
        hand, show, move = hands[at.turn], shows[at.turn], GO
        if fits(at, rank_at(hand, 0)):
            for place, rating in enumerate(peg_model.rate_cards(pegging.model, at, hand, show)):
                ratings[place] = rating
            best, second = _best_and_rival(ratings, widen(4), _CARD_REACH, dice)
            move = rank_at(hand, best)
            if second >= 0:
                rival = rank_at(hand, second)
                after, held = deals.after_move(at, hands, rival)
                left = deals.peg_out(pegging.model, after, held, shows)
                rival_end = deals.after_show(left, shows[0], shows[1] + crib)
                gain = _gain(course, at.turn, needs_by_role(at), end, rival_end)
                error = gain - (ratings[best] - ratings[second])
                rows = peg_model.card_rows(at, hand, move), peg_model.card_rows(at, hand, rival)
                _correct(pegging, rows, peg_model.board_rows(at, show), error * course.pace)
                if fraction(dice) < _EXPLORING:
                    move, end = rival, rival_end
        at, hands = deals.after_move(at, hands, move)


@lean_kernel
def _discard_and_rival(
    model: Singles, deck: Ints, role: int, needs: ByRole, ratings: Floats, dice: Dice
) -> tuple[int, int]:
    where = situation(role, needs[role], needs[1 - role])
    for choice in range(CHOICES):
        split = deals.split_of(holding_of(deck, 6 * role, choice))
        ratings[choice] = discard_model.rate_split(model, role, where, split)
    best, rival = _best_and_rival(ratings, widen(CHOICES), _DISCARD_REACH, dice)
    return (rival, best) if rival >= 0 and fraction(dice) < _EXPLORING else (best, rival)


@fast_step
def _best_and_rival(ratings: Floats, count: int, reach: float, dice: Dice) -> tuple[int, int]:
    """The places of the best move and of another to compare it with, or -1 for no other."""
    best, rival, total = 0, -1, 0.0
    for place in range(count):
        if ratings[place] > ratings[best]:
            best = place
    if ratings[best] == peg_model.GOES_OUT:
        return best, rival
    for place in range(count):
        if place != best and ratings[place] != peg_model.NO_CHOICE:
            odds = (
                np.exp(np.float32((ratings[place] - ratings[best]) / reach)) + _LEAST_TRIED / count
            )
            total += odds
            if fraction(dice) * total < odds:
                rival = place
    return best, rival if fraction(dice) < 2 * total else -1


@fast_step
def _gain(course: Course, role: int, needs: ByRole, end: ByRole, rival_end: ByRole) -> float:
    """How much better one ending is than its rival for this role, in points at this score."""
    points = (end[1] - end[0]) - (rival_end[1] - rival_end[0])
    worth = course.worth[end] - course.worth[rival_end] + _POINTS_WORTH * points
    gain = float(worth / course.point_worth[needs])
    return gain if role == PONE else -gain


@fast_step
def _stride(learner: Learner, row: int) -> float:
    """A row moves less each time that it is changed."""
    learner.visits[row] += 1
    return float(np.float32(1) / np.sqrt(learner.visits[row] + np.float32(_SETTLING)))


@fast_step
def _correct(learner: Learner, rows: tuple[Rows, Rows], board: Rows, amount: float) -> None:
    """A gradient step on the rating of the first rows less that of the second."""
    chosen, rival = rows
    # The features go by the board's old rows, because with the new ones noise would feed itself.
    spare = len(learner.model) - 1
    add_to(learner.model, spare, (spare,), -1.0)
    add_to(learner.model, spare, board, 1.0)
    amount /= max(1.0, math.sqrt(dot(learner.model, board, board)))
    for row in board:
        change = amount * _BOARD_PACE * _stride(learner, row)
        add_to(learner.model, row, chosen, change)
        add_to(learner.model, row, rival, -change)
    for place in range(len(chosen)):
        if chosen[place] != rival[place]:
            add_to(learner.model, chosen[place], (spare,), amount * _stride(learner, chosen[place]))
            add_to(learner.model, rival[place], (spare,), -amount * _stride(learner, rival[place]))


@fast_step
def _correct_discard(
    learner: Learner, role: int, where: int, splits: tuple[Split, Split], gain: float, pace: float
) -> None:
    chosen, rival = splits
    gap = discard_model.rate_split(learner.model, role, where, chosen)
    gap -= discard_model.rate_split(learner.model, role, where, rival)
    amount = (gain - gap) * pace
    rows = discard_model.split_rows(role, chosen), discard_model.split_rows(role, rival)
    _correct(learner, rows, (discard_model.BY_SCORE + where,), amount)
    for half in range(2):
        worths = discard_model.POINT_WORTHS + 2 * where + half
        change = amount * _WORTH_PACE * _stride(learner, worths)
        add_to(learner.model, worths, (discard_model.show_row(chosen) + half,), change)
        add_to(learner.model, worths, (discard_model.show_row(rival) + half,), -change)
