"""Hands under a header."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from cutcard.core.errors import CutcardError, InvalidError, UnreadableError
from cutcard.core.parsing import count_cards
from cutcard.core.text import quoted
from cutcard.reading.hand_files.columns import HAND, ONE_CARD, known_name
from cutcard.reading.hand_files.rows import Row, joined_hand, without_decimals
from cutcard.reading.sheets import (
    Line,
    column_name,
    fitted,
    refuse_repeats,
    split_cells,
    split_header,
    starts_with_id,
)

_PLAINEST_TITLES = ("hand", "hands", "cards")


def header_in(line: Line) -> tuple[str, list[str]] | None:
    """The delimiter and titles, if this line names a column of hands."""
    header = split_header(line, lambda names: any(known_name(n) in (HAND, ONE_CARD) for n in names))
    if header is None or not line.looks_like_comment:
        return header
    # Both "#,hand" and NumPy's "# hand,dealer" are headers, but "# hand, then the cut" is not.
    delimiter, titles = header
    is_header = starts_with_id(line, delimiter) or all(map(known_name, filter(None, titles)))
    return header if is_header else None


class Table:
    """Reads the rows under one header. `below` are the first of them."""

    def __init__(self, top: Line, delimiter: str, titles: list[str], below: Sequence[Line]) -> None:
        self._delimiter, self._titles = delimiter, titles
        self._names = [known_name(title) or column_name(title) for title in titles]
        self._asked: set[str] = set()
        self._filled_untitled: set[int] = set()
        self._has_rows = False
        numbering = self._numbering(below)
        refuse_repeats([column_name(t) for at, t in enumerate(titles) if at not in numbering], top)
        self._hand = self._hand_columns(numbering)
        if not self._hand:
            raise UnreadableError(
                f"line {top.number}: the column {quoted(titles[numbering[0]])} holds row numbers: "
                "name the column of cards 'hand'"
            )
        self._places = self._other_columns()
        self._untitled = [at for at, title in enumerate(titles) if not title]
        after_hand = range(self._hand[-1] + 1, len(titles))
        self._after_hand = list(takewhile(lambda at: not titles[at], after_hand))

    def is_comment(self, line: Line) -> bool:
        """Under a first column of ids, `#12,A K` is a row."""
        if not line.looks_like_comment:
            return False
        first = 1 if self._delimiter == "|" and not self._titles[0] else 0
        has_ids = first not in self._hand and known_name(self._titles[first]) in (None, HAND)
        return not (has_ids and starts_with_id(line, self._delimiter))

    def holds_cards(self, line: Line) -> bool:
        cells = self._padded(line)
        return any(count_cards(without_decimals(cells[at])) for at in self._hand)

    def row(self, line: Line) -> Row:
        self._has_rows = True
        cells = split_cells(line.text, self._delimiter)
        if len(self._untitled) == len(self._titles) - 1:
            # With one column there is nothing to separate, so the rest of the line is the hand.
            cells += [""] * (len(self._titles) - len(cells))
            places = [*range(self._hand[0], len(cells))]
        else:
            cells = fitted(cells, len(self._titles), self._delimiter)
            # A title that was merged over several cells is saved in the first of them.
            is_spread = (
                self._after_hand and count_cards(without_decimals(cells[self._hand[-1]])) == 1
            )
            places = self._hand + self._after_hand if is_spread else self._hand
        filled = (at for at, cell in enumerate(cells) if cell and at not in places)
        self._filled_untitled.update(at for at in filled if at in self._untitled)
        hand = joined_hand([cells[at] for at in places])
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

    def _numbering(self, below: Sequence[Line]) -> list[int]:
        """The columns called something like "Hand" or "Hand #" that only number the hands."""
        rows = [self._padded(line) for line in takewhile(lambda x: not header_in(x), below)]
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

    def _padded(self, line: Line) -> list[str]:
        try:
            cells = split_cells(line.text, self._delimiter)
        except CutcardError:
            cells = []
        return cells + [""] * (len(self._titles) - len(cells))
