"""Who sits at the table, and when the counter does."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated, Literal

from cutcard.blackjack.counting.counts import read_whole_count
from cutcard.blackjack.counting.steps import read_hands, step_at
from cutcard.blackjack.rules.house_rules import MAX_SEATS
from cutcard.core.errors import InvalidError
from cutcard.core.text import counted
from cutcard.reading.options import Option, Options, Whole

# What the counter does about the next round. To leave is to go to a freshly shuffled shoe.
Stance = Literal["play", "watch", "leave"]

_SEATS = Option(
    "Hands that you play at once. A round is all of them.",
    Whole("seats", 1, MAX_SEATS),
    label="Hands at once",
)
_HANDS = Option(
    "More hands as the count rises, like 2:2,4:3.",
    read_hands,
    label="Hands by count, like 2:2,4:3",
    spelling="COUNT:HANDS,…",
    json=dict[str, int],
)
_OTHERS = Option(
    "Other players, who are dealt to first and use up cards.",
    Whole("the other players", 0, MAX_SEATS - 1),
    label="Other players",
)
_ENTER = Option(
    "Watch each shoe until it reaches this count.",
    partial(read_whole_count, name="the count to enter at"),
    label="Enter at a count of",
    spelling="COUNT",
    usual="any",
)
_LEAVE = Option(
    "Leave for a fresh shoe below this count.",
    partial(read_whole_count, name="the count to leave below"),
    spelling="COUNT",
    usual="never",
)


@dataclass(frozen=True)
class Seating(Options):
    heading = "At the table"

    seats: Annotated[int, _SEATS] = 1
    hands: Annotated[Mapping[int, int], _HANDS] = field(default_factory=dict)
    others: Annotated[int, _OTHERS] = 0
    enter_at: Annotated[int | None, _ENTER] = None
    leave_below: Annotated[int | None, _LEAVE] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.most_seats > MAX_SEATS:
            most = self.most_seats - self.others
            raise InvalidError(
                f"a table has {MAX_SEATS} seats, too few for {counted(most, 'hand')} of yours "
                f"and {counted(self.others, 'other player')}"
            )
        enter, leave = self.enter_at, self.leave_below
        if enter is not None and leave is not None and leave > enter:
            raise InvalidError(
                f"to enter at {enter} and leave below {leave} is to leave without playing"
            )

    @property
    def most_seats(self) -> int:
        return self.others + max([self.seats, *self.hands.values()])

    @property
    def changes(self) -> list[int]:
        """The counts at which something changes."""
        return [*self.hands, *(n for n in (self.enter_at, self.leave_below) if n is not None)]

    def hands_at(self, count: int) -> int:
        return step_at(self.hands, count, self.seats)

    def stance(self, count: int, has_entered: bool, fresh_count: int) -> Stance:
        """A watcher gives up on a shoe too, unless a fresh shoe's count would be no better."""
        plays = has_entered or self.enter_at is None or count >= self.enter_at
        leave = self.leave_below
        if leave is not None and count < leave and (plays or fresh_count >= leave):
            return "leave"
        return "play" if plays else "watch"
