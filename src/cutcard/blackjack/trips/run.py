"""`trip`."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.reading import RulesLike, rules_with
from cutcard.blackjack.solver import solve
from cutcard.blackjack.solver.named_charts import own_chart
from cutcard.blackjack.trips import wording
from cutcard.blackjack.trips.figures import SHARES, Checkpoint, ResultRange, Trip
from cutcard.blackjack.trips.night import Night
from cutcard.blackjack.trips.progressions import FLAT
from cutcard.blackjack.trips.stakes import Stakes
from cutcard.blackjack.trips.walk import Walked, walk
from cutcard.reading.options import takes

# The ranges of results are about so many, between the results that so few trips are outside.
_RANGES, _OUTSIDE = 30, 0.002


@takes(Night, Rules)
def trip(rules: RulesLike = None, **options: Any) -> Trip:
    """The chances of going broke, of reaching a goal and of ending ahead, without sampling."""
    rules, night = rules_with(rules, options), Night.among(options)
    night.first_bet(rules)  # Refuse now, and not after solving.
    if night.chart == "basic":
        return trip_from(_basic(replace(rules, min_bet=1, max_bet=1)), rules, night)
    chart = own_chart(night.chart, rules)
    return trip_from(solve(rules).distribution_chart(chart), rules, night)


@lru_cache(maxsize=64)
def _basic(rules: Rules) -> Mapping[float, float]:
    """Kept, so that another bankroll, bet or table limit is answered at once."""
    return solve(rules).distribution_basic


def trip_from(distribution: Mapping[float, float], rules: Rules, night: Night) -> Trip:
    stakes, bet, rounds = Stakes(distribution, rules, night), night.first_bet(rules), night.length
    walked = walk(stakes, night.progression, bet, rules.max_bet, rounds)
    wins, chances, grains = walked.wins, walked.chances, stakes.grains
    course = [Checkpoint(played, tuple((at / grains).tolist())) for played, at in walked.course]
    ev = float(stakes.chances @ stakes.nets / grains)
    is_flat = night.progression == FLAT
    found = Trip(
        summary="",
        broke=_chance(chances[wins < stakes.solvent]),
        goal=_chance(chances[wins >= stakes.high]),
        stopped=_chance(chances[(wins >= stakes.solvent) & (wins < stakes.low)]),
        ahead=_chance(chances[wins > 0]),
        lasts=_chance(walked.still[-1:]),
        mean=ev * walked.wagered,
        wagered=walked.wagered,
        ev=ev,
        percentiles=dict(zip((round(100 * n) for n in SHARES), course[-1].wins, strict=True)),
        median_rounds=int((walked.still > 0.5).sum()),
        results=_ranges(walked, grains, bet),
        course=tuple(course),
        bankroll=night.bankroll,
        bet=bet,
        rounds=rounds,
        rounds_per_hour=night.rounds_per_hour,
        progression=night.progression,
        approximate=not walked.is_exact,
        flat=None if is_flat else trip_from(distribution, rules, replace(night, progression=FLAT)),
        comparison=None if is_flat else wording.comparison(ev),
    )
    return replace(found, summary=wording.summary(found, night))


def _chance(chances: np.ndarray) -> float:
    return min(1.0, float(chances.sum()))


def _ranges(walked: Walked, grains: int, bet: int) -> tuple[ResultRange, ...]:
    """Each is a whole number of bets wide, or the results would fall unevenly into them."""
    wins, chances = walked.wins, walked.chances
    low, high = wins[np.searchsorted(chances.cumsum(), [_OUTSIDE, 1 - _OUTSIDE])].tolist()
    width = bet * max(1, math.ceil((high - low) / (_RANGES * bet * grains)))
    tops = -(-wins // (width * grains))
    first, last = (-(-win // (width * grains)) for win in (low, high))
    return tuple(
        ResultRange((top - 1) * width, top * width, _chance(chances[tops == top]))
        for top in range(first, last + 1)
    )
