"""Hands under a header."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from cutcard.core.errors import InvalidError, UnreadableError
from cutcard.core.parsing import count_cards
from cutcard.core.text import quoted
from cutcard.reading.cells import without_decimals
from cutcard.reading.hand_files.columns import HAND, ONE_CARD, known_name
from cutcard.reading.hand_files.rows import Row, as_typed, joined_hand
from cutcard.reading.sheets import SheetRow, column_name, refuse_repeats

_PLAINEST_TITLES = ("hand", "hands", "cards")
# Every title for a hand has one of these. Looking for them first keeps long files quick.
_HEADER_WORD = re.compile(r"hand|card|hold|held|player|deal|c\d\W+c\d", re.IGNORECASE)


def header_in(row: SheetRow) -> SheetRow | None:
    """The row as a header, if it names a column of hands and holds no hand itself."""
    if not _HEADER_WORD.search(row.text) or _holds_cards(row):
        return None
    header = row.as_header(lambda titles: any(_is_for_hands(column_name(t)) for t in titles))
    # Both "#,hand" and NumPy's "# hand,dealer" are headers, but "# hand, then the cut" is not.
    if header and header.is_comment(has_ids=True):
        return header if all(map(known_name, filter(None, header.titles))) else None
    return header


def _is_for_hands(title: str) -> bool:
    return known_name(title) in (HAND, ONE_CARD)


def _holds_cards(row: SheetRow) -> bool:
    if row.padded() == row.titles:  # In a header that is repeated, c2 is not a club.
        return False
    columns = zip(row.titles, row.padded(), strict=False)
    cells = [cell for title, cell in columns if _is_for_hands(title)]
    return any(count_cards(without_decimals(cell)) for cell in (row.text, *cells))


class HandTable:
    """Reads the rows under one header. `below` are the first of them."""

    def __init__(self, titles: Sequence[str], below: Sequence[SheetRow]) -> None:
        self._titles = titles
        self._names = [known_name(title) or column_name(title) for title in titles]
        self._asked: set[str] = set()
        self._filled_untitled: set[int] = set()
        self._has_rows = False
        numbering = self._numbering(below)
        refuse_repeats(title for at, title in enumerate(titles) if at not in numbering)
        self._hand = self._hand_columns(numbering)
        if not self._hand:
            raise UnreadableError(
                f"the column {quoted(titles[numbering[0]])} holds row numbers: "
                "name the column of cards 'hand'"
            )
        self._places = self._other_columns()
        self._untitled = [at for at, title in enumerate(titles) if not title]
        after_hand = range(self._hand[-1] + 1, len(titles))
        self._after_hand = list(takewhile(lambda at: not titles[at], after_hand))

    def is_comment(self, line: SheetRow) -> bool:
        first = 1 if line.delimiter == "|" and not self._titles[0] else 0
        has_ids = first not in self._hand and known_name(self._titles[first]) in (None, HAND)
        return line.is_comment(has_ids)

    def row(self, line: SheetRow) -> Row:
        self._has_rows = True
        if len(self._untitled) == len(self._titles) - 1:
            # With one column there is nothing to separate, so the rest of the line is the hand.
            cells = line.cells() + [""] * len(self._titles)
            places = [*range(self._hand[0], len(cells))]
        else:
            cells = line.fitted()
            # A title that was merged over several cells is saved in the first of them.
            is_spread = (
                self._after_hand and count_cards(without_decimals(cells[self._hand[-1]])) == 1
            )
            places = self._hand + self._after_hand if is_spread else self._hand
        filled = (at for at, cell in enumerate(cells) if cell and at not in places)
        self._filled_untitled.update(at for at in filled if at in self._untitled)
        hand = joined_hand([as_typed(cells[at]) for at in places])
        if not hand:
            raise InvalidError("the hand is empty")
        return Row(hand, {name: cells[at] for name, at in self._places.items()}, self._asked)

    def ignored(self) -> Iterator[str]:
        """The columns that nothing has read, as a message names them."""
        read = {*self._hand, *(self._places.get(name) for name in self._asked)}
        for at, title in enumerate(self._titles):
            if title and at not in read and self._has_rows:
                yield quoted(title)
            elif at in self._filled_untitled:
                yield f"{at + 1} (untitled)"

    def _other_columns(self) -> dict[str, int]:
        """Of two columns that mean the same, that with our own name is read, or else the first."""
        others = [at for at in range(len(self._titles)) if at not in self._hand]
        by_meaning = {self._names[at]: at for at in reversed(others)}
        return by_meaning | {column_name(self._titles[at]): at for at in others}

    def _hand_columns(self, numbering: Sequence[int]) -> list[int]:
        def named(name: str) -> list[int]:
            return [at for at, own in enumerate(self._names) if own == name and at not in numbering]

        names = {column_name(self._titles[at]): at for at in named(HAND)}
        plainest = [names[title] for title in _PLAINEST_TITLES if title in names]
        # "Player" and "Deal" are as likely to hold a name or a number, so they come last.
        likeliest = [at for name, at in names.items() if "hand" in name or "cards" in name]
        return plainest[:1] or likeliest[:1] or named(ONE_CARD) or named(HAND)[:1]

    def _numbering(self, below: Sequence[SheetRow]) -> list[int]:
        """The columns called something like "Hand" or "Hand #" that only number the hands."""
        rows = [row.padded() for row in takewhile(lambda row: not row.is_header, below)]
        rivals = [at for at, name in enumerate(self._names) if name in (HAND, ONE_CARD)]

        def numbers_rows(at: int) -> bool:
            cells = [without_decimals(row[at]).lstrip("#") for row in rows if row[at]]
            cells = [cell for cell in cells if not cell.startswith(" ")]
            if self._names[at] != HAND or not cells or not all(map(str.isdecimal, cells)):
                return False
            has_rival = any(
                count_cards(row[other]) > (self._names[other] == HAND)
                for row in rows
                for other in rivals
                if other != at
            )
            return has_rival or (len(cells) > 1 and cells[:2] in (["0", "1"], ["1", "2"]))

        return list(filter(numbers_rows, rivals))
