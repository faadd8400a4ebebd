"""What splitting is worth, with every resplit, for the cost of playing one hand twice.

Summing over the cases of `resplits` changes the scale of a chance, and not its ways.
"""

from typing import NamedTuple

import numpy as np

from cutcard.blackjack.model.compositions import DEALT, HANDS, RANKS, Hands, Numbers
from cutcard.blackjack.model.moves import HIT, STAND, MovePlan
from cutcard.blackjack.rules.hand import TWENTY_ONE
from cutcard.blackjack.solver.dealer import DealerOdds, MixScale, StandValues
from cutcard.blackjack.solver.plays import MoveValues, follow_plan, value_standing
from cutcard.blackjack.solver.resplits import Passes
from cutcard.blackjack.solver.scratch import SPAN, Scratch
from cutcard.kernels.arrays import Floats, Ints
from cutcard.kernels.jit import step, summing_kernel
from cutcard.kernels.vectors import where

# What a pass finds for each hand of two cards: the value of its planned move and of hitting, and
# that of the last kind of stake if a hit makes 21. The last two are for bonuses in one suit.
FINDINGS = PLANNED, HITTING, TO_21 = range(3)
# A pass can reach only the hands with a card of its rank, or with two if it is for a match.
# They are listed one after another, by 2 × rank + matched.
_HOLDERS = [np.flatnonzero(counts > more) for counts in HANDS.counts.T for more in range(2)]
_HOLDERS_FROM = np.cumsum([0, *map(len, _HOLDERS)])


class SplitJob(NamedTuple):
    """The splits to value against one upcard, and how their hands are played, by style."""

    passes: Passes
    stakes: Ints
    first_moves: Ints  # [style, the pair's rank, second rank]
    plans: MovePlan  # [style, hand]. The kernel overwrites the hands of two cards.
    also: int  # The moves, as bits, to value beside each hand's first.
    reciprocals: Floats  # By n, one over the ways to deal n cards.
    found: Floats  # [pass, second rank, finding], times the chance of being dealt the pair.
    holders: Numbers = np.concatenate(_HOLDERS).astype(np.uint16)


@summing_kernel
def value_splits(
    hands: Hands,
    dealer: DealerOdds,
    splits: SplitJob,
    standing: StandValues,
    play: MoveValues,
    room: Scratch,
) -> None:
    passes = splits.passes
    for number in range(len(passes.rank)):
        rank, style = passes.rank[number], passes.style[number]
        stake = splits.stakes[style]
        plan = MovePlan(splits.plans.moves[style], splits.plans.after_double[style])
        starts = room.starts[: _plan_starts(splits, number, plan, room)]
        _fill_misses(dealer.shoe, rank, passes.limit[number], room.misses)
        _fill_scale(dealer.shoe, splits, number, room)
        scale = MixScale(rank, room.split_scale)
        place = 2 * rank + passes.matched[number]
        among = splits.holders[_HOLDERS_FROM[place] : _HOLDERS_FROM[place + 1]]
        stakes = 1 << stake | (splits.also > 0) << len(standing.values) - 1
        count = value_standing(
            hands, dealer, scale, plan.moves, stake, stakes, starts, among, standing, room
        )
        reached, every_move = room.reached[:count], bool(splits.also)
        follow_plan(hands, dealer.payoffs, standing, reached, plan, stake, every_move, play)
        _note_findings(hands, splits, number, standing, play)


@step
def _is_start(passes: Passes, number: int, second: int) -> bool:
    return bool((second == passes.rank[number]) == passes.matched[number])


@step
def _plan_starts(splits: SplitJob, number: int, plan: MovePlan, room: Scratch) -> int:
    """Give each of the pass's two-card hands its first move, and list them. Returns how many."""
    rank, style, count = splits.passes.rank[number], splits.passes.style[number], 0
    for second in range(RANKS):
        if _is_start(splits.passes, number, second):
            hand = room.starts[count] = DEALT[rank, second]
            plan.moves[hand] = 1 << splits.first_moves[style, rank, second] | splits.also
            count += 1
    return count


@step
def _note_findings(
    hands: Hands, splits: SplitJob, number: int, standing: StandValues, play: MoveValues
) -> None:
    rank, style = splits.passes.rank[number], splits.passes.style[number]
    for second in range(RANKS):
        if not _is_start(splits.passes, number, second):
            continue
        hand, move = DEALT[rank, second], splits.first_moves[style, rank, second]
        drawing = where(move == HIT, play.hit[hand], play.double[hand])
        splits.found[number, second, PLANNED] = where(move == STAND, play.stand[hand], drawing)
        splits.found[number, second, HITTING] = play.hit[hand]
        for third in range(hands.draws[hand] if splits.also else 0):
            completed = hands.after[hand, third]
            if hands.total[completed] == TWENTY_ONE:
                splits.found[number, second, TO_21] = standing.values[-1][completed]


@step
def _fill_scale(shoe: Floats, splits: SplitJob, number: int, room: Scratch) -> None:
    """The scale that also deals, in each case, the cards that the other hands take."""
    rank, limit = splits.passes.rank[number], splits.passes.limit[number]
    for same in range(2 * TWENTY_ONE // (rank + 1) + 1):
        # The cards of the pair's rank leave only so many pips for others.
        scale = room.split_scale[same * SPAN : (same + 1) * SPAN - same * (rank + 1)]
        for others in range(len(scale)):
            scale[others] = 0.0
        heads = 1.0
        for siblings in range(1, limit):
            heads *= shoe[rank] - same - siblings + 1
            for n in range(siblings + 1):
                cases = splits.passes.cases[number, siblings, n]
                ways, reciprocals = cases * heads, splits.reciprocals[same + siblings + n :]
                for others in range(len(scale) if cases else 0):
                    scale[others] += ways * room.misses[n, others] * reciprocals[others]


@step
def _fill_misses(shoe: Floats, rank: int, limit: int, misses: Floats) -> None:
    """[n, others]: the ways to deal n cards that do not match, when so many such are out."""
    unlike = 0.0 - shoe[rank]
    for count in shoe:
        unlike += count
    for n in range(1, limit):
        for others in range(SPAN):
            misses[n, others] = misses[n - 1, others] * (unlike - others - n + 1)
