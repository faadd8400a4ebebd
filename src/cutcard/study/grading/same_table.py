"""Which kept tables of real cards a review replaces.

A table is known by its source. Its rows only tell a file that was edited from one that was reused.
"""

import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

from cutcard.core.text import printable
from cutcard.reading.files import file_and_sheet
from cutcard.store.grades import Import, Source

# A table's rows in any order, each known by the words of its first situation, in any order.
Rows = Counter[tuple[str, ...]]

_SHEET = "\n"
# In a table as long as this, the rows that recur show how many another night's would share.
_LONG = 50
_MOST_ASKED = 0.9


def file_source(given: str) -> Source:
    """However the path is spelled, and through any link."""
    file, sheet = file_and_sheet(given)
    if file == "-" or not Path(file).is_file():
        return Source("", "standard input")
    path = Path(file).resolve()
    return named_source(os.path.normcase(path), path.name, sheet)


def named_source(place: str, name: str, sheet: str = "") -> Source:
    name = f"{name}#{sheet}" if sheet else name
    return Source(
        f"{place}{_SHEET}{sheet.casefold()}".encode(errors="replace").decode(), printable(name)
    )


def rows_of(situations: Iterable[str]) -> Rows:
    return Counter(tuple(sorted(re.findall(r"\w+", situation))) for situation in situations)


def earlier_versions(source: Source, rows: Rows, kept: Mapping[Import, Rows]) -> list[Import]:
    """The likeliest first. There are several if nights that were kept apart are now in one file."""
    found: list[Import] = []
    for table in sorted(kept, key=lambda one: (-(kept[one] & rows).total(), kept[one].total())):
        old = kept[table]
        shared = (old & rows).total()
        if table.source.place == source.place != "" and not found:
            is_version = shared >= _share_of_an_edit(old) * min(old.total(), rows.total())
        else:
            # With less to go on, most of it must be there, since replacing it could lose rows.
            is_whole = shared >= max(2 / 3, _share_of_an_edit(old)) * old.total()
            is_version = is_whole and _may_be_one(table.source, source)
        if is_version:
            found.append(table)
            rows = rows - old
    return found


def _share_of_an_edit(old: Rows) -> float:
    """Half of the rows, beyond those that another night would have too."""
    recurring = sum(times for times in old.values() if times > 1) / old.total()
    return min(_MOST_ASKED, (1 + recurring) / 2) if old.total() >= _LONG else 1 / 2


def _may_be_one(old: Source, new: Source) -> bool:
    """A workbook's only fitting sheet need not be named."""
    (file, _, sheet), (new_file, _, new_sheet) = (
        one.place.rpartition(_SHEET) for one in (old, new)
    )
    return not old.place or (file == new_file and (sheet == new_sheet or not (sheet and new_sheet)))
