"""`simulate`: checking what is asked, and running it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Unpack

from cutcard.blackjack.counting.counter import Habits
from cutcard.blackjack.counting.counts import CountLike
from cutcard.blackjack.counting.named_charts import ChartLike
from cutcard.blackjack.counting.options import IndicesLike, PlayOptions, make_system, with_files
from cutcard.blackjack.counting.steps import MAX_BANKROLL, Ramp, read_ramp
from cutcard.blackjack.counting.system import System
from cutcard.blackjack.rules.house_rules import MAX_BET
from cutcard.blackjack.rules.reading import RulesLike
from cutcard.blackjack.simulation.bands import NO_COUNT, betting_bands
from cutcard.blackjack.simulation.betting import BetSizing
from cutcard.blackjack.simulation.job import MAX_ROUNDS, make_job
from cutcard.blackjack.simulation.results import Result
from cutcard.blackjack.simulation.tally import Report, ShoeTally
from cutcard.core.checks import check_number
from cutcard.reading.numbers import read_number, read_spread

DEFAULT_ROUNDS = 10**7


def simulate(
    rules: RulesLike = None,
    rounds: float | str | None = None,
    *,
    seed: int | None = None,
    precision: float | None = None,
    seats: int = 1,
    hands: Mapping[int, int] | str | None = None,
    others: int = 0,
    chart: ChartLike = "basic",
    count: CountLike | None = None,
    ramp: Ramp | str | None = None,
    indices: IndicesLike | None = None,
    sit_out_below: int | None = None,
    enter_at: int | None = None,
    leave_below: int | None = None,
    unit: float | str | None = None,
    bankroll: float | str | None = None,
    spread: float | str | None = None,
    threads: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[Result], object] | None = None,
    **habits: Unpack[Habits],
) -> Result:
    """Play exactly `rounds` rounds, or stop sooner when the standard error is down to `precision`.

    One seed gives one result, whatever the `threads` or the `scheduler`. `progress` is given the
    result so far from time to time, and once more if the run is interrupted or its cluster lost.
    The `habits` are `rounding`, `deck_estimate`, `start_count` and `ace_side_count`.
    """
    if precision is not None:
        precision = check_number("the precision", precision, 1e-7, MAX_BET)
    if rounds is None:
        rounds = DEFAULT_ROUNDS if precision is None else MAX_ROUNDS
    job = make_job(rounds, seed, threads, scheduler)
    options: PlayOptions = {
        "count": count,
        "chart": chart,
        "indices": indices,
        "seats": seats,
        "hands": hands,
        "others": others,
        "enter_at": enter_at,
        "leave_below": leave_below,
        "sit_out_below": sit_out_below,
        **habits,
    }
    system = make_system(rules, **with_files(options))
    betting = _betting(system, ramp, unit, bankroll, spread)
    by_count = any(given is not None for given in (count, ramp, indices, spread))
    if by_count or system.changes or system.counter.has_own_habits:
        whole_indices = [int(play.index) for play in system.plays if not play.index % 1]
        tally = ShoeTally(system, betting_bands(system, [*(betting.ramp or ()), *whole_indices]))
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


def _betting(
    system: System,
    ramp: Ramp | str | None,
    unit: float | str | None,
    bankroll: float | str | None,
    spread: float | str | None,
) -> BetSizing:
    least, most = system.rules.min_bet, system.rules.max_bet
    steps = {} if ramp is None else read_ramp(ramp)
    unit = least if unit is None else _read_money(unit, "the unit")
    unit = check_number("the unit, as a bet at this table,", unit, least, most)
    if bankroll is not None:
        bankroll = _read_money(bankroll, "the bankroll")
        bankroll = check_number("the bankroll", bankroll, unit, MAX_BANKROLL)
    if spread is not None:
        spread = check_number("the spread", read_spread(spread, "the spread"), 1, MAX_BET)
    # With only a bankroll to go by, a proposal keeps to the ramp's spread, or else the table's.
    implied = None if bankroll is None else max(1, *steps.values()) if steps else MAX_BET
    return BetSizing(
        ramp=None if ramp is None and spread else steps,
        sit_out_below=system.sit_out_below,
        unit=unit,
        limits=(least / unit, most / unit),
        bankroll=bankroll,
        spread=spread or implied,
    )


def _read_money(amount: float | str, name: str) -> float:
    return read_number(amount, name) if isinstance(amount, str) else amount
