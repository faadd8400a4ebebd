"""How often each option is taken, once it has been valued against the equilibrium.

Options that best play mixes are worth the same, so their values cannot say how often to take each.
The network's ratings can. A firm network is followed unless it would miss a sure win. Otherwise a
rating stands where the value bears it out, and gives way where the value is clearly otherwise.
"""

from typing import NamedTuple

import numpy as np

from cutcard.cribbage.engine.board import shifted
from cutcard.cribbage.engine.equilibrium.network import UNIT
from cutcard.cribbage.engine.players import CARD_BLUR, GOES_OUT, NO_CHOICE, Model, rate_cards
from cutcard.cribbage.engine.position import GO, PlayState
from cutcard.cribbage.engine.ranks import rank_at
from cutcard.cribbage.engine.search import MERIT, WIN
from cutcard.kernels.arrays import Floats
from cutcard.kernels.jit import fast_step, kernel, step

# In an even game, how far a rating may move a card's value, on the scale of -1 to 1. With more,
# play would more often go as the search assumes, but would be weaker.
_CARD_LEEWAY = 0.02
# The opponent's search gains on the network too, so this much of a card's gain is not counted on.
_DOUBTED = 0.12
# An option is dropped if it would be taken this seldom beside the best. Little may be dropped from
# a firm network's play, because the values count on all of it.
_RARE, RARE_WHEN_FIRM = 0.12, 0.03
# Nothing is mixed in a game with less doubt than this, which is one that is 99% decided.
_DECIDED = 0.2
# A mean of ratings that are all NO_CHOICE may be rounded above it.
_NONE = NO_CHOICE / 2
_SURE = 1 - 1e-6
# A gap in merit that only puts options in order.
BEHIND = 1e-6


class Mix(NamedTuple):
    """By option: its merit, which is in the order of the shares, its win, and its share."""

    merits: Floats
    wins: Floats
    shares: Floats


@kernel
def mix(ratings: Floats, blur: float, merits: Floats, wins: Floats, leeways: Floats) -> Mix:
    """A place rated NO_CHOICE is passed over. `leeways` are those of an even game."""
    usual, changes = shares_by(ratings, blur, _RARE), np.zeros(len(wins))
    level, top = _mean(wins, usual) - UNIT * _mean(ratings, usual), -1.0
    moved = np.full(len(wins), NO_CHOICE)
    for place, rating in enumerate(ratings):
        if rating > _NONE:
            leeway = _leeway(wins[place], leeways[place]) * (not _goes_out(ratings))
            wanted = level + UNIT * rating - wins[place]
            changes[place] = max(-leeway, min(leeway, wanted))
            moved[place], top = merits[place] + changes[place], max(top, wins[place])
    shares = shares_by(moved, UNIT * blur * _doubt(top) * (_doubt(top) > _DECIDED), _RARE)
    return Mix(merits + changes, wins + changes, shares)


@kernel
def follow(ratings: Floats, blur: float, merits: Floats, wins: Floats) -> Mix:
    """The options in use are worth what their mix is, and none of the others is worth more.

    What another seems to gain comes from reading the networks, or from their errors.
    """
    shares = shares_by(ratings, blur, RARE_WHEN_FIRM)
    mixed = Mix(merits.copy(), wins.copy(), shares)
    merit, win = _mean(merits, shares), _mean(wins, shares)
    for place, share in enumerate(shares):
        if share or merits[place] > merit:
            mixed.merits[place] = merit + BEHIND * share
        if share or wins[place] > win:
            mixed.wins[place] = win
    return mixed


@kernel
def rate_ranks(network: Model, at: PlayState, hand: int, show: int) -> Floats:
    """By rank, the rating of laying it, or NO_CHOICE."""
    ratings = np.full(GO, NO_CHOICE)
    for place, rating in enumerate(rate_cards(network, at, hand, show)):
        if rating != NO_CHOICE:
            ratings[rank_at(hand, place)] = rating
    return ratings


@kernel
def mix_cards(ratings: Floats, values: Floats, is_firm: bool) -> Mix:
    """By rank, from the search's `values`. Of several ways to peg out, the search takes one."""
    merits, wins = values[:GO, MERIT].copy(), values[:GO, WIN].copy()
    if is_firm and not _goes_out(ratings):
        followed = follow(ratings, CARD_BLUR, merits, wins)
        if _greatest(followed.wins) > _SURE or _greatest(wins) <= _SURE:
            return followed
    mixed = mix(ratings, CARD_BLUR, merits, wins, np.full(GO, _CARD_LEEWAY))
    best, usual = _greatest(mixed.wins), _mean(wins, shares_by(ratings, CARD_BLUR, _RARE))
    expected = shifted(mixed.wins, best, max(usual, best - _DOUBTED * _doubt(best)))
    return Mix(mixed.merits, expected, mixed.shares)


@kernel
def shares_by(values: Floats, blur: float, rare: float) -> Floats:
    """With no blur, the first of the best takes all."""
    shares, best, total = np.empty(len(values)), _greatest(values), 0.0
    for place, value in enumerate(values):
        odds = np.exp((value - best) / blur) if blur else 1.0 * (value == best and not total)
        shares[place] = odds if odds >= rare else 0
        total += shares[place]
    for place in range(len(shares)):
        shares[place] /= total
    return shares


@step
def _goes_out(ratings: Floats) -> bool:
    return _greatest(ratings) > GOES_OUT / 2


@fast_step
def _leeway(win: float, in_even_game: float) -> float:
    """A certainty stays one, and nothing else becomes one."""
    return max(0.0, min(in_even_game * _doubt(win), (1 - abs(win)) / 2))


@fast_step
def _doubt(win: float) -> float:
    """1 in an even game, and 0 in one that is decided."""
    return float(np.sqrt(max(0.0, 1 - win * win)))


@step
def _greatest(values: Floats) -> float:
    """It passes over the NaN of a rank that is no choice."""
    greatest = -np.inf
    for value in values:
        if value > greatest:
            greatest = value
    return greatest


@step
def _mean(values: Floats, shares: Floats) -> float:
    mean = 0.0
    for place, share in enumerate(shares):
        if share:
            mean += share * values[place]
    return mean
