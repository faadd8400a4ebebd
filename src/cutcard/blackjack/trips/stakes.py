"""A trip's money in *grains*: parts of a chip so small that every result is a whole number."""

import math
from collections.abc import Mapping
from fractions import Fraction

import numpy as np

from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.trips.night import Night
from cutcard.kernels.arrays import Ints

# Further than any trip can go.
_NEVER = 1 << 60


class Stakes:
    """A *win* is the grains won so far. A trip goes on from `low` to below `high`."""

    def __init__(self, distribution: Mapping[float, float], rules: Rules, night: Night) -> None:
        nets = [Fraction(net).limit_denominator() for net in distribution]
        self.grains = grains = math.lcm(*(net.denominator for net in nets))
        self.nets = np.array([int(net * grains) for net in nets])  # For each chip that is bet.
        self.chances = np.array([*distribution.values()]) / sum(distribution.values())
        self._brought = math.floor(Fraction(str(night.bankroll)) * grains)
        self.solvent = self.least_win_for(rules.min_bet)
        self.low = max(self.solvent, 1 - self._at_least(night.stop_loss))
        self.high = self._at_least(night.goal)

    def chips(self, wins: Ints) -> Ints:
        """The whole chips that are left."""
        return (self._brought + wins) // self.grains

    def least_win_for(self, bet: int) -> int:
        return bet * self.grains - self._brought

    def _at_least(self, money: float | None) -> int:
        return _NEVER if money is None else math.ceil(Fraction(str(money)) * self.grains)
