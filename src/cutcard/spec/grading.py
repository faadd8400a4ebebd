"""How bad a move is, judged by what it gives up against the best."""

from bisect import bisect
from dataclasses import dataclass
from typing import Literal

from cutcard.core.actions import Option

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
GRADES: tuple[Grade, ...] = ("best", "good", "inaccuracy", "mistake", "blunder")
ERRORS: tuple[Grade, ...] = ("inaccuracy", "mistake", "blunder")
# A cost below this is only rounding.
NO_COST = 1e-9

_MISCOUNT = GRADES.index("mistake")


@dataclass(frozen=True)
class Scale:
    """A game's measure of its moves.

    `costs` are the least costs, in `unit`, of a good move, an inaccuracy, a mistake and a blunder.
    Where options have a chance of winning or game points, `win_costs` and `game_point_costs` are
    the same for those, and the worst grade counts. A scale that is not `exact` grades by estimates.
    """

    unit: str
    costs: tuple[float, float, float, float]
    win_costs: tuple[float, ...] = ()
    game_point_costs: tuple[float, ...] = ()
    exact: bool = True

    def grade(self, chosen: Option, best: Option) -> Grade:
        return GRADES[max(*self._ranks(chosen, best), _MISCOUNT if chosen.wrong else 0)]

    def price(self, chosen: Option, best: Option, chances_first: bool = False) -> str:
        """In words, the cost that decided the grade. If two agree, the one that is wanted first."""
        by_value, by_chance, by_game_points = ranks = self._ranks(chosen, best)
        cost, win_cost = cost_of(chosen, best), win_cost_of(chosen, best)
        if chosen.wrong and max(ranks) < _MISCOUNT:
            return f"{self.amount(cost) if cost else f'no {self.unit}'}, but the count is wrong"
        if by_game_points > max(by_value, by_chance):
            return f"{_shown(_game_point_cost_of(chosen, best), '.3f', 0.001)} game points"
        if win_cost is not None and by_chance + chances_first > by_value:
            return chances(win_cost)
        return self.amount(cost)

    def amount(self, cost: float) -> str:
        figure = _shown(cost, ",.4f", 0.0001) if self.exact else _shown(cost, ",.2f", 0.01)
        return f"{figure} {self.unit}"

    def _ranks(self, chosen: Option, best: Option) -> list[int]:
        """The place in `GRADES` by each measure."""
        return [
            bisect(self.costs, cost_of(chosen, best)),
            bisect(self.win_costs, win_cost_of(chosen, best) or 0),
            bisect(self.game_point_costs, _game_point_cost_of(chosen, best)),
        ]


def chances(cost: float) -> str:
    return f"{_shown(cost, '.1%', 0.001)} in winning chances"


def _shown(cost: float, style: str, least: float) -> str:
    """A cost that counts is never shown as zero."""
    return f"under {least:{style}}" if NO_COST <= cost < least / 2 else f"{cost:{style}}"


def cost_of(chosen: Option, best: Option) -> float:
    """Never below zero, though the move that is likeliest to win may itself give up points."""
    if chosen.tied:
        return 0.0
    return max(0.0, best.value - chosen.value) if chosen.loss is None else chosen.loss


def win_cost_of(chosen: Option, best: Option) -> float | None:
    if best.win is None or chosen.win is None:
        return None
    return 0.0 if chosen.tied else max(0.0, best.win - chosen.win)


def _game_point_cost_of(chosen: Option, best: Option) -> float:
    if chosen.tied or best.game_points is None or chosen.game_points is None:
        return 0.0
    return best.game_points - chosen.game_points
