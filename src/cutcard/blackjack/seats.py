"""A seat at the table: its chips, and the hands it is playing."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from cutcard.blackjack.hand import table_total
from cutcard.blackjack.rules import Rules
from cutcard.core.cards import Cards

Status = Literal["playing", "stood", "bust", "blackjack", "charlie", "surrendered"]
Outcome = Literal["blackjack", "charlie", "win", "push", "lose", "bust", "surrender", "void"]


@dataclass(frozen=True, slots=True)
class PlayerHand:
    """A hand and what is staked on it. `outcome` and `net` come when it is settled."""

    cards: Cards
    total: int
    soft: bool
    stake: int
    status: Status = "playing"
    outcome: Outcome | None = None
    net: float = 0

    @classmethod
    def of(cls, cards: Cards, stake: int) -> PlayerHand:
        return cls(cards, *table_total(cards), stake)

    def ended(self, status: Status, outcome: Outcome | None = None, net: float = 0) -> PlayerHand:
        return PlayerHand(self.cards, self.total, self.soft, self.stake, status, outcome, net)


class Seat(NamedTuple):
    """`bought` is the chips brought to the table, or None for no limit."""

    bought: int | None
    winnings: Fraction = Fraction(0)
    watched_from: int = 0
    bet: int = 0
    insured: bool = False
    hands: tuple[PlayerHand, ...] = ()
    asked: bool = False

    @property
    def active(self) -> int | None:
        """Which hand is to be played next."""
        for place, hand in enumerate(self.hands):
            if hand.status == "playing":
                return place
        return None

    def can_afford(self, more: float) -> bool:
        if self.bought is None:
            return True
        staked = sum([hand.stake for hand in self.hands if hand.outcome is None])
        halves = int(2 * more) + 2 * (staked - self.bought) + self.insured * self.bet
        return halves * self.winnings.denominator <= 2 * self.winnings.numerator

    def moves(self, place: int, rules: Rules) -> tuple[str, ...]:
        """What the rules allow this hand, less what the seat cannot pay for."""
        moves = rules.moves(self.hands[place].cards, len(self.hands))
        if self.can_afford(self.bet):
            return moves
        return tuple(move for move in moves if move not in ("double", "split"))
