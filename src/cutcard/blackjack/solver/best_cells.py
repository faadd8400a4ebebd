"""The best cell for each row of a chart's column, if the rest of the round follows a strategy."""

from collections.abc import Callable, Sequence
from itertools import accumulate, compress
from typing import NamedTuple

import numpy as np

from cutcard.blackjack.charts.cells import MARKS, MOST_CARDS, Cell, bonus_in_reach
from cutcard.blackjack.charts.chart import FREE as FREE_TABLE
from cutcard.blackjack.charts.chart import (
    RANK_LABELS,
    RESCUE_ROWS,
    ROWS,
    ChartQuestion,
    RowName,
    chart_rows,
)
from cutcard.blackjack.model.compositions import (
    HAND_COUNT,
    HANDS,
    OPENING_OF,
    OPENING_ORDERS,
    OPENINGS,
    PAIR_OPENINGS,
    PAIRS,
    SOFT,
    cards_of,
)
from cutcard.blackjack.model.moves import (
    DOUBLE,
    HIT,
    MAY_DOUBLE,
    MAY_STAND,
    MOVES,
    SPLIT,
    STAND,
    SURRENDER,
)
from cutcard.blackjack.model.payoffs import FREE, REAL
from cutcard.blackjack.solver.analysis import Analysis, Resplitting
from cutcard.blackjack.solver.resplits import EVERY_HEAD
from cutcard.blackjack.solver.shoes import split_limit
from cutcard.blackjack.solver.strategy import Strategy, hit_or_stand_orders, split_orders
from cutcard.blackjack.solver.suits import MIXED
from cutcard.kernels.arrays import Flags, Floats

# The weight of a hand that never comes up, so that it decides a cell only if no other does.
_UNREACHED = 1e-12
_LETTERS = "SHDPR"
# [the first move, the one to fall back on]
_CELLS = [[Cell(a if a == b else a + b.lower()) for b in _LETTERS] for a in _LETTERS]
_NOT_PAIRS = ~np.isin(np.arange(HAND_COUNT), PAIRS)
# The hands that read each row of the chart.
HANDS_IN_ROW: dict[RowName, Flags] = {
    (kind, total): _NOT_PAIRS & (HANDS.total == int(total)) & (SOFT if kind == "soft" else ~SOFT)
    for kind in ("hard", "soft")
    for total in ROWS[kind]
} | {
    ("pair", label): np.arange(HAND_COUNT) == pair
    for label, pair in zip(RANK_LABELS, PAIRS, strict=True)
}
_IN_ROW = np.array(list(HANDS_IN_ROW.values()))
# By hand, the place of its row. Those that have none come after the last.
_ROW_OF = np.where(_IN_ROW.any(axis=0), _IN_ROW.argmax(axis=0), len(_IN_ROW))
_OPENINGS_IN_ROW = _IN_ROW[:, OPENINGS].astype(np.float64)

# The hands of two cards that a mark can send to hit.
_MARKABLE = np.array([bonus_in_reach(cards_of(hand)) > 0 for hand in OPENINGS.tolist()])


class Played(NamedTuple):
    """One of the deals that share a column. The analysis follows the strategy's plans."""

    chance: float
    analysis: Analysis
    strategy: Strategy
    openings: Floats  # The strategy's [opening, suiting, move].

    @property
    def markable(self) -> Flags:
        """By opening."""
        return np.asarray(_MARKABLE & np.isin(OPENINGS, OPENINGS[self.analysis.draws.openings]))


class _RowWorth(NamedTuple):
    """What each move is worth to the hands of one row, weighted by how often they come up."""

    first: Sequence[float]  # By move, for the hands of two cards. An illegal one is −∞.
    # By number of cards: the gain over standing. There is none for doubling where it is illegal.
    hit: Sequence[float]
    double: Sequence[float] | None


def best_cells(deals: Sequence[Played]) -> dict[RowName, str]:
    tables = chart_rows(deals[0].analysis.rules)
    cells = _table(deals, REAL, _real_openings)
    _add_marks(cells, deals)
    if FREE_TABLE + "hard" in tables:
        free = _table(deals, FREE, _free_openings)
        cells |= {(FREE_TABLE + kind, hand): cell for (kind, hand), cell in free.items()}
    if "rescue" in tables:
        cells |= _rescues(deals)
    return {row: str(cell) for row, cell in cells.items()}


def _table(
    deals: Sequence[Played], stake: int, openings_of: Callable[[Played], tuple[Floats, Flags]]
) -> dict[RowName, Cell]:
    model, style = deals[0].analysis.model, deals[0].analysis.legal.style_of(stake)
    variant, moves = model.variant, deals[0].analysis.legal.plans[style].moves
    may_hit, may_double = moves != MAY_STAND, (moves & MAY_DOUBLE > 0) & (HANDS.size > 2)
    openings, (hit_gains, double_gains) = (
        np.zeros((len(OPENINGS), len(MOVES))),
        np.zeros((2, HAND_COUNT)),
    )
    for deal in deals:
        (values, legal), play = openings_of(deal), deal.analysis.plays[style]
        may_hit[OPENINGS] = legal[:, HIT]
        weights = hit_or_stand_orders(deal.strategy, deal.analysis, stake) + _UNREACHED * may_hit
        openings += deal.chance * values
        hit_gains += deal.chance * weights * (play.hit - play.stand)
        double_gains += deal.chance * weights * may_double * (play.double - play.stand)
    # A hand that a mark can send to hit has no say in favour of hitting the whole row.
    marked = np.setdiff1d(OPENINGS[deals[0].markable], PAIRS)
    hit_gains[marked] = np.minimum(hit_gains[marked], 0)
    sizes = variant.longest + 1
    bins = _ROW_OF * sizes + np.minimum(HANDS.size, sizes - 1)

    def by_row_and_size(gains: Floats) -> list[list[float]]:
        sums = np.bincount(bins, gains, (len(_IN_ROW) + 1) * sizes)
        return list(sums.reshape(-1, sizes)[:-1].tolist())

    firsts = np.where(_OPENINGS_IN_ROW @ ~legal > 0, -np.inf, _OPENINGS_IN_ROW @ openings)
    doubles: list[list[float] | None] = [None] * len(_IN_ROW)
    if may_double.any():
        gains = by_row_and_size(double_gains)
        for row in set(_ROW_OF[may_double].tolist()) - {len(_IN_ROW)}:
            doubles[row] = gains[row]
    rows = map(_RowWorth, firsts.tolist(), by_row_and_size(hit_gains), doubles)
    counts = range(3, min(sizes, MOST_CARDS + 1)) if variant.pays_long_hands else range(0)
    return {name: _cell(row, counts) for name, row in zip(HANDS_IN_ROW, rows, strict=True)}


def _cell(row: _RowWorth, counts: range) -> Cell:
    """Spell the best first move with its fallback. It may name one of the card `counts`."""
    if not counts and row.double is None:
        return _spelled(row.first, HIT if sum(row.hit) > 0 else STAND)
    never = len(row.hit)
    # What hitting from each number of cards on gains over always hitting.
    below = [0.0, *accumulate(-gain for gain in row.hit)]
    hit_from = max((never, 0, *counts), key=below.__getitem__)
    plain = STAND if hit_from else HIT
    values, double_until = list(row.first), hit_from
    if row.double is not None:
        later = [0.0, *accumulate(d - h for d, h in zip(row.double, row.hit, strict=True))]
        # Hands of two cards are already counted in `values`.
        double_until = max((never, *counts), key=later.__getitem__)
        values[DOUBLE] += later[double_until] - later[3] - (below[max(hit_from, 3)] - below[3])
    cell = _spelled(values, plain)
    count = double_until if cell.letters[0] == "D" else hit_from
    return Cell(cell.letters, count) if count in counts and "split" not in cell.moves else cell


def _spelled(values: Sequence[float], plain: int) -> Cell:
    """`plain` is the better of hit and stand."""
    first = max((plain, DOUBLE, SPLIT, SURRENDER), key=values.__getitem__)
    may_split = first == SPLIT or (first == SURRENDER and values[SPLIT] > values[plain])
    return _CELLS[first][SPLIT if may_split else plain]


def _add_marks(cells: dict[RowName, Cell], deals: Sequence[Played]) -> None:
    """Mark the rows where two cards that can make a bonus do better to hit."""
    draws, rows = deals[0].analysis.draws, list(HANDS_IN_ROW)
    markable = (draws.first <= draws.second) & deals[0].markable[draws.openings]
    for draw in np.flatnonzero(markable).tolist():
        opening = draws.openings[draw]
        cards, row = cards_of(OPENINGS[opening]), rows[_ROW_OF[OPENINGS[opening]]]
        legal = list(compress(MOVES, deals[0].analysis.legal.opening[opening]))
        move = MOVES.index(ChartQuestion.about(cards, legal).answer({row: str(cells[row])}.get))
        held = [*(draws.cards(draw, suit) for suit in range(MIXED)), cards]
        by_mark = dict.fromkeys(("", *MARKS), 0.0)
        for chance, analysis, _, openings in deals:
            gains = chance * (openings[opening, :, HIT] - openings[opening, :, move])
            bonus = np.array(list(map(bonus_in_reach, held)))[analysis.suits.match]
            for mark, least in MARKS.items():
                by_mark[mark] += gains @ (analysis.suits.shares[opening] * (bonus >= least))
        cells[row] = cells[row]._replace(mark=max(by_mark, key=by_mark.__getitem__))


def _real_openings(deal: Played) -> tuple[Floats, Flags]:
    """The hands as dealt: their weighted values, and their legal moves."""
    suits, markable = deal.analysis.suits, deal.markable
    average = np.einsum("ok,okm->om", suits.shares, deal.openings)
    # A mark sees to whatever the suits add to hitting.
    average[markable, HIT] = deal.openings[markable, suits.match.argmax(), HIT]
    return OPENING_ORDERS[:, None] * average, deal.analysis.legal.opening


def _free_openings(deal: Played) -> tuple[Floats, Flags]:
    """The same for the two-card hands on a free stake."""
    _, analysis, strategy, _ = deal
    values = analysis.worth(OPENINGS, True, analysis.legal.style_of(FREE)).values
    resplits = Resplitting(held=2, stake=FREE)
    always = strategy.after_split._replace(resplitters=(EVERY_HEAD,) * len(PAIRS))
    values[PAIR_OPENINGS, SPLIT] = analysis.splits(always, resplits)
    # A hand is judged as if its higher card had been split, since split aces have few moves.
    legal = np.zeros_like(analysis.legal.opening)
    higher, lower = np.tril_indices(len(PAIRS))
    legal[OPENING_OF[higher, lower]] = analysis.legal.after_split[higher, lower]
    for rank, cards in enumerate(analysis.shoe.tolist()):
        legal[PAIR_OPENINGS[rank], SPLIT] = split_limit(analysis.rules, cards, rank, held=2) > 1
    orders = _UNREACHED * OPENING_ORDERS
    for rank, weight in split_orders(strategy, analysis, FREE).items():
        orders[OPENING_OF[rank]] += weight * analysis.legal.after_split[rank, :, HIT]
    return orders[:, None] * values, legal


def _rescues(deals: Sequence[Played]) -> dict[RowName, Cell]:
    """Each row is judged on the hands of three cards, which nearly all doubles make."""
    by_total = np.zeros(HANDS.total.max() + 1)
    for deal in deals:
        chance, values = deal.analysis.standing
        gains = (deal.analysis.payoffs.rescue * chance - values[REAL]) * (HANDS.size == 3)
        by_total += deal.chance * np.bincount(HANDS.total, gains)
    return {
        ("rescue", total): Cell("R" if by_total[int(total)] > 0 else "S")
        for total in RESCUE_ROWS["rescue"]
    }
