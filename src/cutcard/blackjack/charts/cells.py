"""What a chart's cell says, and the move that it makes.

A cell starts with letters that name its moves. Where there are bonuses two things may follow, and
each says when to hit instead: a number of cards, and a mark for a hand that can still make 6 7 8.
"""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from cutcard.blackjack.rules.bonuses import MARKED_HANDS
from cutcard.core.cards import Cards
from cutcard.core.errors import UnreadableError
from cutcard.core.text import quoted

# Each cell's moves, in the order they are tried.
CELLS = {
    "H": ("hit",),
    "S": ("stand",),
    "P": ("split",),
    "Dh": ("double", "hit"),
    "Ds": ("double", "stand"),
    "Rh": ("surrender", "hit"),
    "Rs": ("surrender", "stand"),
    "Rp": ("surrender", "split"),
}
RESCUE_CELLS = {"R": ("rescue",), "S": ("stand",)}
# The best bonus that two cards can still make, from the least to the most.
NO_BONUS, MIXED_BONUS, SUITED_BONUS, SPADE_BONUS = range(4)
# The least of those for which each mark says to hit.
MARKS = {"*": MIXED_BONUS, "'": SUITED_BONUS, '"': SPADE_BONUS}
MOST_CARDS = 7  # That a cell may count.

_MOVES = CELLS | RESCUE_CELLS
_CELL = re.compile(f"({'|'.join(_MOVES)})([3-{MOST_CARDS}]?)([{''.join(MARKS)}]?)")
_BONUS_DRAWS = {pips for a, b, c in MARKED_HANDS for pips in ((a, b), (a, c), (b, c))}


class Cell(NamedTuple):
    letters: str
    hit_from: int | None = None  # With this many cards or more, hit.
    mark: str = ""

    def __str__(self) -> str:
        return f"{self.letters}{self.hit_from or ''}{self.mark}"

    @property
    def moves(self) -> tuple[str, ...]:
        return _MOVES[self.letters]

    def wishes(self, cards: int, bonus: int) -> tuple[str, ...]:
        """The moves to try, in order, for so many cards that can still make that bonus."""
        is_long = self.hit_from is not None and cards >= self.hit_from
        is_marked = self.mark != "" and bonus >= MARKS[self.mark]
        return ("hit", *self.moves) if is_long or is_marked else self.moves


def read_cell(text: str) -> Cell:
    """A cell as a `Chart` holds it. `charts.reading` knows the other ways to write one."""
    parts = _CELL.fullmatch(text)
    if parts is None:
        raise UnreadableError(f"{quoted(text)} is not a cell of a chart")
    return Cell(parts[1], int(parts[2]) if parts[2] else None, parts[3])


def bonus_in_reach(cards: Cards) -> int:
    """Cards without suits count as mixed."""
    if len(cards) != 2 or tuple(sorted((cards[0].pips, cards[1].pips))) not in _BONUS_DRAWS:
        return NO_BONUS
    if not cards[0].suit or cards[0].suit != cards[1].suit:
        return MIXED_BONUS
    return SPADE_BONUS if cards[0].suit == "S" else SUITED_BONUS


@lru_cache(maxsize=8192)
def first_legal(cells: tuple[str, ...], cards: int, bonus: int, legal: Collection[str]) -> str:
    """The first legal move that these cells name, and failing that, stand.

    An offer is declined, unless it is early surrender and that is the first wish.
    """
    wishes = [move for cell in cells for move in read_cell(cell).wishes(cards, bonus)]
    if "decline" in legal:
        return "surrender" if wishes[0] == "surrender" and "surrender" in legal else "decline"
    return next((move for move in wishes if move in legal), "stand")
