"""Hands without a header, one a line."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from cutcard.core.errors import UnreadableError
from cutcard.core.parsing import MAX_LINE, count_cards
from cutcard.core.text import quoted
from cutcard.reading.hand_files.rows import Row, as_typed, joined_hand
from cutcard.reading.sheets import DELIMITERS, SheetRow

_BULLET = re.compile(r"\s*(?:\d{1,9}(?:\)|\.\s)|[*•])")
_ROW_NUMBER = re.compile(r'\s*"?#?(?P<number>\d{1,9})"?(?P<gap> *[,;:\t|]| +)(?P<rest>.+)')
_HIGHEST_CARD = 10


class Listing:
    """Reads lines that each hold a hand and nothing else, except perhaps a row number.

    `sample` is the first of them.
    """

    def __init__(self, sample: Sequence[SheetRow]) -> None:
        self._is_numbered = _is_numbered(sample)
        self._last_number = -1

    def is_comment(self, line: SheetRow) -> bool:
        return line.is_comment() and not (self._is_numbered and _ROW_NUMBER.match(line.text))

    def row(self, line: SheetRow) -> Row:
        text = self._without_number(line.text).replace("\t", ",").replace(";", ",")
        cells = line._replace(text=text).cells(",")
        # Without a title above it, a date may well be a date.
        return Row(joined_hand([*map(as_typed, cells)] if line.titles else cells))

    def ignored(self) -> Iterator[str]:
        if self._is_numbered:
            yield "1 (row numbers)"

    def _without_number(self, text: str) -> str:
        if bullet := _BULLET.match(text):
            return text[bullet.end() :]
        if not self._is_numbered:
            return text
        row = _ROW_NUMBER.match(text)
        if row is None or 1 < int(row["number"]) <= self._last_number:
            raise UnreadableError("the other rows are numbered in order, but this one is not")
        self._last_number = int(row["number"])
        return row["rest"]


def refuse_unknown_header(sample: Sequence[SheetRow]) -> None:
    """A table whose header we do not know must not be read as if all its cells were cards."""
    lines = [line for line in sample if not line.is_comment() and len(line.text) <= MAX_LINE]
    first = next((at for at, line in enumerate(lines) if _has_cards(line)), 0)
    for delimiter in DELIMITERS if first else "":
        titles, cells = (line.cells(delimiter) for line in lines[first - 1 : first + 1])
        if len(titles) == len(cells) and sum(map(bool, titles)) > 1:
            raise UnreadableError(
                f"line {lines[first - 1].number}: none of the columns in "
                f"{quoted(lines[first - 1].text)} is named 'hand'"
            )


def _has_cards(line: SheetRow) -> bool:
    return any(map(count_cards, re.split(r"[,;\t|]", line.text)))


def _is_numbered(sample: Sequence[SheetRow]) -> bool:
    """Whether the hands follow rising numbers, which cannot all be cards."""
    texts = [line.text for line in sample]
    rows = [row for text in texts if (row := _ROW_NUMBER.match(text))]
    numbers = [int(row["number"]) for row in rows]
    others = [text for text in texts if not _ROW_NUMBER.match(text)]
    if len(rows) < 2 or any(map(count_cards, others)):
        return False
    # A hand such as "11 5 3" is more likely to have a miswritten ace than a row number.
    goes_past_cards = numbers[-1] > _HIGHEST_CARD and rows[-1]["gap"].strip(" ") != ""
    return (
        all(before < after for before, after in pairwise(numbers))
        and (numbers[0] < 2 or goes_past_cards)
        and all(count_cards(row["rest"]) != 1 for row in rows)
    )
