"""Tables in text files, as spreadsheets and people write them."""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from cutcard.core.errors import InvalidError, UnreadableError
from cutcard.core.reading import MAX_LINE

_DELIMITERS = ",;\t|"
_HEADER_WITHIN = 50
_QUOTED_CELL = r'(?<![^,;\t|\n])"(?:[^"]|""){0,2000}+"(?![^,;\t|\n])'
# A row with quoted cells, any of which may hold line breaks.
_ROW_WITH_QUOTES = re.compile(rf'^(?:[^"\n]*+{_QUOTED_CELL})++.*', re.MULTILINE)


@dataclass(frozen=True)
class Line:
    number: int
    text: str


@dataclass(frozen=True)
class Sheet:
    """The column names, as `column_name` spells them, and the lines below that are not blank."""

    columns: tuple[str, ...]
    delimiter: str
    lines: tuple[Line, ...]

    def cells(self, line: Line) -> dict[str, str]:
        """A line's trimmed cells by column. Cells that are left off are empty."""
        cells = split_cells(line.text, self.delimiter)
        named = [name for name in self.columns if name]
        if len(named) == 1:
            # With one column there is nothing to separate, so commas belong to the cell.
            return {named[0]: ", ".join(filter(None, cells))}
        if any(cells[len(self.columns) :]):
            raise UnreadableError(
                f"{len(cells)} cells under {len(self.columns)} columns: "
                f"put quotes around a cell that holds {self.delimiter!r}"
            )
        cells += [""] * len(self.columns)
        return {name: cell for name, cell in zip(self.columns, cells, strict=False) if name}


def column_name(cell: str) -> str:
    """`After split`, `--after-split` and `after_split` are one name."""
    return "_".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", cell).lower()))


def lines_of(text: str) -> Iterator[Line]:
    """The numbered lines that hold more than separators, and are not comments or code fences."""
    for number, line in enumerate(_ROW_WITH_QUOTES.sub(_rejoined, text).split("\n"), 1):
        content = line.strip(f'{_DELIMITERS}-:" \u00a0\u200b')
        if content and not content.startswith(("#", "```")):
            yield Line(number, line)


def _rejoined(row: re.Match[str]) -> str:
    """On one line, followed by blank ones so that later lines keep their numbers."""
    return row[0].replace("\n", " ") + "\n" * row[0].count("\n")


def split_cells(line: str, delimiter: str) -> list[str]:
    if len(line) > MAX_LINE:
        raise InvalidError(f"the line is too long: the limit is {MAX_LINE:,} characters")
    return [c.strip() for c in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]


def find_sheet(text: str, is_header: Callable[[Sequence[str]], bool]) -> Sheet | None:
    """The table under the first line whose column names satisfy `is_header`, if there is one.

    Titles above it are passed over, and so is the header where it is repeated further down.
    """
    lines = list(lines_of(text))
    for place, line in enumerate(islice(lines, _HEADER_WITHIN)):
        if len(line.text) > MAX_LINE:
            continue
        readings = {d: tuple(map(column_name, split_cells(line.text, d))) for d in _DELIMITERS}
        headers = [delimiter for delimiter, names in readings.items() if is_header(names)]
        if headers:
            delimiter = max(headers, key=lambda delimiter: len(readings[delimiter]))
            _refuse_repeats(readings[delimiter], line)
            below = (row for row in lines[place + 1 :] if row.text != line.text)
            return Sheet(readings[delimiter], delimiter, tuple(below))
    return None


def _refuse_repeats(columns: Sequence[str], line: Line) -> None:
    for name in filter(None, columns):
        if columns.count(name) > 1:
            raise UnreadableError(f"line {line.number}: two columns are named '{name}'")
