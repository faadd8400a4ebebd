"""`simulate`: checking what is asked, and running it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated, Any

from cutcard.blackjack.counting.fields import Bets, SystemOptions, read_bankroll, read_bet_spread
from cutcard.blackjack.counting.options import own_system
from cutcard.blackjack.counting.ramp import in_money, unit_of
from cutcard.blackjack.counting.steps import MAX_BANKROLL
from cutcard.blackjack.counting.system import System
from cutcard.blackjack.rules.house_rules import MAX_BET, Rules
from cutcard.blackjack.rules.reading import RulesLike, rules_with
from cutcard.blackjack.simulation.bands import NO_COUNT, betting_bands
from cutcard.blackjack.simulation.betting import BetSizing
from cutcard.blackjack.simulation.job import MAX_ROUNDS, Job
from cutcard.blackjack.simulation.results import Result
from cutcard.blackjack.simulation.tally import Report, ShoeTally
from cutcard.core.checks import check_number
from cutcard.reading.options import Number, Option, takes

_PRECISION = Option(
    "Stop once the standard error per round is this small.",
    Number("the precision", 1e-7, MAX_BET),
    spelling="UNITS",
)
_BANKROLL = Option(
    "Gives the risk of ruin, and sizes the proposed ramp.", read_bankroll, spelling="MONEY"
)
_SPREAD = Option("Propose the best ramp up to this many units, like 12 or 1-12.", read_bet_spread)


@dataclass(frozen=True, kw_only=True)
class SimulationJob(Job):
    precision: Annotated[float | None, _PRECISION] = None


@dataclass(frozen=True, kw_only=True)
class SimulatedBets(Bets):
    bankroll: Annotated[float | None, _BANKROLL] = None
    spread: Annotated[float | None, _SPREAD] = None


@takes(SystemOptions, SimulatedBets, SimulationJob, Rules)
def simulate(
    rules: RulesLike = None,
    rounds: float | str | None = None,
    *,
    progress: Callable[[Result], object] | None = None,
    **options: Any,
) -> Result:
    """Play exactly `rounds` rounds, or stop sooner when the standard error is down to `precision`.

    `progress` is given the result so far from time to time, and once more if the run is
    interrupted or its cluster lost.
    """
    if rounds is None and options.get("precision") is not None:
        rounds = MAX_ROUNDS
    job, bets = SimulationJob.among(options | {"rounds": rounds}), SimulatedBets.among(options)
    system = own_system(rules_with(rules, options), options)
    betting, precision = _betting(system, bets), job.precision
    by_count = any(options.get(name) is not None for name in ("count", "ramp", "indices", "spread"))
    if by_count or system.changes or system.counter.has_own_habits:
        whole_indices = [int(play.index) for play in system.plays if not play.index % 1]
        tally = ShoeTally(system, betting_bands(system, [*(bets.ramp or ()), *whole_indices]))
    else:
        tally, betting = ShoeTally(system, NO_COUNT), replace(betting, spread=None)

    def result() -> Result:
        return Report(tally, betting).result(job.seed)

    job.run(
        tally,
        None if precision is None else lambda: Report(tally, betting).stderr() <= precision,
        None if progress is None else lambda: progress(result()),
    )
    return result()


def _betting(system: System, bets: SimulatedBets) -> BetSizing:
    rules, bankroll, spread = system.rules, bets.bankroll, bets.spread
    unit = unit_of(bets.ramp, bets.unit, rules)
    if bets.ramp is None:
        check_number("the unit, as a bet at this table,", unit, rules.min_bet, rules.max_bet)
    if bankroll is not None:
        check_number("the bankroll", bankroll, unit, MAX_BANKROLL)
    ramp = system.ramp or in_money({}, unit, rules)
    # With only a bankroll to go by, a proposal keeps to the ramp's top bet, or else the table's.
    implied = max(1, max(ramp.values()) / unit) if bets.ramp else MAX_BET
    return BetSizing(
        rules=rules,
        ramp=None if bets.ramp is None and spread else ramp,
        sit_out_below=system.sit_out_below,
        unit=unit,
        bankroll=bankroll,
        spread=spread or (None if bankroll is None else implied),
    )
