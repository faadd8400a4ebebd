"""Basic strategy: deriving the chart, and the exact value of playing one."""

from collections.abc import Collection, Iterator
from itertools import groupby
from typing import NamedTuple

import numpy as np

from cutcard.blackjack.charts.chart import (
    FREE,
    Chart,
    RowName,
    chart_columns,
    chart_rows,
    column_label,
    row_name,
)
from cutcard.blackjack.model.compositions import HANDS, OPENINGS
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.reading import RulesLike, read_rules
from cutcard.blackjack.solver.analysis import Analysis, each_upcard, exposed_natural
from cutcard.blackjack.solver.best_cells import HANDS_IN_ROW, Played, best_cells
from cutcard.blackjack.solver.shoes import full_shoe, pips_to_deal, split_can_empty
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

# The deals that share a column of the chart, each with its chance. One upcard is alone in its own.
Deals = list[tuple[float, Analysis]]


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
    for label, deals in each_column(rules, full_shoe(rules)):
        first_guess = best_cells([_played_best(chance, analysis) for chance, analysis in deals])
        columns[label] = _settled(first_guess, deals, first_guess)
    return Chart(
        **{
            kind: {
                hand: {up: str(columns[up][kind, hand]) for up in chart_columns(rules)}
                for hand in hands
            }
            for kind, hands in chart_rows(rules).items()
        }
    )


def adapted_chart(chart: Chart, rules: Rules, shoe: Floats, seen: Cards = ()) -> Chart:
    """The chart for a used shoe. A cell that can no longer be dealt keeps its move."""
    if split_can_empty(pips_to_deal(rules, shoe), 2):
        raise InvalidError("too few cards are left for a chart, since a round could empty the shoe")
    tables = chart.as_dict()
    for label, deals in each_column(rules, shoe, seen):
        fits = [(HANDS.counts[OPENINGS] <= analysis.shoe).all(axis=1) for _, analysis in deals]
        dealt = OPENINGS[np.any(fits, axis=0)]
        gone = {row for row, hands in HANDS_IN_ROW.items() if not hands[dealt].any()}
        column = column_of(chart, deals[0][1])
        rows = [
            (kind, hand) for kind, hand in column if (kind.removeprefix(FREE), hand) not in gone
        ]
        for (kind, hand), cell in _settled(column, deals, rows).items():
            tables[kind][hand][label] = str(cell)
    return Chart(**tables)


def chart_value(chart: Chart, rules: Rules, shoe: Floats, seen: Cards = ()) -> float:
    """The exact value of a round played by the chart."""
    return exposed_natural(rules, shoe, seen) + sum(
        chance * column_value(column_of(chart, analysis), analysis)
        for chance, analysis in each_upcard(rules, shoe, seen)
    )


def costly_cells(
    chart: Chart, best: Chart, rules: Rules, shoe: Floats, seen: Cards = ()
) -> list[CostlyCell]:
    """The cells that would each lose something if put alone into the best chart, worst first."""
    found = []
    for upcard, deals in each_column(rules, shoe, seen):
        right = column_of(best, deals[0][1])
        value = _value(right, deals)
        for row, cell in column_of(chart, deals[0][1]).items():
            played = cell or "S"  # A chart with no table for rescues makes none.
            if played != (usual := right.get(row, "H")):
                cost = value - _value(right | {row: played}, deals)
                found.append(CostlyCell(row_name(*row), upcard, played, str(usual), cost))
    return sorted((cell for cell in found if cell.cost > LEAST_COST), key=lambda cell: -cell.cost)


def each_column(rules: Rules, shoe: Floats, seen: Cards = ()) -> Iterator[tuple[str, Deals]]:
    deals = each_upcard(rules, shoe, seen)
    for label, alike in groupby(deals, lambda deal: column_label(deal[1].upcards.cards)):
        yield label, list(alike)


def _value(column: Column, deals: Deals) -> float:
    return sum(chance * column_value(column, analysis) for chance, analysis in deals)


def _played_best(chance: float, analysis: Analysis) -> Played:
    best = analysis.best_after_split()
    openings = analysis.opening_values(best)
    mixed = openings[:, analysis.suits.match.argmax()]
    moves = np.where(analysis.legal.opening, mixed, -np.inf).argmax(axis=1).astype(np.int32)
    strategy = Strategy(moves[:, None].repeat(MIXED + 1, axis=1), best)
    return Played(chance, analysis, strategy, openings)


def _played_by(column: Column, chance: float, analysis: Analysis) -> Played:
    strategy = column_strategy(column, analysis)
    return Played(chance, analysis, strategy, values_under(strategy, analysis))


def _settled(column: Column, deals: Deals, rows: Collection[RowName]) -> Column:
    """Improve those rows' cells, until none changes."""
    for _ in range(_MOST_PASSES):
        best = best_cells([_played_by(column, chance, analysis) for chance, analysis in deals])
        before, column = column, {**column, **{row: best[row] for row in rows}}
        if column == before:
            break
    return column
