"""A shoe that cards have been taken out of, and its chart. The solver loads on first use."""

from functools import lru_cache
from itertools import combinations
from typing import TYPE_CHECKING

from cutcard import blackjack
from cutcard.blackjack.chart import RANK_LABELS, Chart, rank_label
from cutcard.blackjack.hand import table_total
from cutcard.blackjack.rules import Rules
from cutcard.blackjack.shoe import full_counts
from cutcard.core.cards import Card
from cutcard.core.errors import InvalidError
from cutcard.core.reading import CardsLike, parse_cards

if TYPE_CHECKING:
    from cutcard.blackjack.solver import Solution

_MOST_PASSES = 12


def solve_without(seen: CardsLike, rules: Rules) -> "Solution":
    counts = list(full_counts(rules.decks))
    for card in parse_cards(seen):
        counts[card.pips - 1] -= 1
        if counts[card.pips - 1] < 0:
            raise InvalidError(f"the shoe has no {card.name} left to take out")
    return _solved(rules, tuple(counts))


@lru_cache(maxsize=64)
def _solved(rules: Rules, shoe: tuple[int, ...]) -> "Solution":
    """The page asks for the chart and then the edge, which share most of their work."""
    return blackjack.solve(rules, shoe)


def chart_without(seen: CardsLike, rules: Rules) -> Chart:
    """A cell whose hand can no longer be dealt keeps the full shoe's move."""
    from cutcard.blackjack.solver import analysis, basic, shoes

    solved = solve_without(seen, rules)
    if solved.shoe == full_counts(rules.decks):
        return solved.chart
    shoe, tables = shoes.read_shoe(solved.shoe, rules), solved.chart.as_dict()
    if shoes.split_can_empty(shoes.pips_in(shoe), 2):
        raise InvalidError("too few cards are left for a chart, since a round could empty the shoe")
    chart = Chart(**tables)
    for _, against in analysis.each_upcard(rules, shoe):
        upcard = RANK_LABELS[against.upcard]
        column: dict[tuple[str, str], str] = {}
        dealt = _rows_dealt(shoes.without(shoe, against.upcard).tolist())
        for _ in range(_MOST_PASSES):
            before, column = (
                column,
                basic._best_column(against, basic.chart_strategy(chart, against)),
            )
            if column == before:
                break
            for kind, hand in dealt:
                tables[kind][hand][upcard] = column[kind, hand]
    return chart


def _rows_dealt(counts: list[float]) -> set[tuple[str, str]]:
    """The chart's rows that two cards from this shoe can start on."""
    held = [Card(pips) for pips, count in enumerate(counts, 1) if count]
    totals = map(table_total, combinations(held, 2))
    pairs = {("pair", rank_label(card)) for card in held if counts[card.pips - 1] > 1}
    return pairs | {("soft" if soft else "hard", str(total)) for total, soft in totals}
