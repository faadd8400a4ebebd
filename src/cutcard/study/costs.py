"""What a review opens on: the costliest decisions, explained, and the cost of each part of play.

Both fronts take their order and their unit from here.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from cutcard.spec.grading import GRADES, chances
from cutcard.study.grading.decisions import Decision
from cutcard.study.grading.rounds import Review

COSTLIEST = 3


@dataclass(frozen=True)
class Explanation:
    """`price` is the cost that decided the grade, and `analysis` an address on the page."""

    situation: str
    setting: str
    part: str
    price: str
    reasons: list[str]
    analysis: str | None


@dataclass(frozen=True)
class Part:
    """One skill, such as pegging. `cost` is in the review's unit, and `price` is that in words."""

    name: str
    decisions: int
    errors: int
    cost: float
    price: str


class Costs:
    """The unit is winning chances where every decision has them, and otherwise the game's own."""

    def __init__(self, review: Review) -> None:
        self._decisions, self._study = review.decisions, review.spec.study
        have_chances = [one.win_cost is not None for one in review.decisions]
        self._by_chances = bool(have_chances) and all(have_chances)
        self.unit = "winning chances" if self._by_chances else self._study.scale.unit

    def cost(self, one: Decision) -> float:
        return (one.win_cost or 0) if self._by_chances else one.cost

    def price(self, one: Decision) -> str:
        """The cost that decided its grade, which need not be in the review's unit."""
        return self._study.scale.price(one.chosen, one.options[0], self._by_chances)

    @cached_property
    def order(self) -> list[int]:
        """The places of the review's decisions, the costliest first."""
        keys = [(-self.cost(one), -one.cost, -GRADES.index(one.grade)) for one in self._decisions]
        return sorted(range(len(keys)), key=keys.__getitem__)

    @property
    def costliest(self) -> list[int]:
        """The first few of `order` that were not the best move."""
        return [at for at in self.order if self._decisions[at].grade != "best"][:COSTLIEST]

    @property
    def parts(self) -> list[Part]:
        """The costliest first."""
        by_part: dict[str, list[Decision]] = defaultdict(list)
        for one in self._decisions:
            by_part[one.part].append(one)
        parts = []
        for name, made in by_part.items():
            errors, cost = sum(one.is_error for one in made), sum(map(self.cost, made))
            price = chances(cost) if self._by_chances else self._study.scale.amount(cost)
            parts.append(Part(name, len(made), errors, cost, price))
        return sorted(parts, key=lambda part: -part.cost)

    def explain(self, one: Decision) -> Explanation:
        return Explanation(
            situation=one.situation,
            setting=self._study.setting(one.view),
            part=one.part,
            price=self.price(one),
            reasons=self._study.reasons(one.view, one.chosen, one.option(one.best)),
            analysis=self._study.analysis(one.view, one.played),
        )
