"""Dealing the cards that a player has not seen, as good players would have kept them.

A sample has a row of five cards for each position: those laid, those still held, and then those
thrown. Its last row has the starter, and then the deck's card for the crib.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from cutcard.cribbage.engine.position import pips
from cutcard.cribbage.engine.ranks import UNKNOWN, rank_of, suit_of
from cutcard.cribbage.evaluators.sampling.points import RANKS, points_by_rank
from cutcard.cribbage.rules.layouts import CRIB_SIZE, Layout
from cutcard.kernels.arrays import Floats, Ints
from cutcard.kernels.jit import lean_kernel

DEALT = 5
STARTER, FROM_DECK = 0, 1

# A player is e times less likely to choose a keep that is worse by this many points.
_CARELESSNESS = 0.3
# Low cards peg better. This is the cost, in points, of each pip in a card that is kept.
_COST_OF_A_PIP = 0.05
# After this many tries a hand is accepted anyway, since what was seen may be all but impossible.
_MOST_TRIES = 40


class Aims(NamedTuple):
    """By position: what a point in the hand and one in the crib are worth, beside one pegged."""

    hand: Floats
    crib: Floats


class _Keeps(NamedTuple):
    """`splits` has each way to discard, as the places kept and then those thrown. The first moves
    no card. `hands` and `cribs` are the mean points of a keep and of a throw, by their ranks.
    """

    kept: int
    splits: Ints
    hands: Floats
    cribs: Floats


def usual_aims(layout: Layout) -> Aims:
    """Far from the end of a game. A point for one of two opponents costs half a point."""
    dealers = layout.side_count - 1
    cribs = [1 if side == dealers else -1 / dealers for side in layout.sides]
    return Aims(np.ones(layout.players), np.array(cribs, float))


def deal_samples(
    layout: Layout, known: Ints, lowest: Ints, unseen: Ints, aims: Aims, samples: int
) -> Ints:
    """Copies of the sample `known`, with its unknown cards dealt from `unseen`.

    By position, `lowest` is the least that a card still held can count, given the goes so far.
    An unknown starter takes each of the unseen cards in turn.
    """
    dealt, keeps = np.repeat(known[np.newaxis], samples, axis=0), _keeps(layout)
    _deal(dealt, lowest, unseen, keeps, aims, unseen.copy(), np.zeros(DEALT, np.int64))
    return dealt


@cache
def _keeps(layout: Layout) -> _Keeps:
    places = range(DEALT)
    splits = [
        (*keep, *(place for place in places if place not in keep))
        for keep in combinations(places, layout.kept)
    ]
    hands = points_by_rank(layout.kept + 1).mean(axis=-1)
    cribs = points_by_rank(CRIB_SIZE + 1).reshape(RANKS**layout.thrown, -1).mean(axis=1)
    return _Keeps(layout.kept, np.array(splits, np.int64), hands.ravel(), cribs)


@lean_kernel
def _deal(
    samples: Ints, lowest: Ints, unseen: Ints, keeps: _Keeps, aims: Aims, stock: Ints, five: Ints
) -> None:
    """`stock[:left]` is the cards that the sample has not used yet, and `five` is working space."""
    np.random.seed(0)  # So that the same view always gets the same advice.
    players = len(lowest)
    for number in range(len(samples)):
        sample, left = samples[number], len(unseen)
        for place in range(left):
            stock[place] = unseen[place]
        if sample[players, STARTER] == UNKNOWN:
            sample[players, STARTER] = _take(stock, number % left, left)
            left -= 1
        for at in range(players):
            aim = aims.hand[at], aims.crib[at]
            left = _deal_hand(sample[at], lowest[at], keeps, aim, stock, left, five)
        if sample[players, FROM_DECK] == UNKNOWN:
            sample[players, FROM_DECK] = stock[_below(left)]


@lean_kernel
def _deal_hand(
    hand: Ints,
    lowest: int,
    keeps: _Keeps,
    aim: tuple[float, float],
    stock: Ints,
    left: int,
    five: Ints,
) -> int:
    """Deal five cards until their player discards in a way that fits what was seen of them."""
    known = 0
    while known < DEALT and hand[known] != UNKNOWN:
        known += 1
    if known == DEALT:
        return left
    # After a go, the cards held are drawn to fit it, so they too must be the ones that are kept.
    settled = keeps.kept if lowest > 1 else known
    split, still_left = 0, left
    for _ in range(_MOST_TRIES):
        still_left = left
        for place in range(DEALT):
            five[place] = hand[place]
            if place >= known:
                found = _find(stock, still_left, lowest if place < keeps.kept else 0)
                five[place] = _take(stock, found, still_left)
                still_left -= 1
        chosen = _discard(five, keeps, aim)
        if keeps.splits[chosen, keeps.kept] >= settled:
            split = chosen
            break
    for place in range(DEALT):
        hand[place] = five[keeps.splits[split, place]]
    return still_left


@lean_kernel
def _discard(five: Ints, keeps: _Keeps, aim: tuple[float, float]) -> int:
    """The split that the player chooses: usually the best, and now and then a close one."""
    chosen, total = 0, 0.0
    for split in range(len(keeps.splits)):
        appeal = np.exp(_merit(five, keeps.splits[split], keeps, aim) / _CARELESSNESS)
        total += appeal
        if np.random.random() * total < appeal:
            chosen = split
    return chosen


@lean_kernel
def _merit(five: Ints, split: Ints, keeps: _Keeps, aim: tuple[float, float]) -> float:
    """In points of the hand."""
    keep, throw, in_hand, is_flush = 0, 0, 0, True
    for place in range(DEALT):
        card = five[split[place]]
        if place < keeps.kept:
            keep, in_hand = keep * RANKS + rank_of(card), in_hand + pips(rank_of(card))
            is_flush = is_flush and suit_of(card) == suit_of(five[split[0]])
        else:
            throw = throw * RANKS + rank_of(card)
    hand: float = keeps.hands[keep] + (keeps.kept + 0.2 if is_flush else 0)
    crib: float = keeps.cribs[throw]
    return hand + (aim[1] * crib - _COST_OF_A_PIP * in_hand) / aim[0]


@lean_kernel
def _find(stock: Ints, left: int, lowest: int) -> int:
    """The place of a random card that counts at least `lowest`."""
    for _ in range(_MOST_TRIES):
        place = _below(left)
        if pips(rank_of(stock[place])) >= lowest:
            break
    return place


@lean_kernel
def _take(stock: Ints, place: int, left: int) -> int:
    """Move the card just past those that are left, from where another try can have it back."""
    card: int = stock[place]
    stock[place], stock[left - 1] = stock[left - 1], card
    return card


@lean_kernel
def _below(limit: int) -> int:
    return int(np.random.random() * limit)
