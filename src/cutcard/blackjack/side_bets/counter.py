"""What someone would win who knew every card left, and made a side bet only when it paid to.

That is the mean of max(0, ev) over the shoes from which rounds begin. Such shoes are sampled,
and each is priced exactly, so the luck of the bet itself adds nothing to the error.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from cutcard.blackjack.rules.house_rules import MEAN_ROUND
from cutcard.blackjack.rules.pay_tables import PayTable
from cutcard.blackjack.side_bets.deals import Deals, Draws, tally, winning_deals
from cutcard.core.cards import DECK, Cards
from cutcard.kernels.arrays import Floats, Ints

SAMPLES = 32_000
# One player and the dealer use four cards at the least.
_SHORTEST_ROUND = 4
# Few enough shoes at a time for their arrays to stay in the processor's cache.
_BATCH = 64


@dataclass(frozen=True)
class CounterResult:
    """`win_per_100` and its `standard_error` are in side bets, for every 100 rounds dealt.

    `share_bet` is the share of rounds in which the counter makes the bet.
    """

    win_per_100: float
    standard_error: float
    share_bet: float


@lru_cache(maxsize=32)
def perfect_counter(table: PayTable, shoe: Cards, cut_card: int, seed: int = 0) -> CounterResult:
    """The counter is alone at the table, and does not bet on a round that must empty the shoe."""
    value_of = pricer(table)
    full = tally(shoe)
    first = float(value_of(full[:, None])[0])
    depths = np.arange(_SHORTEST_ROUND, cut_card)
    # The first round comes off the top. Later ones begin about evenly, down to the cut card.
    rounds = 1 + (len(depths) + 1) / MEAN_ROUND if len(depths) else 1
    win, error, share = max(first, 0.0), 0.0, float(first > 0)
    if len(depths):
        left = len(shoe) - depths
        values, weights = _sample(value_of, full, left[left >= _SHORTEST_ROUND], seed)
        weights *= (rounds - 1) / len(depths)
        gains = weights * np.maximum(values, 0)
        win += float(gains.mean())
        error = float(gains.std(ddof=1)) / math.sqrt(len(gains))
        share += float((weights * (values > 0)).mean())
    return CounterResult(100 * win / rounds, 100 * error / rounds, min(1.0, share / rounds))


def _sample(
    value_of: Callable[[Floats], Floats], full: Floats, sizes: Ints, seed: int
) -> tuple[Floats, Floats]:
    """Values of random shoes, with weights that make a mean over them a sum over the `sizes`.

    Small shoes are picked more often, because nearly all of the gain is in them.
    """
    random = np.random.default_rng(seed)
    chances = (1 / sizes) / (1 / sizes).sum()
    picks = random.multinomial(SAMPLES, chances)
    counts = full.astype(np.int64)
    shoes = np.concatenate(
        [
            random.multivariate_hypergeometric(counts, size, picked)
            for size, picked in zip(sizes, picks, strict=True)
        ]
    ).astype(np.float64)
    batches = np.array_split(shoes, SAMPLES // _BATCH)
    values = np.concatenate([value_of(np.ascontiguousarray(batch.T)) for batch in batches])
    return values, np.repeat(1 / chances, picks)


def pricer(table: PayTable) -> Callable[[Floats], Floats]:
    """A function that gives the bet's value for many shoes at once, one to a column."""
    results, tables = winning_deals(table.bet)
    returns = np.array([float(table.pays(won)) + 1 for won in results])
    parts = [_by_last_card(deals, returns) for deals in tables]

    def value_of(shoes: Floats) -> Floats:
        left = shoes.sum(axis=0)
        value = np.full(len(left), -1.0)
        for starts, per_card, repeats in parts:
            returned = np.einsum("ij,ij->j", starts.ways(shoes), per_card @ shoes - repeats)
            value += returned / np.prod([left - n for n in range(starts.size + 1)], axis=0)
        return value

    return value_of


def _by_last_card(deals: Deals, returns: Floats) -> tuple[Draws, Floats, Floats]:
    """Group the deals that differ only in their last card, to sum over it by a matrix product.

    Gives each group's other cards, what each last card returns with the stake, and what to take
    off for the copies of the last card that are among the others.
    """
    cards = deals.cards.cards
    starts, group = np.unique(cards[:, :-1], axis=0, return_inverse=True)
    group, worth = group.ravel(), deals.orders * returns[deals.results]
    per_card = np.zeros((len(starts), len(DECK)))
    np.add.at(per_card, (group, cards[:, -1]), worth)
    repeats = np.bincount(group, worth * deals.cards.copies_gone[:, -1])
    return Draws(starts), per_card, repeats[:, None].astype(np.float64)
