"""The value of a whole round."""

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain
from typing import Any

import numpy as np

from cutcard.blackjack.answers import THIN_SHOE, TIED_HANDS, TIED_SUITS, OddsAnswer
from cutcard.blackjack.charts.chart import Chart
from cutcard.blackjack.model.compositions import RANKS
from cutcard.blackjack.model.model import model_of
from cutcard.blackjack.rules.hand import TWENTY_ONE
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.reading import RulesLike, read_rules, rules_with
from cutcard.blackjack.solver.analysis import each_upcard, exposed_natural
from cutcard.blackjack.solver.basic import (
    CostlyCell,
    adapted_chart,
    basic_chart,
    chart_value,
    costly_cells,
)
from cutcard.blackjack.solver.distribution.whole import Distribution, round_distribution
from cutcard.blackjack.solver.named_charts import ChartLike, own_chart
from cutcard.blackjack.solver.outcomes import dealer_outcomes
from cutcard.blackjack.solver.shoes import (
    DEALER_DRAWS,
    full_shoe,
    hands_to_analyse,
    pips_to_deal,
    read_shoe,
    split_can_empty,
    split_limits,
    take,
    without,
)
from cutcard.blackjack.solver.ties import is_exact
from cutcard.blackjack.solver.vectors import LANES
from cutcard.blackjack.solver.whole_round import is_plain, plain_values
from cutcard.core.cards import Cards
from cutcard.core.cores import usable_cores
from cutcard.core.errors import InvalidError
from cutcard.core.parsing import CardsLike, parse_cards
from cutcard.core.text import quoted
from cutcard.kernels.arrays import Floats
from cutcard.reading.options import takes


@dataclass(frozen=True)
class Solution:
    """What the next round is worth to the player, in first bets and without insurance.

    All but `ev` is worked out when it is first read.
    """

    rules: Rules
    shoe: tuple[int, ...]
    ev: float
    caveat: str | None  # Why the values are approximate, if they are.
    seen: Cards = ()  # They are already out of `shoe`. Only their suits still matter.

    @property
    def approximate(self) -> bool:
        return self.caveat is not None

    @cached_property
    def chart(self) -> Chart:
        """The basic strategy for these rules, which is that of a full shoe."""
        return basic_chart(self.rules)

    @cached_property
    def shoe_chart(self) -> Chart:
        """The best chart for this very shoe."""
        if self.shoe == self.rules.as_variant.full_counts:
            return self.chart
        return adapted_chart(self.chart, self.rules, self._counts, self.seen)

    @cached_property
    def ev_basic(self) -> float:
        """The value of playing the basic strategy on this shoe."""
        return self.ev_chart(self.chart)

    @cached_property
    def removal(self) -> tuple[float | None, ...]:
        """The change in `ev` when one A, 2 … 9 or ten-valued card leaves. None if none is left."""
        return tuple(
            _best_value(self.rules, without(self._counts, rank), self.seen) - self.ev if n else None
            for rank, n in enumerate(self.shoe)
        )

    @cached_property
    def dealer(self) -> dict[str, dict[str, float]]:
        """Column → how the dealer's hand ends → its chance, before any peek."""
        return dealer_outcomes(self.rules, _playable(self.rules, self._counts, self.seen)[0])

    @cached_property
    def distribution(self) -> Distribution:
        """The chance of each net result, for the play whose mean is `ev`."""
        return round_distribution(self.rules, *_playable(self.rules, self._counts, self.seen))

    @cached_property
    def distribution_basic(self) -> Distribution:
        return self.distribution_chart(self.chart)

    @property
    def odds(self) -> OddsAnswer:
        return self.distribution.odds

    @property
    def odds_basic(self) -> OddsAnswer:
        return self.distribution_basic.odds

    def distribution_chart(self, chart: ChartLike) -> Distribution:
        """The chance of each net result of playing any chart on this shoe."""
        shoe, seen = _playable(self.rules, self._counts, self.seen)
        return round_distribution(self.rules, shoe, seen, own_chart(chart, self.rules))

    def ev_chart(self, chart: ChartLike) -> float:
        """The value of playing a chart on this shoe. It may be a file, or have a name."""
        shoe, seen = _playable(self.rules, self._counts, self.seen)
        return chart_value(own_chart(chart, self.rules), self.rules, shoe, seen)

    def costly_cells(self, chart: ChartLike) -> list[CostlyCell]:
        """Where that chart loses against the best one for this shoe, the worst cell first."""
        return costly_cells(
            own_chart(chart, self.rules), self.shoe_chart, self.rules, self._counts, self.seen
        )

    @property
    def _counts(self) -> Floats:
        return np.array(self.shoe, np.float64)


@takes(Rules)
def solve(
    rules: RulesLike = None,
    shoe: Iterable[int] | None = None,
    *,
    seen: CardsLike = (),
    **options: Any,
) -> Solution:
    """The exact value of a round in which every hand is played best for its own cards.

    `shoe` is ten counts (A, 2 … 9, ten-valued) before the deal, by default a full shoe.
    The cards of `seen` are taken out of it. A pair that is split is resplit whenever it may be.
    """
    rules, out = rules_with(rules, options), parse_cards(seen)
    counts = take(rules, shoe, out)
    hands, pips = max(split_limits(rules, counts)), pips_to_deal(rules, counts)
    thin = not _lasts(rules, counts) or (hands > 1 and split_can_empty(pips, hands))
    caveat = THIN_SHOE if thin else _caveat_of_ties(rules, hands)
    return Solution(rules, tuple(map(int, counts)), _best_value(rules, counts, out), caveat, out)


def _caveat_of_ties(rules: Rules, hands: int) -> str | None:
    if hands == 1 or not model_of(rules).ties:
        return None
    if rules.as_variant.suited_hands:
        return TIED_SUITS
    return None if is_exact(hands) else TIED_HANDS


def solve_many(rules: RulesLike, shoes: Iterable[Iterable[int]]) -> Floats:
    """The `ev` of each of these shoes, which are rows of ten counts. It uses every core."""
    rules = read_rules(rules)
    if isinstance(shoes, str | bytes) or not np.iterable(shoes):
        raise InvalidError(f"shoes must be rows of ten counts, not {quoted(shoes)}")
    checked = []
    for row, shoe in enumerate(shoes):
        try:
            checked.append(read_shoe(() if shoe is None else shoe, rules))
        except InvalidError as error:
            raise InvalidError(f"row {row} of the shoes: {error}") from error
    batches = _batches(rules, checked)
    # The kernels let go of the GIL, and each thread has its own scratch room.
    with ThreadPoolExecutor(usable_cores()) as pool:
        return np.fromiter(chain(*pool.map(partial(_best_values, rules), batches)), np.float64)


def solve_in_turn(rules: Rules, shoes: Sequence[Floats]) -> list[float]:
    """Like `solve_many` on one core, for shoes that have been checked."""
    return [ev for batch in _batches(rules, shoes) for ev in _best_values(rules, batch)]


def _batches(rules: Rules, shoes: Sequence[Floats]) -> list[Sequence[Floats]]:
    size = LANES if is_plain(model_of(rules)) else 1
    return [shoes[first : first + size] for first in range(0, len(shoes), size)]


def effects_of_removal(rules: RulesLike = None) -> tuple[float, ...]:
    """The change in `ev` when one A, 2 … 9 or ten-valued card leaves the full shoe."""
    return tuple(effect or 0.0 for effect in solve(rules).removal)


def _best_value(rules: Rules, shoe: Floats, seen: Cards = ()) -> float:
    return _best_values(rules, [shoe], seen)[0]


def _best_values(rules: Rules, shoes: Sequence[Floats], seen: Cards = ()) -> list[float]:
    """Only a single shoe can have `seen`."""
    playable = [_playable(rules, shoe, seen) for shoe in shoes]
    if not is_plain(model := model_of(rules)):
        return [_analysed_value(rules, *each) for each in playable]
    natural = model.naturals.pays(playable[0][1])
    played = plain_values(rules, [shoe for shoe, _ in playable], natural).tolist()
    return [exposed_natural(rules, *each) + ev for each, ev in zip(playable, played, strict=True)]


def _analysed_value(rules: Rules, shoe: Floats, seen: Cards) -> float:
    value = exposed_natural(rules, shoe, seen)
    for chance, analysis in each_upcard(rules, shoe, seen):
        openings = analysis.opening_values(analysis.best_after_split())
        best = openings.max(axis=2, where=analysis.legal.opening[:, None], initial=-np.inf)
        value += chance * float(np.vdot(analysis.opening_orders, best))
    return value


def _playable(rules: Rules, shoe: Floats, seen: Cards) -> tuple[Floats, Cards]:
    """The shoe, or a full one if it is too thin for one hand: the discards would be needed."""
    return (shoe, seen) if _lasts(rules, shoe) else (full_shoe(rules), ())


def _lasts(rules: Rules, shoe: Floats) -> bool:
    pips, limits = pips_to_deal(rules, shoe), split_limits(rules, shoe)
    splits = all(hands_to_analyse(pips, rank, 2) == 2 for rank in range(RANKS) if limits[rank] > 1)
    return splits and pips > TWENTY_ONE + DEALER_DRAWS
