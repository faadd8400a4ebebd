"""The stages of the dealer's hand under a set of rules. `dealer` defines the terms."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cutcard.blackjack.model.compositions import (
    ACE,
    EMPTY,
    HAND_COUNT,
    HANDS,
    RANKS,
    Numbers,
    best_total,
    cards_of,
    hand_of,
)
from cutcard.blackjack.model.dealer import NO_PEEK, Upcards
from cutcard.blackjack.model.model import Model
from cutcard.blackjack.model.payoffs import RESULT_TOTALS, RESULTS, Payoffs, result_of
from cutcard.blackjack.rules.hand import TWENTY_ONE
from cutcard.blackjack.rules.variant import DEALER_NATURAL
from cutcard.blackjack.solver.dealer import (
    NO_PARENT,
    OTHER,
    SAME,
    DealerOdds,
    Stages,
)
from cutcard.blackjack.solver.plays import count_orders
from cutcard.kernels.arrays import Flags, Floats, Ints

_NO_RESULT = len(RESULTS)
_NATURAL = RESULTS.index(DEALER_NATURAL)
_NEVER_READ = NO_PARENT + 1
# The padding that gives a table by rank its row for NO_RANK.
_AND_NO_RANK = (0, 1), (0, 0)


class DealerDraws(NamedTuple):
    """Columns by the cards that the dealer has drawn to the upcards, numbered as a hand is."""

    orders: Floats  # In how many orders the dealer would draw them.
    hits: Flags
    result: Ints  # Past the last of the results for a hand that hits, or is the ordinary bust.
    state: Ints  # It rises with the hard total, and tells soft from hard.


def dealer_odds(
    model: Model, shoe: Floats, upcards: Upcards, hand_ways: Floats, further: bool = False
) -> DealerOdds:
    """With `further`, it is for a hand that is tied to another, which is left to the dealer."""
    payoffs, stages = _facing(model, upcards.column, further)
    hole = upcards.hole if payoffs.as_if_peeked else NO_PEEK
    return DealerOdds(shoe, hole, payoffs, stages, hand_ways)


@lru_cache(maxsize=32 * RANKS)
def _facing(model: Model, column: int, further: bool) -> tuple[Payoffs, Stages]:
    payoffs = model.ties.further if further and model.ties else model.payoffs
    shown = model.dealers.shown[column]
    if model.dealers.hits(shown):
        return payoffs, _stages(payoffs, dealer_draws(model, column))
    # The result is known, so no hand faces the dealer's draws, and any stages will do.
    most = payoffs.most - payoffs.shortfall[:, result_of(shown)]
    known = payoffs._replace(most=most, can_fall_short=np.zeros(len(most), np.bool_))
    return known, _facing(model, 0, further)[1]


def dealer_draws(model: Model, column: int) -> DealerDraws:
    shown = model.dealers.shown[column]
    own = hand_of(shown)
    hard = HANDS.hard + HANDS.hard[own]
    total = best_total(hard, HANDS.counts[:, ACE] + HANDS.counts[own, ACE] > 0)
    _, examples, state = np.unique(2 * hard + (total > hard), True, True)
    hands = [(*shown, *cards_of(hand)) for hand in examples.tolist()]
    hits = np.array(list(map(model.dealers.hits, hands)))[state]
    orders = np.zeros(HAND_COUNT)
    orders[EMPTY] = 1
    count_orders(HANDS, hits, orders)
    result = np.where(hits | (total > RESULT_TOTALS[0]), _NO_RESULT, 1 + RESULT_TOTALS[0] - total)
    result[(total == TWENTY_ONE) & (HANDS.size + len(shown) == 2)] = _NATURAL
    return DealerDraws(orders, hits, result, state.astype(np.int32))


def _stages(payoffs: Payoffs, draws: DealerDraws) -> Stages:
    found = np.flatnonzero((draws.orders > 0) & draws.hits)
    stages = found[np.argsort(draws.state[found], kind="stable")]
    _, firsts, group = np.unique(draws.state[stages], True, True)
    added, parent = _parents(stages)
    parents = np.unique(parent[1:])
    row = np.full(HAND_COUNT, _NEVER_READ, np.uint16)
    row[parents] = _NEVER_READ + 1 + np.arange(len(parents))
    shortfall = _shortfalls(payoffs, draws, stages[firsts])
    counts = HANDS.counts[stages].astype(np.float64)
    same = np.pad(counts.T, _AND_NO_RANK)
    mix = ((SAME - OTHER) * same + HANDS.size[stages]).astype(np.uint16, order="C")
    return Stages(
        group_starts=np.append(firsts, len(stages)).astype(np.uint16),
        parent_row=np.where(added == RANKS, NO_PARENT, row[parent]).astype(np.uint16),
        row=row[stages],
        added=added,
        drawn=counts.T.copy(),
        before=(HANDS.counts[parent] * (added[:, None] == np.arange(RANKS))).sum(1, np.float64),
        orders=draws.orders[stages],
        shortfall=shortfall,
        drawn_shortfall=np.einsum("psr,sr->ps", shortfall[:, group], counts, order="C"),
        mix=mix,
        mixes=_last_mixes(mix, np.pad(np.asarray(shortfall.any(axis=0))[group].T, _AND_NO_RANK)),
    )


def _parents(stages: NDArray[np.intp]) -> tuple[Numbers, Numbers]:
    """Each stage's added rank and its parent. To take off the highest card makes fewest parents."""
    added, parent = np.full(HAND_COUNT, RANKS, np.uint16), np.full(HAND_COUNT, EMPTY, np.uint16)
    for rank in range(RANKS):
        smaller = stages[HANDS.draws[stages] > rank]
        added[HANDS.after[smaller, rank]], parent[HANDS.after[smaller, rank]] = rank, smaller
    return added[stages], parent[stages]


def _shortfalls(payoffs: Payoffs, draws: DealerDraws, examples: NDArray[np.intp]) -> Floats:
    """[pay row, group, rank]. A peek leaves no natural to lose to."""
    by_result = np.pad(payoffs.shortfall, ((0, 0), (0, 1)))
    by_result[:, _NATURAL] *= not payoffs.as_if_peeked
    is_listed = np.arange(RANKS) < HANDS.draws[examples, None]
    results = np.where(is_listed, draws.result[HANDS.after[examples] * is_listed], _NO_RESULT)
    return np.ascontiguousarray(by_result[:, results])


def _last_mixes(mix: Numbers, can_be_last: Flags) -> Numbers:
    """Both are [rank, stage]."""
    rows = [
        np.union1d(own + OTHER, own[last] + SAME)
        for own, last in zip(mix, can_be_last, strict=True)
    ]
    width = max(map(len, rows))
    return np.array([np.pad(row, (0, width - len(row))) for row in rows], np.uint16)
