"""The plays in one row of a list or of a grid, and what the titles above them say."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cutcard.blackjack.charts.chart import UPCARDS, Chart, RowName, row_name
from cutcard.blackjack.charts.reading.cells import letters_of
from cutcard.blackjack.charts.reading.labels import (
    rows_named,
    split_at_against,
    total_titled,
    upcard_titled,
)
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
from cutcard.blackjack.counting.index_plays import ANY_HAND, COLUMNS, IndexPlay
from cutcard.blackjack.counting.play_reading.cells import (
    ABOVE,
    BELOW,
    is_insuring,
    move_and_index,
    read_moves,
    read_threshold,
)
from cutcard.blackjack.counting.play_reading.entries import Entry
from cutcard.core.errors import InvalidError
from cutcard.core.text import quoted
from cutcard.reading.hand_files.rows import Row
from cutcard.reading.sheets import SheetRow, column_name

INDEX = "index"

_USUAL, _DIRECTION = "basic move", "direction"
_INDEX_WORDS = r"index|indices|tc|rc|count|threshold|trigger"
_MOVE_WORDS = r"play|move|action|decision"
# Of several that are found in a title, the first is its role.
_ROLES = {
    BELOW: rf"^(?!({_INDEX_WORDS}|true)_).*(below|under|lower|otherwise|else)",
    ABOVE: rf"^(?!({_INDEX_WORDS}|true)_).*(above|higher|(?<![a-z])over)",
    INDEX: rf"^(?!.*({_MOVE_WORDS})(?!er))(\w+_)?(true_?)?({_INDEX_WORDS})(_|$)",
    _USUAL: r"^(basic|bs|normal|default|usual|standard|original)",
    MOVE: rf"^(deviat|depart|do$|({_MOVE_WORDS})_|(index|count|new)_?({_MOVE_WORDS})$)",
    _DIRECTION: r"^(direction|comparison|operator|condition|op)$",
}
_OWN_ROLES = dict(zip(COLUMNS, (HAND, DEALER, INDEX, ABOVE, BELOW), strict=True))
_TITLE_WORDS = re.compile(
    r"hard|soft|pairs?|split(s|ting)?|doubl(es?|ing)|down|stand(ing)?|hit(ting)?|surrenders?|late"
    r"|early|fab|fabulous|4|four|totals?|hands?|ind(ex|exes|ices)|plays|deviations|table|the|or|vs?"
)
_QUESTIONS = {"surrender": "surrender|fab", "split": "split", "double": "doubl", "stand": "stand"}
_MOVE_AFTER_UPCARD = re.compile(r"(.+?)[\s:(]+([a-z]{4,})\)?", re.IGNORECASE)
_SENTENCE = re.compile(r"(.{1,40}?): (\w+) ((?:at|if|when) .{1,40}?)(?:, (?:and )?else (\w+))?\.?")


class Title(NamedTuple):
    """What a title such as `Soft doubling` says of the rows below it."""

    kind: str | None = None
    move: str = ""


def read_title(text: str) -> Title | None:
    """None for a line that merely has such words, as one that lists the rules does."""
    words = column_name(text[:80]).split("_")
    if not all(map(_TITLE_WORDS.fullmatch, words)):
        return None
    name = " ".join(words)
    kinds = [kind for kind in ("hard", "soft", "pair") if kind in name]
    moves = [move for move, stem in _QUESTIONS.items() if re.search(stem, name)]
    move = moves[0] if len(moves) == 1 else ""
    kind = kinds[0] if len(kinds) == 1 else "pair" if move == "split" else None
    return Title(kind, move) if kind or move else None


def list_roles(titles: Sequence[str]) -> list[str | None]:
    names = [column_name(title[:80].replace("<", " below ")) for title in titles]
    if set(COLUMNS) <= set(names):
        return [*map(_OWN_ROLES.get, names)]
    roles = [
        next((role for role, words in _ROLES.items() if re.search(words, name)), role_of(title))
        for name, title in zip(names, titles, strict=True)
    ]
    # A column that is called "Play" holds the hand, unless another does.
    if HAND not in roles and MOVE in roles:
        roles[names.index("play") if "play" in names else roles.index(MOVE)] = HAND
    return roles


def grid_columns(titles: Sequence[str]) -> dict[int, str]:
    """Nothing, unless upcards run in the chart's order, as a row of indices never does."""
    found = {at: upcard_titled(title) for at, title in enumerate(titles[:40])}
    columns = {at: up for at, up in found.items() if up and not re.match(r"[-+−–]", titles[at])}
    run = "".join(columns.values())
    return columns if "23456" in run or "789TA" in run else {}


def listed_plays(line: SheetRow, title: Title, chart: Chart) -> Iterator[IndexPlay]:
    yield from _plays(by_role(line, list_roles(line.titles)), title, chart)


def told_plays(text: str, chart: Chart) -> Iterator[IndexPlay]:
    """From a line like `Hard 16 v T: stand at 0 or more, else hit`, and none from any other."""
    told = _SENTENCE.fullmatch(text.strip())
    if told and (is_insuring(told[1]) or split_at_against(told[1])[1]):
        side = read_threshold(told[3]).side
        roles = (HAND, BELOW, INDEX, ABOVE) if side == BELOW else (HAND, ABOVE, INDEX, BELOW)
        roles = roles if side else (HAND, MOVE, INDEX, _USUAL)
        yield from _plays(Row("", dict(zip(roles, told.groups(""), strict=True))), Title(), chart)


def grid_plays(line: SheetRow, title: Title, chart: Chart) -> Iterator[IndexPlay]:
    """A cell without a number is a move at any count, which is the chart's business."""
    cells, columns = line.fitted(), grid_columns(line.titles)
    label = " ".join(cells[: min(columns)]).strip()
    for at, upcard in columns.items():
        if any(map(str.isdecimal, cells[at])) or not _is_move_or_blank(cells[at]):
            move, index = move_and_index(cells[at])
            row = Row("", {HAND: label, DEALER: upcard, INDEX: index, MOVE: move})
            yield from _plays(row, title, chart)


def _is_move_or_blank(cell: str) -> bool:
    return bool(letters_of(cell)) or column_name(cell) in ("", "na", "n_a")


def _plays(row: Row, title: Title, chart: Chart) -> Iterator[IndexPlay]:
    hand, against = split_at_against(label_in(row))
    upcard, named = row.text(DEALER, against or ""), row.text(MOVE, "")
    if (tail := _MOVE_AFTER_UPCARD.fullmatch(upcard)) and letters_of(tail[2]):
        upcard, named = tail[1], named or tail[2]  # As in 15 vs 10 (surrender).
    if not row.cells[INDEX]:
        raise InvalidError("the cell under index is empty")
    threshold = read_threshold(f"{row.text(_DIRECTION, '')} {row.cells[INDEX]}".strip())
    above, below = row.text(ABOVE, ""), row.text(BELOW, "")
    if column_name(hand) == ANY_HAND or any(map(is_insuring, (hand, named, above, below))):
        yield _insurance(upcard, threshold.number, is_reversed=is_insuring(below))
        return
    if not upcard:
        raise InvalidError(f"{quoted(hand)} has no upcard: write it like 16 vs 10")
    sides = {ABOVE: read_moves(above), BELOW: read_moves(below)}
    if side := next((side for side in sides if sides[side]), None):
        moves, threshold = sides[side], threshold._replace(side=side)
    elif not (moves := read_moves(named)) and named:
        raise InvalidError(f"name the move that is made, and not {quoted(named)}")
    move, other, *_ = (*moves, *read_moves(row.text(_USUAL, "")), "", "")
    move, other = (move, other) if moves else ("", "")
    chart_row = _one_row(hand, block_in(row) or title.kind, move or title.move)
    for column in _columns(upcard):
        entry = Entry(chart_row, column, threshold, move, other)
        if all(sides.values()):
            yield IndexPlay(row_name(*chart_row), column, threshold.number, move, sides[BELOW][0])
        elif move or not (title.move or block_in(row) == "surrender"):
            yield entry.play(chart)
        else:
            asked = title.move or "surrender"
            yield replace(entry, move=asked, threshold=threshold._replace(side=None)).play(chart)


def _insurance(upcard: str, index: float, is_reversed: bool) -> IndexPlay:
    moves = ("decline", "insure") if is_reversed else ("insure", "decline")
    return IndexPlay(ANY_HAND, _columns(upcard or "A")[0], index, *moves)


def _one_row(label: str, block: str | None, move: str) -> RowName:
    if (label, move) == ("20", "split") or (label, block) == ("20", "pair"):
        return ("pair", "T")
    match rows_named(label, block):
        case [row]:
            return row
    raise InvalidError(f"unknown hand {quoted(label)}: write it like hard 16, soft 19 or pair T")


def _columns(label: str) -> Sequence[str]:
    is_total = label.lower().startswith(("hard", "soft"))
    columns = columns_named(label, total_titled if is_total else upcard_titled)
    return [column if is_total or column in UPCARDS else "T" for column in columns]
