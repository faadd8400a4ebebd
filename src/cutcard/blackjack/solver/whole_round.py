"""The best value of a round against the upcards, in one call of a kernel.

It takes the same steps as `Analysis`, but keeps nothing for Python to read. That is quicker, and
lets many threads solve at once. The same kernels take one shoe, or a shoe in each lane of a vector.
"""

import threading
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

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
from cutcard.blackjack.solver.shoes import limits_to_analyse, upcards_from
from cutcard.blackjack.solver.splits import FINDINGS, PLANNED, SplitJob, value_splits
from cutcard.blackjack.solver.stages import dealer_odds
from cutcard.blackjack.solver.vectors import LANES, larger
from cutcard.kernels.arrays import Flags, Floats
from cutcard.kernels.jit import step, summing_kernel
from cutcard.kernels.vectors import as_vectors, in_lanes

_STAKES = np.array([REAL], np.int64)
# Fewer shoes than this are solved sooner one by one.
_WORTH_LANES = 7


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


class _Tables(NamedTuple):
    """The kernel overwrites them, so nothing passes from call to call."""

    hand_ways: Floats
    standing: StandValues
    play: MoveValues
    worth: Worth
    first_moves: NDArray[Any]
    plans: MovePlan
    value: Floats


class _Own(threading.local):
    """Each thread's tables."""

    def __init__(self) -> None:
        self.for_one = _Tables(
            np.zeros(HAND_COUNT),
            StandValues(np.zeros(HAND_COUNT), np.zeros((1, HAND_COUNT))),
            blank_play(),
            blank_worth(len(OPENINGS)),
            np.zeros((1, RANKS, RANKS), np.int32),
            MovePlan(*np.zeros((2, 1, HAND_COUNT), np.uint16)),
            np.zeros(1),
        )

    def for_many(self, room: Scratch) -> tuple[_Tables, Scratch]:
        if not hasattr(self, "_wide"):
            narrow = self.for_one._replace(first_moves=self.for_one.first_moves.astype(np.uint16))
            self._wide = _widened(narrow), _widened(room.split_scale), _widened(room.misses)
        tables, split_scale, misses = self._wide
        return tables, room._replace(split_scale=split_scale, misses=misses)


_OWN = _Own()


def _widened(tables: Any) -> Any:
    """The same in every lane."""
    if isinstance(tables, np.ndarray):
        return in_lanes(np.broadcast_to(tables[..., None], (*tables.shape, LANES)))
    return tables._make(map(_widened, tables))


def plain_values(rules: Rules, shoes: Sequence[Floats], natural: tuple[float, float]) -> Floats:
    """For rules that are plain, and at most `LANES` shoes. An exposed natural is left out."""
    # Shoes can go together if their pairs may be split equally far.
    groups = defaultdict[tuple[Upcards, tuple[int, ...]], list[tuple[int, float, Floats]]](list)
    for place, shoe in enumerate(shoes):
        for chance, upcards, rest in upcards_from(model_of(rules), shoe):
            groups[upcards, limits_to_analyse(rules, rest, upcards)].append((place, chance, rest))
    values = np.zeros(len(shoes))
    for (upcards, limits), group in groups.items():
        for together in [group] if len(group) >= _WORTH_LANES else zip(group):
            places, chances, rests = zip(*together, strict=True)
            found = _against(rules, rests, upcards, limits, natural)
            for place, chance, value in zip(places, chances, found, strict=False):
                values[place] += chance * value
    return values


def _against(
    rules: Rules,
    shoes: Sequence[Floats],
    upcards: Upcards,
    limits: tuple[int, ...],
    natural: tuple[float, float],
) -> list[float]:
    """The value in each lane. The shoes lack the upcards."""
    model, passes = model_of(rules), passes_for(rules, limits, REAL, (EVERY_HEAD,) * RANKS)
    own, room = _OWN.for_one, scratch(len(model.payoffs.most))
    shoe, found = shoes[0], np.zeros((len(passes.rank), RANKS, len(FINDINGS)))
    scale = plain_scale(shoe)
    if len(shoes) > 1:
        (own, room), found = _OWN.for_many(room), _widened(found)
        reciprocals = _side_by_side([plain_scale(each).of_mix for each in shoes])
        shoe, scale = _side_by_side(shoes), scale._replace(of_mix=reciprocals)
    legal, dealer = model.legal[upcards.column], dealer_odds(model, shoe, upcards, own.hand_ways)
    splits = SplitJob(passes, _STAKES, own.first_moves, own.plans, 0, scale.of_mix, found)
    early = early_of(model, upcards, REAL, natural)
    asked = _Round(early, scale, legal.plans[0], legal.opening, legal.after_split)
    _best_value(HANDS, (dealer, asked, splits, own.standing, own.play, own.worth, room, own.value))
    return list(own.value.view(np.float64))


def _side_by_side(columns: Sequence[Floats]) -> Floats:
    """Each in its own lane. The lanes that are left over repeat the first."""
    return in_lanes(np.array([*columns, *[columns[0]] * (LANES - len(columns))]).T)


@summing_kernel
def _best_value(hands: Hands, given: tuple[Any, ...]) -> None:
    dealer, asked, splits, standing, play, worth, room, value = as_vectors(given)
    _clear(standing, play, splits)
    count_ways(hands, dealer.shoe, dealer.hand_ways)
    # Bare constants would have the kernels below compiled again, just for those values.
    real, yes, no = int(np.int64(REAL)), bool(np.bool_(True)), bool(np.bool_(False))
    plan = MovePlan(splits.plans.moves[0], splits.plans.after_double[0])
    starts, among = asked.openings, asked.every_hand
    _copy_plan(asked.plan, plan)
    count = value_standing(
        hands, dealer, asked.scale, plan.moves, real, 1 << real, starts, among, standing, room
    )
    follow_plan(hands, dealer.payoffs, standing, room.reached[:count], plan, real, yes, play)
    fill_worth(hands, dealer, asked.early, splits.reciprocals, standing, play, starts, no, worth)
    choose_after_split(asked.after_split, standing, play, splits.first_moves[0])
    _copy_plan(play.choice, plan)
    value_splits(hands, dealer, splits, standing, play, room)
    _add_splits(splits, worth.values)
    value[0] = _sum_best(asked.opening, worth)


@step
def _copy_plan(source: MovePlan, plan: MovePlan) -> None:
    for hand in range(HAND_COUNT):
        plan.moves[hand], plan.after_double[hand] = source.moves[hand], source.after_double[hand]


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
            best = larger(value, best) if legal[opening, move] else best
        total += orders * (best - worth.lost_at_peek[opening])
    return total
