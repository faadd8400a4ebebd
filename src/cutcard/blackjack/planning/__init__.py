"""From a simulation to a plan: what to bet, and what it wins.

docs/methods/blackjack.md has the method.
"""

from typing import TYPE_CHECKING

from cutcard.blackjack.counting.system import System
from cutcard.blackjack.planning.goal import Goal
from cutcard.blackjack.planning.plans import Compared, FlatGame, Plan
from cutcard.blackjack.planning.summary import Summary
from cutcard.core.lazy import lazy_exports

if TYPE_CHECKING:
    from cutcard.blackjack.counting.options import make_system
    from cutcard.blackjack.planning.comparing import compare
    from cutcard.blackjack.planning.pricing import fan, reprice
    from cutcard.blackjack.planning.run import plan
    from cutcard.blackjack.planning.sampling import summarize
else:
    __getattr__ = lazy_exports(
        __name__,
        {
            "compare": "comparing",
            "fan": "pricing",
            "make_system": "run",
            "plan": "run",
            "reprice": "pricing",
            "summarize": "sampling",
        },
    )

__all__ = [
    "Compared",
    "FlatGame",
    "Goal",
    "Plan",
    "Summary",
    "System",
    "compare",
    "fan",
    "make_system",
    "plan",
    "reprice",
    "summarize",
]
