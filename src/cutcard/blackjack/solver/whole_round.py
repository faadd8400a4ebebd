"""The best value of a round against the upcards, in one call of a kernel.

It takes the same steps as `Analysis`, but keeps nothing for Python to read. That is quicker, and
lets many threads solve at once.
"""

import threading
from typing import NamedTuple

import numpy as np

from cutcard.blackjack.model.compositions import (
    EVERY_HAND,
    HAND_COUNT,
    HANDS,
    OPENING_ORDERS,
    OPENINGS,
    PAIR_OPENINGS,
    RANKS,
    Hands,
    Numbers,
)
from cutcard.blackjack.model.dealer import Upcards
from cutcard.blackjack.model.model import Model, model_of
from cutcard.blackjack.model.moves import SPLIT, MovePlan
from cutcard.blackjack.model.payoffs import REAL
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.solver.dealer import (
    DealerOdds,
    MixScale,
    StandValues,
    count_ways,
    plain_scale,
)
from cutcard.blackjack.solver.first_moves import (
    Early,
    Worth,
    blank_worth,
    choose_after_split,
    early_of,
    fill_worth,
)
from cutcard.blackjack.solver.plays import MoveValues, blank_play, follow_plan, value_standing
from cutcard.blackjack.solver.resplits import EVERY_HEAD, passes_for
from cutcard.blackjack.solver.scratch import Scratch, scratch
from cutcard.blackjack.solver.shoes import limits_to_analyse
from cutcard.blackjack.solver.splits import FINDINGS, PLANNED, SplitJob, value_splits
from cutcard.blackjack.solver.stages import dealer_odds
from cutcard.kernels.arrays import Flags, Floats
from cutcard.kernels.jit import step, summing_kernel

_STAKES = np.array([REAL], np.int64)


class _Round(NamedTuple):
    early: Early
    scale: MixScale
    plan: MovePlan
    opening: Flags
    after_split: Flags
    openings: Numbers = OPENINGS
    every_hand: Numbers = EVERY_HAND


def is_plain(model: Model) -> bool:
    """Whether all hands are played in one style, for one kind of stake, and are not tied."""
    return len(model.legal[0].styles) == len(model.payoffs.row) == 1 and not model.ties


class _Arrays(threading.local):
    """Each thread's own. The kernel overwrites them, so nothing passes from call to call."""

    def __init__(self) -> None:
        self.hand_ways, self.play = np.empty(HAND_COUNT), blank_play()
        self.standing = StandValues(np.empty(HAND_COUNT), np.empty((1, HAND_COUNT)))
        self.worth = blank_worth(len(OPENINGS))
        self.first_moves = np.zeros((1, RANKS, RANKS), np.int32)
        self.plans = MovePlan(*np.zeros((2, 1, HAND_COUNT), np.uint16))


_ARRAYS = _Arrays()


def plain_value(
    rules: Rules, shoe: Floats, upcards: Upcards, natural: tuple[float, float]
) -> float:
    """For rules that are plain. `shoe` lacks the upcards."""
    model, own, (reciprocals, scale) = model_of(rules), _ARRAYS, plain_scale(shoe)
    legal, dealer = model.legal[upcards.column], dealer_odds(model, shoe, upcards, own.hand_ways)
    passes = passes_for(rules, limits_to_analyse(rules, shoe, upcards), REAL, (EVERY_HEAD,) * RANKS)
    found = np.empty((len(passes.rank), RANKS, len(FINDINGS)))
    splits = SplitJob(passes, _STAKES, own.first_moves, own.plans, 0, reciprocals, found)
    early, room = early_of(model, upcards, REAL, natural), scratch(len(model.payoffs.most))
    asked = _Round(early, scale, legal.plans[0], legal.opening, legal.after_split)
    return _best_value(HANDS, dealer, asked, splits, own.standing, own.play, own.worth, room)


@summing_kernel
def _best_value(
    hands: Hands,
    dealer: DealerOdds,
    asked: _Round,
    splits: SplitJob,
    standing: StandValues,
    play: MoveValues,
    worth: Worth,
    room: Scratch,
) -> float:
    _clear(standing, play, splits)
    count_ways(hands, dealer.shoe, dealer.hand_ways)
    # Bare constants would have the kernels below compiled again, just for those values.
    real, yes, no = int(np.int64(REAL)), bool(np.bool_(True)), bool(np.bool_(False))
    plan, starts, among = asked.plan, asked.openings, asked.every_hand
    count = value_standing(
        hands, dealer, asked.scale, plan.moves, real, 1 << real, starts, among, standing, room
    )
    follow_plan(hands, dealer.payoffs, standing, room.reached[:count], plan, real, yes, play)
    fill_worth(hands, dealer, asked.early, splits.reciprocals, standing, play, starts, no, worth)
    choose_after_split(asked.after_split, standing, play, splits.first_moves[0])
    for hand in range(HAND_COUNT):
        splits.plans.moves[0, hand] = play.choice.moves[hand]
        splits.plans.after_double[0, hand] = play.choice.after_double[hand]
    value_splits(hands, dealer, splits, standing, play, room)
    _add_splits(splits, worth.values)
    return _sum_best(asked.opening, worth)


@step
def _clear(standing: StandValues, play: MoveValues, splits: SplitJob) -> None:
    """A hand that the shoe cannot deal is never valued, and must count as nothing."""
    for hand in range(HAND_COUNT):
        standing.chance[hand] = standing.values[REAL, hand] = play.doubled[hand] = 0
        play.stand[hand] = play.hit[hand] = play.double[hand] = play.best[hand] = 0
    for number in range(len(splits.found)):
        for second in range(RANKS):
            splits.found[number, second, PLANNED] = 0


@step
def _add_splits(splits: SplitJob, values: Floats) -> None:
    for pair in PAIR_OPENINGS:
        values[pair, SPLIT] = 0
    for number, rank in enumerate(splits.passes.rank):
        for second in range(RANKS):
            values[PAIR_OPENINGS[rank], SPLIT] += splits.found[number, second, PLANNED]


@step
def _sum_best(legal: Flags, worth: Worth) -> float:
    total = 0.0
    for opening, orders in enumerate(OPENING_ORDERS):
        best = -np.inf
        for move, value in enumerate(worth.values[opening]):
            best = max(best, value) if legal[opening, move] else best
        total += orders * (best - worth.lost_at_peek[opening])
    return total
