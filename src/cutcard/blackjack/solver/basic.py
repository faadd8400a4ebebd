"""Basic strategy: deriving the chart, and the exact value of playing one."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from cutcard.blackjack.charts.chart import (
    FREE,
    RANK_LABELS,
    UPCARDS,
    Chart,
    RowName,
    chart_rows,
    row_name,
)
from cutcard.blackjack.model.compositions import HANDS, OPENINGS
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.reading import RulesLike, read_rules
from cutcard.blackjack.solver.analysis import Analysis, each_upcard
from cutcard.blackjack.solver.best_cells import HANDS_IN_ROW, best_cells
from cutcard.blackjack.solver.shoes import full_shoe, pips_in, split_can_empty
from cutcard.blackjack.solver.strategy import (
    Column,
    Strategy,
    column_of,
    column_strategy,
    column_value,
    values_under,
)
from cutcard.blackjack.solver.suits import MIXED
from cutcard.core.cards import Cards
from cutcard.core.errors import InvalidError
from cutcard.kernels.arrays import Floats

# A column settles in a few passes. The limit only guards against a cycle of near ties.
_MOST_PASSES = 11
# A smaller cost than this is rounding.
LEAST_COST = 1e-14


class CostlyCell(NamedTuple):
    hand: str
    dealer: str
    played: str
    best: str
    cost: float  # Per round, in first bets.


def basic_chart(rules: RulesLike = None) -> Chart:
    """The chart for a full shoe. Each cell is best on average over the hands that reach it."""
    rules = read_rules(rules)
    columns = {}
    for _, analysis in each_upcard(rules, full_shoe(rules)):
        best = analysis.best_after_split()
        openings = analysis.opening_values(best)
        mixed = openings[:, analysis.suits.match.argmax()]
        moves = np.where(analysis.legal.opening, mixed, -np.inf).argmax(axis=1).astype(np.int32)
        strategy = Strategy(moves[:, None].repeat(MIXED + 1, axis=1), best)
        first_guess = best_cells(analysis, strategy, openings)
        columns[RANK_LABELS[analysis.upcard]] = _settled(first_guess, analysis, first_guess)
    return Chart(
        **{
            kind: {hand: {up: str(columns[up][kind, hand]) for up in UPCARDS} for hand in hands}
            for kind, hands in chart_rows(rules).items()
        }
    )


def adapted_chart(chart: Chart, rules: Rules, shoe: Floats, seen: Cards = ()) -> Chart:
    """The chart for a used shoe. A cell that can no longer be dealt keeps its move."""
    if split_can_empty(pips_in(shoe), 2):
        raise InvalidError("too few cards are left for a chart, since a round could empty the shoe")
    tables = chart.as_dict()
    for _, analysis in each_upcard(rules, shoe, seen):
        dealt = OPENINGS[(HANDS.counts[OPENINGS] <= analysis.shoe).all(axis=1)]
        gone = {row for row, hands in HANDS_IN_ROW.items() if not hands[dealt].any()}
        column = column_of(chart, analysis)
        rows = [
            (kind, hand) for kind, hand in column if (kind.removeprefix(FREE), hand) not in gone
        ]
        for (kind, hand), cell in _settled(column, analysis, rows).items():
            tables[kind][hand][RANK_LABELS[analysis.upcard]] = str(cell)
    return Chart(**tables)


def chart_value(chart: Chart, rules: Rules, shoe: Floats, seen: Cards = ()) -> float:
    """The exact value of a round played by the chart."""
    return sum(
        chance * column_value(column_of(chart, analysis), analysis)
        for chance, analysis in each_upcard(rules, shoe, seen)
    )


def costly_cells(
    chart: Chart, best: Chart, rules: Rules, shoe: Floats, seen: Cards = ()
) -> list[CostlyCell]:
    """The cells that would each lose something if put alone into the best chart, worst first."""
    found = []
    for chance, analysis in each_upcard(rules, shoe, seen):
        upcard, right = RANK_LABELS[analysis.upcard], column_of(best, analysis)
        value = column_value(right, analysis)
        for row, cell in column_of(chart, analysis).items():
            played = cell or "S"  # A chart with no table for rescues makes none.
            if played != right[row]:
                cost = chance * (value - column_value(right | {row: played}, analysis))
                found.append(CostlyCell(row_name(*row), upcard, played, str(right[row]), cost))
    return sorted((cell for cell in found if cell.cost > LEAST_COST), key=lambda cell: -cell.cost)


def _settled(column: Column, analysis: Analysis, rows: Collection[RowName]) -> Column:
    """Improve those rows' cells, until none changes."""
    for _ in range(_MOST_PASSES):
        strategy = column_strategy(column, analysis)
        best = best_cells(analysis, strategy, values_under(strategy, analysis))
        before, column = column, {**column, **{row: best[row] for row in rows}}
        if column == before:
            break
    return column
