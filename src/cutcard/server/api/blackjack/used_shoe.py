"""A shoe that cards have been taken out of. The solver loads on first use."""

from functools import lru_cache
from typing import TYPE_CHECKING

from cutcard import blackjack
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.core.cards import Cards
from cutcard.core.parsing import CardsLike, parse_cards

if TYPE_CHECKING:
    from cutcard.blackjack.solver import Solution


def solve_without(seen: CardsLike, rules: Rules) -> "Solution":
    return _solved(rules, tuple(sorted(parse_cards(seen))))


@lru_cache(maxsize=64)
def _solved(rules: Rules, seen: Cards) -> "Solution":
    """The page asks for the chart and then the edge, which share most of their work."""
    return blackjack.solve(rules, seen=seen)
