"""How the dealer's hand ends, by upcard."""

import numpy as np

from cutcard.blackjack.charts.chart import RANK_LABELS, UPCARDS
from cutcard.blackjack.model.compositions import HANDS, RANKS
from cutcard.blackjack.model.model import model_of
from cutcard.blackjack.model.payoffs import RESULT_TOTALS, RESULTS
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.solver.shoes import without
from cutcard.blackjack.solver.stages import dealer_draws
from cutcard.kernels.arrays import Floats

_NAMES = ("blackjack", *map(str, RESULT_TOTALS))
_SHOWN = ("17", "18", "19", "20", "21", "blackjack")


def dealer_outcomes(rules: Rules, shoe: Floats) -> dict[str, dict[str, float]]:
    """Upcard → outcome → chance, before any peek, for a dealer who draws from this shoe.

    The outcomes are 17 to 21, `blackjack` and `bust`. Where 22 is no ordinary bust, it is apart.
    """
    apart = ("22",) if model_of(rules).payoffs.shortfall[:, _NAMES.index("22")].any() else ()
    outcomes = {}
    for label in UPCARDS:
        upcard = RANK_LABELS.index(label)
        if shoe[upcard]:
            chances = dict(zip(_NAMES, _result_chances(rules, shoe, upcard).tolist(), strict=True))
            shown = {name: chances[name] for name in (*_SHOWN, *apart)}
            outcomes[label] = shown | {"bust": max(0.0, 1 - sum(shown.values()))}
    return outcomes


def _result_chances(rules: Rules, shoe: Floats, upcard: int) -> Floats:
    draws, rest = dealer_draws(model_of(rules), upcard), without(shoe, upcard)
    # [rank or any card, n]: the ways to deal n such cards in order.
    choices = np.append(rest, rest.sum())[:, None] - np.arange(HANDS.size.max())
    ways = np.cumprod(np.insert(np.maximum(choices, 0), 0, 1, axis=1), axis=1)
    wanted = ways[np.arange(RANKS), HANDS.counts].prod(axis=1)
    chances = draws.orders * wanted / np.maximum(ways[RANKS, HANDS.size], 1)
    return np.bincount(draws.result, chances)[: len(RESULTS)].astype(np.float64)
