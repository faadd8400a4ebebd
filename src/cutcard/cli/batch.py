"""One hand from the command line, or many from `--file`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated, TypeVar

import typer

from cutcard.cli.output import complain, print_json
from cutcard.core.errors import CutcardError, InvalidError, UnreadableError
from cutcard.core.files import named, read_text
from cutcard.core.sheets import Line, Sheet, find_sheet, lines_of, split_cells
from cutcard.core.text import quoted

T = TypeVar("T")

HandArgument = Annotated[
    list[str] | None,
    typer.Argument(metavar="CARDS", help="Such as A 7, 5H5D5CJS or 'ten of hearts'."),
]
FileOption = Annotated[
    str | None,
    typer.Option(
        "--file",
        metavar="FILE",
        help="Many hands: one a line, or a table with columns named like the options. "
        "- is standard input.",
    ),
]

_HAND_COLUMNS = ("hand", "hands", "cards")
_YES = {"1", "1.0", "true", "yes", "y", "t", "x", "on"}
_NO = {"0", "0.0", "false", "no", "n", "f", "off"}


@dataclass(frozen=True)
class Row:
    """One question: a hand, and the cells beside it that override the command's options."""

    hand: str
    cells: Mapping[str, str] = field(default_factory=dict)

    def text(self, column: str, default: T) -> str | T:
        return self.cells.get(column) or default

    def flag(self, column: str, default: T) -> bool | T:
        """A yes-or-no cell. The column's own name, as in `crib`, is also a yes."""
        cell = self.cells.get(column, "").lower()
        if cell and cell not in _YES | _NO | {column}:
            raise UnreadableError(f"{column} must be yes or no, not {quoted(cell)}")
        return cell not in _NO if cell else default

    def whole(self, column: str, default: int) -> int:
        cell = self.cells.get(column)
        if not cell:
            return default
        with suppress(ValueError):
            if float(cell).is_integer():
                return int(float(cell))
        raise UnreadableError(f"{column} must be a whole number, not {quoted(cell)}")


def answer_hands(
    cards: Sequence[str] | None,
    file: str | None,
    as_json: bool,
    *,
    answer: Callable[[Row], T],
    to_json: Callable[[T], Mapping[str, object]],
    show: Callable[[T], None],
) -> None:
    """Answer the hand, or each row of the file. Bad rows are reported, and then the status is 2."""

    def respond(row: Row) -> None:
        result = answer(row)
        if as_json:
            print_json(to_json(result))
        else:
            show(result)

    if bool(cards) == (file is not None):
        raise InvalidError("give the cards or --file" + (", not both" if cards else ""))
    if file is None:
        respond(Row(" ".join(cards or ())))
        return
    failed = False
    for line, sheet in _lines(file):
        try:
            respond(_row(line, sheet))
        except CutcardError as error:
            complain(f"line {line.number}: {error}")
            failed = True
    if failed:
        raise typer.Exit(2)


def _lines(file: str) -> Iterator[tuple[Line, Sheet | None]]:
    text = read_text(file)
    sheet = find_sheet(text, lambda names: any(name in _HAND_COLUMNS for name in names))
    lines = sheet.lines if sheet else tuple(lines_of(text))
    if not lines:
        raise InvalidError(f"{named(file)} holds no hands")
    return ((line, sheet) for line in lines)


def _row(line: Line, sheet: Sheet | None) -> Row:
    if sheet is None:
        # A spreadsheet quotes a hand that holds its separator.
        return Row(", ".join(split_cells(line.text, ",")).replace('"', " "))
    cells = sheet.cells(line)
    hand = next(cells[name] for name in _HAND_COLUMNS if name in cells)
    if not hand:
        raise InvalidError("the hand is empty")
    return Row(hand, cells)
