"""How the dealer's hand ends, by upcard."""

from collections import defaultdict

import numpy as np

from cutcard.blackjack.charts.chart import chart_columns, column_label
from cutcard.blackjack.model.compositions import HANDS, RANKS
from cutcard.blackjack.model.model import model_of
from cutcard.blackjack.model.payoffs import RESULT_TOTALS, RESULTS
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.solver.shoes import upcards_from
from cutcard.blackjack.solver.stages import DealerDraws, dealer_draws
from cutcard.kernels.arrays import Floats

_NAMES = ("blackjack", *map(str, RESULT_TOTALS))
_SHOWN = ("17", "18", "19", "20", "21", "blackjack")


def dealer_outcomes(rules: Rules, shoe: Floats) -> dict[str, dict[str, float]]:
    """Column → outcome → chance, before any peek, for a dealer who draws from this shoe.

    The outcomes are 17 to 21, `blackjack` and `bust`. Where 22 is no ordinary bust, it is apart.
    """
    apart = ("22",) if model_of(rules).payoffs.shortfall[:, _NAMES.index("22")].any() else ()
    model, sums = model_of(rules), defaultdict[str, Floats](lambda: np.zeros(len(RESULTS) + 1))
    for chance, upcards, rest in upcards_from(model, shoe):
        results = _result_chances(dealer_draws(model, upcards.column), rest)
        sums[column_label(upcards.cards)] += chance * np.append(results, 1)
    outcomes = {}
    for label in filter(sums.__contains__, chart_columns(rules)):
        chances = dict(zip(_NAMES, (sums[label][:-1] / sums[label][-1]).tolist(), strict=True))
        shown = {name: chances[name] for name in (*_SHOWN, *apart)}
        outcomes[label] = shown | {"bust": max(0.0, 1 - sum(shown.values()))}
    return outcomes


def _result_chances(draws: DealerDraws, rest: Floats) -> Floats:
    # [rank or any card, n]: the ways to deal n such cards in order.
    choices = np.append(rest, rest.sum())[:, None] - np.arange(HANDS.size.max())
    ways = np.cumprod(np.insert(np.maximum(choices, 0), 0, 1, axis=1), axis=1)
    wanted = ways[np.arange(RANKS), HANDS.counts].prod(axis=1)
    chances = draws.orders * wanted / np.maximum(ways[RANKS, HANDS.size], 1)
    return np.bincount(draws.result, chances)[: len(RESULTS)].astype(np.float64)
