"""A stake on a side bet."""

from __future__ import annotations

from dataclasses import dataclass, replace
from fractions import Fraction

from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.pay_tables import PayTable, side_bet_named
from cutcard.core.actions import Action
from cutcard.core.cards import Cards
from cutcard.core.errors import IllegalActionError
from cutcard.core.text import listed, quoted


@dataclass(frozen=True, slots=True)
class Wager:
    """`deal` is the player's first two cards and the upcard, once they are out.

    When the wager is `settled`, `line` is what it made, or None if it lost.
    """

    name: str
    stake: int
    deal: Cards = ()
    settled: bool = False
    line: str | None = None
    net: float = 0

    def settle(self, table: PayTable, dealer_natural: bool) -> tuple[Wager, Fraction]:
        """The settled wager, and exactly what it nets."""
        won = table.bet.lines_won(self.deal, dealer_natural)
        net = self.stake * table.pays(won)
        return replace(self, settled=True, line=table.bet.called(won) or None, net=float(net)), net


def check_side_bet(wanted: Action, rules: Rules) -> Action:
    """The side bet under its own name. Raises unless the table offers it at that stake."""
    if not rules.side_bets:
        raise IllegalActionError("this table offers no side bets")
    name = side_bet_named(wanted.name)
    if name not in rules.pay_tables:
        offered = listed(rules.pay_tables)
        raise IllegalActionError(f"this table offers {offered}, not {quoted(wanted.name)}")
    if not 1 <= wanted.amount <= rules.max_bet:
        raise IllegalActionError(f"a side bet here is from 1 to {rules.max_bet:,}")
    return Action(f"side {name} {wanted.amount}")
