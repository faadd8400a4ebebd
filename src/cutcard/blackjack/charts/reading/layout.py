"""Finding the rows of a chart among its headers, titles and notes.

A block is a run of upcard columns with a column of labels. A chart may have one block, or several
above or beside one another. Or it may be a list, with a row for each cell.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from cutcard.blackjack.charts.chart import FREE, ROWS, UPCARDS, RowName
from cutcard.blackjack.charts.reading.cells import letters_of
from cutcard.blackjack.charts.reading.labels import Titled, block_titled, rows_named
from cutcard.blackjack.charts.reading.lists import (
    DEALER,
    HAND,
    MOVE,
    block_in,
    by_role,
    columns_named,
    label_in,
    role_of,
)
from cutcard.blackjack.charts.reading.sources import Sheet
from cutcard.core.errors import UnreadableError
from cutcard.core.text import quoted
from cutcard.reading.sheets import WORDS, SheetRow, column_name, faults_in

_MAX_COLUMNS = 200
# The titles of the two halves of a printed chart for Free Bet.
_SIDES = {"on_a_free_stake": FREE, "on_your_own_stake": ""}


@dataclass(frozen=True)
class PrintedRow:
    """One row as it was written. `cells` is by upcard, with J, Q and K where the chart has them."""

    place: str
    block: str | None
    names: list[RowName]
    cells: dict[str, str]


@dataclass
class _Grid:
    start: int
    upcards: dict[str, int]  # The column of each.
    label: int | None  # Its column, unless the header has no cell above the labels.
    title: str | None = None

    @property
    def first(self) -> int:
        return min(self.upcards.values())

    @property
    def end(self) -> int:
        return max(self.upcards.values()) + 1


def header_in(titled: Titled, row: SheetRow) -> SheetRow | None:
    """The row as a header, if it names most of the upcards, or the columns of a list."""
    grid = row.as_header(
        lambda cells: len({*_upcards(cells, titled).values()}) > len(UPCARDS) // 2, WORDS
    )
    return grid or row.as_header(_is_list)


def _is_list(titles: Sequence[str]) -> bool:
    return {HAND, DEALER, MOVE} <= {*map(role_of, titles[:_MAX_COLUMNS])}


def printed_rows(sheet: Sheet, titled: Titled) -> Iterator[PrintedRow]:
    """A row of a list has only the cells that it names."""
    layout = _ChartLayout(titled, sheet.name)
    for line in sheet.rows:
        with faults_in(place := sheet.place(line)):
            yield from layout.read(line, place)


class _ChartLayout:
    def __init__(self, titled: Titled, sheet: str) -> None:
        self._titled, self._sheet_title = titled, block_titled(sheet)
        self.blocks: list[_Grid] = []
        self._title_lines: list[SheetRow] = []  # Those since the last row.
        self._side = ""

    def read(self, line: SheetRow, place: str) -> list[PrintedRow]:
        if line.is_header:
            self._read_header(line)
            return []
        if line.titles and not self.blocks:
            return [*self._listed(line, place)]
        is_comment = line.is_comment(has_ids=bool(self.blocks and self.blocks[0].label))
        found = [] if is_comment else [_row(line, block, place) for block in self.blocks]
        rows = [row for row in found if row]
        self._title_lines = [] if rows else [*self._title_lines, line]
        if not rows:
            self._side = _SIDES.get(column_name(line.text), self._side)
            self._take_titles(line, line.delimiter)
        return rows

    def _listed(self, line: SheetRow, place: str) -> Iterator[PrintedRow]:
        roles = [*map(role_of, line.titles)]
        if line.is_comment(has_ids=roles[0] is None):
            return
        if sum(map(bool, line.cells())) == 1:
            self._sheet_title = block_titled(line.text) or self._sheet_title
            return
        row = by_role(line, roles)
        block, label = block_in(row) or self._sheet_title, label_in(row)
        if not (names := rows_named(label, block)):
            raise _unknown_hand(label)
        upcards = columns_named(row.text(DEALER, ""), self._titled)
        yield PrintedRow(place, block, names, dict.fromkeys(upcards, row.cells[MOVE]))

    def _read_header(self, header: SheetRow) -> None:
        self.blocks = [] if _is_list(header.titles) else _blocks_in(header.titles, self._titled)
        for above in self._title_lines:
            self._take_titles(above, header.delimiter)
        for block in self.blocks:
            corner = " ".join(header.titles[block.start : block.first])
            title = block_titled(corner) or block.title or self._sheet_title
            block.title = self._side + title if title in ROWS else title

    def _take_titles(self, line: SheetRow, delimiter: str) -> None:
        cells = [line.text] if delimiter == WORDS else line.cells(delimiter)
        for block in self.blocks:
            own = [cell for cell in cells[block.start : block.end] if cell]
            # "Split,P" is part of a key to the cells, and no title.
            if own and not any(map(letters_of, own[1:])):
                block.title = next(filter(None, map(block_titled, own)), block.title)


def _row(line: SheetRow, block: _Grid, place: str) -> PrintedRow | None:
    """None for a line that is no row of this block, such as a title or a key to the cells."""
    label, cells = _label_and_cells(line, block)
    moves = {upcard: cells[at] for upcard, at in block.upcards.items()}
    # A kind in a column of its own may be written only once, beside its first row.
    kinds = map(block_titled, cells[block.start : min(block.label or 0, block.first)])
    block.title = next(filter(None, kinds), block.title)
    names = rows_named(label, block.title)
    if not names:
        readable = sum(letters_of(cell) is not None for cell in moves.values())
        if label and readable > len(moves) // 2:
            raise _unknown_hand(label)
        return None
    if letters_of(cells[block.end]) and not any(line.titles[block.end : block.end + 1]):
        raise UnreadableError(f"{quoted(label)} has more cells than there are upcards")
    return PrintedRow(place, block.title, names, _spread(moves))


def _unknown_hand(label: str) -> UnreadableError:
    return UnreadableError(f"unknown hand {quoted(label)}: name rows like hard 16, A7, 8,8 or 17+")


def _label_and_cells(line: SheetRow, block: _Grid) -> tuple[str, list[str]]:
    """The row's label, and its cells lined up with the header's and padded."""
    cells, padding = line.cells(), [""] * (len(line.titles) + 1)
    if line.delimiter == WORDS:
        # A label may be any number of words, so count from the right.
        words = max(0, len(cells) - (len(line.titles) - block.first))
        if not words and any(map(letters_of, cells)):  # The row is short of cells.
            words = next(at for at, cell in enumerate(cells) if letters_of(cell))
        return " ".join(cells[:words]), [""] * block.first + cells[words:] + padding
    cells = cells + padding
    parts = [cells[block.label]] if block.label is not None and cells[block.label] else []
    # An unquoted A,7 takes two cells, and a header without a corner has none for the label.
    spill = list(takewhile(lambda cell: cell and not letters_of(cell), cells[block.first :]))
    if spill and (not parts or any(cells[block.end :][len(spill) - 1 : len(spill)])):
        parts += spill
        cells = cells[: block.first] + cells[block.first + len(spill) :]
    return ",".join(parts), cells


def _upcards(titles: Sequence[str], titled: Titled) -> dict[int, str]:
    """By column."""
    found = enumerate(map(titled, titles[:_MAX_COLUMNS]))
    return {at: upcard for at, upcard in found if upcard}


def _blocks_in(header: Sequence[str], read: Titled) -> list[_Grid]:
    titled = _upcards(header, read)
    runs: list[dict[str, int]] = [{}]
    for at, upcard in titled.items():
        if upcard in runs[-1] and at - 1 in titled:
            raise UnreadableError(f"two columns are for the upcard {upcard}")
        if upcard in runs[-1]:
            runs.append({})
        runs[-1][upcard] = at
    starts = [0, *(max(run.values()) + 1 for run in runs[:-1])]
    return [
        _Grid(start, run, _label_column(header, start, min(run.values()), alone=len(runs) == 1))
        for start, run in zip(starts, runs, strict=True)
    ]


def _label_column(header: Sequence[str], start: int, first: int, alone: bool) -> int | None:
    """The column called hand, or else the one before the upcards."""
    names = [column_name(cell) for cell in header]
    label = names.index("hand") if alone and "hand" in names else first - 1
    return label if label >= start else None


def _spread(moves: dict[str, str]) -> dict[str, str]:
    """One cell in words, such as `Always stand`, was merged across its row."""
    first, *others = moves.values()
    is_merged = len(first) > len("Dh") and letters_of(first) and not any(others)
    return dict.fromkeys(moves, first) if is_merged else moves
