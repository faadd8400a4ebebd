"""A whole file of hands: finding its header, and keeping account of what is passed over."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from cutcard.core.errors import CutcardError, InvalidError
from cutcard.core.files import named
from cutcard.core.parsing import MAX_LINE, count_cards
from cutcard.core.text import listed
from cutcard.reading.files import read_lines
from cutcard.reading.hand_files.listing import Listing, refuse_unknown_header
from cutcard.reading.hand_files.rows import Row
from cutcard.reading.hand_files.table import HandTable, header_in
from cutcard.reading.sheets import HEADER_WITHIN, Lookahead, SheetRow, faults_in, read_rows

_SAMPLE = 20  # The lines that decide what a column holds.
_MOST_NAMED = 10


class HandFile:
    """Iterating gives the lines that should hold hands, and `row` reads the one just given.

    Afterwards, `remarks` says what was left unread that might have mattered.
    `text` is the file's, where it has been read already.
    """

    def __init__(self, path: str | Path, text: str | None = None) -> None:
        self._path = path
        lines = read_lines(path, holds_hands) if text is None else text
        self._lines = Lookahead(read_rows(lines, header_in))
        self._ignored: dict[str, None] = {}
        self._passed_over: list[int] = []
        start = self._lines.peek(HEADER_WITHIN)
        top = _first_header(start)
        if top is None:
            refuse_unknown_header(start)
        for title in self._lines.take(top or 0):
            self._pass_over(title)
        self._layout: Listing | HandTable = Listing(start[:_SAMPLE] if top is None else ())

    def __iter__(self) -> Iterator[SheetRow]:
        has_hands = False
        for line in self._lines:
            # Files that were joined end to end have a header each, and perhaps other columns.
            if line.is_header:
                self._note_ignored()
                below = self._lines.peek(_SAMPLE)
                is_table = len(line.titles) > 1  # A lone title says nothing of what is in a line.
                with faults_in(f"line {line.number}"):
                    self._layout = HandTable(line.titles, below) if is_table else Listing(below)
            elif self._layout.is_comment(line):
                self._pass_over(line)
            else:
                has_hands = True
                yield line
        if not has_hands:
            raise InvalidError(f"{named(self._path)} holds no hands")

    def row(self, line: SheetRow) -> Row:
        return self._layout.row(line)

    def remarks(self) -> Iterator[str]:
        self._note_ignored()
        if self._ignored:
            yield f"ignored {_some('column', list(self._ignored))}"
        if self._passed_over:
            yield f"skipped {_some('line', self._passed_over)} as a title or comment"

    def _note_ignored(self) -> None:
        if len(self._ignored) <= _MOST_NAMED:
            self._ignored.update(dict.fromkeys(self._layout.ignored()))

    def _pass_over(self, line: SheetRow) -> None:
        """A line that might have been meant as a hand is worth a remark. Other comments are not."""
        may_be_row = not line.is_comment() or re.match(r"\W*\d", line.text)
        if len(self._passed_over) <= _MOST_NAMED and may_be_row and _has_hand(line):
            self._passed_over.append(line.number)


def first_rows(text: str) -> list[Row]:
    """Those near the top that can be read, to tell what kind of table this is."""
    rows = []
    with suppress(CutcardError):
        hands = HandFile("", text)
        for line in islice(hands, HEADER_WITHIN):
            with suppress(CutcardError):
                rows.append(hands.row(line))
    return rows


def holds_hands(text: str) -> bool:
    """Whether any row has cards, or an upcard to go with a total, and is no index play."""
    rows = [row for row in first_rows(text) if "at_or_above" not in row.cells]
    return any(count_cards(row.hand) > 1 or "dealer" in row.cells for row in rows)


def _first_header(start: Sequence[SheetRow]) -> int | None:
    """The place of the header: the last one above the first hand, since a title may be "Hands"."""
    headers = [at for at, line in enumerate(start) if line.is_header]
    hands = (at for at, line in enumerate(start) if at not in headers[:1] and _has_hand(line))
    first_hand = next(hands, len(start))
    return max((at for at in headers if at < first_hand), default=min(headers, default=None))


def _has_hand(line: SheetRow) -> bool:
    """Whether two cards or more stand together anywhere in the line."""
    text = re.sub(r"^\W*#\s*\d+\b", "", line.text[:MAX_LINE])
    return any(count_cards(part) > 1 for part in (text, *re.split(r"[,;\t|]|  ", text)))


def _some(noun: str, names: Sequence[object]) -> str:
    shown = [*names[:_MOST_NAMED], "others"] if len(names) > _MOST_NAMED else names
    return f"{noun}{'s' if len(names) > 1 else ''} {listed(shown)}"
