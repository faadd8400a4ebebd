"""What the hands and the crib may score, given the cards one seat has seen.

A spread is an array of chances, indexed by points.
"""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from cutcard.cribbage.engine.ranks import (
    EMPTY,
    FIRST_PAIR,
    JACK,
    JOINED,
    NO_SUIT,
    PAIRS,
    POINTS,
    POINTS_ALONE,
    plus,
    rank_at,
)
from cutcard.kernels.arrays import Floats, Ints
from cutcard.kernels.jit import fast_step, kernel

# Past 29, since a crib's flush and nobs are added as if they did not depend on its ranks.
SPREAD = 40

# [choice, place]: which of six cards are kept, and which thrown.
KEPT = np.array(list(combinations(range(6), 4)))
THROWN = np.array([sorted(set(range(6)) - set(kept)) for kept in KEPT])
CHOICES = len(KEPT)


class SixSplits(NamedTuple):
    """The 46 starters, and then by choice what each way to split six cards scores."""

    starters: Ints
    keeps: Ints
    alone: Ints  # the points in the four
    points: Ints  # [choice, starter]
    hand_means: Floats
    cribs: Floats  # [choice, starter's rank]: a spread
    crib_means: Floats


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


@fast_step
def copies(unseen: Ints, rank: int) -> int:
    return int(unseen[0, rank] + unseen[1, rank] + unseen[2, rank] + unseen[3, rank])


@fast_step
def hand_of(cards: Ints) -> int:
    hand = EMPTY
    for card in cards:
        hand = plus(hand, card % 13)
    return hand


@fast_step
def common_suit(cards: Ints) -> int:
    for card in cards:
        if card // 13 != cards[0] // 13:
            return NO_SUIT
    return int(cards[0] // 13)


@fast_step
def suit_points(keep: Ints, suit: int) -> int:
    """A hand's flush and nobs, when the starter is of this suit."""
    flush = common_suit(keep)
    points = 0 if flush == NO_SUIT else 4 + (flush == suit)
    for card in keep:
        points += card == 13 * suit + JACK and suit != NO_SUIT
    return points


@kernel
def unseen_deck(seen: Ints) -> Ints:
    """The cards still out, in order."""
    unseen, deck, found = unseen_cards(seen), np.empty(52, np.int64), 0
    for card in range(52):
        if unseen[card // 13, card % 13]:
            deck[found], found = card, found + 1
    return deck[:found]


@kernel
def hand_points(keep: Ints, starters: Ints, points: Ints) -> int:
    """Fill in the hand's points with each starter, and return those in the four alone."""
    hand = hand_of(keep)
    by_suit = np.empty(NO_SUIT + 1, np.int64)
    for suit in range(len(by_suit)):
        by_suit[suit] = suit_points(keep, suit)
    for place, starter in enumerate(starters):
        points[place] = POINTS[hand, starter % 13] + by_suit[starter // 13]
    return int(POINTS_ALONE[hand] + by_suit[NO_SUIT])


@kernel
def crib_spreads(throws: Ints, starters: Ints, unseen: Ints, tendency: Floats) -> Floats:
    """[throw, starter's rank]: the spread of the crib.

    `unseen` is from before the cut, and `tendency` weights the opponent's two cards by their ranks.
    """
    theirs, each = _their_throws(unseen, tendency)
    nobs, flush = _suit_chances(starters, unseen, tendency, each)
    spreads = np.zeros((len(throws), 13, SPREAD))
    for choice, throw in enumerate(throws):
        _add_ranks(spreads[choice], hand_of(throw) - FIRST_PAIR, theirs)
        suit = common_suit(throw)
        for rank in range(13):
            nobs_chance = 0.0
            for cut in range(4):
                has_jack = throw[0] == 13 * cut + JACK or throw[1] == 13 * cut + JACK
                nobs_chance += nobs[rank, cut, 1 if has_jack else 0]
            _add_points(spreads, choice, rank, 1, nobs_chance)
            _add_points(spreads, choice, rank, 5, flush[rank, suit])
    return spreads


@kernel
def _their_throws(unseen: Ints, tendency: Floats) -> tuple[Floats, Floats]:
    """[pair, starter's rank]: the chance that the opponent throws these ranks.

    Also [starter's rank]: the chance of two given cards that are thrown as often as by chance.
    """
    theirs, each = np.empty((PAIRS, 13)), np.zeros(13)
    for pair in range(PAIRS):
        low, high = rank_at(FIRST_PAIR + pair, 0), rank_at(FIRST_PAIR + pair, 1)
        lows, highs, liked = copies(unseen, low), copies(unseen, high), tendency[low, high]
        for cut in range(13):
            one, other = max(0, lows - (low == cut)), max(0, highs - (high == cut))
            theirs[pair, cut] = liked * one * (other if low != high else (other - 1) / 2)
            each[cut] += theirs[pair, cut]
    for cut in range(13):
        each[cut] = 1 / each[cut]
        for pair in range(PAIRS):
            theirs[pair, cut] *= each[cut]
    return theirs, each


@kernel
def _suit_chances(
    starters: Ints, unseen: Ints, tendency: Floats, each: Floats
) -> tuple[Floats, Floats]:
    """Given the starter's rank, the chances that it is of a suit and scores by it.

    [rank, suit, whether we threw that jack]: nobs. [rank, suit]: both their cards follow suit.
    """
    nobs, flush, alike = np.zeros((13, 4, 2)), np.zeros((13, NO_SUIT + 1)), np.zeros(13)
    for starter in starters:
        alike[starter % 13] += 1
    for starter in starters:
        suit, cut = starter // 13, starter % 13
        if suit == NO_SUIT:
            continue
        with_jack = suited = 0.0
        for high in range(13):
            with_jack += tendency[JACK, high] * (
                copies(unseen, high) - (high == cut) - (high == JACK)
            )
            if unseen[suit, high] and high != cut:
                for low in range(high):
                    suited += tendency[high, low] * unseen[suit, low] * (low != cut)
        jack_is_out = unseen[suit, JACK] and cut != JACK
        nobs[cut, suit, 0] = with_jack * each[cut] / alike[cut] if jack_is_out else 0
        nobs[cut, suit, 1] = 1 / alike[cut]
        flush[cut, suit] = suited * each[cut] / alike[cut]
    return nobs, flush


@fast_step
def _add_ranks(spreads: Floats, mine: int, theirs: Floats) -> None:
    for pair in range(PAIRS):
        crib = JOINED[mine, pair]
        for rank in range(13):
            spreads[rank, POINTS[crib, rank]] += theirs[pair, rank]


@fast_step
def _add_points(spreads: Floats, choice: int, rank: int, points: int, chance: float) -> None:
    if chance:
        for total in range(SPREAD - 1 - points, -1, -1):
            moved = chance * spreads[choice, rank, total]
            spreads[choice, rank, total + points] += moved
            spreads[choice, rank, total] -= moved


@fast_step
def _mean(spreads: Floats, choice: int, rank: int) -> float:
    mean = 0.0
    for points in range(SPREAD):
        mean += points * spreads[choice, rank, points]
    return mean


@kernel
def split_six(dealt: Ints, tendency: Floats) -> SixSplits:
    """`tendency` weights the two cards that the opponent throws, by their ranks."""
    unseen, starters = unseen_cards(dealt), unseen_deck(dealt)
    if min(dealt) >= 13 * NO_SUIT:  # Then the starters are bare too, and make no flush or nobs.
        for place, starter in enumerate(starters):
            starters[place] = 13 * NO_SUIT + starter % 13
    keeps, alone = np.empty(CHOICES, np.int64), np.empty(CHOICES, np.int64)
    points = np.empty((CHOICES, len(starters)), np.int64)
    keep, throws = np.empty(4, np.int64), np.empty((CHOICES, 2), np.int64)
    for choice in range(CHOICES):
        for place in range(4):
            keep[place] = dealt[KEPT[choice, place]]
        throws[choice, 0], throws[choice, 1] = dealt[THROWN[choice, 0]], dealt[THROWN[choice, 1]]
        keeps[choice], alone[choice] = hand_of(keep), hand_points(keep, starters, points[choice])
    cribs = crib_spreads(throws, starters, unseen, tendency)
    hand_means, crib_means = np.empty(CHOICES), np.zeros(CHOICES)
    for choice in range(CHOICES):
        hand_means[choice] = points[choice].sum() / len(starters)
        for rank in range(13):
            crib_means[choice] += _mean(cribs, choice, rank) * copies(unseen, rank) / len(starters)
    return SixSplits(starters, keeps, alone, points, hand_means, cribs, crib_means)
