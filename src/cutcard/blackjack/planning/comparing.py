"""`compare`: which of several tables to play at."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Any

from cutcard.blackjack.counting.fields import SystemOptions
from cutcard.blackjack.counting.options import own_system
from cutcard.blackjack.counting.system import System
from cutcard.blackjack.planning.goal import DEFAULT_SPREAD, SIT_OUT, SPREAD, Goal
from cutcard.blackjack.planning.plans import Compared, FlatGame
from cutcard.blackjack.planning.pricing import score_of
from cutcard.blackjack.planning.sampling import FEWEST_ROUNDS, summarize
from cutcard.blackjack.planning.summary import Summary
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.reading import RulesLike, rules_with
from cutcard.blackjack.simulation.job import Job, rounds_option
from cutcard.blackjack.solver import solve
from cutcard.blackjack.trips.night import SPEED
from cutcard.core.errors import InvalidError
from cutcard.core.text import quoted
from cutcard.reading.options import takes

Ranking = Sequence[Compared | FlatGame]

_SPREAD = replace(SPREAD, meaning=f"{SPREAD.meaning} With 1, rank by the exact loss in an hour.")


@dataclass(frozen=True, kw_only=True)
class Comparison(Job):
    rounds: Annotated[int, rounds_option(FEWEST_ROUNDS)] = 2 * 10**8
    spread: Annotated[float, _SPREAD] = DEFAULT_SPREAD
    sit_out: Annotated[bool, replace(SIT_OUT, common=True)] = False
    rounds_per_hour: Annotated[float, replace(SPEED, common=True)] = Goal.rounds_per_hour


@takes(Comparison, SystemOptions, Rules)
def compare(
    games: Iterable[RulesLike] | Mapping[str, RulesLike],
    rounds: float | str = Comparison.rounds,
    *,
    progress: Callable[[Ranking], object] | None = None,
    **options: Any,
) -> Ranking:
    """Simulate each game for `rounds`, and rank them by SCORE at this spread, best first.

    With a spread of 1, and nothing else that goes by the count, nothing is simulated: the games
    are ranked by the exact loss in an hour at each table's minimum.

    `games` may map names to rules, and a keyword for a house rule changes every game. `progress`
    is given the ranking so far after each game.
    """
    job = Comparison.among(options | {"rounds": rounds})
    systems = [
        (name, own_system(rules_with(rules, options), options)) for name, rules in _named(games)
    ]
    for name, system in systems:
        _check_spread(name, system.rules, job.spread)
    uses_count = any(system.changes or system.plays for _, system in systems)
    price = partial(_counted if job.spread > 1 or job.sit_out or uses_count else _flat, job)
    found: list[Compared | FlatGame] = []
    for name, system in systems:
        found.append(price(name, system))
        found.sort(key=_place)
        if progress:
            progress(tuple(found))
    return tuple(found)


def _flat(job: Comparison, name: str, system: System) -> FlatGame:
    ev = solve(system.rules).ev_chart(system.chart)
    staked = system.rules.min_bet * system.seating.seats * job.rounds_per_hour
    return FlatGame(name, system.rules, ev, -ev * staked)


def _counted(job: Comparison, name: str, system: System) -> Compared:
    summary = summarize(system, **Job.given(vars(job)))
    score, stderr = score_of(summary, job.spread, job.sit_out, system.sit_out_below)
    return Compared(
        name=name,
        rules=system.rules,
        score=score,
        score_stderr=stderr,
        n0=None if score is None else 1e6 / score,
        flat_ev=_flat_ev(summary),
        count=summary.count,
        rounds=summary.rounds,
        seed=summary.seed,
        loss_per_hour=-_flat_win(summary) * system.rules.min_bet * job.rounds_per_hour,
    )


def _place(game: Compared | FlatGame) -> tuple[float, float]:
    """Games that cannot be beaten come last, the least costly first."""
    score = game.score if isinstance(game, Compared) else None
    return -(score or 0), game.loss_per_hour


def _check_spread(name: str, rules: Rules, spread: float) -> None:
    try:
        Goal(1, spread=spread, chip=1).limits(rules)
    except InvalidError as error:
        raise InvalidError(f"{quoted(name)}: {error}") from error


def _named(games: Iterable[RulesLike] | Mapping[str, RulesLike]) -> list[tuple[str, RulesLike]]:
    if isinstance(games, str) or not isinstance(games, Iterable):
        raise InvalidError("the games to compare must be a list of rules")
    if isinstance(games, Mapping):
        return [(str(name), rules) for name, rules in games.items()]
    return [
        (rules if isinstance(rules, str) else f"game {place}", rules)
        for place, rules in enumerate(games, 1)
    ]


def _flat_win(summary: Summary) -> float:
    """In bets, for each round that is dealt."""
    return sum(summary.every.won) / summary.rounds


def _flat_ev(summary: Summary) -> float:
    every = summary.every
    hands = sum(played * many for played, many in zip(every.played, summary.hands, strict=True))
    return sum(every.won) / hands
