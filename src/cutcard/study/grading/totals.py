"""The running totals of one stay or import. Progress reads these, and never a decision."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cutcard.spec.study import Ending
from cutcard.study.grading.rounds import Round

# A long stay is totalled in stretches of so many rounds, so that it too can show a trend.
STRETCH_ROUNDS = 50


class Stretch(NamedTuple):
    """Some consecutive play. `rounds` and the three figures after it count settled rounds only.

    `cost` is that of all the decisions, and `squares` the sum of their costs squared.
    """

    rounds: int = 0
    result: float = 0
    expected: float = 0
    mistakes: float = 0
    decisions: int = 0
    errors: int = 0
    cost: float = 0
    squares: float = 0

    @property
    def luck(self) -> float:
        return self.result - self.expected + self.mistakes

    @property
    def error_rate(self) -> float | None:
        return self.errors / self.decisions if self.decisions else None

    @property
    def cost_per_decision(self) -> float | None:
        return self.cost / self.decisions if self.decisions else None


def joined(stretches: Iterable[Stretch]) -> Stretch:
    return Stretch(*map(sum, zip(*stretches, strict=True)))


@dataclass
class Totals:
    """`games` have been begun, and `games_over` have ended. The rest are sums by name:

    `leaks`: cost and errors, for those that cost anything. `met`: how often each leak came up.
    `figures`: rounds, the player's points, the engine's points.
    `opponents`: games, wins, skunks given, skunks taken.
    """

    games: int = 0
    games_over: int = 0
    stretches: list[Stretch] = field(default_factory=list)
    leaks: dict[str, list[Any]] = field(default_factory=dict)
    met: dict[str, int] = field(default_factory=dict)
    figures: dict[str, list[Any]] = field(default_factory=dict)
    opponents: dict[str, list[Any]] = field(default_factory=dict)

    @classmethod
    def from_json(cls, text: str) -> Totals:
        totals = cls(**json.loads(text))
        totals.stretches = list(map(Stretch._make, totals.stretches))
        return totals

    def to_json(self) -> str:
        return json.dumps(vars(self), separators=(",", ":"))

    def add_round(self, one: Round, place: int) -> None:
        """`place` is how many rounds came before it."""
        self.games = max(self.games, one.game + 1)
        costs = [decision.cost for decision in one.decisions]
        errors = sum(decision.is_error for decision in one.decisions)
        stretch = Stretch(0, 0, 0, 0, len(costs), errors, sum(costs), sum(c**2 for c in costs))
        if one.result is not None:
            stretch = joined([stretch, Stretch(1, one.result, one.expected, one.mistakes)])
        if place % STRETCH_ROUNDS:
            stretch = joined([self.stretches.pop(), stretch])
        self.stretches.append(stretch)
        for decision in one.decisions:
            self.met[decision.leak] = self.met.get(decision.leak, 0) + 1
            if decision.grade != "best":
                add_to(self.leaks, decision.leak, (decision.cost, decision.is_error))

    def add_ending(self, opponent: str, ending: Ending | None) -> None:
        self.games_over += 1
        self.games = max(self.games, self.games_over)
        if ending:
            won, skunk = ending
            add_to(self.opponents, opponent, (1, won, won and skunk, skunk and not won))


def add_to(sums: dict[str, list[Any]], name: str, more: Sequence[float]) -> None:
    before = sums.get(name) or [0] * len(more)
    sums[name] = [one + other for one, other in zip(before, more, strict=True)]
