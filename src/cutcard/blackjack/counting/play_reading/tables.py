"""Putting a file's rows together as a system's index plays."""

from collections.abc import Iterator
from pathlib import Path

from cutcard.blackjack.charts.chart import Chart
from cutcard.blackjack.charts.reading.labels import rows_named, split_at_against
from cutcard.blackjack.charts.reading.lists import HAND
from cutcard.blackjack.charts.reading.sources import Sheet, sheets_in
from cutcard.blackjack.charts.reading.tables import plays_begin
from cutcard.blackjack.counting.index_plays import IndexPlay, checked_plays
from cutcard.blackjack.counting.play_reading.layouts import (
    INDEX,
    Title,
    grid_columns,
    grid_plays,
    list_roles,
    listed_plays,
    read_title,
    told_plays,
)
from cutcard.core.errors import InvalidError, UnreadableError
from cutcard.core.files import named
from cutcard.reading.sheets import SheetRow, faults_in


def read_index_plays(path: str | Path, chart: Chart) -> tuple[IndexPlay, ...]:
    """The plays in a list or in grids. A move that the file does not name is the chart's."""
    sheets, where = sheets_in(path, _header_in), f"the index plays {named(path)}"
    plays: tuple[IndexPlay, ...] = ()
    for sheet in sheets:
        for row, found in _rows_of_plays(sheet, chart):
            with faults_in(f"{where}, {sheet.place(row)}"):
                plays = checked_plays([*plays, *found])
    if plays:
        return plays
    if any(row.is_header for sheet in sheets for row in sheet.rows):
        raise InvalidError(f"{where}: there is a header, but no index below it")
    raise UnreadableError(f"{where}: no header names a hand and an index, or else the upcards")


def _header_in(row: SheetRow) -> SheetRow | None:
    return row.as_header(
        lambda titles: bool(grid_columns(titles)) or {HAND, INDEX} <= {*list_roles(titles)}
    )


def _rows_of_plays(sheet: Sheet, chart: Chart) -> Iterator[tuple[SheetRow, Iterator[IndexPlay]]]:
    title = read_title(sheet.name) or Title()
    # A counter's chart has its plays below it.
    start = next((at for at, row in enumerate(sheet.rows) if plays_begin(row)), 0)
    has_chart = any(row.is_header and grid_columns(row.titles) for row in sheet.rows[:start])
    for row in sheet.rows[start if has_chart else 0 :]:
        if row.is_header:
            title = read_title(row.titles[0]) or title
        elif row.is_comment(has_ids=bool(row.titles) and list_roles(row.titles)[0] is None):
            title = read_title(row.text) or title
        elif not row.titles or (": " in row.text and not _is_in_table(row)):
            title = read_title(row.text) or title
            yield row, told_plays(row.text, chart)
        elif not _is_in_table(row):
            title = read_title(row.text) or Title()
        else:
            read = grid_plays if grid_columns(row.titles) else listed_plays
            yield row, read(row, title, chart)


def _is_in_table(row: SheetRow) -> bool:
    """One cell alone is a title or a note, unless it names a hand."""
    first, *others = [cell for cell in row.padded() if cell] or [""]
    return bool(others or rows_named(split_at_against(first)[0], None)) and ": " not in first
