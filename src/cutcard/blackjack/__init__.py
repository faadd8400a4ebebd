"""Blackjack: scoring, the game, exact advice and simulation."""

from typing import TYPE_CHECKING

from cutcard.blackjack import verbs  # noqa: F401 (makes the game's actions readable)
from cutcard.blackjack.rules.hand import Hand, score, totals
from cutcard.blackjack.rules.house_rules import PRESETS, Rules
from cutcard.core.lazy import lazy_exports

if TYPE_CHECKING:
    from cutcard.blackjack.advice.moves import advise
    from cutcard.blackjack.game.game import new_game
    from cutcard.blackjack.planning import compare, plan
    from cutcard.blackjack.side_bets.pricing import side_bet
    from cutcard.blackjack.simulation import simulate
    from cutcard.blackjack.solver import solve, solve_many
    from cutcard.blackjack.trips.run import trip
else:
    __getattr__ = lazy_exports(
        __name__,
        {
            "advise": "advice.moves",
            "compare": "planning",
            "new_game": "game.game",
            "plan": "planning",
            "side_bet": "side_bets.pricing",
            "simulate": "simulation",
            "solve": "solver",
            "solve_many": "solver",
            "trip": "trips.run",
        },
    )

__all__ = [
    "PRESETS",
    "Hand",
    "Rules",
    "advise",
    "compare",
    "new_game",
    "plan",
    "score",
    "side_bet",
    "simulate",
    "solve",
    "solve_many",
    "totals",
    "trip",
]
