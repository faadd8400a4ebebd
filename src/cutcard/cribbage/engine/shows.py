"""What the hands and the crib may score, given the cards one seat has seen.

A spread is an array of chances, indexed by points.
"""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from cutcard.core.jit import kernel
from cutcard.cribbage.engine.ranks import (
    EMPTY,
    FIRST_PAIR,
    JACK,
    JOINED,
    NO_SUIT,
    PAIRS,
    POINTS,
    POINTS_ALONE,
    RANKS,
    Doubles,
    Ints,
    plus,
)
from cutcard.cribbage.engine.steps import step

# Past 29, since a crib's flush and nobs are added as if they did not depend on its ranks.
SPREAD = 40

# [choice, place]: which of six cards are kept, and which thrown.
KEPT = np.array(list(combinations(range(6), 4)))
THROWN = np.array([sorted(set(range(6)) - set(kept)) for kept in KEPT])
CHOICES = len(KEPT)


class Splits(NamedTuple):
    """The 46 starters, and then by choice what each way to split six cards scores."""

    starters: Ints
    keeps: Ints
    alone: Ints  # the points in the four
    points: Ints  # [choice, starter]
    hand_means: Doubles
    cribs: Doubles  # [choice, starter's rank]: a spread
    crib_means: Doubles


@kernel
def unseen_cards(seen: Ints) -> Ints:
    """[suit, rank]: 1 for each card still out. A bare rank comes from the suit least named."""
    unseen = np.ones((NO_SUIT + 1, 13), np.int64)
    unseen[NO_SUIT] = 0
    named = np.zeros(4, np.int64)
    for card in seen:
        if card // 13 != NO_SUIT:
            unseen[card // 13, card % 13] = 0
            named[card // 13] += 1
    for card in seen:
        if card // 13 == NO_SUIT:
            least = -1
            for suit in range(4):
                if unseen[suit, card % 13] and (least < 0 or named[suit] < named[least]):
                    least = suit
            unseen[least, card % 13] = 0
    return unseen


@step
def copies(unseen: Ints, rank: int) -> int:
    return int(unseen[0, rank] + unseen[1, rank] + unseen[2, rank] + unseen[3, rank])


@step
def hand_of(cards: Ints) -> int:
    hand = EMPTY
    for card in cards:
        hand = plus(hand, card % 13)
    return hand


@step
def common_suit(cards: Ints) -> int:
    for card in cards:
        if card // 13 != cards[0] // 13:
            return NO_SUIT
    return int(cards[0] // 13)


@step
def suit_points(keep: Ints, suit: int) -> int:
    """A hand's flush and nobs, when the starter is of this suit."""
    flush = common_suit(keep)
    points = 0 if flush == NO_SUIT else 4 + (flush == suit)
    for card in keep:
        points += card == 13 * suit + JACK and suit != NO_SUIT
    return points


@kernel
def possible_starters(dealt: Ints, unseen: Ints) -> Ints:
    """The cards still out. They are bare if all those dealt are, and so make no flush or nobs."""
    bare = min(dealt) >= 13 * NO_SUIT
    starters = np.empty(52 - len(dealt), np.int64)
    found = 0
    for card in range(52):
        if unseen[card // 13, card % 13]:
            starters[found] = 13 * NO_SUIT + card % 13 if bare else card
            found += 1
    return starters


@kernel
def hand_points(keep: Ints, starters: Ints, points: Ints) -> int:
    """Fill in the hand's points with each starter, and return those in the four alone."""
    hand = hand_of(keep)
    by_suit = [suit_points(keep, suit) for suit in range(NO_SUIT + 1)]
    for place, starter in enumerate(starters):
        points[place] = POINTS[hand, starter % 13] + by_suit[starter // 13]
    return int(POINTS_ALONE[hand] + by_suit[NO_SUIT])


@kernel
def crib_spreads(throws: Ints, starters: Ints, unseen: Ints, liking: Doubles) -> Doubles:
    """[throw, starter's rank]: the spread of the crib.

    `unseen` is from before the cut, and `liking` weights the opponent's two cards by their ranks.
    """
    theirs, nobs, flush = _their_throws(starters, unseen, liking)
    spreads = np.zeros((len(throws), 13, SPREAD))
    for choice, throw in enumerate(throws):
        cribs = JOINED[hand_of(throw) - FIRST_PAIR]
        for pair in range(PAIRS):
            for rank in range(13):
                spreads[choice, rank, POINTS[cribs[pair], rank]] += theirs[rank, pair]
        suit = common_suit(throw)
        for rank in range(13):
            nobs_chance = 0.0
            for cut in range(4):
                nobs_chance += nobs[rank, cut, 1 if 13 * cut + JACK in throw else 0]
            _add_points(spreads[choice, rank], 1, nobs_chance)
            _add_points(spreads[choice, rank], 5, flush[rank, suit])
    return spreads


@kernel
def _their_throws(starters: Ints, unseen: Ints, liking: Doubles) -> tuple[Doubles, ...]:
    """By the starter's rank, the chances of what the opponent throws.

    [rank, pair]: of each pair of ranks. [rank, suit, whether we threw that jack]: that the
    starter is of this suit and makes nobs. [rank, suit]: that it and both their cards are.
    """
    theirs, nobs, flush = np.zeros((13, PAIRS)), np.zeros((13, 4, 2)), np.zeros((13, NO_SUIT + 1))
    alike = np.zeros(13)
    for starter in starters:
        alike[starter % 13] += 1
    left, suited = np.empty(13), np.empty(13)
    for starter in starters:
        suit, cut = divmod(starter, 13)
        for rank in range(13):
            left[rank] = copies(unseen, rank) - (rank == cut)
            suited[rank] = unseen[suit, rank] * (rank != cut)
        total = with_jack = all_suited = 0.0
        for pair in range(PAIRS):
            low, high = RANKS[FIRST_PAIR + pair, 0], RANKS[FIRST_PAIR + pair, 1]
            ways = left[low] * (left[high] if low != high else (left[high] - 1) / 2)
            theirs[cut, pair] = liking[low, high] * ways
            total += theirs[cut, pair]
            all_suited += liking[low, high] * suited[low] * suited[high] * (low != high)
        for pair in range(PAIRS):
            theirs[cut, pair] /= total
        if suit != NO_SUIT:
            for rank in range(13):
                with_jack += liking[JACK, rank] * suited[JACK] * (left[rank] - (rank == JACK))
            nobs[cut, suit, 0] = with_jack / total / alike[cut]
            nobs[cut, suit, 1] = 1 / alike[cut]
            flush[cut, suit] = all_suited / total / alike[cut]
    return theirs, nobs, flush


@step
def _add_points(spread: Doubles, points: int, chance: float) -> None:
    if chance:
        for total in range(SPREAD - 1 - points, -1, -1):
            spread[total + points] += chance * spread[total]
            spread[total] *= 1 - chance


@kernel
def split_six(dealt: Ints, liking: Doubles) -> Splits:
    """`liking` weights the two cards that the opponent throws, by their ranks."""
    unseen = unseen_cards(dealt)
    starters = possible_starters(dealt, unseen)
    keeps, alone = np.empty(CHOICES, np.int64), np.empty(CHOICES, np.int64)
    points = np.empty((CHOICES, len(starters)), np.int64)
    keep, throws = np.empty(4, np.int64), np.empty((CHOICES, 2), np.int64)
    for choice in range(CHOICES):
        for place in range(4):
            keep[place] = dealt[KEPT[choice, place]]
        throws[choice, 0], throws[choice, 1] = dealt[THROWN[choice, 0]], dealt[THROWN[choice, 1]]
        keeps[choice], alone[choice] = hand_of(keep), hand_points(keep, starters, points[choice])
    cribs = crib_spreads(throws, starters, unseen, liking)
    hand_means, crib_means = np.empty(CHOICES), np.zeros(CHOICES)
    for choice in range(CHOICES):
        hand_means[choice] = points[choice].sum() / len(starters)
        for rank in range(13):
            share = copies(unseen, rank) / len(starters)
            for total in range(SPREAD):
                crib_means[choice] += total * cribs[choice, rank, total] * share
    return Splits(starters, keeps, alone, points, hand_means, cribs, crib_means)
