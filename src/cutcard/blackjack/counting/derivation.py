"""Deriving index plays with the solver. docs/methods/blackjack.md has the method."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from cutcard.blackjack.charts.cells import CELLS
from cutcard.blackjack.charts.chart import Chart, column_label, row_name
from cutcard.blackjack.counting.count_model import CountModel
from cutcard.blackjack.counting.counter import CardCounter
from cutcard.blackjack.counting.index_plays import ANY_HAND, IndexPlay, rows_in_force
from cutcard.blackjack.model.compositions import (
    HAND_COUNT,
    HANDS,
    OPENING_ORDERS,
    OPENINGS,
    PAIRS,
    SOFT,
    TEN,
    Numbers,
    cards_of,
)
from cutcard.blackjack.model.dealer import Upcards
from cutcard.blackjack.model.model import model_of
from cutcard.blackjack.model.moves import DOUBLE, HIT, MAY_DOUBLE, MOVES, SPLIT, STAND, SURRENDER
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.solver import basic_chart
from cutcard.blackjack.solver.analysis import Analysis
from cutcard.blackjack.solver.best_cells import HANDS_IN_ROW
from cutcard.blackjack.solver.shoes import full_shoe, showing
from cutcard.blackjack.solver.strategy import chart_strategy, hit_or_stand_orders
from cutcard.kernels.arrays import Flags, Floats

# Plays worth less than this per round are not worth learning, and rest on rare counts.
_LEAST_GAIN = 1e-6
_INSURE, _DECLINE = len(MOVES), len(MOVES) + 1
_NAMES = (*MOVES, "insure", "decline")
# After the moves' values comes the chance of the hand itself.
_CHANCE = len(_NAMES)


@dataclass(frozen=True)
class RankedPlay:
    play: IndexPlay
    gain: float  # Per round at a flat bet of one, over playing the chart.


class IndexQuestion(NamedTuple):
    """Whether a row of the chart should make one move or another."""

    row: str
    move: int
    instead: int
    by_chart: bool  # The chart makes `move`.
    hands: Numbers
    orders: Floats  # In how many orders each of the hands comes to this question.

    def gains(self, values: Floats) -> Floats:
        """[shoe, hand]: what the move gains over the other, from `move_values` for each shoe."""
        of_hands = values[:, self.hands]
        return self.orders * (of_hands[..., self.move] - of_hands[..., self.instead])

    def chances(self, values: Floats) -> Floats:
        """For each shoe, how often the question comes up."""
        return np.asarray(values[:, self.hands, _CHANCE] @ self.orders)


def every_play(
    counter: CardCounter,
    fractional: bool,
    is_wanted: Callable[[str, str, str], bool] = lambda move, row, upcard: True,
) -> tuple[RankedPlay, ...]:
    """The best index for every wanted question that the chart answers, the most valuable first."""
    rules = counter.rules
    model, chart = CountModel(counter, fractional), basic_chart(rules)
    ranked = []
    for deals in model_of(rules).dealers.by_column:
        label, every = column_label(deals[0].cards), questions(chart, rules, deals[0])
        asked = [one for one in every if is_wanted(_NAMES[one.move], one.row, label)]
        splits = any(SPLIT in (one.move, one.instead) for one in asked)
        gains = np.zeros((len(asked), len(model.counts)))
        for upcards in deals if asked else ():
            values = np.array([move_values(rules, shoe, upcards, splits) for shoe in model.shoes])
            for question, by_count in zip(asked, gains, strict=True):
                by_count += model.by_count(question.gains(values), question.hands, upcards.cards)
        for question, by_count in zip(asked, gains, strict=True):
            ranked.append(_best_index(question, deals[0], model.counts, by_count))
    return tuple(sorted(ranked, key=lambda found: -found.gain))


def worthwhile(plays: Iterable[RankedPlay]) -> tuple[RankedPlay, ...]:
    return tuple(found for found in plays if found.gain >= _LEAST_GAIN)


def move_values(rules: Rules, shoe: Floats, upcards: Upcards, splits: bool = True) -> Floats:
    """[hand, move]: the value times the chance of the upcards and of the hand in one order.

    Splits take longest, and are left at zero unless they are asked for.
    """
    chance, rest = showing(shoe, upcards.cards)
    analysis = Analysis(rules, rest, upcards)
    values = np.zeros((HAND_COUNT, _CHANCE + 1))
    values[:, _CHANCE] = analysis.standing.chance
    values[:, STAND], values[:, HIT] = analysis.play.stand, analysis.play.hit
    values[:, DOUBLE] = analysis.play.double
    openings = analysis.worth(OPENINGS, was_split=True)  # A natural is asked nothing.
    values[OPENINGS, : len(MOVES)] = openings.values
    values[PAIRS, SPLIT] = analysis.splits(analysis.best_after_split()) if splits else 0
    unseen = analysis.shoe - HANDS.counts[OPENINGS]
    insurance = rules.as_variant.insurance_value(unseen[:, TEN] / unseen.sum(axis=1))
    values[OPENINGS, _INSURE] = openings.chance * insurance / 2
    return values * chance


def questions(chart: Chart, rules: Rules, upcards: Upcards) -> Iterator[IndexQuestion]:
    """Surrender, split, double and stand, each for the hands that the chart brings that far."""
    if "insurance" in rules.as_variant.offers(upcards.cards[0]):
        yield IndexQuestion(ANY_HAND, _INSURE, _DECLINE, False, OPENINGS, OPENING_ORDERS)
    analysis = Analysis(rules, showing(full_shoe(rules), upcards.cards)[1], upcards)
    strategy, is_longer = chart_strategy(chart, analysis), HANDS.size > 2
    later_orders = hit_or_stand_orders(strategy, analysis)
    orders = later_orders * is_longer
    orders[OPENINGS] = OPENING_ORDERS
    legal = np.zeros((HAND_COUNT, len(MOVES)), np.bool_)
    legal[:, [STAND, HIT]], legal[:, DOUBLE] = True, analysis.legal.plans[0].moves & MAY_DOUBLE
    legal[OPENINGS] = analysis.legal.opening
    by_chart = np.where(strategy.after_split.plans[0].moves == MAY_DOUBLE, DOUBLE, HIT)
    by_chart[OPENINGS] = strategy.opening
    for move in (SURRENDER, SPLIT, DOUBLE):
        asked = (orders > 0) & legal[:, move]
        legal[:, move] = False
        for row, hands in _rows(
            chart, upcards, asked, asked if move == SPLIT else by_chart == SPLIT
        ):
            others = [MOVES[other] for other in np.flatnonzero(legal[hands[0]])]
            instead = MOVES.index(chart.move(cards_of(hands[0]), upcards.cards, others))
            yield IndexQuestion(
                row, move, instead, by_chart[hands[0]] == move, hands, orders[hands]
            )
        orders[by_chart == move] = 0
    orders = np.where(is_longer, orders, later_orders)
    for row, hands in _rows(chart, upcards, orders > 0, np.zeros_like(is_longer)):
        stands = chart.move(cards_of(hands[0]), upcards.cards, ("hit", "stand")) == "stand"
        yield IndexQuestion(row, STAND, HIT, stands, hands, orders[hands])


def _rows(
    chart: Chart, upcards: Upcards, asked: Flags, by_pair: Flags
) -> Iterator[tuple[str, Numbers]]:
    """Group the hands that are asked by total, and those of `by_pair` each by itself.

    Pairs come last in a total, so that the first hand of a group is one that reads its row.
    """
    for (kind, name), in_row in HANDS_IN_ROW.items():
        row, hands = row_name(kind, name), np.flatnonzero(asked & in_row)
        if kind == "pair":
            hands = hands[by_pair[hands]]
        elif len(hands) > 0:
            alike = (HANDS.total[PAIRS] == int(name)) & (SOFT[PAIRS] == (kind == "soft"))
            hands = np.append(hands, PAIRS[alike & asked[PAIRS] & ~by_pair[PAIRS]])
        if (
            chart.cell((kind, name), column_label(upcards.cards)) not in CELLS
        ):  # It makes exceptions.
            each = (rows_in_force(chart, cards_of(hand), upcards.cards) for hand in hands.tolist())
            hands = hands[[row in rows for rows in each]]
        if len(hands) > 0:
            yield row, hands.astype(np.uint16)


def _best_index(
    question: IndexQuestion, upcards: Upcards, counts: Floats, gains: Floats
) -> RankedPlay:
    """`gains` is, by count, what the move gains over the other, times how often that happens."""
    above = np.cumsum(gains[::-1])[::-1]
    # Making the move at and above each index, or making it below each index.
    totals = np.array([above, gains.sum() - above]) - gains.sum() * question.by_chart
    is_below, place = np.unravel_index(totals[:, 1:].argmax(), totals[:, 1:].shape)
    moves = _NAMES[question.move], _NAMES[question.instead]
    at_or_above, below = reversed(moves) if is_below else moves
    index = float(counts[place + 1])
    play = IndexPlay(question.row, column_label(upcards.cards), index, at_or_above, below)
    return RankedPlay(play, float(totals[is_below, place + 1]))
