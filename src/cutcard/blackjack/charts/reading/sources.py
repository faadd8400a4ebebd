"""The rows of a file that holds a chart or index plays: text, JSON, or the sheets of a workbook."""

import csv
import io
import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from cutcard.core.errors import InvalidError
from cutcard.core.files import named
from cutcard.core.text import quoted
from cutcard.reading.files import read_sheets
from cutcard.reading.sheets import HeaderIn, SheetRow, has_header, read_rows

# A chart with a row for each cell has up to 1,000 of them.
MAX_LINES = 2_000

_MAX_JSON = 2**20


class Sheet(NamedTuple):
    """`name` is empty unless the file has several."""

    name: str
    rows: list[SheetRow]
    has_lines: bool = True

    def place(self, row: SheetRow) -> str:
        line = f"line {row.number}" if self.has_lines else f"the entry {quoted(row.text)}"
        return f"{line} of {quoted(self.name)}" if self.name else line


def sheets_in(path: str | Path, header_in: HeaderIn) -> list[Sheet]:
    texts, sheets = read_sheets(path, lambda text: has_header(text, header_in)), []
    for name, text in texts.items():
        table = _json_as_csv(text)
        rows = list(islice(read_rows(table or text, header_in), MAX_LINES + 1))
        if len(rows) > MAX_LINES:
            raise InvalidError(f"{named(path)} is too long: the limit is {MAX_LINES:,} lines")
        sheets.append(Sheet(name if len(texts) > 1 else "", rows, has_lines=not table))
    return sheets


def _json_as_csv(text: str) -> str:
    """Nested tables become a row for each cell, and a list a row for each of its objects."""
    try:
        found = json.loads(text[:_MAX_JSON])
    except (ValueError, RecursionError):
        return ""
    table = io.StringIO()
    writer = csv.writer(table, lineterminator="\n")
    if cells := list(_cells(found, ())):
        writer.writerows([("kind", "hand", "dealer", "move"), *cells])
    for entries in found.values() if isinstance(found, dict) else [found]:
        if isinstance(entries, list) and entries and all(isinstance(e, dict) for e in entries):
            titles = list(dict.fromkeys(key for entry in entries for key in entry))[:50]
            writer.writerows([titles, *([*map(entry.get, titles)] for entry in entries)])
    return table.getvalue()


def _cells(found: object, keys: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """From hand → upcard → move, with or without a kind of hand above them."""
    if isinstance(found, str) and len(keys) > 1:
        yield ("", *keys, found)[-4:]
    elif isinstance(found, dict) and len(keys) < 3:
        for key, inner in found.items():
            yield from _cells(inner, (*keys, key))
