"""The one reader of tables. It gives rows of cells, each split as the header above it is."""

import csv
import re
import unicodedata
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from cutcard.core.errors import CutcardError, InvalidError, SheetChoiceError, UnreadableError
from cutcard.core.files import named
from cutcard.core.parsing import MAX_LINE
from cutcard.core.text import listed, quoted

T = TypeVar("T")

DELIMITERS = ",;\t|"
ALIGNED = "  "  # The delimiter of a table whose columns are lined up with spaces.
WORDS = " "  # That of a table with a word in each cell.
HEADER_WITHIN = 50
_MOST_NAMED = 20

_MOST_LINES_IN_A_ROW = 100
_RULING = ',;\t|-=+:" \u00a0\u200b'
# A spreadsheet's error values start with # too.
_COMMENT = re.compile(r'[\s,;|"]*+#(?!N/A|[A-Z/0]++[!?])')


class SheetRow(NamedTuple):
    """`titles` are the cells of the header above it, or its own if it is a header."""

    number: int
    text: str
    delimiter: str = ","
    titles: Sequence[str] = ()
    is_header: bool = False

    def cells(self, delimiter: str = "") -> list[str]:
        """Trimmed, and split by the header's delimiter unless another is given."""
        if len(self.text) > MAX_LINE:
            raise InvalidError(f"the line is too long: the limit is {MAX_LINE:,} characters")
        delimiter = delimiter or self.delimiter
        if delimiter in (ALIGNED, WORDS):
            return re.split(r"\s{2,}" if delimiter == ALIGNED else r"\s+", self.text.strip())
        cells = next(csv.reader([self.text], delimiter=delimiter, skipinitialspace=True), [])
        return [cell.strip() for cell in cells]

    def padded(self) -> list[str]:
        """At least a cell for each title. A line that is too long has only empty ones."""
        cells = self.cells() if len(self.text) <= MAX_LINE else []
        return cells + [""] * (len(self.titles) - len(cells))

    def fitted(self) -> list[str]:
        """One cell for each title. A row that does not line up with its header is refused."""
        cells, width = self.cells(), len(self.titles)
        mismatch = f"{len(cells)} cells under {width} columns"
        if self.delimiter == ALIGNED and len(cells) != width:
            raise UnreadableError(f"{mismatch}: separate the columns with commas or tabs")
        if any(cells[width:]):
            advice = f"put quotes around a cell that holds {self.delimiter!r}"
            raise UnreadableError(f"{mismatch}: {advice}")
        return cells[:width] + [""] * (width - len(cells))

    def is_comment(self, has_ids: bool = False) -> bool:
        """Under a first column of ids, `#12,A K` is a row. A comment has a space after its #."""
        if "#" not in self.text or not _COMMENT.match(self.text):
            return False
        first, _, rest = self.text.lstrip(' |"').partition(self.delimiter)
        return not (has_ids and rest.strip(_RULING) and not re.match(r"#[#\s]+\S", first))

    def as_header(
        self, are_titles: Callable[[Sequence[str]], bool], spaces: str = ALIGNED
    ) -> "SheetRow | None":
        """This row, split by the delimiter that gives the most titles, if any gives a header."""
        delimiters = (*DELIMITERS, spaces) if len(self.text) <= MAX_LINE else ()
        splits = (self._replace(delimiter=one, titles=self.cells(one)) for one in delimiters)
        headers = [row._replace(is_header=True) for row in splits if are_titles(row.titles)]
        # Words come last, since they would count the bars of `| 2 | 3 |` as titles.
        return max(headers, key=lambda row: (row.delimiter != WORDS, len(row.titles)), default=None)


# What tells one kind of table from another: the row as its header, if it is one.
HeaderIn = Callable[[SheetRow], SheetRow | None]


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


def read_rows(text: str | Iterable[str], header_in: HeaderIn) -> Iterator[SheetRow]:
    """The rows, without those that are blank, rule off a table or fence it as code."""
    lines = (line[1] for line in re.finditer("(.*)\n?", text)) if isinstance(text, str) else text
    header = SheetRow(0, "")
    for number, line in _whole_rows(lines):
        is_filler = not line.strip(_RULING) or line.lstrip().startswith(("```", "sep="))
        if len(line) > MAX_LINE or not is_filler:
            row = SheetRow(number, line, header.delimiter, header.titles)
            if found := header_in(row):
                header = row = found
            yield row


def has_header(text: str, header_in: HeaderIn) -> bool:
    return any(row.is_header for row in islice(read_rows(text, header_in), HEADER_WITHIN))


def column_name(cell: str) -> str:
    """`After split`, `--after-split` and `after_split` are one name."""
    return "_".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", cell).lower()))


def refuse_repeats(titles: Iterable[str]) -> None:
    seen = set()
    for name in filter(None, map(column_name, titles)):
        if name in seen:
            raise UnreadableError(f"two columns are named '{name}'")
        seen.add(name)


def sheet_choice(
    path: str, names: Iterable[str], fault: str = "several sheets that fit"
) -> SheetChoiceError:
    choices = listed(map(quoted, islice(names, _MOST_NAMED)), "or")
    return SheetChoiceError(f"{named(path)} has {fault}: name the sheet {choices}")


@contextmanager
def faults_in(place: str) -> Iterator[None]:
    """Starts the message of any error with the place, such as `line 3`."""
    try:
        yield
    except CutcardError as error:
        raise type(error)(f"{place}: {error}") from error


def _whole_rows(texts: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Each line with its number. A row that has line breaks in quoted cells becomes one line."""
    lines = Lookahead((number, text) for number, text in enumerate(texts, 1) if text)
    for number, text in lines:
        if text.count('"') % 2:
            coming = [text, *(below for _, below in lines.peek(_MOST_LINES_IN_A_ROW))]
            length = max(_lines_in_row(coming, delimiter) for delimiter in DELIMITERS)
            text = " ".join(coming[:length])
            lines.take(length - 1)
        yield number, text


def _lines_in_row(lines: Sequence[str], delimiter: str) -> int:
    """A quote that is never properly closed is a stray one, and joins no lines."""
    reader = csv.reader(lines, delimiter=delimiter, strict=True)
    with suppress(csv.Error):
        next(reader)
        return reader.line_num
    return 1
