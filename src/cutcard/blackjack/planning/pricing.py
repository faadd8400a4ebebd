"""A plan, from a summary and a goal. Nothing here simulates, so a new goal is priced at once."""

import math

import numpy as np

from cutcard.blackjack.counting.steps import Ramp
from cutcard.blackjack.planning.goal import BetLimits, Goal
from cutcard.blackjack.planning.plans import Plan, PlanRow
from cutcard.blackjack.planning.ramps import Moments, RampSearch, least_safety
from cutcard.blackjack.planning.summary import Sample, Summary
from cutcard.blackjack.planning.walk import Walk
from cutcard.blackjack.simulation.betting import BetSizing
from cutcard.blackjack.simulation.tally import band_bounds
from cutcard.core.errors import InvalidError
from cutcard.core.voice import chips
from cutcard.kernels.arrays import Floats


def reprice(summary: Summary, goal: Goal) -> Plan:
    """The ramp that wins most within the goal, with its figures on the judging rounds."""
    limits = goal.limits(summary.rules)
    plays = _counts_played(summary, goal.sit_out_below)
    search, judging = _search(summary, plays, goal.sit_out), _moments(summary.judging, plays)
    if goal.ramp is None:
        safety = least_safety(goal.bankroll / goal.chip, goal.risk)
        bets = plays * search.best(limits, safety) * goal.chip
    else:
        bets = plays * _given_bets(summary, goal, goal.ramp)
    walk = Walk(goal.bankroll, float(judging.ev(bets)), float(judging.variance(bets)))
    needed, trip = walk.bankroll_needed(goal.risk), goal.hours * goal.rounds_per_hour
    stderr = math.sqrt(walk.variance / summary.judging.rounds)
    message = _objection(goal, limits, walk, stderr, needed)
    ramp, sit_out_below = _steps(summary, bets)
    return Plan(
        feasible=message is None,
        message=message,
        ramp=ramp,
        sit_out_below=sit_out_below,
        ev=walk.ev,
        stderr=stderr,
        variance=walk.variance,
        average_bet=float(bets @ summary.judging.played / summary.judging.rounds),
        win_per_hour=walk.ev * goal.rounds_per_hour,
        sd_per_hour=math.sqrt(walk.variance * goal.rounds_per_hour),
        risk_of_ruin=walk.risk_of_ruin,
        bankroll_needed=needed,
        n0=walk.variance / walk.ev**2 if walk.ev > 0 else None,
        score=score_of(summary, limits.spread, goal.sit_out, goal.sit_out_below)[0],
        trip_risk=walk.chance_broke(trip),
        trip_ahead=walk.chance_above(goal.bankroll, trip),
        by_count=_by_count(summary, bets),
        bankroll=goal.bankroll,
        risk=goal.risk,
        spread=limits.spread,
        hours=goal.hours,
        rounds_per_hour=goal.rounds_per_hour,
        count=summary.count,
        rounds=summary.rounds,
        seed=summary.seed,
    )


def score_of(
    summary: Summary, spread: float, sit_out: bool, sit_out_below: int | None
) -> tuple[float | None, float | None]:
    """SCORE at the best bets for this spread, and its standard error. None if those bets lose."""
    plays = _counts_played(summary, sit_out_below)
    bets = _search(summary, plays, sit_out).best_score(spread)
    judging = _moments(summary.judging, plays)
    ev, variance = float(judging.ev(bets)), float(judging.variance(bets))
    if ev <= 0 or variance == 0:
        return None, None
    score = 1e6 * ev**2 / variance
    return score, 2 * score * math.sqrt(variance / summary.judging.rounds) / ev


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


def _given_bets(summary: Summary, goal: Goal, ramp: Ramp) -> Floats:
    rules = summary.rules
    for count in sorted(ramp.keys() - set(summary.bands[1:]))[:1]:
        raise InvalidError(f"this simulation did not keep the count {count} apart")
    unit = goal.unit or rules.min_bet
    limits = rules.min_bet / unit, rules.max_bet / unit
    return np.round(
        unit * BetSizing(ramp, None, unit, limits, None, None).bets(ramp, summary.bands), 2
    )


def _objection(
    goal: Goal, limits: BetLimits, walk: Walk, stderr: float, needed: float | None
) -> str | None:
    is_given = goal.ramp is not None
    if needed is None:
        verdict = f"No ramp with a spread of {limits.spread:g} beats this game."
        verdict = "This ramp does not beat this game." if is_given else verdict
        if walk.ev > -2 * stderr:
            return f"{verdict} It is close to even, so more rounds may say otherwise."
        return f"{verdict} Look for better rules or a deeper cut card, or spread wider."
    if needed <= goal.bankroll * (1 + 1e-9):
        return None
    return (
        f"A bankroll of {chips(goal.bankroll)} is too small for a risk of {100 * goal.risk:g}%. "
        f"{'This' if is_given else 'The safest'} ramp needs {math.ceil(needed):,}."
    )


def _steps(summary: Summary, bets: Floats) -> tuple[Ramp, int | None]:
    """The ramp, and the count below which it sits out. Counts never played are skipped."""
    played = np.add(summary.fitting.played, summary.judging.played) > 0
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
    return dict(zip(counts, amounts, strict=True)), sit_out_below


def _by_count(summary: Summary, bets: Floats) -> tuple[PlanRow, ...]:
    every = summary.fitting + summary.judging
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
