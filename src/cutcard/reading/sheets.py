"""Tables in text files, as spreadsheets and people write them. They are read a line at a time."""

import csv
import re
import unicodedata
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from cutcard.core.errors import InvalidError, UnreadableError
from cutcard.core.parsing import MAX_LINE

T = TypeVar("T")

ALIGNED = "  "  # The delimiter of a table whose columns are lined up with spaces.
DELIMITERS = (",", ";", "\t", "|", ALIGNED)
HEADER_WITHIN = 50

_MOST_LINES_IN_A_ROW = 100
_QUOTED_CELL = r'(?<![^,;\t|\n])"(?:[^"]|""){0,2000}+"(?![^,;\t|\n])'
# A row with quoted cells, any of which may hold line breaks.
_ROW_WITH_QUOTES = re.compile(rf'(?:[^"\n]*+{_QUOTED_CELL})++.*')
_RULING = ',;\t|-=+:" \u00a0\u200b'
# A spreadsheet's error values start with # too.
_COMMENT = re.compile(r'[\s,;|"]*+#(?!N/A|[A-Z/0]++[!?])')


class Line(NamedTuple):
    number: int
    text: str

    @property
    def looks_like_comment(self) -> bool:
        return "#" in self.text and _COMMENT.match(self.text) is not None


class Lookahead(Generic[T]):
    """An iterator that can show what is coming."""

    def __init__(self, items: Iterable[T]) -> None:
        self._items = iter(items)
        self._coming: deque[T] = deque()

    def __iter__(self) -> "Lookahead[T]":
        return self

    def __next__(self) -> T:
        return self._coming.popleft() if self._coming else next(self._items)

    def peek(self, count: int) -> list[T]:
        self._coming.extend(islice(self._items, max(0, count - len(self._coming))))
        return list(islice(self._coming, count))

    def take(self, count: int) -> list[T]:
        return list(islice(self, count))


@dataclass(frozen=True)
class Sheet:
    """The column names, as `column_name` spells them, and the rows, which can be read once."""

    columns: tuple[str, ...]
    delimiter: str
    lines: Iterator[Line]

    def cells(self, line: Line) -> dict[str, str]:
        """A line's trimmed cells by column. Cells that are left off are empty."""
        cells = fitted(split_cells(line.text, self.delimiter), len(self.columns), self.delimiter)
        return {name: cell for name, cell in zip(self.columns, cells, strict=True) if name}


def column_name(cell: str) -> str:
    """`After split`, `--after-split` and `after_split` are one name."""
    return "_".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", cell).lower()))


def lines_of(text: str | Iterable[str]) -> Lookahead[Line]:
    """The numbered lines, without those that are blank, rule off a table or fence it as code."""
    texts = (line[1] for line in re.finditer("(.*)\n?", text)) if isinstance(text, str) else text
    return Lookahead(
        line
        for line in _whole_rows(texts)
        if len(line.text) > MAX_LINE
        or (line.text.strip(_RULING) and not line.text.lstrip().startswith(("```", "sep=")))
    )


def split_cells(line: str, delimiter: str) -> list[str]:
    if len(line) > MAX_LINE:
        raise InvalidError(f"the line is too long: the limit is {MAX_LINE:,} characters")
    if delimiter == ALIGNED:
        return re.split(r"\s{2,}", line.strip())
    if '"' not in line:
        return [cell.strip() for cell in line.split(delimiter)]
    return [c.strip() for c in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]


def fitted(cells: list[str], columns: int, delimiter: str) -> list[str]:
    """One cell for each column. A row that does not line up with its header is refused."""
    mismatch = f"{len(cells)} cells under {columns} columns"
    if delimiter == ALIGNED and len(cells) != columns:
        raise UnreadableError(f"{mismatch}: separate the columns with commas or tabs")
    if any(cells[columns:]):
        raise UnreadableError(f"{mismatch}: put quotes around a cell that holds {delimiter!r}")
    return cells[:columns] + [""] * (columns - len(cells))


def split_header(
    line: Line, is_header: Callable[[Sequence[str]], bool]
) -> tuple[str, list[str]] | None:
    """The delimiter that makes a header of this line, with the cells that it gives, if any does."""
    if len(line.text) > MAX_LINE:
        return None
    readings = [(delimiter, split_cells(line.text, delimiter)) for delimiter in DELIMITERS]
    headers = [reading for reading in readings if is_header([*map(column_name, reading[1])])]
    return max(headers, key=lambda reading: len(reading[1]), default=None)


def find_sheet(
    text: str | Iterable[str], is_header: Callable[[Sequence[str]], bool]
) -> Sheet | None:
    """The table under the first line whose column names satisfy `is_header`, if there is one.

    Titles above it are passed over, and so is the header where it is repeated further down.
    """
    lines = lines_of(text)
    for top in islice(lines, HEADER_WITHIN):
        if header := split_header(top, is_header):
            delimiter, columns = header[0], tuple(map(column_name, header[1]))
            refuse_repeats(columns, top)
            has_ids = is_header(columns[1:])
            rows = (
                line
                for line in lines
                if line.text != top.text
                and (not line.looks_like_comment or (has_ids and starts_with_id(line, delimiter)))
            )
            return Sheet(columns, delimiter, rows)
    return None


def starts_with_id(line: Line, delimiter: str) -> bool:
    """Whether this is a row such as `#12,A K`. A comment has a space after its #."""
    first, found, rest = line.text.lstrip(' |"').partition(delimiter)
    return bool(found and rest.strip(_RULING)) and not re.match(r"#[#\s]+\S", first)


def refuse_repeats(columns: Sequence[str], line: Line) -> None:
    seen = set()
    for name in filter(None, columns):
        if name in seen:
            raise UnreadableError(f"line {line.number}: two columns are named '{name}'")
        seen.add(name)


def _whole_rows(texts: Iterable[str]) -> Iterator[Line]:
    """Each line with its number. A row that has line breaks in quoted cells becomes one line."""
    lines = Lookahead(Line(number, text) for number, text in enumerate(texts, 1) if text)
    for line in lines:
        if line.text.count('"') % 2:
            below = (below.text for below in lines.peek(_MOST_LINES_IN_A_ROW))
            if row := _ROW_WITH_QUOTES.match("\n".join([line.text, *below])):
                lines.take(row[0].count("\n"))
                line = Line(line.number, row[0].replace("\n", " "))
        yield line
