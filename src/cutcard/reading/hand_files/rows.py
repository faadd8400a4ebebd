"""One row of a file: a hand, and the cells beside it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from cutcard.core.errors import UnreadableError
from cutcard.core.parsing import count_cards
from cutcard.core.text import quoted
from cutcard.reading.cells import is_date, undated, without_decimals
from cutcard.reading.numbers import read_whole

T = TypeVar("T")

_YES = {"1", "true", "yes", "y", "t", "x", "on", "✓", "✔"}
_NO = {"0", "false", "no", "n", "f", "off"}
_NO_VALUE = {"-", "–", "—", "n/a", "na", "nan", "null", "none"}
_IN_ANY_ORDER = ("hand", "seen", "discard")


@dataclass(frozen=True)
class Row:
    """One question. Its cells override the command's options, and an empty cell does not.

    `asked` collects the columns that were looked at, so that the others can be reported.
    """

    hand: str
    cells: Mapping[str, str] = field(default_factory=dict)
    asked: set[str] = field(default_factory=set)

    def text(self, column: str, default: T) -> str | T:
        self.asked.add(column)
        cell = self.cells.get(column, "")
        return default if not cell or cell.lower() in _NO_VALUE else as_typed(cell, column)

    def flag(self, column: str, default: T) -> bool | T:
        """A yes-or-no cell. The column's own name, as in `crib`, is also a yes."""
        cell = self.text(column, "").lower()
        if cell and cell not in _YES | _NO | {column}:
            raise UnreadableError(f"{column} must be yes or no, not {quoted(cell)}")
        return cell not in _NO if cell else default

    def whole(self, column: str, default: int) -> int:
        cell = self.text(column, "")
        return read_whole(cell, column) if cell else default


def as_typed(cell: str, column: str = "hand") -> str:
    """A date has lost the order of its numbers, so it is refused where that could matter."""
    if not is_date(cell):
        return without_decimals(cell)
    first, _, second = (typed := undated(cell)).partition("-")
    if typed != cell and (column in _IN_ANY_ORDER or first == second):
        return typed
    raise UnreadableError(
        f"a spreadsheet has made the date {quoted(cell)} of the cell under {column}: "
        "format the column as text, and type it again"
    )


def joined_hand(cells: Sequence[str]) -> str:
    """The hand that lies across these cells, where no header says what each of them is.

    A number beside a cell of several cards may be a row number or a bet, so it is refused.
    After four cards it is taken for a Cribbage starter.
    """
    cells = [without_decimals(cell) for cell in cells if cell]
    numbers = [cell for cell in cells if cell.isdecimal()]
    if numbers and len(cells) > 1:
        groups = [cell for cell in cells if not cell.isdecimal() and count_cards(cell) > 1]
        if groups and not _is_hand_and_starter(cells):
            raise UnreadableError(
                f"{quoted(numbers[0])} beside {quoted(groups[0])} may not be a card: "
                "add a header that names the columns, such as id,hand"
            )
    return ", ".join(cells)


def _is_hand_and_starter(cells: Sequence[str]) -> bool:
    return len(cells) == 2 and count_cards(cells[0]) == 4
