"""Plans: how soon they come, and whether they hold on fresh seeds and on real trips."""

import math
import time

from benchmarks.harness import Peers, best_seconds, report
from cutcard import blackjack
from cutcard.blackjack.planning import Goal, Plan, System, make_system, reprice, summarize
from tests.blackjack.real_rounds import round_by_round, trip_ends

RULES = blackjack.Rules(min_bet=10)
INDICES = "illustrious-18"
ROUNDS_RUN = 200_000_000
TRIP_ROUNDS = 40_000_000
GOALS = [
    Goal(20_000),
    Goal(20_000, spread=20, chip=1, sit_out=True),
    Goal(10**7, spread=12, chip=25),
    Goal(500),
]
# Hours, and the money brought in top bets. The first are far from a walk with normal steps.
TRIPS = [(1, 3), (4, 5), (4, 20), (40, 10), (40, 50), (100, 20)]


def measure(peers: Peers) -> None:
    blackjack.plan(RULES, 10**5, bankroll=20_000, indices=INDICES)
    start = time.perf_counter()
    plan = blackjack.plan(RULES, bankroll=20_000, indices=INDICES, seed=1, threads=2)
    seconds, error = time.perf_counter() - start, plan.stderr / plan.ev
    report("A plan with the default rounds, on two cores", f"{seconds:.1f} s", "20 s", seconds < 20)
    report("The standard error of its win", f"{error:.2%}", "3%", error < 0.03)

    system = make_system(RULES, indices=INDICES)
    summary = summarize(system, ROUNDS_RUN, seed=2)
    zen = summarize(make_system(RULES, count="zen"), 10**7, seed=2)
    slowest = max(
        best_seconds(lambda each=each, goal=goal: reprice(each, goal))
        for each in (summary, zen)
        for goal in GOALS
    )
    report("The slowest of eight repricings", f"{1000 * slowest:.1f} ms", "50 ms", slowest < 0.05)
    plan = reprice(summary, GOALS[0])
    _report_fresh_seed(plan, system)
    _report_trips("Hi-Lo", system, GOALS[0])
    _report_trips("KO, two hands", make_system(RULES, count="ko", hands="2:2"), GOALS[1])
    _report_trips("Entering at +2", make_system(RULES, enter_at=2, leave_below=0), GOALS[0])


def _report_fresh_seed(plan: Plan, system: System) -> None:
    options = {"ramp": plan.ramp, "bankroll": plan.bankroll, "indices": system.plays}
    fresh = blackjack.simulate(RULES, ROUNDS_RUN, seed=3, **options)
    won, error = fresh.unit * fresh.ev, math.hypot(fresh.unit * fresh.stderr, plan.stderr)
    holds = abs(won - plan.ev) < 3 * error
    report("Win per round on a fresh seed", f"{won:.4f} ± {error:.4f}", f"{plan.ev:.4f}", holds)
    risk, error = fresh.risk_of_ruin, 1.5 * fresh.stderrs["risk_of_ruin"]
    holds = abs(risk - plan.risk_of_ruin) < 3 * error
    report("Risk of ruin on it", f"{risk:.2%} ± {error:.2%}", f"{plan.risk_of_ruin:.2%}", holds)


def _report_trips(name: str, system: System, goal: Goal) -> None:
    summary = summarize(system, ROUNDS_RUN // 4, seed=2)
    plan = reprice(summary, goal)
    wins = round_by_round(plan.applied_to(system), TRIP_ROUNDS)
    for hours, top_bets in TRIPS:
        brought = top_bets * max(plan.ramp.values())
        ends = trip_ends(wins, 100 * hours, brought)
        real = (ends == 0).mean(), (ends > brought).mean()
        priced = reprice(summary, Goal(brought, hours=hours, ramp=plan.ramp))
        stated = priced.trip_risk, priced.trip_ahead
        what = f"{name}: broke and ahead in {hours} h on {top_bets} top bets"
        figures = ("{:.1%} and {:.1%}".format(*pair) for pair in (real, stated))
        report(what, *figures, abs(real[0] - stated[0]) < 0.02)
