"""`cutcard blackjack plan`."""

import math
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import asdict
from functools import partial
from itertools import groupby
from typing import Any

from cutcard.blackjack import planning
from cutcard.blackjack.counting.counter import Habits
from cutcard.blackjack.counting.counts import USUAL_COUNT
from cutcard.blackjack.counting.fields import SystemOptions
from cutcard.blackjack.indices import PerfectShare, perfect_share
from cutcard.blackjack.planning import Goal, Plan
from cutcard.blackjack.planning.plans import CAUTION
from cutcard.blackjack.planning.run import PlanJob
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.cli.blackjack.perfect import PerfectFlag, perfect_lines
from cutcard.cli.blackjack.practice_flags import practice_command
from cutcard.cli.blackjack.progress import run_with_progress
from cutcard.cli.blackjack.simulate_plot import PlotOption, write_plot
from cutcard.cli.blackjack.simulate_report import counts_text, estimate, game_text, play_lines
from cutcard.cli.flags import with_options
from cutcard.cli.output import JsonFlag, print_json
from cutcard.cli.rule_flags import with_main_game_rules
from cutcard.core.text import counted
from cutcard.core.voice import chips


@with_main_game_rules
@with_options("options", Goal, SystemOptions, PlanJob)
def plan(
    rules: Rules,
    options: dict[str, Any],
    plot: PlotOption = None,
    perfect: PerfectFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Find the bets that win most within your risk of ruin, and what an hour is worth.

    Give the table's limits with --min-bet and --max-bet. Ctrl-C prints the plan so far.
    """

    def report(found: Plan) -> None:
        count = options.get("count", USUAL_COUNT)
        share = perfect_share(rules, count, **Habits.given(options)) if perfect else None
        if as_json:
            print_json(found.as_dict() | ({"perfect": asdict(share)} if share else {}))
        else:
            _show(found, rules, SystemOptions.given(options), share)
        if plot is not None:
            write_plot(plot, found, found.walk)

    work = partial(planning.plan, rules, **options)
    run_with_progress(work, lambda found: f"{found.rounds:,} rounds: {_win(found)} an hour", report)


def _show(found: Plan, rules: Rules, play: Mapping[str, Any], share: PerfectShare | None) -> None:
    print(f"{game_text(rules)}, bets from {rules.min_bet:,} to {rules.max_bet:,}")
    print(f"{counted(found.rounds, 'round')}, seed {found.seed}. ± is one standard error.")
    print(*play_lines(found.count, play), sep="\n")
    if found.message:
        print(f"\n{textwrap.fill(found.message, 100)}")
    print("", *_ramp_lines(found), "", sep="\n")
    for label, figure in _figures(found):
        print(f"{label:<22}{figure}")
    if share:
        print("", *perfect_lines(share), sep="\n")
    if found.feasible:
        habits = {**play, "sit_out_below": found.sit_out_below}
        print(f"\nTo practise it: {practice_command(rules, habits, found.ramp, found.bankroll)}")
    print(f"\n{CAUTION}")


def _ramp_lines(found: Plan) -> Iterator[str]:
    """Neighbouring counts with the same bet share a line."""
    yield f"{'Count':>12}{'Bet':>14}{'Frequency':>12}{'Edge':>10}"
    for (bet, hands), group in groupby(found.by_count, lambda row: (row.bet, row.hands)):
        rows = list(group)
        low = None if rows[0] is found.by_count[0] and len(rows) > 1 else rows[0].low
        high = None if rows[-1] is found.by_count[-1] else rows[-1].high
        frequency = sum(row.frequency for row in rows)
        edge = sum(row.frequency * row.edge for row in rows) / frequency
        stake = f"{hands} × {chips(bet)}" if hands > 1 else chips(bet)
        counts = counts_text(low, high)
        yield f"{counts:>12}{stake if bet else 'sit out':>14}{frequency:>12.2%}{edge:>+10.2%}"


def _figures(found: Plan) -> Iterator[tuple[str, str]]:
    yield "Win per hour", f"{_win(found)} at {found.rounds_per_hour:,g} rounds an hour"
    yield "Swing per hour", f"{found.sd_per_hour:,.0f} (one standard deviation)"
    yield "Average bet", f"{found.average_bet:,.2f}"
    yield (
        "Risk of ruin",
        f"{_chance(found.risk_of_ruin)} with a bankroll of {chips(found.bankroll)}",
    )
    if found.bankroll_needed is not None and found.n0 is not None:
        needed = math.ceil(found.bankroll_needed)
        yield "Bankroll needed", f"{needed:,} for a risk of {100 * found.risk:g}%"
        yield "N0", f"{found.n0:,.0f} rounds, or {found.n0 / found.rounds_per_hour:,.0f} hours"
    if found.score is not None:
        yield "SCORE", f"{found.score:,.2f} with a spread of {found.spread:.3g}"
    trip = f"{_chance(found.trip_ahead)} ahead, {_chance(found.trip_risk)} broke"
    yield f"After {found.hours:,g} hour{'' if found.hours == 1 else 's'}", trip


def _win(found: Plan) -> str:
    return estimate(found.win_per_hour, found.stderr * found.rounds_per_hour, "+,.2f")


def _chance(chance: float) -> str:
    return "under 0.01%" if chance < 1e-4 else f"{chance:.2%}"
