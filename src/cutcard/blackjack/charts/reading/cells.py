"""The ways that charts write a move."""

import re

from cutcard.blackjack.rules.bonuses import MARKED_HANDS
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.reading.sheets import column_name

AS_TOTAL = "N"  # In a pair's row: do not split, and play the hand by its total.

_WORDS = {
    "H": "h|hit|draw",
    "S": "s|st|stand|stay|stick",
    "P": "p|sp|spl|split|y|yes",
    "D": "d|dd|db|dbl|double(?:down)?",
    "R": "r|u|sr|su|sur|surr|surrender|rescue",
    AS_TOTAL: "n|no|dontsplit|nosplit|neversplit",
}
_ANY_MOVE = "|".join(_WORDS.values())
_CELL = re.compile(
    rf"(?:always)?({_ANY_MOVE})(?:(?:if(?:allowed|possible|das))?(?:or|else|otherwise)?({_ANY_MOVE}))??"
)
# A Spanish 21 cell may end in a number of cards and a mark. H5 and P4 are the names of rows.
_ENDING = re.compile(r"(?<=[a-z])(?!(?<=^[hp]) ?\d) ?([3-7]?) ?(''|[*'\"$]?)$", re.IGNORECASE)
_PLAIN_MARKS = str.maketrans("‘’′“”″∗", "'''\"\"\"*", "†‡")
_SOFT_STANDS_FROM = 18
_HARD_STANDS_FROM = 17


def letters_of(cell: str) -> str | None:
    """The cell's move and any fallback, as in `Dh`: from `D/H`, `double or hit` and the like."""
    moves = _CELL.fullmatch(column_name(_ENDING.sub("", _plain(cell))).replace("_", ""))
    if moves is None:
        return None
    # One word is tried first, so that SP is a split, and not stand and then split.
    words = [moves[0]] if re.fullmatch(_ANY_MOVE, moves[0]) else filter(None, moves.groups())
    return "".join(_letter(word) for word in words).capitalize()


def ending_of(cell: str, rules: Rules) -> str:
    """The number of cards and the mark, as in `4*`. With no bonus for it, a mark is a footnote."""
    ending = _ENDING.search(_plain(cell))
    if ending is None:
        return ""
    mark = {"$": "'", "''": '"'}.get(ending[2], ending[2])
    return ending[1] + (mark if {*MARKED_HANDS} <= {*rules.as_variant.suited_hands} else "")


def completed(letters: str, kind: str, hand: str, rules: Rules) -> str:
    """The cell as `CELLS` has it, or `AS_TOTAL`. This supplies a fallback that was left unsaid."""
    if kind == "rescue":
        return letters
    if letters == "D":
        return "Ds" if kind == "soft" and int(hand) >= _SOFT_STANDS_FROM else "Dh"
    if letters == "R" and kind == "pair":
        return "Rp" if hand in ("8", "A") and rules.max_split_hands > 1 else "Rh"
    if letters == "R":
        stands_from = _SOFT_STANDS_FROM if kind == "soft" else _HARD_STANDS_FROM
        return "Rs" if int(hand) >= stands_from else "Rh"
    if kind == "pair" and letters in ("Ph", "Ps", "Pd", "Pn"):
        # Split if the new hands may double, and otherwise make the second move.
        return "P" if rules.double_after_split else completed(letters[1].upper(), kind, hand, rules)
    return letters


def _plain(cell: str) -> str:
    return cell[:60].strip().translate(_PLAIN_MARKS)


def _letter(word: str) -> str:
    return next(letter for letter, words in _WORDS.items() if re.fullmatch(words, word))
