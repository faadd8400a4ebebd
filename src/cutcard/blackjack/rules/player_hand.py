"""A player's hand, with what is staked on it and how it ended."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from cutcard.blackjack.rules.hand import table_total
from cutcard.core.cards import Cards

# A hand has "won" when the variant pays it whatever the dealer makes, as Spanish 21 does a 21.
Status = Literal[
    "playing", "stood", "bust", "blackjack", "charlie", "surrendered", "won", "rescued"
]
Outcome = Literal[
    "blackjack",
    "charlie",
    "win",
    "push",
    "lose",
    "bust",
    "surrender",
    "void",
    "bonus",
    "rescue",
    "push_22",
]


@dataclass(frozen=True, slots=True)
class PlayerHand:
    """A hand and what is staked on it. `outcome` and `net` come when it is settled.

    `stake` is the player's own chips. `free` is a stake that the house has put up: it wins like
    the other, and costs nothing when it loses. `bonus` names the bonus that the hand has earned.
    """

    cards: Cards
    total: int
    soft: bool
    stake: int
    status: Status = "playing"
    outcome: Outcome | None = None
    net: float = 0
    free: int = 0
    doubled: bool = False
    bonus: str | None = None

    @classmethod
    def of(cls, cards: Cards, stake: int = 1, free: int = 0, doubled: bool = False) -> PlayerHand:
        return cls(cards, *table_total(cards), stake, free=free, doubled=doubled)

    @property
    def riding(self) -> int:
        """What it wins at even money."""
        return self.stake + self.free

    @property
    def is_free(self) -> bool:
        """Whether it rides on free stakes alone."""
        return self.stake == 0

    @property
    def handed_back(self) -> int:
        """What a settled hand that lost got back of its stake."""
        return self.stake + round(self.net) if self.outcome in ("lose", "bust") else 0

    def holding(self, cards: Cards) -> PlayerHand:
        """The same stakes on other cards."""
        return PlayerHand.of(cards, self.stake, self.free, self.doubled)

    def ended(self, status: Status, outcome: Outcome | None = None, net: float = 0) -> PlayerHand:
        cards, extras = (self.cards, self.total, self.soft), (self.free, self.doubled, self.bonus)
        return PlayerHand(*cards, self.stake, status, outcome, net, *extras)
