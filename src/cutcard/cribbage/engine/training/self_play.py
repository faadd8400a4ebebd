"""How the models and the networks learn: by playing deals against each other.

At each decision the chosen move is compared with one rival, which is played out on the same cards.
The gap between their ratings is then moved towards the gap between their results.
"""

from typing import NamedTuple

import numpy as np

from cutcard.cribbage.engine import deals
from cutcard.cribbage.engine.deals import ByRole, Dice, fraction, holding_of
from cutcard.cribbage.engine.players import (
    DISCARD_BLUR,
    GOES_OUT,
    NO_CHOICE,
    Model,
    chosen_place,
    rate_cards,
    rate_split,
)
from cutcard.cribbage.engine.position import GO, PlayState, fits, is_over, needs_by_role
from cutcard.cribbage.engine.ranks import DEALER, PONE, rank_at, widen
from cutcard.cribbage.engine.shows import CHOICES
from cutcard.cribbage.engine.training.corrections import Learner, correct_cards, correct_splits
from cutcard.kernels.arrays import Floats, Ints, Singles
from cutcard.kernels.jit import fast_step, kernel, lean_kernel

# A rival that is rated this many points lower is tried e times less often.
_CARD_REACH, _DISCARD_REACH = 0.6, 0.8
# Even the worst rival is tried this often, in case its rating is wrong.
_LEAST_TRIED = 0.08
_STARTER = 12


class Course(NamedTuple):
    """What a round of learning goes by. Both tables are by [what pone needs, the dealer].

    `worth` is pone's when a deal ends so, and `point_worth` is that of one point at that score.
    Each point also counts `own_sake`, so that play is sensible in a game that is decided. The deal
    goes on with the rival as often as `exploring`, so that the models meet what they would avoid.
    `reach` scales how far behind a rival may be rated.
    """

    worth: Singles
    point_worth: Singles
    reach: float
    own_sake: float
    exploring: float
    pace: float


class _Hidden(NamedTuple):
    """What is settled before the lead, the hands aside."""

    shows: ByRole
    crib: int
    luck: int


def seed_from(random: np.random.Generator) -> int:
    return int(random.integers(2**63))


def draw_scores(weights: Floats, random: np.random.Generator) -> Ints:
    """Scores to learn from. `weights` is by what pone and the dealer need, less one."""
    cells = random.choice(weights.size, 200_000, p=weights.ravel() / weights.sum())
    return np.column_stack(np.unravel_index(cells, weights.shape)).astype(np.int64) + 1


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
    pones = _discard_and_rival(discards.model, course, deck, widen(PONE), needs, ratings, dice)
    dealers = _discard_and_rival(discards.model, course, deck, widen(DEALER), needs, ratings, dice)
    pone, dealer = holding_of(deck, 0, pones[0]), holding_of(deck, 6, dealers[0])
    starter, luck = deck[_STARTER], deals.luck_for(pegging.model.mixes, dice)
    end = deals.play_deal(pegging.model, needs, pone, dealer, starter, luck)
    for role, (chosen, rival) in enumerate((pones, dealers)):
        if rival >= 0:
            own, other = holding_of(deck, 6 * role, chosen), holding_of(deck, 6 * role, rival)
            one, two = (other, dealer) if role == PONE else (pone, other)
            rival_end = deals.play_deal(pegging.model, needs, one, two, starter, luck)
            gain = _gain(course, role, needs, end, rival_end)
            splits = deals.split_of(own), deals.split_of(other)
            correct_splits(discards, role, needs, splits, gain, course.pace)
    shows = deals.hand_show(pone, starter), deals.hand_show(dealer, starter)
    hidden = _Hidden(shows, deals.crib_show(pone, dealer, starter), luck)
    at, hands = (
        deals.after_cut(needs, starter),
        (deals.keep_of(pone.kept), deals.keep_of(dealer.kept)),
    )
    _learn_from_play(pegging, course, at, hands, hidden, end, ratings, dice)


@lean_kernel
def _learn_from_play(
    pegging: Learner,
    course: Course,
    at: PlayState,
    hands: ByRole,
    hidden: _Hidden,
    end: ByRole,
    ratings: Floats,
    dice: Dice,
) -> None:
    """`end` is how the deal ends if the model plays on from here."""
    model, (shows, crib, luck) = pegging.model, hidden
    while not is_over(at):
        hand, show, move = hands[at.turn], shows[at.turn], GO
        if fits(at, rank_at(hand, 0)):
            rated = rate_cards(model, at, hand, show)
            for place, rating in enumerate(rated):
                ratings[place] = rating
            chosen = chosen_place(rated, model.mixes, at, luck)
            move, second = (
                rank_at(hand, chosen),
                _rival(ratings[:4], chosen, _CARD_REACH * course.reach, dice),
            )
            if second >= 0:
                rival = rank_at(hand, second)
                after, held = deals.after_move(at, hands, rival)
                left = deals.peg_out(model, after, held, shows, luck)
                rival_end = deals.after_show(left, shows[0], shows[1] + crib)
                gain = _gain(course, at.turn, needs_by_role(at), end, rival_end)
                error = gain - (ratings[chosen] - ratings[second])
                correct_cards(pegging, at, hand, show, (move, rival), error * course.pace)
                if fraction(dice) < course.exploring:
                    move, end = rival, rival_end
        at, hands = deals.after_move(at, hands, move)


@lean_kernel
def _discard_and_rival(
    model: Model, course: Course, deck: Ints, role: int, needs: ByRole, ratings: Floats, dice: Dice
) -> tuple[int, int]:
    chosen, best = 0, -np.inf
    for choice in range(CHOICES):
        split = deals.split_of(holding_of(deck, 6 * role, choice))
        drawn = ratings[choice] = rate_split(model, role, needs, split)
        if model.mixes:  # With this noise, the best is a draw by the odds of the ratings.
            drawn -= DISCARD_BLUR * np.log(-np.log(fraction(dice)))
        if drawn > best:
            chosen, best = choice, drawn
    rival = _rival(ratings, chosen, _DISCARD_REACH * course.reach, dice)
    return (rival, chosen) if rival >= 0 and fraction(dice) < course.exploring else (chosen, rival)


@fast_step
def _rival(ratings: Floats, chosen: int, reach: float, dice: Dice) -> int:
    """The place of another move to compare with the chosen one, or -1 for none."""
    rival, total, least = -1, 0.0, _LEAST_TRIED / len(ratings)
    if ratings[chosen] == GOES_OUT:
        return rival
    for place in range(len(ratings)):
        if place != chosen and ratings[place] != NO_CHOICE:
            odds = np.exp(np.float32((ratings[place] - ratings[chosen]) / reach)) + least
            total += odds
            if fraction(dice) * total < odds:
                rival = place
    return rival if fraction(dice) < 2 * total else -1


@fast_step
def _gain(course: Course, role: int, needs: ByRole, end: ByRole, rival_end: ByRole) -> float:
    """How much better one ending is than its rival for this role, in points at this score."""
    points = (end[1] - end[0]) - (rival_end[1] - rival_end[0])
    worth = course.worth[end] - course.worth[rival_end] + course.own_sake * points
    gain = float(worth / course.point_worth[needs])
    return gain if role == PONE else -gain
