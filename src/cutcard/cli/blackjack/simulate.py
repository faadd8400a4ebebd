"""`cutcard blackjack simulate`."""

from functools import partial
from typing import Any

from cutcard import blackjack
from cutcard.blackjack.counting.fields import SystemOptions
from cutcard.blackjack.planning.walk import Walk
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.simulation import Result
from cutcard.blackjack.simulation.run import SimulatedBets, SimulationJob
from cutcard.cli.blackjack.progress import run_with_progress
from cutcard.cli.blackjack.simulate_plot import PlotOption, write_plot
from cutcard.cli.blackjack.simulate_report import show
from cutcard.cli.flags import with_options
from cutcard.cli.output import JsonFlag, print_json
from cutcard.cli.rule_flags import with_main_game_rules
from cutcard.core.text import estimate


@with_main_game_rules
@with_options("options", SystemOptions, SimulatedBets, SimulationJob)
def simulate(
    rules: Rules, options: dict[str, Any], plot: PlotOption = None, as_json: JsonFlag = False
) -> None:
    """Simulate a strategy, a count and its bets: what they win, how they swing, what they risk.

    Ctrl-C prints the result so far.
    """
    wanted, precision = options.get("rounds"), options.get("precision")

    def line(result: Result) -> str:
        shares = [result.rounds / wanted] if wanted else []
        if precision and result.stderr:
            shares.append((precision / result.stderr) ** 2)
        done = f" ({min(1, max(shares)):.0%})" if shares else ""
        so_far = estimate(result.ev, result.stderr, "+.5f")
        return f"{result.rounds:,} rounds{done}: {so_far} units a round"

    def report(result: Result) -> None:
        if as_json:
            print_json(result.as_dict())
        else:
            show(result, rules, options)
        if plot is not None:
            unit = result.unit
            walk = Walk(result.bankroll or 0, result.ev * unit, result.variance * unit**2)
            write_plot(plot, result, walk)

    run_with_progress(partial(blackjack.simulate, rules, **options), line, report)
