"""Past games in brief, and whether their player is improving."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import linear_regression

from cutcard.store.grades import GradeStore
from cutcard.store.store import LOCAL_OWNER, NOBODY, Sitting, Store
from cutcard.study.grading.stored import Tell, grade_sitting
from cutcard.study.grading.totals import Stretch, Totals, joined
from cutcard.study.trend import Trend, trend_in


def stretches_of(store: Store, sitting: Sitting, tell: Tell | None = None) -> list[Stretch]:
    """All of its play, graded first if need be."""
    grade_sitting(store, sitting, tell)
    head = GradeStore(store).head(sitting.number, sitting.since)
    return Totals.from_json(head.totals).stretches if head else []


@dataclass(frozen=True)
class PersonTrend:
    """One person at one game. `slope` is the change in their error rate from game to game.

    Any two games have a slope. Only `change` says whether there is more to it than chance.
    """

    name: str
    game: str
    games: int
    slope: float
    change: Trend
    is_local: bool


def trends(newest_first: Sequence[tuple[Sitting, list[Stretch]]]) -> list[PersonTrend]:
    """For each person who has made decisions in at least two games of a kind."""
    played: dict[tuple[str, str], list[list[Stretch]]] = {}
    latest: dict[tuple[str, str], Sitting] = {}
    for sitting, stretches in reversed(newest_first):
        if joined(stretches).decisions:
            key = _person(sitting), sitting.game
            played.setdefault(key, []).append(stretches)
            latest[key] = sitting
    return [_trend(latest[key], own) for key, own in played.items() if len(own) > 1]


def _person(sitting: Sitting) -> str:
    """A terminal or a program that joined over the network is known only by its name."""
    return f"{NOBODY} {sitting.name}" if sitting.owner == NOBODY else sitting.owner


def _trend(latest: Sitting, games: list[list[Stretch]]) -> PersonTrend:
    rates = [joined(one).error_rate or 0 for one in games]
    slope = linear_regression(range(len(games)), rates).slope
    change = trend_in([stretch for one in games for stretch in one])
    return PersonTrend(
        latest.name, latest.game, len(games), slope, change, latest.owner == LOCAL_OWNER
    )
