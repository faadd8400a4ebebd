"""The ways that tables of index plays write an index and a move."""

import re
import unicodedata
from typing import NamedTuple

from cutcard.blackjack.charts.cells import CELLS
from cutcard.blackjack.charts.reading.cells import AS_TOTAL, letters_of
from cutcard.blackjack.counting.index_plays import MOVES
from cutcard.core.errors import UnreadableError
from cutcard.core.text import listed, quoted
from cutcard.reading.numbers import read_number
from cutcard.reading.sheets import column_name

ABOVE, BELOW = "at_or_above", "below"

_MAX_CELL = 80
_PLAIN = str.maketrans({"≥": ">=", "≤": "<=", "↑": "+", "↓": "-"} | dict.fromkeys("‐‑‒–—−", "-"))
_NUMBER = re.compile(r"[+-]? ?(?:\d*[.,/])?\d+(?:e[+-]?\d+)?")
_FILLER = re.compile(r"\b(?:if|when|a|the|of|is|at|tc|rc|true|running|count)\b|[@:\s]")
# What stands around the number: the side that it names, and whether the index is just above it.
_COMPARISONS = {
    r"=?#": (None, False),
    r"(>=|=>|least|orabove|from)#|#(\+|(or|and|&)(higher|more|above|up|over|greater))": (
        ABOVE,
        False,
    ),
    r"(>|above|over)#": (ABOVE, True),
    r"(<=|=<|most|orbelow|upto)#|#(-|(or|and|&)(lower|less|below|under|down))": (BELOW, True),
    r"(<|below|under)#": (BELOW, False),
}
_REMARK = re.compile(r"(?<=\w)(?:\s*\(.*|\s+if\s.*|[*†]+)")
_REFRAINS = re.compile(r"(don_?t|do_not|no|never|decline)(_\w+)?")
_BY_LETTER = {cell[0]: moves[0] for cell, moves in CELLS.items()}


class Threshold(NamedTuple):
    """`side` is that of the index on which the move is made, if the cell says."""

    number: float
    side: str | None = None


def read_threshold(text: str) -> Threshold:
    """`2`, `2+`, `TC >= +2`, `< 0` or `-1 or lower`."""
    plain = unicodedata.normalize("NFKC", text[:_MAX_CELL]).lower().translate(_PLAIN)
    if found := _NUMBER.search(plain):
        around = _FILLER.sub("", f"{plain[: found.start()]} # {plain[found.end() :]}")
        for pattern, (side, is_past) in _COMPARISONS.items():
            if re.fullmatch(pattern, around):
                number = read_number(found[0], "the index")
                if around == "#-" and number > 0 and "+" not in found[0]:
                    break  # Some spreadsheets write a minus sign last.
                # Cards that write 4+ and -1- mean by 0- any count under zero.
                is_past &= (number, around) != (0, "#-")
                step = 0.01 if number % 1 else 1
                return Threshold(round(number + step, 2) if is_past else number, side)
    raise UnreadableError(f"the index must be like 2, 2+, >= 2 or < -1, not {quoted(text)}")


def read_moves(text: str) -> tuple[str, ...]:
    """The move, and any that is made instead, as in `D/H`. `Don't split` names none."""
    text = _REMARK.sub("", text[:_MAX_CELL])
    if not text or _REFRAINS.fullmatch(column_name(text)):
        return ()
    letters = letters_of(text)
    if letters is None:
        raise UnreadableError(f"a move must be {listed(MOVES, 'or')}, not {quoted(text)}")
    return tuple(_BY_LETTER[letter] for letter in letters.upper().partition(AS_TOTAL)[0])


def is_insuring(text: str) -> bool:
    name = column_name(text)
    return bool(re.search(r"(^|_)(insur(e|ance)|ins)(_|$)", name)) and not _REFRAINS.fullmatch(name)


def move_and_index(cell: str) -> tuple[str, str]:
    """The two parts of a grid's cell, such as `S 4+`, `4+ stand` or just `4`."""
    words = re.findall(r"[^\W\d]+(?:/[^\W\d]+)?", cell)
    move = next(filter(letters_of, words), "")
    return move, cell.replace(move, "", 1).strip(" ,/")
