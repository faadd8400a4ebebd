"""`plan` and `compare`: a simulation, and then its price."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any

from cutcard.blackjack.counting.fields import SystemOptions
from cutcard.blackjack.counting.options import make_system, with_files
from cutcard.blackjack.planning.goal import (
    DEFAULT_SPREAD,
    SIT_OUT,
    SPREAD,
    Goal,
)
from cutcard.blackjack.planning.plans import Compared, Plan
from cutcard.blackjack.planning.pricing import reprice, score_of
from cutcard.blackjack.planning.sampling import FEWEST_ROUNDS, SamplingJob, summarize
from cutcard.blackjack.planning.summary import Summary
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.reading import RulesLike, rules_with
from cutcard.blackjack.simulation.job import Job, rounds_option
from cutcard.core.errors import InvalidError
from cutcard.reading.numbers import read_share
from cutcard.reading.options import Number, Option, takes

# A game that is nearly even would never reach a precision that is a share of its win.
MOST_ROUNDS_FOR_A_PRECISION = 10**10

_PRECISION = Option(
    "Stop once the win's standard error is this share of it, like 1%.",
    Number("the precision", 1e-4, 1, read_share),
    spelling="SHARE",
)


@dataclass(frozen=True, kw_only=True)
class PlanJob(SamplingJob):
    precision: Annotated[float | None, _PRECISION] = None


@dataclass(frozen=True, kw_only=True)
class Comparison(Job):
    rounds: Annotated[int, rounds_option(FEWEST_ROUNDS)] = 2 * 10**8
    spread: Annotated[float, SPREAD] = DEFAULT_SPREAD
    sit_out: Annotated[bool, replace(SIT_OUT, common=True)] = False


@takes(Goal, SystemOptions, PlanJob, Rules)
def plan(
    rules: RulesLike = None,
    rounds: float | str | None = None,
    *,
    progress: Callable[[Plan], object] | None = None,
    **options: Any,
) -> Plan:
    """Simulate the game, and find the ramp that wins most within the risk."""
    rules, goal = rules_with(rules, options), Goal.among(options)
    goal.limits(rules)  # Refuse now, and not after the run.
    if rounds is None and options.get("precision") is not None:
        rounds = MOST_ROUNDS_FOR_A_PRECISION
    job = PlanJob.among(options | {"rounds": rounds})

    def is_enough(summary: Summary) -> bool:
        so_far = reprice(summary, goal)
        return so_far.stderr <= (job.precision or 0) * abs(so_far.ev)

    summary = summarize(
        make_system(rules, **with_files(options)),
        counts=goal.ramp or (),
        is_enough=None if job.precision is None else is_enough,
        progress=None if progress is None else lambda so_far: progress(reprice(so_far, goal)),
        **Job.given(vars(job)),
    )
    return reprice(summary, goal)


@takes(Comparison, SystemOptions, Rules)
def compare(
    games: Iterable[RulesLike] | Mapping[str, RulesLike],
    rounds: float | str = Comparison.rounds,
    *,
    progress: Callable[[tuple[Compared, ...]], object] | None = None,
    **options: Any,
) -> tuple[Compared, ...]:
    """Simulate each game for `rounds`, and rank them by SCORE at this spread, best first.

    `games` may map names to rules, and a keyword for a house rule changes every game. `progress`
    is given the ranking so far after each game.
    """
    named = [(name, rules_with(rules, options)) for name, rules in _named(games)]
    job = Comparison.among(options | {"rounds": rounds})
    systems = [make_system(rules, **with_files(options)) for _, rules in named]
    for system in systems:
        Goal(1, spread=job.spread, chip=1).limits(system.rules)
    found = []
    for (name, rules), system in zip(named, systems, strict=True):
        summary = summarize(system, **Job.given(vars(job)))
        score, stderr = score_of(summary, job.spread, job.sit_out, system.sit_out_below)
        n0 = None if score is None else 1e6 / score
        run = summary.count, summary.rounds, summary.seed
        found.append(Compared(name, rules, score, stderr, n0, _flat_ev(summary), *run))
        if progress:
            progress(_ranked(found))
    return _ranked(found)


def _ranked(games: Iterable[Compared]) -> tuple[Compared, ...]:
    """Games that cannot be beaten come last, the least costly first."""
    return tuple(sorted(games, key=lambda game: (-(game.score or 0), -game.flat_ev)))


def _named(games: Iterable[RulesLike] | Mapping[str, RulesLike]) -> list[tuple[str, RulesLike]]:
    if isinstance(games, str) or not isinstance(games, Iterable):
        raise InvalidError("the games to compare must be a list of rules")
    if isinstance(games, Mapping):
        return [(str(name), rules) for name, rules in games.items()]
    return [
        (rules if isinstance(rules, str) else f"game {place}", rules)
        for place, rules in enumerate(games, 1)
    ]


def _flat_ev(summary: Summary) -> float:
    every = summary.fitting + summary.judging
    hands = sum(played * many for played, many in zip(every.played, summary.hands, strict=True))
    return sum(every.won) / hands
