"""Exact analysis of Blackjack, for any rules and any shoe.

docs/methods/blackjack.md has the method.
"""

from typing import TYPE_CHECKING

from cutcard.core.lazy import lazy_exports

if TYPE_CHECKING:
    from cutcard.blackjack.solver.basic import basic_chart
    from cutcard.blackjack.solver.solution import Solution, effects_of_removal, solve, solve_many
else:
    # Advice on one hand needs none of these.
    __getattr__ = lazy_exports(
        __name__,
        {
            "Solution": "solution",
            "basic_chart": "basic",
            "effects_of_removal": "solution",
            "solve": "solution",
            "solve_many": "solution",
        },
    )

__all__ = ["Solution", "basic_chart", "effects_of_removal", "solve", "solve_many"]
