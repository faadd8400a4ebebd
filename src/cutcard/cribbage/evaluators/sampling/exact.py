"""The exact worth of a keep, and of a throw to a crib that is otherwise filled at random."""

from collections import Counter
from math import perm

import numpy as np

from cutcard.core.cards import DECK, JACK, SUITS, Card, Cards
from cutcard.core.shuffle import stacked
from cutcard.cribbage.engine.ranks import card_numbers
from cutcard.cribbage.evaluators.sampling.points import RANKS, points_by_rank, show_points
from cutcard.cribbage.rules.layouts import CRIB_SIZE
from cutcard.kernels.arrays import Floats, Ints


def unseen_cards(seen: Cards) -> Cards:
    """The rest of the deck. A bare rank takes away a card of any suit."""
    return stacked(DECK, seen)[len(seen) :]


def hand_points(keep: Cards, starters: Ints) -> list[int]:
    """What the keep scores with each starter."""
    cards, by_rank = card_numbers(keep), points_by_rank(len(keep) + 1).ravel()
    return [show_points(cards, len(keep), cut, False, by_rank) for cut in starters.tolist()]


def random_cribs(throws: list[Cards], unseen: Cards) -> list[float]:
    """Each throw's mean crib, over every starter and every way to fill the crib from `unseen`."""
    chances = _rank_chances(unseen, CRIB_SIZE + 1 - len(throws[0]))
    points = points_by_rank(CRIB_SIZE + 1)
    return [
        float((points[tuple(card_numbers(throw) % RANKS)] * chances).sum())
        + _flush(throw, unseen)
        + _nobs(throw, unseen)
        for throw in throws
    ]


def _rank_chances(unseen: Cards, draws: int) -> Floats:
    """The chance of drawing each sequence of ranks."""
    left = np.bincount(card_numbers(unseen) % RANKS, minlength=RANKS)
    ranks = np.indices((RANKS,) * draws, sparse=True)
    ways = np.ones((RANKS,) * draws)
    for draw, rank in enumerate(ranks):
        ways *= np.maximum(0, left[rank] - sum(rank == earlier for earlier in ranks[:draw]))
    return ways / perm(len(unseen), draws)


def _flush(throw: Cards, unseen: Cards) -> float:
    suit, draws = throw[0].suit, CRIB_SIZE + 1 - len(throw)
    if any(card.suit != suit for card in throw):
        return 0
    alike = sum(card.suit == suit for card in unseen)
    return (CRIB_SIZE + 1) * perm(alike, draws) / perm(len(unseen), draws)


def _nobs(throw: Cards, unseen: Cards) -> float:
    in_suit, cards = Counter(card.suit for card in unseen), len(unseen)
    chance = 0.0
    for suit in SUITS:
        if (jack := Card(JACK, suit)) in throw:
            chance += in_suit[suit] / cards
        elif jack in unseen:
            chance += (CRIB_SIZE - len(throw)) / cards * (in_suit[suit] - 1) / (cards - 1)
    return chance
