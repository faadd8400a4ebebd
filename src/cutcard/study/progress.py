"""A player's progress at each game, added up from the stored totals."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, fields
from math import ceil, sqrt
from typing import Any

from cutcard.core.json import picked
from cutcard.spec.game import AnySpec
from cutcard.spec.study import Level
from cutcard.store.grades import GradeStore
from cutcard.store.store import Store
from cutcard.study.grading.totals import Stretch, Totals, joined
from cutcard.study.trend import FEWEST_DECISIONS, Trend, trend_in
from cutcard.table.games import GAMES

MOST_PERIODS = 40


@dataclass(frozen=True)
class Leak:
    """`cost` is the total, in the unit of the game's scale, over all `decisions` of this kind."""

    name: str
    cost: float
    errors: int
    decisions: int


@dataclass(frozen=True)
class Opponent:
    """`skunks` are the games won by a skunk, and `skunked` those lost by one."""

    name: str
    games: int
    wins: int
    skunks: int
    skunked: int


@dataclass(frozen=True)
class Average:
    """Points per round, beside the engine's from the same seat with the same cards."""

    name: str
    rounds: int
    yours: float
    engine: float


@dataclass(frozen=True)
class _Figures:
    rounds: int
    result: float
    expected: float
    mistakes: float
    luck: float
    decisions: int
    cost_per_decision: float | None


@dataclass(frozen=True)
class Period(_Figures):
    """Consecutive play, which ended in a stay last played at the Unix time `until`."""

    until: float


@dataclass(frozen=True)
class Progress(_Figures):
    """result = expected − mistakes + luck, in `result_unit`. Costs are in `cost_unit`."""

    game: str
    title: str
    round_name: str
    result_unit: str
    cost_unit: str
    games: int
    errors: int
    error_rate: float | None
    level: str | None
    levels: tuple[Level, ...]
    trend: Trend
    leaks: list[Leak]
    opponents: list[Opponent]
    averages: list[Average]
    periods: list[Period]


def progress(store: Store, owner: str) -> list[Progress]:
    """At every game, in what has been graded so far."""
    grades = GradeStore(store)
    return [_progress(spec, grades.totals(owner, name)) for name, spec in GAMES.items()]


def level_of(levels: Sequence[Level], play: Stretch) -> str | None:
    """The nearest level by square roots, since weaker play also varies more."""
    if play.decisions < FEWEST_DECISIONS or not levels:
        return None
    own = sqrt(play.cost / play.decisions)
    return min(levels, key=lambda level: abs(sqrt(level.cost) - own)).name


def _progress(spec: AnySpec, stored: Sequence[tuple[float, str]]) -> Progress:
    totals = [Totals.from_json(text) for _, text in stored]
    stretches = [stretch for one in totals for stretch in one.stretches]
    times = [time for (time, _), one in zip(stored, totals, strict=True) for _ in one.stretches]
    whole = joined(stretches)
    opponents = _summed([one.opponents for one in totals])
    figures = _summed([one.figures for one in totals])
    return Progress(
        game=spec.name,
        title=spec.title,
        round_name=spec.round_name,
        result_unit=spec.study.result_unit,
        cost_unit=spec.study.scale.unit,
        games=sum(one.games for one in totals),
        errors=whole.errors,
        error_rate=whole.error_rate,
        level=level_of(spec.study.levels, whole),
        levels=spec.study.levels,
        trend=trend_in(stretches),
        leaks=_leaks(totals),
        opponents=sorted(
            (Opponent(name, *sums) for name, sums in opponents.items()), key=lambda o: -o.games
        ),
        averages=[
            Average(name, rounds, yours / rounds, engine / rounds)
            for name, (rounds, yours, engine) in sorted(figures.items())
        ],
        periods=_periods(stretches, times),
        **_figures(whole),
    )


def _periods(stretches: Sequence[Stretch], times: Sequence[float]) -> list[Period]:
    size = max(1, ceil(len(stretches) / MOST_PERIODS))
    parts = [slice(start, start + size) for start in range(0, len(stretches), size)]
    return [Period(until=times[part][-1], **_figures(joined(stretches[part]))) for part in parts]


def _figures(play: Stretch) -> dict[str, Any]:
    figures = picked(play, *(field.name for field in fields(_Figures)))
    return figures | {"result": round(play.result, 6)}


def _leaks(totals: Sequence[Totals]) -> list[Leak]:
    """The costliest first. A kind of decision that never brought an error is no leak."""
    met: Counter[str] = Counter()
    for one in totals:
        met.update(one.met)
    sums = _summed([one.leaks for one in totals]).items()
    found = [Leak(name, cost, errors, met[name]) for name, (cost, errors) in sums if errors]
    return sorted(found, key=lambda leak: (-leak.cost, -leak.errors, leak.name))


def _summed(each: Sequence[dict[str, list[Any]]]) -> dict[str, list[Any]]:
    rows: dict[str, list[list[Any]]] = {}
    for sums in each:
        for name, row in sums.items():
            rows.setdefault(name, []).append(row)
    return {name: list(map(sum, zip(*own, strict=True))) for name, own in rows.items()}
