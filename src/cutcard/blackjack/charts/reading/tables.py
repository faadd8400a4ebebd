"""Putting a file's rows together as a whole chart."""

from collections import Counter
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from cutcard.blackjack.charts.cells import CELLS, RESCUE_CELLS, read_cell
from cutcard.blackjack.charts.chart import (
    FREE,
    LOW_ROWS,
    RESCUE_ROWS,
    ROWS,
    UPCARDS,
    Chart,
    RowName,
    chart_columns,
    chart_rows,
    row_name,
    total_row,
)
from cutcard.blackjack.charts.pages import NOTES_TITLE
from cutcard.blackjack.charts.reading.cells import AS_TOTAL, completed, ending_of, letters_of
from cutcard.blackjack.charts.reading.labels import NO_HAND, SURRENDER, total_titled, upcard_titled
from cutcard.blackjack.charts.reading.layout import PrintedRow, header_in, printed_rows
from cutcard.blackjack.charts.reading.sources import Sheet, sheets_in
from cutcard.blackjack.rules.hand import TWENTY_ONE
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.core.errors import InvalidError, UnreadableError
from cutcard.core.files import named
from cutcard.core.text import listed, quoted
from cutcard.reading.files import asking_for_sheet
from cutcard.reading.sheets import SheetRow, faults_in, sheet_choice

# Printed charts leave out the rows that go without saying. Each run starts from the table's edge.
_UNSAID = [
    ("hard", ("5", "6", "7", "8"), "H"),
    ("hard", ("21", "20", "19", "18"), "S"),
    ("soft", ("21", "20"), "S"),
    ("pair", ("5",), AS_TOTAL),
    ("pair", ("T",), AS_TOTAL),
]
# Against the dealer's 20 even a 19 hits, and against 16 even a 5 doubles.
_UNSAID_IF_EXPOSED = [("hard", ("21",), "S"), ("soft", ("21",), "S"), ("pair", ("5",), AS_TOTAL)]
_COURT_CARDS = ("J", "Q", "K")
_ACES = ("pair", "A")


class _Written(NamedTuple):
    """A row's cells as the file has them, each with its place."""

    cells: dict[str, str]
    places: dict[str, str]

    def place(self, column: str) -> str:
        return self.places.get(column) or next(iter(self.places.values()))


_Rows = dict[RowName, dict[str, str]]


def read_chart(path: str | Path, rules: Rules) -> Chart:
    """The chart in a file. Whatever is missing, unclear or illegal in it is refused by name."""
    titled = upcard_titled if chart_columns(rules) == UPCARDS else total_titled
    sheets = sheets_in(path, partial(header_in, titled))
    with faults_in(f"the chart {named(path)}"):
        if not any(row.is_header for sheet in sheets for row in sheet.rows):
            totals = "dealer's totals, from hard 4 to soft 20"
            wanted = f"upcards {listed(UPCARDS)}" if titled is upcard_titled else totals
            raise UnreadableError(f"no header names the {wanted}, or else hand, dealer and move")
        parts = [[*printed_rows(_above_plays(sheet), titled)] for sheet in sheets]
    if _are_rivals(parts):
        with asking_for_sheet(path):
            raise sheet_choice(str(path), [sheet.name for sheet in sheets])
    with faults_in(f"the chart {named(path)}"):
        return _chart([row for part in parts for row in part], rules)


def plays_begin(row: SheetRow) -> bool:
    """A counter's chart has its index plays below it, under a header or a title of their own."""
    return "at_or_above" in row.text or row.text.strip() == NOTES_TITLE


def _above_plays(sheet: Sheet) -> Sheet:
    return sheet._replace(rows=[*takewhile(lambda row: not plays_begin(row), sheet.rows)])


def _are_rivals(parts: list[list[PrintedRow]]) -> bool:
    """Sheets are the parts of one chart, unless two of them play one total."""
    cells = [
        {(name, *row.cells) for row in part if not _only_surrenders(row) for name in row.names}
        for part in parts
    ]
    counts = Counter(cell for part in cells for cell in part if cell[0] != _ACES)
    return max(counts.values(), default=0) > 1


def _chart(printed: list[PrintedRow], rules: Rules) -> Chart:
    columns = chart_columns(rules)
    written = _gathered([row for row in printed if not _only_surrenders(row)], rules)
    for column in columns if written else ():
        if not any(column in row.cells for row in written.values()):
            raise InvalidError(f"there is no column for the dealer's {column}")
    rows = {name: _read_cells(row, name, rules) for name, row in written.items()}
    # The tables that only a variant has may be left out whole.
    sides = ["", FREE] if any(kind.startswith(FREE) for kind, _ in rows) else [""]
    wanted = {side + kind: hands for side in sides for kind, hands in ROWS.items()}
    wanted |= RESCUE_ROWS if any(kind == "rescue" for kind, _ in rows) else {}
    for side in sides:
        _add_unsaid(rows, side, columns)
        for kind, hand in LOW_ROWS.items():
            if {*rows.get((side + kind, hand), {}).values()} - {"H"}:
                wanted[side + kind] = (hand, *wanted[side + kind])
    for name in ((kind, hand) for kind in wanted for hand in wanted[kind]):
        if name not in rows:
            raise InvalidError(f"the row for {row_name(*name)} is missing")
    tables = {kind: {hand: rows[kind, hand] for hand in wanted[kind]} for kind in wanted}
    surrenders = [row for row in printed if _only_surrenders(row)]
    _add_surrenders(tables, surrenders, ("hard", "soft"))
    for side in sides:
        for rank, cells in tables[side + "pair"].items():
            kind, total = total_row(rank)
            by_total = tables[side + kind].get(total, {})
            cells |= {up: by_total.get(up, "H") for up, cell in cells.items() if cell == AS_TOTAL}
    _add_surrenders(tables, surrenders, ("pair",))
    return Chart(**tables)


def _only_surrenders(row: PrintedRow) -> bool:
    """A title such as "Late surrender" may just name the rules, above rows of ordinary moves."""
    return row.block == SURRENDER and not {"H", "S"} & {*map(letters_of, row.cells.values())}


def _gathered(printed: list[PrintedRow], rules: Rules) -> dict[RowName, _Written]:
    """A hand may come twice, as J,J and Q,Q do, but only with the same moves or other columns."""
    found: dict[RowName, _Written] = {}
    # Where the pairs have aces, A,A among the soft hands is for aces that are not split.
    has_aces = any(_ACES in row.names for row in printed if row.block != "soft")
    for row in printed:
        for name in (name for name in row.names if name not in NO_HAND):
            is_unsplit = has_aces and (name, row.block) == (_ACES, "soft")
            first = found.setdefault(total_row("A") if is_unsplit else name, _Written({}, {}))
            for column, text in row.cells.items():
                place = first.places.setdefault(column, row.place)
                if _differ(first.cells.setdefault(column, text), text, name, rules):
                    raise InvalidError(f"{row.place}: {row_name(*name)} is already on {place}")
    return found


def _differ(one: str, other: str, name: RowName, rules: Rules) -> bool:
    return one != other and _meaning(one, name, rules) != _meaning(other, name, rules)


def _add_unsaid(rows: _Rows, side: str, columns: tuple[str, ...]) -> None:
    for kind, hands, cell in _UNSAID if columns == UPCARDS else _UNSAID_IF_EXPOSED:
        for hand in hands:
            if (side + kind, hand) in rows:
                break
            rows[side + kind, hand] = dict.fromkeys(columns, cell)


def _add_surrenders(
    tables: dict[str, dict[str, dict[str, str]]], rows: list[PrintedRow], kinds: tuple[str, ...]
) -> None:
    """A block of surrenders lies over the others, whose moves become the fallbacks."""
    for row in rows:
        for kind, hand in (name for name in row.names if name[0] in kinds):
            cells = tables[kind].get(hand, {})
            for upcard in filter(lambda upcard: _surrenders(row, upcard), cells):
                cells[upcard] = _surrendering(cells[upcard])


def _surrendering(text: str) -> str:
    cell = read_cell(text)
    return str(cell._replace(letters=f"R{cell.letters[-1].lower()}"))


def _surrenders(row: PrintedRow, upcard: str) -> bool:
    cell = row.cells.get(upcard, "").strip(" -–—")
    letters = letters_of(cell)
    if cell and letters is None:
        raise InvalidError(f"{row.place}: {quoted(cell)} must be R or be left empty")
    return (letters or "").startswith("R") or cell.lower() in ("y", "yes")


def _read_cells(row: _Written, name: RowName, rules: Rules) -> dict[str, str]:
    columns = chart_columns(rules)
    cells = {column: _read_cell(row, name, column, rules) for column in (*row.cells, *columns)}
    for upcard in _COURT_CARDS:
        if upcard in cells and cells[upcard] != cells["T"]:
            raise InvalidError(
                f"{row.place(upcard)}: {row_name(*name)} has one move against 10 and another "
                f"against {upcard}, but all ten-cards are played alike"
            )
    return {column: cells[column] for column in columns}


def _read_cell(row: _Written, name: RowName, upcard: str, rules: Rules) -> str:
    where = f"{row.place(upcard)}: the cell for {row_name(*name)} against {upcard}"
    kind, hand, text = name[0].removeprefix(FREE), name[1], row.cells.get(upcard, "")
    cell, ending = _meaning(text, name, rules)
    # A low row is for a pair that is not split, so it need not say anything else.
    if LOW_ROWS.get(kind) == hand and (cell == "P" or not text.strip("-–—")):
        return "H"
    if not text:
        raise InvalidError(f"{where} is missing")
    if name[0] not in chart_rows(rules):
        fault = f"these rules have no use for a row {row_name(*name)}"
        raise InvalidError(f"{row.place(upcard)}: {fault}")
    allowed = _allowed_cells(kind, hand, rules)
    if cell == AS_TOTAL and kind == "pair":
        return cell
    if cell not in allowed or (ending and kind == "rescue"):
        raise InvalidError(f"{where} must be {listed(allowed, 'or')}, not {quoted(text)}")
    if ending[:1].isdigit() and not rules.as_variant.pays_long_hands:
        raise InvalidError(
            f"{where} is {quoted(text)}, but only Spanish 21 charts count cards, "
            "and those with a bonus for a long hand"
        )
    return cell + ending


def _meaning(text: str, name: RowName, rules: Rules) -> tuple[str, str]:
    """The cell's letters and its ending."""
    kind, hand = name[0].removeprefix(FREE), name[1]
    return completed(letters_of(text) or "", kind, hand, rules), ending_of(text, rules)


def _allowed_cells(kind: str, hand: str, rules: Rules) -> list[str]:
    """A double or surrender that the rules forbid is allowed, since it carries its fallback."""
    if kind == "rescue":
        return list(RESCUE_CELLS)
    if hand == str(TWENTY_ONE) and not (kind == "soft" and rules.charlie_cards):
        return ["S"]
    splits = kind == "pair" and rules.max_split_hands > 1
    return [cell for cell, moves in CELLS.items() if splits or "split" not in moves]
