"""A strategy chart: its tables, how it is played, and its CSV file."""

import csv
import io
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from cutcard.blackjack.charts.cells import CELLS, RESCUE_CELLS, bonus_in_reach, first_legal
from cutcard.blackjack.rules.hand import TWENTY_ONE, table_total
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.core.cards import Card, Cards
from cutcard.core.columns import html_table
from cutcard.core.errors import InvalidError

# Ranks as a chart names them, by pips less one.
RANK_LABELS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "T")
UPCARDS = (*RANK_LABELS[1:], "A")
# The columns against an exposed hole card. A dealer's natural leaves nothing to play.
DEALER_TOTALS = (
    *(f"hard {total}" for total in range(4, TWENTY_ONE)),
    *(f"soft {total}" for total in range(12, TWENTY_ONE)),
)
# The tables that every chart has.
ROWS = {
    "hard": tuple(map(str, range(5, TWENTY_ONE + 1))),
    "soft": tuple(map(str, range(13, TWENTY_ONE + 1))),
    "pair": UPCARDS,
}
# Only a pair that is not split reads one of these, so a chart has it only if it does not hit.
LOW_ROWS = {"hard": "4", "soft": "12"}
FREE = "free_"
FREE_ROWS = {FREE + kind: hands for kind, hands in ROWS.items()}
# By the total after a double. A lower one fares like 12, and a higher one always stands.
_LOWEST_RESCUE, _HIGHEST_RESCUE = 12, 17
RESCUE_ROWS = {"rescue": tuple(map(str, range(_LOWEST_RESCUE, _HIGHEST_RESCUE + 1)))}

Table = Mapping[str, Mapping[str, str]]
# A table of the chart and a row in it, such as ("soft", "18") or ("pair", "T").
RowName = tuple[str, str]


def rank_label(card: Card) -> str:
    return RANK_LABELS[card.pips - 1]


def column_label(upcards: Card | Cards) -> str:
    """`T` for one card, and `hard 16` for two."""
    cards = (upcards,) if isinstance(upcards, Card) else upcards
    if len(cards) == 1:
        return rank_label(cards[0])
    total, soft = table_total(cards)
    return f"{'soft' if soft else 'hard'} {total}"


def chart_columns(rules: Rules) -> tuple[str, ...]:
    return UPCARDS if rules.as_variant.face_up == 1 else DEALER_TOTALS


def chart_rows(rules: Rules) -> dict[str, tuple[str, ...]]:
    """The tables of a full chart for these rules, each with its rows."""
    has_free_hands = rules.as_variant.has_free_stakes and rules.max_split_hands > 1
    rescue = RESCUE_ROWS if rules.as_variant.has_rescue else {}
    return ROWS | rescue | (FREE_ROWS if has_free_hands else {})


class ChartQuestion(NamedTuple):
    """All that a chart looks at in a hand."""

    rows: tuple[RowName, ...]  # In the order that they are read.
    cards: int
    bonus: int
    legal: tuple[str, ...]
    total: int
    soft: bool

    @classmethod
    def about(cls, cards: Cards, legal: Collection[str], free: bool = False) -> "ChartQuestion":
        """A pair reads its own row, and then its total's. Any other hand reads its total's."""
        total, soft = table_total(cards)
        side = FREE if free else ""
        rows = [(side + ("soft" if soft else "hard"), str(total))]
        if "rescue" in legal:
            rows = [("rescue", str(max(total, _LOWEST_RESCUE)))]
        elif len(cards) == 2 and cards[0].pips == cards[1].pips:
            rows.insert(0, (side + "pair", rank_label(cards[0])))
        return cls(
            tuple(rows), len(cards), bonus_in_reach(cards), tuple(map(str, legal)), total, soft
        )

    def answer(self, cell_of: Callable[[RowName], str | None]) -> str:
        """A hand that has no row hits if it may, as hard 4 and soft 12 do."""
        rows, cards, bonus, legal, _, _ = self
        first = cell_of(rows[0]) or "H"
        cells = (first,) if len(rows) == 1 else (first, cell_of(rows[1]) or "H")
        return first_legal(cells, cards, bonus, legal)


@dataclass(frozen=True)
class Chart:
    """Tables of hand → column → cell. Only a variant that needs the last four has them."""

    hard: Table
    soft: Table
    pair: Table
    rescue: Table = field(default_factory=dict)
    free_hard: Table = field(default_factory=dict)
    free_soft: Table = field(default_factory=dict)
    free_pair: Table = field(default_factory=dict)

    @property
    def columns(self) -> tuple[str, ...]:
        return (
            DEALER_TOTALS if any(DEALER_TOTALS[0] in row for row in self.hard.values()) else UPCARDS
        )

    def as_dict(self) -> dict[str, dict[str, dict[str, str]]]:
        return {
            kind: {hand: dict(table[hand]) for hand in (*self.low_rows(kind), *hands)}
            for kind, hands in (ROWS | RESCUE_ROWS | FREE_ROWS).items()
            if (table := getattr(self, kind))
        }

    def _repr_html_(self) -> str:
        tables = []
        for kind, table in self.as_dict().items():
            cells = [(head, "", [row[head] for row in table.values()]) for head in self.columns]
            tables.append(
                html_table([("Hand", "", [row_name(kind, hand) for hand in table]), *cells])
            )
        used = CELLS | (RESCUE_CELLS if self.rescue else {})
        key = "; ".join(f"{cell} {', else '.join(moves)}" for cell, moves in used.items())
        return f"{''.join(tables)}<p>Columns are what the dealer shows. {key}.</p>"

    def low_rows(self, kind: str) -> list[str]:
        table = getattr(self, kind) or getattr(self, kind.removeprefix(FREE))
        return [hand for hand in table if hand == LOW_ROWS.get(kind.removeprefix(FREE))]

    def cell(self, row: RowName, upcard: str) -> str | None:
        """A chart with no tables for free hands plays them like any other."""
        kind, hand = row
        table: Table = getattr(self, kind) or getattr(self, kind.removeprefix(FREE))
        try:
            return table[hand][upcard] if hand in table else None
        except KeyError:
            raise InvalidError(f"the chart has no column for the dealer's {upcard}") from None

    def move(
        self, cards: Cards, upcard: Card | Cards, legal: Collection[str], free: bool = False
    ) -> str:
        """The chart's choice among the legal moves. `free` is for a hand on a free stake.

        Against an exposed hole card, `upcard` is both of the dealer's cards.
        """
        label = column_label(upcard)
        return ChartQuestion.about(cards, legal, free).answer(lambda row: self.cell(row, label))


def total_row(rank: str) -> RowName:
    """The row of a pair's total."""
    return ("soft", "12") if rank == "A" else ("hard", str(2 * RANK_LABELS.index(rank) + 2))


def row_name(kind: str, hand: str) -> str:
    """`hard 16`, `free pair 8`. A spreadsheet would turn `8-8` into a date."""
    return f"{kind.replace('_', ' ')} {hand}"


def chart_csv(chart: Chart) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["hand", *chart.columns])
    for kind, table in chart.as_dict().items():
        for hand, cells in table.items():
            writer.writerow([row_name(kind, hand), *(cells[upcard] for upcard in chart.columns)])
    return text.getvalue()
