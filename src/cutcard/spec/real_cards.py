"""How a game reads a table of decisions that were made with real cards."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from cutcard.core.actions import Action
from cutcard.reading.hand_files.rows import Row

# What the player saw, as a view of the game, and what they then did.
Move = tuple[Any, Action]
# The moves that a row's filled cells allow to be graded, as those of the round with that number.
# It raises if the row cannot have happened.
MovesIn = Callable[[Row, int], list[Move]]


class RowReader(Protocol):
    def likeness(self, row: Row) -> int:
        """How many signs there are that this is a row of this game."""

    def completed(self, given: Mapping[str, Any]) -> Mapping[str, Any]:
        """The fields of the rules that a player means by giving these."""

    def reader(self, rows: Sequence[Row], rules: Any) -> MovesIn:
        """For the table of these rows, which together may show how each is to be read."""


def played_in(row: Row) -> str:
    return row.text("played", "") or row.text("play", "")
