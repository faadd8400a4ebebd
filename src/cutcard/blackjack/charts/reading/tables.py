"""Putting a file's rows together as a whole chart."""

from functools import partial
from itertools import islice, takewhile
from pathlib import Path
from typing import NamedTuple

from cutcard.blackjack.charts.cells import CELLS, RESCUE_CELLS, read_cell
from cutcard.blackjack.charts.chart import (
    FREE,
    RANK_LABELS,
    RESCUE_ROWS,
    ROWS,
    UPCARDS,
    Chart,
    RowName,
    chart_columns,
    chart_rows,
    row_name,
)
from cutcard.blackjack.charts.reading.cells import AS_TOTAL, completed, ending_of, letters_of
from cutcard.blackjack.charts.reading.labels import SURRENDER, total_titled, upcard_titled
from cutcard.blackjack.charts.reading.layout import PrintedRow, header_in, printed_rows
from cutcard.blackjack.rules.hand import TWENTY_ONE
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.core.errors import InvalidError
from cutcard.core.files import named
from cutcard.core.text import listed, quoted
from cutcard.reading.files import read_lines
from cutcard.reading.sheets import faults_in, has_header, read_rows

MAX_LINES = 1_000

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
_TENS = ("T", "J", "Q", "K")


class _MovesAt(NamedTuple):
    line: int
    cells: dict[str, str]


def read_chart(path: str | Path, rules: Rules) -> Chart:
    """The chart in a file. Whatever is missing, unclear or illegal in it is refused by name."""
    titled = upcard_titled if chart_columns(rules) == UPCARDS else total_titled
    header = partial(header_in, titled)
    texts = read_lines(path, lambda sheet: has_header(sheet, header))
    lines = list(islice(read_rows(texts, header), MAX_LINES + 1))
    if len(lines) > MAX_LINES:
        raise InvalidError(f"the chart {named(path)} is too long: the limit is {MAX_LINES:,} lines")
    # A counter's chart has its index plays below it, under a header of their own.
    lines = list(takewhile(lambda line: "at_or_above" not in line.text, lines))
    with faults_in(f"the chart {named(path)}"):
        return _chart(list(printed_rows(lines, titled)), rules)


def _chart(printed: list[PrintedRow], rules: Rules) -> Chart:
    rows: dict[RowName, _MovesAt] = {}
    columns = chart_columns(rules)
    for row in printed:
        for name in row.names if not _only_surrenders(row) else ():
            _add(rows, name, _MovesAt(row.line, _read_cells(row, name, rules)))
    # The tables that only a variant has may be left out whole.
    sides = ["", FREE] if any(kind.startswith(FREE) for kind, _ in rows) else [""]
    wanted = {side + kind: hands for side in sides for kind, hands in ROWS.items()}
    wanted |= RESCUE_ROWS if any(kind == "rescue" for kind, _ in rows) else {}
    for side in sides:
        _add_unsaid(rows, side, columns)
    tables = {
        kind: {hand: _cells(rows, (kind, hand), columns) for hand in wanted[kind]}
        for kind in wanted
    }
    surrenders = [row for row in printed if _only_surrenders(row)]
    _add_surrenders(tables, surrenders, ("hard", "soft"))
    for side in sides:
        for rank, cells in tables[side + "pair"].items():
            by_total = tables[side + "hard"].get(str(2 * (RANK_LABELS.index(rank) + 1)), {})
            cells |= {up: by_total.get(up, "H") for up, cell in cells.items() if cell == AS_TOTAL}
    _add_surrenders(tables, surrenders, ("pair",))
    return Chart(**tables)


def _only_surrenders(row: PrintedRow) -> bool:
    """A title such as "Late surrender" may just name the rules, above rows of ordinary moves."""
    return row.block == SURRENDER and not {"H", "S"} & {*map(letters_of, row.cells.values())}


def _add(rows: dict[RowName, _MovesAt], name: RowName, row: _MovesAt) -> None:
    """A hand may come twice, as J,J and Q,Q do, but only with the same moves or other columns."""
    earlier = rows.setdefault(name, row)
    if any(earlier.cells.setdefault(column, cell) != cell for column, cell in row.cells.items()):
        raise InvalidError(f"line {row.line}: {row_name(*name)} is already on line {earlier.line}")


def _add_unsaid(rows: dict[RowName, _MovesAt], side: str, columns: tuple[str, ...]) -> None:
    for kind, hands, cell in _UNSAID if columns == UPCARDS else _UNSAID_IF_EXPOSED:
        for hand in hands:
            if (side + kind, hand) in rows:
                break
            rows[side + kind, hand] = _MovesAt(0, dict.fromkeys(columns, cell))


def _cells(
    rows: dict[RowName, _MovesAt], name: RowName, columns: tuple[str, ...]
) -> dict[str, str]:
    if name not in rows:
        raise InvalidError(f"the row for {row_name(*name)} is missing")
    line, cells = rows[name]
    for column in columns:
        if column not in cells:
            raise InvalidError(f"line {line}: there is no column for the dealer's {column}")
    return {column: cells[column] for column in columns}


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
        raise InvalidError(f"line {row.line}: {quoted(cell)} must be R or be left empty")
    return (letters or "").startswith("R") or cell.lower() in ("y", "yes")


def _read_cells(row: PrintedRow, name: RowName, rules: Rules) -> dict[str, str]:
    if chart_columns(rules) != UPCARDS:  # Its hard and its soft totals may be in separate blocks.
        return {total: _read_cell(row, name, total, rules) for total in row.cells}
    cells = {upcard: _read_cell(row, name, upcard, rules) for upcard in (*row.cells, *UPCARDS)}
    for upcard in _TENS:
        if cells.get(upcard, cells["T"]) != cells["T"]:
            raise InvalidError(
                f"line {row.line}: {row_name(*name)} has one move against 10 and another against "
                f"{upcard}, but all ten-cards are played alike"
            )
    return {upcard: cells[upcard] for upcard in UPCARDS}


def _read_cell(row: PrintedRow, name: RowName, upcard: str, rules: Rules) -> str:
    where = f"line {row.line}: the cell for {row_name(*name)} against {upcard}"
    text = row.cells.get(upcard)
    if not text:
        raise InvalidError(f"{where} is missing")
    if name[0] not in chart_rows(rules):
        raise InvalidError(f"line {row.line}: these rules have no use for a row {row_name(*name)}")
    kind, hand = name[0].removeprefix(FREE), name[1]
    cell, ending = completed(letters_of(text) or "", kind, hand, rules), ending_of(text, rules)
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


def _allowed_cells(kind: str, hand: str, rules: Rules) -> list[str]:
    """A double or surrender that the rules forbid is allowed, since it carries its fallback."""
    if kind == "rescue":
        return list(RESCUE_CELLS)
    if hand not in ROWS[kind]:
        return ["H"]  # Hard 4 and soft 12 have no row, and always hit.
    if hand == str(TWENTY_ONE) and not (kind == "soft" and rules.charlie_cards):
        return ["S"]
    splits = kind == "pair" and rules.max_split_hands > 1
    return [cell for cell, moves in CELLS.items() if splits or "split" not in moves]
