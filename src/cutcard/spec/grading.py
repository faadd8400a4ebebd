"""How bad a move is, judged by what it gives up against the best."""

from dataclasses import dataclass
from typing import Literal

from cutcard.core.actions import Option

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
GRADES: tuple[Grade, ...] = ("best", "good", "inaccuracy", "mistake", "blunder")
ERRORS: tuple[Grade, ...] = ("inaccuracy", "mistake", "blunder")


@dataclass(frozen=True)
class Scale:
    """A game's measure of its moves.

    `costs` are the least costs, in `unit`, of a good move, an inaccuracy, a mistake and a blunder.
    Where options have a chance of winning, `win_costs` are the same for the chance given up, and
    the worse of the two grades counts. A scale that is not `exact` grades by estimates.
    """

    unit: str
    costs: tuple[float, float, float, float]
    win_costs: tuple[float, ...] = ()
    exact: bool = True

    def grade(self, chosen: Option, best: Option) -> Grade:
        by_value = sum(cost_of(chosen, best) >= step for step in self.costs)
        by_chance = sum((win_cost_of(chosen, best) or 0) >= step for step in self.win_costs)
        return GRADES[max(by_value, by_chance, GRADES.index("mistake") if chosen.wrong else 0)]

    def price(self, chosen: Option, best: Option) -> str:
        """The cost in words."""
        cost, win_cost = cost_of(chosen, best), win_cost_of(chosen, best)
        amount = f"{cost:.3f} {self.unit}" if self.exact else f"about {cost:.2f} {self.unit}"
        return amount if win_cost is None else f"{amount} and {win_cost:.1%} in winning chances"


def cost_of(chosen: Option, best: Option) -> float:
    """Never below zero, though the move that is likeliest to win may itself give up points."""
    if chosen.tied:
        return 0.0
    return max(0.0, best.value - chosen.value) if chosen.loss is None else chosen.loss


def win_cost_of(chosen: Option, best: Option) -> float | None:
    if best.win is None or chosen.win is None:
        return None
    return 0.0 if chosen.tied else max(0.0, best.win - chosen.win)
