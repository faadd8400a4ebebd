"""Past games in brief, and whether their player is improving."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import linear_regression

from cutcard.store.grades import GradeStore
from cutcard.store.store import LOCAL_OWNER, NOBODY, Stay, Store
from cutcard.study.grading.stored import Tell, grade_stay
from cutcard.study.grading.totals import Stretch, Totals, joined
from cutcard.study.trend import Trend, trend_in


def stretches_of(store: Store, stay: Stay, tell: Tell | None = None) -> list[Stretch]:
    """All of its play, graded first if need be."""
    grade_stay(store, stay, tell)
    head = GradeStore(store).head(stay.number, stay.since)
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


def trends(newest_first: Sequence[tuple[Stay, list[Stretch]]]) -> list[PersonTrend]:
    """For each person who has made decisions in at least two games of a kind."""
    played: dict[tuple[str, str], list[list[Stretch]]] = {}
    latest: dict[tuple[str, str], Stay] = {}
    for stay, stretches in reversed(newest_first):
        if joined(stretches).decisions:
            key = _person(stay), stay.game
            played.setdefault(key, []).append(stretches)
            latest[key] = stay
    return [_trend(latest[key], own) for key, own in played.items() if len(own) > 1]


def _person(stay: Stay) -> str:
    """A terminal or a program that joined over the network is known only by its name."""
    return f"{NOBODY} {stay.name}" if stay.owner == NOBODY else stay.owner


def _trend(latest: Stay, games: list[list[Stretch]]) -> PersonTrend:
    rates = [joined(one).error_rate or 0 for one in games]
    slope = linear_regression(range(len(games)), rates).slope
    change = trend_in([stretch for one in games for stretch in one])
    return PersonTrend(
        latest.name, latest.game, len(games), slope, change, latest.owner == LOCAL_OWNER
    )
