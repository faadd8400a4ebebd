"""Playing a chart: the move that it makes for every hand, and what that is worth."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

import numpy as np

from cutcard.blackjack.charts.chart import (
    Chart,
    ChartQuestion,
    RowName,
    chart_rows,
    column_label,
)
from cutcard.blackjack.model.compositions import (
    DEALT,
    HAND_COUNT,
    HANDS,
    OPENING_ORDERS,
    OPENINGS,
    PAIR_OPENINGS,
    RANKS,
    card_of,
    cards_of,
    kinds_of_hand,
)
from cutcard.blackjack.model.model import model_of
from cutcard.blackjack.model.moves import (
    HIT,
    MAY_HIT,
    MAY_RESCUE,
    MAY_STAND,
    MOVE_NUMBERS,
    MOVES,
    SPLIT,
    MovePlan,
)
from cutcard.blackjack.model.payoffs import FREE, REAL
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.solver.analysis import AfterSplit, Analysis
from cutcard.blackjack.solver.plays import count_orders
from cutcard.blackjack.solver.resplits import EVERY_HEAD, FIRST
from cutcard.blackjack.solver.suits import MIXED
from cutcard.core.cards import Cards
from cutcard.kernels.arrays import Flags, Floats, Ints

# A chart's cells against one upcard.
Column = Mapping[RowName, str | None]

_TWO_CARDS = HANDS.size == 2


class Strategy(NamedTuple):
    """One move for every hand against one upcard."""

    by_suit: Ints  # [opening, the suit of both cards or MIXED]
    after_split: AfterSplit  # Its plans are also those of hands that were not split.

    @property
    def opening(self) -> Ints:
        """In mixed suits."""
        return self.by_suit[:, MIXED]


class ChartQuestions(NamedTuple):
    """Every question that a round can put to a chart, once. The arrays hold places in `all`."""

    all: list[ChartQuestion]
    opening: Ints  # [opening, the suit of both cards or MIXED]
    after_split: Ints  # [style, the pair's rank, second rank]
    suited_after_split: Ints  # [suit draw, suit]
    resplit: Ints  # [0 for the first hand of a split or 1 for the others, rank]
    later: Ints  # [style, hand]
    after_double: Ints  # [hand]


def column_of(chart: Chart, analysis: Analysis) -> dict[RowName, str | None]:
    upcard, tables = column_label(analysis.upcards.cards), chart_rows(analysis.rules)
    rows = [(kind, hand) for kind in tables for hand in (*chart.low_rows(kind), *tables[kind])]
    return {row: chart.cell(row, upcard) for row in rows}


def chart_strategy(chart: Chart, analysis: Analysis) -> Strategy:
    return column_strategy(column_of(chart, analysis), analysis)


def column_strategy(column: Column, analysis: Analysis) -> Strategy:
    answers = [MOVE_NUMBERS[asked.answer(column.get)] for asked in questions_for(analysis).all]
    return strategy_of(np.array(answers, np.int32), analysis)


def questions_for(analysis: Analysis) -> ChartQuestions:
    return _questions(analysis.rules, analysis.legal.opening.tobytes())


def strategy_of(moves: Ints, analysis: Analysis) -> Strategy:
    """The strategy that answers each question with its move, as a chart would."""
    questions = questions_for(analysis)
    bits = (1 << moves).astype(np.uint16)
    plans = [MovePlan(bits[later], bits[questions.after_double]) for later in questions.later]
    hits = np.broadcast_to(
        moves[questions.suited_after_split] == HIT, analysis.suits.hit_gain.shape
    )
    # Where the first hand's row says not to split, the value is that of splitting anyway.
    declines = (moves[questions.opening[PAIR_OPENINGS, MIXED]] == SPLIT) & (
        moves[questions.resplit[1]] != SPLIT
    )
    resplitters = tuple([(FIRST,) if declined else EVERY_HEAD for declined in declines.tolist()])
    after_split = AfterSplit(moves[questions.after_split], plans, hits, resplitters)
    return Strategy(moves[questions.opening], after_split)


def values_under(strategy: Strategy, analysis: Analysis) -> Floats:
    """[opening, suiting, move] for a player who follows the strategy after that move."""
    analysis.follow(strategy.after_split.plans)
    return analysis.opening_values(strategy.after_split)


def column_value(column: Column, analysis: Analysis) -> float:
    """The exact value of a round against this upcard, played by those cells."""
    strategy = column_strategy(column, analysis)
    return round_value(strategy, values_under(strategy, analysis), analysis)


def round_value(strategy: Strategy, openings: Floats, analysis: Analysis) -> float:
    """The value of a round against this upcard, given those of `values_under`."""
    moves = strategy.by_suit[:, analysis.suits.match, None]
    chosen = np.take_along_axis(openings, moves, axis=2)[..., 0]
    return float(np.vdot(analysis.opening_orders, chosen))


def split_orders(strategy: Strategy, analysis: Analysis, stake: int) -> dict[int, float]:
    """By the rank that is split: in how many orders it makes each two-card hand on that stake.

    A split counts as two hands, each as likely as the card that pairs it.
    """
    legal, shoe, orders = analysis.legal, analysis.shoe.tolist(), {}
    styles = legal.split_styles[REAL].tolist()
    for rank in np.flatnonzero(strategy.opening[PAIR_OPENINGS] == SPLIT).tolist():
        hands = sum(legal.styles[style].stake == stake for style in styles[rank])
        orders[rank] = hands * (shoe[rank] - 1) / sum(shoe)
    return orders


def hit_or_stand_orders(strategy: Strategy, analysis: Analysis, stake: int = REAL) -> Floats:
    """By hand, in how many orders the strategy brings it to a choice between hit and stand.

    That is every hand of three cards or more that may hit, and those of two that do one or other.
    """
    legal, style = analysis.legal, analysis.legal.style_of(stake)
    firsts: list[tuple[np.ndarray, Ints, Flags, Floats]] = []
    if stake == REAL:
        firsts.append((OPENINGS, strategy.opening, legal.opening, OPENING_ORDERS))
    if orders := split_orders(strategy, analysis, stake):
        ranks, weights = np.array([*orders]), np.array([*orders.values()])[:, None]
        moves = strategy.after_split.first_moves[legal.split_styles[stake, ranks, 0], ranks]
        firsts.append((DEALT[ranks], moves, legal.after_split[ranks], weights))
    choosing, hitting = np.zeros(HAND_COUNT), np.zeros(HAND_COUNT)
    for hands, moves, allowed, weight in firsts:
        np.add.at(choosing, hands, weight * ((moves <= HIT) & allowed[..., HIT]))
        np.add.at(hitting, hands, weight * (moves == HIT))
    hits = strategy.after_split.plans[style].moves == MAY_HIT
    count_orders(HANDS, _TWO_CARDS | hits, hitting)
    return np.where(_TWO_CARDS, choosing, hitting * (legal.plans[style].moves != MAY_STAND))


@lru_cache(maxsize=64)
def _questions(rules: Rules, opening_flags: bytes) -> ChartQuestions:
    """Upcards differ only in the openings' legal moves, which are passed as bytes to be a key."""
    model = model_of(rules)
    legal, draws = model.legal[0], model.suit_draws
    opening_legal = np.frombuffer(opening_flags, np.bool_).reshape(legal.opening.shape)
    places: dict[ChartQuestion, int] = {}

    def ask(cards: Cards, allowed: Iterable[object], style: int = 0) -> int:
        is_free = legal.styles[style].stake == FREE
        question = ChartQuestion.about(cards, list(compress(MOVES, allowed)), is_free)
        return places.setdefault(question, len(places))

    def ask_later(hand: int, style: int) -> int:
        bits = legal.plans[style].moves[hand]
        return ask(cards_of(hand), [bits >> move & 1 for move in range(SPLIT)], style)

    def ask_doubled(hand: int) -> int:
        may_rescue = legal.plans[0].after_double[hand] & MAY_RESCUE
        question = ChartQuestion.about(
            cards_of(hand), ("stand", "rescue") if may_rescue else ("stand",)
        )
        return places.setdefault(question, len(places))

    def ask_resplit(rank: int, half: int) -> int:
        allowed = legal.after_split[rank, rank] | (np.arange(len(MOVES)) == SPLIT)
        return ask((card_of(rank),) * 2, allowed, legal.split_styles[REAL, rank, half])

    examples, kinds = kinds_of_hand(model.variant.longest)
    styles, ranks = range(len(legal.styles)), range(RANKS)
    mixed = [
        ask(cards_of(hand), may) for hand, may in zip(OPENINGS.tolist(), opening_legal, strict=True)
    ]
    opening = np.repeat(np.array(mixed)[:, None], MIXED + 1, axis=1)
    suited = np.zeros((len(draws.first), MIXED), np.int32)
    for draw, suit in np.ndindex(suited.shape):
        cards, place = draws.cards(draw, suit), draws.openings[draw]
        opening[place, suit] = ask(cards, opening_legal[place])
        suited[draw, suit] = ask(cards, legal.after_split[draws.first[draw], draws.second[draw]])
    after_split = [
        [
            [ask((card_of(a), card_of(b)), legal.after_split[a, b], style) for b in ranks]
            for a in ranks
        ]
        for style in styles
    ]
    resplit = np.array([[ask_resplit(rank, half) for rank in ranks] for half in range(2)])
    later = np.array([[ask_later(hand, style) for hand in examples.tolist()] for style in styles])
    doubled = np.array([ask_doubled(hand) for hand in examples.tolist()])
    return ChartQuestions(
        list(places),
        opening,
        np.array(after_split),
        suited,
        resplit,
        later[:, kinds],
        doubled[kinds],
    )
