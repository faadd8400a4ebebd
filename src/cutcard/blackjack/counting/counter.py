"""How a player turns the cards seen into the count that is acted on."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Literal

from cutcard.blackjack.counting.counts import MAX_COUNT, USUAL_COUNT, Count, CountLike, read_count
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.reading import RulesLike, rules_with
from cutcard.core.cards import ACE, DECK
from cutcard.core.errors import InvalidError
from cutcard.reading.options import Number, Option, Options

Rounding = Literal["floor", "round", "truncate"]
DeckEstimate = Literal["full", "half", "quarter", "exact"]

ROUNDINGS = {"floor": "rounded down", "round": "rounded", "truncate": "rounded toward zero"}
DECK_ESTIMATES = {
    "full": "whole decks",
    "half": "half decks",
    "quarter": "quarter decks",
    "exact": "the exact cards left",
}
_PARTS_OF_A_DECK = {"full": 1, "half": 2, "quarter": 4}

_ROUNDING = Option(
    "How the true count is rounded.",
    called="the rounding",
    label="Round the true count",
    menu={"floor": "Down", "round": "To nearest", "truncate": "Toward zero"},
)
_DECK_ESTIMATE = Option(
    "How finely you judge the decks that are left.",
    called="the deck estimate",
    label="Judge the decks to",
    menu={
        "full": "A whole deck",
        "half": "Half a deck",
        "quarter": "A quarter",
        "exact": "The card",
    },
)
_START = Option(
    "The running count after a shuffle.", Number("the starting count", -MAX_COUNT, MAX_COUNT)
)
SIDE_COUNT = Option("Count aces apart, and allow for them in bets.", label="Side count of aces")


@dataclass(frozen=True, kw_only=True)
class Habits(Options):
    heading = "Counting"

    rounding: Annotated[Rounding, _ROUNDING] = "floor"
    deck_estimate: Annotated[DeckEstimate, _DECK_ESTIMATE] = "half"
    start_count: Annotated[float | None, _START] = None
    ace_side_count: Annotated[bool, SIDE_COUNT] = False


@dataclass(frozen=True)
class CardCounter(Habits):
    """A count, as one player keeps it at one game.

    `unseen` is how many of each of A, 2 … 9 and the tens the player has not seen since the shuffle.
    """

    rules: Rules
    count: Count

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.ace_side_count and not self.ace_weight:
            raise InvalidError(
                f"a side count of aces adds nothing to {self.count.name}: "
                "an ace already has the tag of a ten"
            )
        if (start := self.start_count) and start % 0.5:
            raise InvalidError(f"the starting count must be whole or a half, not {start}")

    @cached_property
    def imbalance(self) -> float:
        """What one of this game's decks adds to the running count."""
        return self.count.sum(self.rules.as_variant.deck)

    @cached_property
    def divides(self) -> bool:
        """Whether there is a true count: the tags balance over this game's deck or a full one."""
        return self.imbalance == 0 or self.count.sum(DECK) == 0

    @cached_property
    def start(self) -> float:
        """The running count after a shuffle.

        A count that is divided ends the shoe at 0, so on Spanish decks Hi-Lo starts as if the
        missing tens had been seen. Any other ends it at one deck's sum, as KO does at 4.
        """
        if self.start_count is not None:
            return self.start_count
        return (0 if self.divides else self.imbalance) - self.imbalance * self.rules.decks

    @property
    def has_own_habits(self) -> bool:
        return self != CardCounter(self.rules, self.count)

    @property
    def ace_weight(self) -> float:
        """What each spare ace adds to the count for betting, which makes it as good as a ten."""
        return self.count.tags[0] - self.count.tags[-1] if self.ace_side_count else 0

    def decks_left(self, cards: int) -> Fraction:
        """The estimate: to the nearest step, with a tie going up, and never less than one step."""
        deck = len(self.rules.as_variant.deck)
        parts = _PARTS_OF_A_DECK.get(self.deck_estimate, deck)
        return Fraction(max(1, (2 * cards * parts + deck) // (2 * deck)), parts)

    def divisor(self, cards: int) -> Fraction:
        return self.decks_left(cards) if self.divides else Fraction(1)

    def usual_aces(self, cards: int) -> Fraction:
        """How many aces the player expects among so many unseen cards."""
        return self.decks_left(cards) * self._aces_in_a_deck

    def rounded(self, count: Fraction | float) -> int:
        """To the nearest means that a half goes up."""
        if self.rounding == "truncate":
            return math.trunc(count)
        return math.floor(2 * count + 1) // 2 if self.rounding == "round" else math.floor(count)

    def running_count(self, unseen: Sequence[int]) -> float:
        by_rank = zip(self.count.tags, self.rules.as_variant.full_counts, unseen, strict=True)
        return self.start + sum(tag * (full - left) for tag, full, left in by_rank)

    def unrounded(self, running: float, cards: int) -> Fraction:
        """The true count with so many cards unseen, or the running count if that is not divided."""
        return Fraction(running) / self.divisor(cards)

    def true_count(self, running: float, cards: int) -> int:
        return self.rounded(self.unrounded(running, cards))

    def betting_count(self, unseen: Sequence[int]) -> int:
        """The true count, allowing for the side count of aces if there is one."""
        cards = sum(unseen)
        spare_aces = unseen[0] - self.usual_aces(cards)
        running = Fraction(self.running_count(unseen)) + Fraction(self.ace_weight) * spare_aces
        return self.rounded(running / self.divisor(cards))

    def describe(self) -> str:
        """`Hi-Lo, true count by half decks, rounded down`."""
        start = f"running count from {self.start:zg}"
        parts = [self.count.name, *([start] if self.start or not self.divides else [])]
        if self.divides:
            parts += [f"true count by {DECK_ESTIMATES[self.deck_estimate]}"]
            parts += [ROUNDINGS[self.rounding]]
        return ", ".join([*parts, *(["with a side count of aces"] if self.ace_side_count else [])])

    @cached_property
    def _aces_in_a_deck(self) -> int:
        return sum(card.rank == ACE for card in self.rules.as_variant.deck)


def make_counter(
    rules: RulesLike, count: CountLike | None, keywords: Mapping[str, object]
) -> CardCounter:
    """A counter with the habits and house rules among the keywords. Hi-Lo is the usual count."""
    tags = read_count(USUAL_COUNT if count is None else count)
    return CardCounter(rules_with(rules, keywords), tags, **Habits.given(keywords))
