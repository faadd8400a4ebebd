"""How a player turns the cards seen into the count that is acted on."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal, TypedDict, cast

from cutcard.blackjack.counting.counts import MAX_COUNT, Count
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.core.cards import ACE, DECK
from cutcard.core.checks import check_choice, check_flag, check_number
from cutcard.core.errors import InvalidError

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


class Habits(TypedDict, total=False):
    """The keywords that become a `CardCounter`'s fields."""

    rounding: Rounding
    deck_estimate: DeckEstimate
    start_count: float | None
    ace_side_count: bool


def habits_in(options: Mapping[str, object]) -> Habits:
    """Those of the options that are habits, and are given."""
    given = {key: options[key] for key in Habits.__annotations__ if options.get(key) is not None}
    return cast(Habits, given)


@dataclass(frozen=True)
class CardCounter:
    """A count, as one player keeps it at one game.

    `unseen` is how many of each of A, 2 … 9 and the tens the player has not seen since the shuffle.
    """

    rules: Rules
    count: Count
    rounding: Rounding = "floor"
    deck_estimate: DeckEstimate = "half"
    start_count: float | None = None
    ace_side_count: bool = False

    def __post_init__(self) -> None:
        check_choice("the rounding", self.rounding, ROUNDINGS)
        check_choice("the deck estimate", self.deck_estimate, DECK_ESTIMATES)
        has_side_count = check_flag("ace_side_count", self.ace_side_count)
        object.__setattr__(self, "ace_side_count", has_side_count)
        if has_side_count and not self.ace_weight:
            raise InvalidError(
                f"a side count of aces adds nothing to {self.count.name}: "
                "an ace already has the tag of a ten"
            )
        if self.start_count is not None:
            start = check_number("the starting count", self.start_count, -MAX_COUNT, MAX_COUNT)
            if start % 0.5:
                raise InvalidError(f"the starting count must be whole or a half, not {start}")
            object.__setattr__(self, "start_count", start)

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

    def rounded(self, count: Fraction) -> int:
        """To the nearest means that a half goes up."""
        if self.rounding == "truncate":
            return math.trunc(count)
        return math.floor(count + Fraction(self.rounding == "round", 2))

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
