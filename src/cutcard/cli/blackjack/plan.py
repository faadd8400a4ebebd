"""`cutcard blackjack plan`."""

import textwrap
from collections.abc import Mapping
from dataclasses import asdict
from functools import partial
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
from cutcard.cli.blackjack.simulate_report import game_text, play_lines
from cutcard.cli.flags import with_options
from cutcard.cli.output import JsonFlag, print_json
from cutcard.cli.rule_flags import with_main_game_rules
from cutcard.core.columns import text_table
from cutcard.core.text import counted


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
    run_with_progress(
        work, lambda found: f"{found.rounds:,} rounds: {found.win_in_words} an hour", report
    )


def _show(found: Plan, rules: Rules, play: Mapping[str, Any], share: PerfectShare | None) -> None:
    print(f"{game_text(rules)}, bets from {rules.min_bet:,} to {rules.max_bet:,}")
    print(f"{counted(found.rounds, 'round')}, seed {found.seed}. ± is one standard error.")
    print(*play_lines(found.count, play), sep="\n")
    if found.message:
        print(f"\n{textwrap.fill(found.message, 100)}")
    print("", *text_table(found.columns()), "", sep="\n")
    for label, figure in found.figures():
        print(f"{label:<22}{figure}")
    if share:
        print("", *perfect_lines(share), sep="\n")
    if found.feasible:
        habits = {**play, "sit_out_below": found.sit_out_below}
        print(f"\nTo practise it: {practice_command(rules, habits, found.ramp, found.bankroll)}")
    print(f"\n{CAUTION}")
