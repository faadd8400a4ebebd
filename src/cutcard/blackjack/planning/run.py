"""`plan` and `compare`: a simulation, and then its price."""

from collections.abc import Callable, Iterable, Mapping
from typing import Unpack

from cutcard.blackjack.counting.options import PlayOptions, make_system, with_files
from cutcard.blackjack.counting.steps import Ramp
from cutcard.blackjack.planning.goal import DEFAULT_SPREAD, Goal, read_checked_spread
from cutcard.blackjack.planning.plans import Compared, Plan
from cutcard.blackjack.planning.pricing import reprice, score_of
from cutcard.blackjack.planning.sampling import DEFAULT_ROUNDS, FEWEST_ROUNDS, summarize
from cutcard.blackjack.planning.summary import Summary
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.reading import RulesLike, read_rules
from cutcard.blackjack.simulation.job import make_job
from cutcard.core.checks import check_number
from cutcard.core.errors import InvalidError
from cutcard.reading.numbers import read_share

ROUNDS_PER_GAME = 2 * 10**8
# A game that is nearly even would never reach a precision that is a share of its win.
MOST_ROUNDS_FOR_A_PRECISION = 10**10


def plan(
    rules: RulesLike = None,
    rounds: float | str | None = None,
    *,
    bankroll: float,
    risk: float = Goal.risk,
    spread: float | None = None,
    chip: int = Goal.chip,
    hours: float = Goal.hours,
    rounds_per_hour: float = Goal.rounds_per_hour,
    sit_out: bool = False,
    unit: float | None = None,
    ramp: Ramp | None = None,
    precision: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[Plan], object] | None = None,
    **options: Unpack[PlayOptions],
) -> Plan:
    """Simulate the game, and find the ramp that wins most within the risk.

    `Goal` explains the options up to `ramp`. The run stops early if the win's standard error is
    down to the share `precision` of it. The other options are those of `simulate`.
    """
    rules, below = read_rules(rules), options.get("sit_out_below")
    goal = Goal(bankroll, risk, spread, chip, hours, rounds_per_hour, sit_out, below, unit, ramp)
    goal.limits(rules)  # Refuse now, and not after the run.
    if precision is not None:
        precision = check_number("the precision", read_share(precision, "the precision"), 1e-4, 1)
    if rounds is None:
        rounds = DEFAULT_ROUNDS if precision is None else MOST_ROUNDS_FOR_A_PRECISION
    system = make_system(rules, **with_files(options))

    def is_enough(summary: Summary) -> bool:
        so_far = reprice(summary, goal)
        return so_far.stderr <= (precision or 0) * abs(so_far.ev)

    summary = summarize(
        system,
        rounds,
        counts=goal.ramp or (),
        seed=seed,
        threads=threads,
        scheduler=scheduler,
        is_enough=None if precision is None else is_enough,
        progress=None if progress is None else lambda so_far: progress(reprice(so_far, goal)),
    )
    return reprice(summary, goal)


def compare(
    games: Iterable[RulesLike] | Mapping[str, RulesLike],
    rounds: float | str = ROUNDS_PER_GAME,
    *,
    spread: float = DEFAULT_SPREAD,
    sit_out: bool = False,
    seed: int | None = None,
    threads: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[tuple[Compared, ...]], object] | None = None,
    **options: Unpack[PlayOptions],
) -> tuple[Compared, ...]:
    """Simulate each game for `rounds`, and rank them by SCORE at this spread, best first.

    `games` may map names to rules. `progress` is given the ranking so far after each game.
    """
    named = _named(games)
    spread, options = read_checked_spread(spread), with_files(options)
    job = make_job(rounds, seed, threads, scheduler, FEWEST_ROUNDS)
    systems = [make_system(rules, **options) for _, rules in named]
    for system in systems:
        Goal(1, spread=spread, chip=1).limits(system.rules)
    found = []
    for (name, rules), system in zip(named, systems, strict=True):
        summary = summarize(system, rounds, seed=job.seed, threads=threads, scheduler=scheduler)
        score, stderr = score_of(summary, spread, sit_out, system.sit_out_below)
        n0 = None if score is None else 1e6 / score
        run = summary.count, summary.rounds, summary.seed
        found.append(Compared(name, rules, score, stderr, n0, _flat_ev(summary), *run))
        if progress:
            progress(_ranked(found))
    return _ranked(found)


def _ranked(games: Iterable[Compared]) -> tuple[Compared, ...]:
    """Games that cannot be beaten come last, the least costly first."""
    return tuple(sorted(games, key=lambda game: (-(game.score or 0), -game.flat_ev)))


def _named(games: Iterable[RulesLike] | Mapping[str, RulesLike]) -> list[tuple[str, Rules]]:
    if isinstance(games, str) or not isinstance(games, Iterable):
        raise InvalidError("the games to compare must be a list of rules")
    if isinstance(games, Mapping):
        return [(str(name), read_rules(rules)) for name, rules in games.items()]
    return [
        (rules if isinstance(rules, str) else f"game {place}", read_rules(rules))
        for place, rules in enumerate(games, 1)
    ]


def _flat_ev(summary: Summary) -> float:
    every = summary.fitting + summary.judging
    hands = sum(played * many for played, many in zip(every.played, summary.hands, strict=True))
    return sum(every.won) / hands
