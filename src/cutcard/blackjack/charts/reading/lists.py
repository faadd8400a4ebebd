"""Tables in which each row names a hand and an upcard: charts cell by cell, and index plays."""

import re
from collections.abc import Sequence

from cutcard.blackjack.charts.chart import UPCARDS
from cutcard.blackjack.charts.reading.labels import Titled, block_titled
from cutcard.core.errors import InvalidError, UnreadableError
from cutcard.core.parsing import parse_card
from cutcard.core.text import quoted
from cutcard.reading.cells import undated
from cutcard.reading.hand_files.columns import SOFT, known_name
from cutcard.reading.hand_files.rows import Row
from cutcard.reading.sheets import SheetRow, column_name

HAND, DEALER, MOVE = "hand", "dealer", "move"

_MAX_TITLE = 60
# Of several that a title matches, the first is its role.
_ROLES = {
    "kind": r"(players?_?)?(hand_?)?(type|kind|group|category|table|section)",
    "soft": SOFT,
    "hard": r"(is_?)?hard(_?hand)?",
    "pair": r"(is_?)?pair|can_?split",
    "rank": r"pair_?(rank|card|value)",
    DEALER: r"(\w+_)?(dealers?|up_?card)(_?(s|up|face|card|shows|showing|value|score|rank|total))*",
    HAND: r"situation|scenario|(players?_?)?(score|value)|hand_?vs?_?\w+",
    MOVE: r"((best|correct|optimal|recommended|basic)_?)?(play|move|action|decision|strategy)",
}
_KNOWN = {"hand": HAND, "dealer": DEALER, "played": MOVE}


def role_of(title: str) -> str | None:
    """What the column with this title holds."""
    if len(title) > _MAX_TITLE:
        return None
    name = column_name(title)
    if re.match(r"\w+_vs?_", name) and DEALER in name:  # As in "Hand vs dealer".
        return HAND
    roles = (role for role, pattern in _ROLES.items() if re.fullmatch(pattern, name))
    return next(roles, _KNOWN.get(known_name(title) or ""))


def by_role(row: SheetRow, roles: Sequence[str | None]) -> Row:
    """The row's cells under the roles of their columns."""
    titled: dict[str, str] = {}
    for role, title in zip(roles, row.titles, strict=True):
        if role in titled:
            both = f"{quoted(titled[role])} and {quoted(title)}"
            raise UnreadableError(f"the columns {both} could both be the {role}: remove one")
        titled |= {role: title} if role else {}
    cells = {role: cell for role, cell in zip(roles, row.fitted(), strict=True) if role}
    return Row(cells.get(HAND, ""), cells)


def label_in(row: Row) -> str:
    return row.text("rank", "") or row.text(HAND, "")


def block_in(row: Row) -> str | None:
    """The kind of hand, where other columns give it."""
    is_pair = row.flag("pair", False)
    if is_pair or row.text("rank", "") != "":
        return "pair"
    if row.flag("soft", False) or not row.flag("hard", True):
        return "soft"
    kind = row.text("kind", "")
    return block_titled({"h": "hard", "s": "soft", "p": "pair"}.get(kind.lower(), kind))


def columns_named(label: str, titled: Titled) -> Sequence[str]:
    """One of the chart's columns, or a run of upcards such as `2-6`."""
    if column := titled(label):
        return [column]
    ends = [*map(titled, re.split(r"\s*(?:[-–]|\bto\b)\s*", undated(label)))]
    if len(ends) == 2 and ends[0] in UPCARDS and ends[1] in UPCARDS:
        low, high = sorted(UPCARDS.index(str(end)) for end in ends)
        return UPCARDS[low : high + 1]
    parse_card(label, "dealer's upcard")  # This says best what is wrong with a card.
    raise InvalidError(f"{quoted(label)} is not a column of the chart")
