"""What the solver says about a count: its index plays, and how well it bets, plays and insures."""

from typing import Any

from cutcard.blackjack.counting.counter import Habits, make_counter
from cutcard.blackjack.counting.counts import USUAL_COUNT, CountLike
from cutcard.blackjack.counting.derivation import RankedPlay
from cutcard.blackjack.counting.efficiency import (
    betting_correlation,
    insurance_correlation,
    playing_efficiency,
)
from cutcard.blackjack.counting.named_plays import DERIVED, named_plays
from cutcard.blackjack.counting.perfect import PerfectShare, perfect_share
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.reading import RulesLike
from cutcard.reading.options import takes

__all__ = [
    "PerfectShare",
    "RankedPlay",
    "betting_correlation",
    "derive_indices",
    "insurance_correlation",
    "perfect_share",
    "playing_efficiency",
]


@takes(Habits, Rules)
def derive_indices(
    rules: RulesLike = None,
    count: CountLike = USUAL_COUNT,
    *,
    only: str = DERIVED,
    fractional: bool = False,
    **options: Any,
) -> tuple[RankedPlay, ...]:
    """The departures from the chart that are worth learning, the most valuable first.

    `only` names a list of plays, such as `illustrious-18`. With `fractional`, indices are in
    tenths, for a count that is not rounded.
    """
    return named_plays(str(only), make_counter(rules, count, options), fractional)
