"""How a game reads a table of decisions that were made with real cards."""

from typing import Any, Protocol

from cutcard.core.actions import Action
from cutcard.reading.hand_files.rows import Row

# What the player saw, as a view of the game, and what they then did.
Move = tuple[Any, Action]


class RowReader(Protocol):
    def likeness(self, row: Row) -> int:
        """How many signs there are that this is a row of this game."""

    def moves(self, row: Row, rules: Any, number: int) -> list[Move]:
        """The moves that the filled cells allow to be graded, as those of round `number`.

        Raises if the row cannot have happened.
        """


def played_in(row: Row) -> str:
    return row.text("played", "") or row.text("play", "")
