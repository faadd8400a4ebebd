"""The distribution of a whole round."""

import math
from collections.abc import Iterator, Mapping
from itertools import chain

import numpy as np

from cutcard.blackjack.answers import OddsAnswer
from cutcard.blackjack.charts.chart import Chart
from cutcard.blackjack.model.compositions import TEN
from cutcard.blackjack.model.model import Model, model_of
from cutcard.blackjack.model.payoffs import RESULTS
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.variant import DEALER_NATURAL
from cutcard.blackjack.solver.analysis import Analysis, each_upcard
from cutcard.blackjack.solver.distribution.column import Choices, ColumnRounds, Results
from cutcard.blackjack.solver.distribution.endings import endings_of
from cutcard.blackjack.solver.distribution.many_hands import ROUNDING
from cutcard.blackjack.solver.distribution.split import Split
from cutcard.blackjack.solver.shoes import showing
from cutcard.blackjack.solver.strategy import chart_strategy
from cutcard.core.answers import answer_from
from cutcard.core.cards import Cards
from cutcard.kernels.arrays import Floats


class Distribution(dict[float, float]):
    """Net result in first bets → chance, from the worst result up.

    `estimated` is the chance of the rounds whose results are shared out by an estimate: those with
    a resplit, or with a split that could empty the shoe. Their mean is still exact.
    """

    def __init__(self, chances: Mapping[float, float], estimated: float = 0.0) -> None:
        super().__init__(sorted(chances.items()))
        self.estimated = estimated

    @property
    def win(self) -> float:
        return sum(chance for net, chance in self.items() if net > 0)

    @property
    def push(self) -> float:
        return self.get(0, 0.0)

    @property
    def lose(self) -> float:
        return sum(chance for net, chance in self.items() if net < 0)

    @property
    def mean(self) -> float:
        return sum(net * chance for net, chance in self.items())

    @property
    def sd(self) -> float:
        mean = self.mean
        return math.sqrt(sum((net - mean) ** 2 * chance for net, chance in self.items()))

    @property
    def odds(self) -> OddsAnswer:
        return answer_from(OddsAnswer, self)


def round_distribution(
    rules: Rules, shoe: Floats, seen: Cards = (), chart: Chart | None = None
) -> Distribution:
    """For a round played by the chart, or without one as the solver's `ev` plays it."""
    model, estimated = model_of(rules), 0.0
    endings = endings_of(model)
    most = rules.max_split_hands * abs(endings.further).max() + abs(endings.leading).max()
    total = np.zeros(2 * most + 1)
    for share, results in _results(rules, shoe, seen, chart):
        np.add.at(total, most + results.chips.ravel(), share * results.chances.ravel())
        estimated += share * float(results.chances.sum()) * results.estimated
    found = np.flatnonzero(total > ROUNDING)
    nets = (found - most) / model.rounds.bet
    return Distribution(dict(zip(nets.tolist(), total[found].tolist(), strict=True)), estimated)


def _results(
    rules: Rules, shoe: Floats, seen: Cards, chart: Chart | None
) -> Iterator[tuple[float, Results]]:
    """Each is given what the dealer shows, and comes with the chance of that."""
    model = model_of(rules)
    natural_suits = model.naturals.suits(seen)
    if model.variant.face_up == len(DEALER_NATURAL):
        share, rest = showing(shoe, DEALER_NATURAL)
        yield share, _against_exposed_natural(model, rest, natural_suits)
    for share, analysis in each_upcard(rules, shoe, seen):
        column = ColumnRounds(analysis, _choices(analysis, chart))
        splits = (Split(column, rank).results() for rank in column.split_ranks)
        for results in chain(column.unsplit(natural_suits), *splits):
            yield share, results


def _against_exposed_natural(model: Model, shoe: Floats, natural_suits: Floats) -> Results:
    """The solver has no column for it, as nothing is played. All but naturals lose alike."""
    endings, natural = endings_of(model), showing(shoe, DEALER_NATURAL)[0]
    ten = endings.kinds[TEN, 0]
    hands = np.append(endings.naturals, model.rounds.openings[ten, ten])
    chips = endings.alone(endings.of_hand[hands])[:, RESULTS.index(DEALER_NATURAL)]
    return Results(chips, np.append(natural * natural_suits, 1 - natural))


def _choices(analysis: Analysis, chart: Chart | None) -> Choices:
    if chart is not None:
        strategy = chart_strategy(chart, analysis)
        return Choices(strategy.by_suit[:, analysis.suits.match], strategy.after_split)
    after_split = analysis.best_after_split()
    values = analysis.opening_values(after_split)
    legal = analysis.legal.opening[:, None]
    return Choices(np.where(legal, values, -np.inf).argmax(axis=2), after_split)
