"""A plan, from a summary and a goal. The run is not repeated, so a goal is priced at once."""

import math
from dataclasses import replace

import numpy as np

from cutcard.blackjack.counting.ramp import MoneyRamp, bet_at, in_money
from cutcard.blackjack.planning.goal import Goal
from cutcard.blackjack.planning.plans import Plan, PlanRow
from cutcard.blackjack.planning.ramps import Moments, RampSearch, least_safety
from cutcard.blackjack.planning.real_trips import TRIPS, RealTrips
from cutcard.blackjack.planning.summary import Sample, Summary
from cutcard.blackjack.planning.walk import Walk
from cutcard.blackjack.simulation.betting import SURE
from cutcard.blackjack.simulation.tally import band_bounds
from cutcard.blackjack.trips.figures import SHARES, STEPS
from cutcard.core.errors import InvalidError
from cutcard.core.voice import chips
from cutcard.kernels.arrays import Floats


def reprice(summary: Summary, goal: Goal) -> Plan:
    """The ramp that wins most within the goal, with its figures on the judging rounds.

    Where no ramp beats the game, the plan is the least bet.
    """
    if goal.ramp is not None:
        bets = _given_bets(summary, goal, in_money(goal.ramp, goal.unit, summary.rules))
        verdict = "This ramp does not beat this game."
        return _priced(summary, goal, bets, _doubt(summary, bets, verdict))
    limits, plays = goal.limits(summary.rules), _counts_played(summary, goal.sit_out_below)
    safety = least_safety(goal.bankroll / goal.chip, goal.risk)
    bets = plays * _search(summary, plays, goal.sit_out).best(limits, safety) * goal.chip
    doubt = _doubt(summary, bets, f"No ramp with a spread of {limits.spread:g} beats this game.")
    if doubt is None:
        return _priced(summary, goal, bets, None)
    least = limits.lowest[0] * goal.chip
    advice = f"{doubt} If you play it anyway, bet the least that you can, which is {least:,}."
    flat = _priced(summary, goal, plays * least, advice)
    # In a short run even the least bet can be ahead, by luck.
    return replace(flat, risk_of_ruin=1.0, bankroll_needed=None, n0=None, score=None)


def _priced(summary: Summary, goal: Goal, bets: Floats, doubt: str | None) -> Plan:
    walk = _walk(summary.judging, bets, goal.bankroll)
    needed = walk.bankroll_needed(goal.risk)
    ends = RealTrips(summary.tape, bets, walk).ends(goal.hours * goal.rounds_per_hour)
    n0 = walk.variance / walk.ev**2 if walk.ev > 0 else None
    message, ramp = doubt or _shortfall(goal, needed), _steps(summary, bets)
    stakes = [bet for bet in ramp.values() if bet] or [1]
    return Plan(
        feasible=message is None,
        message=message,
        ramp=ramp,
        sit_out_below=ramp.sit_out_below,
        ev=walk.ev,
        stderr=math.sqrt(walk.variance / summary.judging.rounds),
        variance=walk.variance,
        average_bet=float(bets @ summary.judging.played / summary.judging.rounds),
        win_per_hour=walk.ev * goal.rounds_per_hour,
        sd_per_hour=math.sqrt(walk.variance * goal.rounds_per_hour),
        risk_of_ruin=walk.risk_of_ruin,
        bankroll_needed=needed,
        n0=n0,
        score=1e6 / n0 if n0 else None,
        trip_risk=min(float((ends == 0).mean()), walk.risk_of_ruin),
        trip_ahead=float((ends > goal.bankroll).mean()),
        by_count=_by_count(summary, bets),
        bankroll=goal.bankroll,
        risk=goal.risk,
        spread=max(stakes) / min(stakes),
        hours=goal.hours,
        rounds_per_hour=goal.rounds_per_hour,
        count=summary.count,
        rounds=summary.rounds,
        seed=summary.seed,
    )


def fan(summary: Summary, plan: Plan) -> list[list[float]]:
    """The bankroll at a trip's percentiles, at even steps from the start of the plan's trip."""
    bets = _given_bets(summary, Goal(plan.bankroll), in_money(plan.ramp, None, summary.rules))
    trips = RealTrips(summary.tape, bets, plan.walk)
    step = plan.hours * plan.rounds_per_hour / STEPS
    later = (trips.ends(steps * step, TRIPS // 8) for steps in range(1, STEPS + 1))
    return [[plan.bankroll] * len(SHARES), *(np.quantile(ends, SHARES).tolist() for ends in later)]


def score_of(
    summary: Summary, spread: float, sit_out: bool, sit_out_below: int | None
) -> tuple[float | None, float | None]:
    """SCORE at the best bets for this spread, and its standard error. None if those bets lose."""
    plays = _counts_played(summary, sit_out_below)
    bets = plays * _search(summary, plays, sit_out).best_score(spread)
    if not _wins(summary, bets):
        return None, None
    walk = _walk(summary.judging, bets)
    score = 1e6 * walk.ev**2 / walk.variance
    return score, 2 * score * math.sqrt(walk.variance / summary.judging.rounds) / walk.ev


def _walk(sample: Sample, bets: Floats, bankroll: float = 0) -> Walk:
    moments = _moments(sample, np.ones_like(bets))
    return Walk(bankroll, float(moments.ev(bets)), float(moments.variance(bets)))


def _lead(summary: Summary, bets: Floats) -> float:
    """What these bets won on all the rounds, in standard errors."""
    walk = _walk(summary.every, bets)
    return walk.ev / math.sqrt(walk.variance / summary.rounds) if walk.variance else 0


def _wins(summary: Summary, bets: Floats) -> bool:
    """By more than luck, and also on the rounds that did not shape the bets."""
    judged = _walk(summary.judging, bets)
    return judged.ev > 0 and judged.variance > 0 and _lead(summary, bets) > SURE


def _counts_played(summary: Summary, sit_out_below: int | None) -> Floats:
    """1 for each band that may be bet on, and 0 for the others."""
    lowest = summary.bands[0] if sit_out_below is None else sit_out_below
    plays = np.array(summary.bands) >= lowest
    if not plays @ summary.judging.played:
        raise InvalidError("the count was never high enough to bet: enter or sit out lower")
    return plays.astype(float)


def _moments(sample: Sample, plays: Floats) -> Moments:
    return Moments(plays * sample.won / sample.rounds, plays * sample.squares / sample.rounds)


def _search(summary: Summary, plays: Floats, sit_out: bool) -> RampSearch:
    return RampSearch(_moments(summary.fitting, plays), _moments(summary.judging, plays), sit_out)


def _given_bets(summary: Summary, goal: Goal, ramp: MoneyRamp) -> Floats:
    for count in sorted(set(list(ramp)[1:]) - set(summary.bands[1:]))[:1]:
        raise InvalidError(f"this simulation did not keep the count {count} apart")
    floor = ramp.sit_out_below if goal.sit_out_below is None else goal.sit_out_below
    bets = [bet_at(ramp, count, summary.rules) for count in summary.bands]
    return _counts_played(summary, floor) * bets


def _doubt(summary: Summary, bets: Floats, verdict: str) -> str | None:
    """The verdict with what to do about it, unless these bets win."""
    if _wins(summary, bets):
        return None
    if _lead(summary, bets) > -SURE:
        return f"{verdict} It is close to even, so more rounds may say otherwise."
    return f"{verdict} Look for better rules or a deeper cut card, or spread wider."


def _shortfall(goal: Goal, needed: float | None) -> str | None:
    if needed is None or needed <= goal.bankroll * (1 + 1e-9):
        return None
    return (
        f"A bankroll of {chips(goal.bankroll)} is too small for a risk of {100 * goal.risk:g}%. "
        f"{'The safest' if goal.ramp is None else 'This'} ramp needs {math.ceil(needed):,}."
    )


def _steps(summary: Summary, bets: Floats) -> MoneyRamp:
    """The ramp of these bets. Counts that were never played are skipped."""
    played = np.array(summary.every.played) > 0
    betting = np.flatnonzero(played & (bets > 0))
    first = int(betting[0]) if betting.size else 0
    sit_out_below = summary.bands[first] if played[:first].any() else None
    changes = [band for band in range(first + 1, len(bets)) if bets[band] != bets[band - 1]]
    start = summary.bands[changes[0]] - 1 if changes else 0
    counts = [
        start if sit_out_below is None else sit_out_below,
        *(summary.bands[n] for n in changes),
    ]
    amounts = [bet if bet % 1 else int(bet) for bet in bets[[first, *changes]].tolist()]
    ramp = MoneyRamp(zip(counts, amounts, strict=True))
    ramp.sit_out_below = sit_out_below
    return ramp


def _by_count(summary: Summary, bets: Floats) -> tuple[PlanRow, ...]:
    every = summary.every
    rows = []
    for band, (low, high) in enumerate(band_bounds(summary.bands)):
        if rounds := every.played[band]:
            hands, mean = summary.hands[band], every.won[band] / rounds
            stderr = math.sqrt(max(0, every.squares[band] / rounds - mean**2) / rounds) / hands
            frequency = rounds / every.rounds
            rows.append(
                PlanRow(low, high, float(bets[band]), hands, frequency, mean / hands, stderr)
            )
    return tuple(rows)
