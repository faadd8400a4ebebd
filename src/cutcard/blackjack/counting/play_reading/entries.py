"""Making a whole play of what a table says. Most leave out a move, or its side of the index."""

from dataclasses import dataclass

from cutcard.blackjack.charts.cells import first_legal
from cutcard.blackjack.charts.chart import Chart, RowName, row_name, total_row
from cutcard.blackjack.counting.index_plays import MOVES, IndexPlay
from cutcard.blackjack.counting.play_reading.cells import ABOVE, Threshold
from cutcard.core.errors import InvalidError

# As the count rises, a hand's best move goes up this list.
_BY_COUNT = ("hit", "stand", "double", "split", "surrender")
_SPLIT_GIVES_WAY = ("hit", "split", "stand", "double", "surrender")
_OWN_ORDERS = {
    "hard 17": ("hit", "surrender", "stand", "double", "split"),
    "pair 4": _SPLIT_GIVES_WAY,
    "pair 5": ("split", "hit", "stand", "double", "surrender"),
    "pair 8": _SPLIT_GIVES_WAY,
}
_STIFF_OR_CLOSE = range(12, 19)  # The totals on which hitting and standing can both be right.


@dataclass(frozen=True)
class Entry:
    """`move` and `other` are empty where the table does not name them."""

    row: RowName
    upcard: str
    threshold: Threshold
    move: str = ""
    other: str = ""

    def play(self, chart: Chart) -> IndexPlay:
        hand, move = row_name(*self.row), self.move or self._usual_question()
        other = self.other if self._is_other_usable(move) else self._instead_of(move, chart)
        if self.move and self.threshold.side:
            is_above = self.threshold.side == ABOVE
        else:
            order = _OWN_ORDERS.get(hand, _BY_COUNT)
            is_above = order.index(move) > order.index(other)
        moves = (move, other) if is_above else (other, move)
        return IndexPlay(hand, self.upcard, self.threshold.number, *moves)

    @property
    def _total(self) -> RowName:
        return total_row(self.row[1]) if self.row[0] == "pair" else self.row

    def _usual_question(self) -> str:
        """What books mean by a bare index."""
        kind, hand = self.row
        if kind == "pair":
            return "double" if hand == "5" else "split"
        if kind == "soft":
            return "stand" if hand == "18" and self.upcard in ("9", "T", "A") else "double"
        return "stand" if int(hand) in _STIFF_OR_CLOSE else "double"

    def _is_other_usable(self, move: str) -> bool:
        """A table that departs from surrendering 16 to standing means a hand that must play on."""
        is_aside = (move, self.other) == ("stand", "surrender") and self.row != ("hard", "17")
        return self.other not in ("", move) and not is_aside

    def _instead_of(self, move: str, chart: Chart) -> str:
        """The chart's move, or else hit or stand. Its surrender comes last, being asked apart."""
        cells = tuple(chart.cell(row, self.upcard) or "H" for row in (self.row, self._total))
        for legal in (MOVES[1:], MOVES[MOVES.index(move) + 1 :] or MOVES):
            usual = first_legal(cells, 2, 0, legal)
            if usual != move:
                return usual
        if int(self._total[1]) not in _STIFF_OR_CLOSE:
            where = f"{row_name(*self.row)} against {self.upcard}"
            raise InvalidError(f"the chart already says {move} for {where}: name the other move")
        return "hit" if move == "stand" else "stand"
