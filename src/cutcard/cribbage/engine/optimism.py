"""Corrections for the engine's optimism, which comes from playing against a model.

They change the chances that are shown, and never the order of the options. Chances are given as
the win less the loss, and a correction works on their odds, so that certainties stay certain.
"""

import numpy as np

from cutcard.cribbage.engine.zones import ZONE_OF
from cutcard.kernels.arrays import Floats, Singles

# A moment of the deal. Those below these two are in the play: how many cards the opponent holds.
AT_DISCARD, BEFORE_DEAL, MOMENTS = 5, 6, 7
# The zones of the last 20 holes each have their own allowance, and the next zone has the last one.
FAR = int(ZONE_OF[20]) + 1
# While a player needs more than this, the model is a fair opponent and no allowance is due.
_MOST_NEEDED = 23
# An allowance stretches the logarithm of the odds, and shifts it.
STRETCH, SHIFT = range(2)

# A moment, a role, and the zones of pone and of the dealer.
Place = tuple[int, int, int, int]


def no_allowances() -> Singles:
    """The table `allowances`, by a place and then STRETCH or SHIFT."""
    return np.zeros((MOMENTS, 2, FAR + 1, FAR + 1, 2), np.float32)


def place_of(moment: int, role: int, needs: tuple[int, int]) -> Place:
    return moment, role, min(int(ZONE_OF[needs[0]]), FAR), min(int(ZONE_OF[needs[1]]), FAR)


def allowance_at(allowances: Singles, moment: int, role: int, needs: tuple[int, int]) -> Singles:
    if max(needs) > _MOST_NEEDED:
        return np.zeros(2, np.float32)
    allowance: Singles = allowances[place_of(moment, role, needs)]
    return allowance


def calibrated(wins: Floats, allowance: Singles) -> Floats:
    """The chances against a real opponent, given those against the model."""
    with np.errstate(divide="ignore"):
        odds = np.arctanh(np.clip(wins, -1, 1))
    corrected: Floats = np.tanh(odds * (1 + allowance[STRETCH]) + allowance[SHIFT])
    return corrected


def shift_between(start: float, end: float) -> float:
    """The shift that takes one chance to another. A certainty is left alone."""
    return 0.0 if max(abs(start), abs(end)) > 1 - 1e-6 else (end - start) / (1 - end * start)


def shifted(wins: Floats, shift: float) -> Floats:
    """An even game goes to `shift`, and the odds of all others are scaled alike."""
    return (wins + shift) / (1 + wins * shift)
