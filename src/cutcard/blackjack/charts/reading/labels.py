"""What the words around a chart's cells mean: its titles, its upcards and the names of its rows."""

import re
import unicodedata
from collections.abc import Callable

from cutcard.blackjack.charts.chart import (
    DEALER_TOTALS,
    FREE,
    RANK_LABELS,
    RESCUE_ROWS,
    UPCARDS,
    RowName,
    rank_label,
    row_name,
)
from cutcard.blackjack.rules.hand import TWENTY_ONE
from cutcard.core.errors import CutcardError
from cutcard.core.parsing import parse_cards
from cutcard.reading.cells import undated
from cutcard.reading.sheets import column_name

SURRENDER = "surrender"  # The title of a block that only says which hard totals to give up.
# No hand has these totals, but programs begin their tables there.
NO_HAND = (("hard", "2"), ("hard", "3"))

# It reads the title of a column as an upcard, or as a dealer's total.
Titled = Callable[[str], str | None]

_MAX_LABEL = 60
_TITLES = {
    "hard": "hard",
    "soft": "soft",
    "pair": "pairs?|splits?|splitting|pairs? split(s|ting)|split(ting)? pairs?",
    SURRENDER: "(late |early )?surrenders?",
    "rescue": "(double )?(down )?rescues?|doubled|after doubling",
}
# A title may be numbered, and may go on to explain itself or to name the columns.
_AROUND_TITLE = re.compile(r"^\W*\d[.)]|(?:[(/\\]| [-–—] |\b(?:vs?|dealer)\b).*", re.IGNORECASE)
_REMARK = re.compile(r"(?<=\w) ?\(.*\)")
_FREE = re.compile(r"\bfree(?: (?:bet|stake|hand))?s?\b")
_RESCUE = re.compile(r"\b(?:rescue|doubled)\b")
_FILLER = re.compile(r"\b(player|players|s|your|my|hands?|totals?|table|chart|strategy|of)\b")
_KIND = re.compile(r"\b(hard|soft|pairs?)(?![a-z])|^[hs](?=[ :-]?\d)|^p(?=[ :-]?(\d|[atjqk]+\b))")
_KINDS = {"h": "hard", "s": "soft", "p": "pair"}
_OR_MORE = re.compile(r"(?:>=|≥)(.+)|(.+?) ?(?:\+|(?:or|and|&) (?:more|up|over|above|higher))")
_OR_LESS = re.compile(r"(?:<=|≤|up to)(.+)|(.+?) ?(?:-|(?:or|and|&) (?:less|under|below|lower))")
_AGAINST = re.compile(
    r"(?:(?<![a-z])(?:versus|against|vs?\.?)(?![a-z])|(?<=[\datjqk])vs?(?=[atjqk]$|\d))", re.I
)
_TOTALS = {"hard": range(2, TWENTY_ONE + 1), "soft": range(12, TWENTY_ONE + 1)}
_IN_ORDER = {kind: tuple(map(str, totals)) for kind, totals in _TOTALS.items()} | {"pair": UPCARDS}


def block_titled(title: str) -> str | None:
    """`Soft totals` is "soft". A sentence that merely has such a word is not a title."""
    title = _AROUND_TITLE.sub("", title[:_MAX_LABEL])
    words = " ".join(_FILLER.sub("", column_name(title).replace("_", " ")).split())
    side, words = FREE if _FREE.search(words) else "", _FREE.sub("", words).strip()
    kind = next((kind for kind, name in _TITLES.items() if re.fullmatch(name, words)), None)
    return side + kind if kind in _IN_ORDER else kind


def upcard_titled(title: str) -> str | None:
    """The rank that heads this column: `10`, `vs Ace`, `J` or, for `10/J/Q/K`, the first."""
    words = column_name(re.sub(r"[.,]0+$", "", _REMARK.sub("", title[:_MAX_LABEL]))).split("_")
    text = " ".join(word for word in words if word not in ("v", "vs", "dealer", "up", "upcard"))
    if text in ("1", "11", "1 11", "a 11"):
        return "A"
    try:
        cards = parse_cards(text)
    except CutcardError:
        return None
    if len({card.pips for card in cards}) != 1 or any(card.suit for card in cards):
        return None
    if len(set(cards)) < len(cards):
        return None
    return rank_label(cards[0]) if cards[0].rank <= 10 else str(cards[0])


def total_titled(title: str) -> str | None:
    """The dealer's total that heads this column: `hard 16`, `16`, `soft 13`, `A2` or `AA`."""
    match rows_named(re.sub(r"(?i)^(vs?|dealer)\b\.?", "", title), None):
        case [("pair", "A")]:
            return "soft 12"
        case [row] if row_name(*row) in DEALER_TOTALS:
            return row_name(*row)
    return None


def split_at_against(text: str) -> tuple[str, str | None]:
    """The hand and the upcard in `16 v 10` or `A 7 against 9`. Without such a word, no upcard."""
    hand, *upcard = _AGAINST.split(text, maxsplit=1)
    return hand.strip(), upcard[0].strip() if upcard else None


def rows_named(label: str, block: str | None) -> list[RowName]:
    """The rows that a label stands for, or none. A bare number is of the kind of its block."""
    text = _tidy(label)
    if _RESCUE.search(text) or (block == "rescue" and not _KIND.search(text)):
        totals = _ordinary_rows(_RESCUE.sub("", text).strip(), "hard")
        return [("rescue", total) for _, total in totals if total in RESCUE_ROWS["rescue"]]
    side = FREE if _FREE.search(text) or (block or "").startswith(FREE) else ""
    rows = _ordinary_rows(_FREE.sub("", text).strip(), block and block.removeprefix(FREE))
    return [(side + kind, hand) for kind, hand in rows]


def _ordinary_rows(text: str, block: str | None) -> list[RowName]:
    kind = block if block in _IN_ORDER else None
    if named := _KIND.search(text):
        kind, text = _KINDS[named[0][0]], _KIND.sub("", text, count=1).strip(" ,:-")
    rows = _one_row(text, kind) or _open_range(text, kind) or _several_rows(text, kind)
    if named and any(row[0] != kind for row in rows):
        return []
    return [row for row in rows if row not in NO_HAND] or rows


def _tidy(label: str) -> str:
    text = unicodedata.normalize("NFKC", _REMARK.sub("", label[:_MAX_LABEL])).lower()
    text = re.sub("[‐‑‒–—−]", "-", text.replace("_", " "))
    text = re.sub(r"(?<=\d)[.,]0+$|[*\"'’()]|\b(of|totals?)\b", "", text)
    return " ".join(undated(text.strip()).split())


def _one_row(text: str, kind: str | None) -> list[RowName]:
    """A total, a rank to be paired, or two cards that are a pair or hold an ace."""
    text = text.strip(" ,")
    if text in _IN_ORDER.get(kind or "hard", ()):
        return [(kind or "hard", text)]
    if text.endswith("s") and text[:-1] in _IN_ORDER["soft"]:
        return [("soft", text[:-1])]
    if text in ("bj", "blackjack"):
        return [("soft", str(TWENTY_ONE))]
    if text == "1111" or (kind == "pair" and text in ("1", "11", "11,11", "11-11", "1,1")):
        return [("pair", "A")]
    plural = re.fullmatch(r"(six)es|(\w+)s", text)
    match _pips(plural[1] or plural[2] if plural else text):
        case [pips] if plural or kind == "pair":
            return [("pair", RANK_LABELS[pips - 1])]
        case [low, high] if low == high:
            return [("pair", RANK_LABELS[low - 1])]
        case [1, other]:
            return [("soft", str(11 + other))]
    return []


def _pips(text: str) -> list[int]:
    if text.endswith(("+", "-")):
        return []
    try:
        cards = parse_cards(re.sub("[/.]", " ", text))
    except CutcardError:
        return []
    return [] if any(card.suit for card in cards) else sorted(card.pips for card in cards)


def _open_range(text: str, kind: str | None) -> list[RowName]:
    """`17+`, `A8 and up`, `8 or less` or `<9`."""
    upward = _OR_MORE.fullmatch(text) or re.fullmatch("(?:>|over|above)(.+)()", text)
    bound = upward or _OR_LESS.fullmatch(text) or re.fullmatch("(?:<|under|below)(.+)()", text)
    if bound is None or not (end := _one_row(bound[1] or bound[2], kind)):
        return []
    [(kind, name)] = end
    place, is_included = _IN_ORDER[kind].index(name), bound.re in (_OR_MORE, _OR_LESS)
    order = _IN_ORDER[kind]
    names = order[place + (not is_included) :] if upward else order[: place + is_included]
    return [(kind, name) for name in names]


def _several_rows(text: str, kind: str | None) -> list[RowName]:
    """A range such as `5-8` or `A,2 to A,3`, or a list such as `13, 14` or `2-2 / 3-3`."""
    gaps = list(re.finditer(r" ?(-|\bto\b|\bthru\b|\.\.+) ?| ?(?:[,/&;]|\band\b|\bor\b) ?| ", text))
    # The middle comes first, so that "2,2-3,3" parts between its pairs.
    for gap in sorted(gaps, key=lambda gap: abs(gap.start() + gap.end() - len(text))):
        left, right = text[: gap.start()], text[gap.end() :]
        first = _one_row(left, kind)
        if not first:
            continue
        if first[0][0] == "soft" and left.startswith("a") and right.isdecimal():
            right = f"a {right}"  # As in A,8-10.
        if gap[1] and (rows := _between(first[0], _one_row(right, first[0][0]))):
            return rows
        rest = [] if gap[1] else _one_row(right, kind) or _list_of_rows(right, kind)
        if rest and rest[0][0] == first[0][0]:
            return first + rest
    return []


def _list_of_rows(text: str, kind: str | None) -> list[RowName]:
    rows = [_one_row(piece, kind) for piece in re.split(", |/" if ", " in text else "[,/]", text)]
    return [row for [row] in rows] if all(rows) else []


def _between(first: RowName, last: list[RowName]) -> list[RowName]:
    if not last or last[0][0] != first[0]:
        return []
    order = _IN_ORDER[first[0]]
    low, high = sorted((order.index(first[1]), order.index(last[0][1])))
    return [(first[0], name) for name in order[low : high + 1]]
