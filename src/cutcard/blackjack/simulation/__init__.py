"""Many rounds of a strategy, a count and its bets. docs/methods/blackjack.md has the method."""

from cutcard.blackjack.simulation.results import Band, Result
from cutcard.blackjack.simulation.run import simulate

__all__ = ["Band", "Result", "simulate"]
