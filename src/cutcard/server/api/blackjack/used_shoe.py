"""A shoe that cards have been taken out of. The solver loads on first use."""

from functools import lru_cache
from typing import TYPE_CHECKING

from pydantic import Field

from cutcard import blackjack
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.reading import make_rules
from cutcard.core.cards import Cards
from cutcard.core.parsing import parse_cards
from cutcard.server.api.dependencies import CardsGiven, UnderRules

if TYPE_CHECKING:
    from cutcard.blackjack.solver import Solution


class UsedShoe(UnderRules):
    seen: CardsGiven = Field("", description="Cards that have left the shoe.")

    def solved(self) -> "Solution":
        return _solved(make_rules(self.rules), tuple(sorted(parse_cards(self.seen))))


@lru_cache(maxsize=64)
def _solved(rules: Rules, seen: Cards) -> "Solution":
    """The page asks for the chart and then the edge, which share most of their work."""
    return blackjack.solve(rules, seen=seen)
