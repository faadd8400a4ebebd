"""How often each option is taken, once it has been valued against the equilibrium.

Options that best play mixes are worth the same, so their values cannot say how often to take each.
The network's ratings can. So a rating stands where the value bears it out, and gives way where the
value is clearly otherwise.
"""

from typing import NamedTuple

import numpy as np

from cutcard.cribbage.engine.equilibrium.network import UNIT
from cutcard.cribbage.engine.players import CARD_BLUR, GOES_OUT, NO_CHOICE, Model, rate_cards
from cutcard.cribbage.engine.position import GO, PlayState
from cutcard.cribbage.engine.ranks import rank_at
from cutcard.cribbage.engine.search import MERIT, WIN
from cutcard.kernels.arrays import Floats
from cutcard.kernels.jit import fast_step, kernel

# In an even game, how far a rating may move a card's value, on the scale of -1 to 1. With less, the
# search would answer every small flaw in the network, and play unlike the opponent that it assumes.
_CARD_LEEWAY = 0.08
# An option is dropped if it would be taken this seldom beside the best.
_RARE = 0.12
# Nothing is mixed in a game with less doubt than this, which is one that is 99% decided.
_DECIDED = 0.2
# A mean of ratings that are all NO_CHOICE may be rounded above it.
_NONE = NO_CHOICE / 2


class Mix(NamedTuple):
    """By option: what to add to its merit and to its win, and its share."""

    changes: Floats
    shares: Floats


@kernel
def mix(ratings: Floats, blur: float, merits: Floats, wins: Floats, leeways: Floats) -> Mix:
    """A place rated NO_CHOICE is passed over. `leeways` are those of an even game."""
    changes, shares = np.zeros(len(wins)), np.empty(len(wins))
    _share_out(ratings, blur, shares)
    level, top = 0.0, -1.0
    for place, rating in enumerate(ratings):
        if rating > _NONE:
            level += shares[place] * (wins[place] - UNIT * rating)
            top = max(top, wins[place])
    for place, rating in enumerate(ratings):
        shares[place] = NO_CHOICE
        if rating > _NONE:
            leeway = _leeway(wins[place], leeways[place]) * (_greatest(ratings) < GOES_OUT / 2)
            wanted = level + UNIT * rating - wins[place]
            changes[place] = max(-leeway, min(leeway, wanted))
            shares[place] = merits[place] + changes[place]
    _share_out(shares, UNIT * blur * _doubt(top) * (_doubt(top) > _DECIDED), shares)
    return Mix(changes, shares)


@kernel
def rate_ranks(network: Model, at: PlayState, hand: int, show: int) -> Floats:
    """By rank, the rating of laying it, or NO_CHOICE."""
    ratings = np.full(GO, NO_CHOICE)
    for place, rating in enumerate(rate_cards(network, at, hand, show)):
        if rating != NO_CHOICE:
            ratings[rank_at(hand, place)] = rating
    return ratings


@kernel
def mix_cards(ratings: Floats, values: Floats) -> Mix:
    """By rank, from the search's `values`."""
    merits, wins = values[:GO, MERIT].copy(), values[:GO, WIN].copy()
    return mix(ratings, CARD_BLUR, merits, wins, np.full(GO, _CARD_LEEWAY))


@fast_step
def _leeway(win: float, in_even_game: float) -> float:
    """A certainty stays one, and nothing else becomes one."""
    return max(0.0, min(in_even_game * _doubt(win), (1 - abs(win)) / 2))


@fast_step
def _doubt(win: float) -> float:
    """1 in an even game, and 0 in one that is decided."""
    return float(np.sqrt(max(0.0, 1 - win * win)))


@fast_step
def _greatest(values: Floats) -> float:
    greatest = values[0]
    for value in values:
        greatest = max(greatest, value)
    return float(greatest)


@fast_step
def _share_out(values: Floats, blur: float, shares: Floats) -> None:
    """With no blur, the first of the best takes all."""
    best, total = _greatest(values), 0.0
    for place, value in enumerate(values):
        odds = np.exp((value - best) / blur) if blur else 1.0 * (value == best and not total)
        shares[place] = odds if odds >= _RARE else 0
        total += shares[place]
    for place in range(len(shares)):
        shares[place] /= total
