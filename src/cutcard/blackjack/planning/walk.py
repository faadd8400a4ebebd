"""A bankroll in the long run, as a random walk that stops for good at 0."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Walk:
    """`ev` and `variance` are per round, in money. Bets are never resized."""

    bankroll: float
    ev: float
    variance: float

    @property
    def risk_of_ruin(self) -> float:
        """For play without end."""
        if self.variance == 0:
            return float(self.ev < 0)
        return math.exp(-2 * max(self.ev, 0) * self.bankroll / self.variance)

    def bankroll_needed(self, risk: float) -> float | None:
        """None if the game is not won, since then no bankroll is enough."""
        return -math.log(risk) * self.variance / (2 * self.ev) if self.ev > 0 else None
