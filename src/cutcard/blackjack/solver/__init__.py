"""Exact analysis of Blackjack, for any rules and any shoe.

docs/methods/blackjack.md has the method.
"""

from cutcard.blackjack.solver.basic import basic_chart
from cutcard.blackjack.solver.solution import Solution, effects_of_removal, solve, solve_many

__all__ = ["Solution", "basic_chart", "effects_of_removal", "solve", "solve_many"]
