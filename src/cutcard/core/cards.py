"""Playing cards."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from cutcard.core.checks import check_choice, check_whole

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANK_NAMES = ("Ace", *RANKS[1:10], "Jack", "Queen", "King")
SUIT_NAMES = {"C": "Clubs", "D": "Diamonds", "H": "Hearts", "S": "Spades"}
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
SUITS = tuple(SUIT_NAMES)


@dataclass(frozen=True, order=True, slots=True, repr=False)
class Card:
    """A rank from 1 (ace) to 13 (king), and a suit of C, D, H or S, or "" for a bare rank."""

    rank: int
    suit: str = ""
    # What it counts in both games: an ace 1, a court card 10.
    pips: int = field(init=False, compare=False)

    def __post_init__(self) -> None:
        check_whole("a card's rank", self.rank, ACE, KING)
        if self.suit != "":
            check_choice("a card's suit", self.suit, SUITS)
        object.__setattr__(self, "pips", min(self.rank, 10))

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    def __repr__(self) -> str:
        return f"<Card {self}>"

    @property
    def name(self) -> str:
        """`Queen of Clubs`."""
        rank = RANK_NAMES[self.rank - 1]
        return f"{rank} of {SUIT_NAMES[self.suit]}" if self.suit else rank

    def matches(self, other: "Card") -> bool:
        """Whether this names the other card. A bare rank names it in any suit."""
        return self.rank == other.rank and self.suit in ("", other.suit)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> Any:
        # Both of these import this module.
        from cutcard.core.plain import text_schema
        from cutcard.core.reading import parse_card

        return text_schema(parse_card)


Cards = tuple[Card, ...]

# The order is part of the record format, and of `score_many`: 13 × suit + rank − 1.
DECK: Cards = tuple(Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1))


def short(cards: Iterable[Card]) -> str:
    """`5H 10S`."""
    return " ".join(map(str, cards))


def in_full(cards: Iterable[Card]) -> str:
    """`5 of Hearts, 10 of Spades`."""
    return ", ".join([card.name for card in cards])
