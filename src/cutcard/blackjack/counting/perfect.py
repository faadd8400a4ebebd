"""How much of a perfect bettor's gain a count gets. docs/reference/systems.md has the method."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from cutcard.blackjack.counting.counter import Habits, make_counter
from cutcard.blackjack.counting.counts import USUAL_COUNT, CountLike
from cutcard.blackjack.rules.house_rules import MEAN_ROUND, Rules
from cutcard.blackjack.rules.reading import RulesLike
from cutcard.blackjack.solver import solve_many
from cutcard.core.checks import check_whole
from cutcard.core.shuffle import MAX_SEED
from cutcard.kernels.arrays import Floats
from cutcard.reading.options import takes

SHOES, MOST_SHOES = 2_000, 1_000_000
# With fewer favourable shoes than this, a share's standard error cannot be trusted.
_FEWEST_FAVOURABLE = 30


@dataclass(frozen=True)
class PerfectShare:
    """The perfect bettor stakes one unit on each round that favours the player, and wins `gain`
    for each round dealt. One who stakes it from the count `bet_from` up gets `share` of that.

    The last three are None if too few of the `shoes` favoured the player.
    """

    shoes: int
    gain: float
    gain_stderr: float
    share: float | None = None
    share_stderr: float | None = None
    bet_from: int | None = None


@takes(Habits, Rules)
def perfect_share(
    rules: RulesLike = None,
    count: CountLike = USUAL_COUNT,
    *,
    shoes: int = SHOES,
    seed: int = 0,
    **options: Any,
) -> PerfectShare:
    """Solve so many shoes, dealt to random depths before the cut card, on every core."""
    counter = make_counter(rules, count, options)
    shoes = check_whole("the number of shoes", shoes, 2, MOST_SHOES)
    unseen = _deal_shoes(counter.rules, shoes, check_whole("the seed", seed, 0, MAX_SEED))
    distinct, places = np.unique(unseen, axis=0, return_inverse=True)
    values = solve_many(counter.rules, distinct)[places.ravel()]
    return share_of(values, np.array([counter.betting_count(shoe) for shoe in unseen]))


def share_of(values: Floats, counts: Floats) -> PerfectShare:
    """`values` and `counts` go shoe by shoe."""
    perfect, root = np.maximum(values, 0), np.sqrt(len(values))
    gain = len(values), float(perfect.mean()), float(perfect.std(ddof=1) / root)
    if np.count_nonzero(perfect) < _FEWEST_FAVOURABLE:
        return PerfectShare(*gain)
    bet_from = max(range(counts.min(), counts.max() + 2), key=lambda at: values[counts >= at].sum())
    by_count = values * (counts >= bet_from)
    share = by_count.sum() / perfect.sum()
    stderr = (by_count - share * perfect).std(ddof=1) / root / perfect.mean()
    return PerfectShare(*gain, float(share), float(stderr), bet_from)


def _deal_shoes(rules: Rules, shoes: int, seed: int) -> list[list[int]]:
    """What is unseen when a round starts. A shoe's first round starts at the very top."""
    random, full = np.random.default_rng(seed), rules.as_variant.full_counts
    depths = random.uniform(-MEAN_ROUND / 2, rules.cut_card, shoes)
    left = sum(full) - np.where(depths < MEAN_ROUND / 2, 0, depths).astype(int)
    return [random.multivariate_hypergeometric(full, cards).tolist() for cards in left]
