"""`cutcard blackjack simulate`."""

from collections.abc import Callable
from typing import Annotated

from cutcard import blackjack
from cutcard.blackjack.counting.options import PlayOptions
from cutcard.blackjack.planning.walk import Walk
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.simulation import Result
from cutcard.cli.blackjack import counter_flags as flags
from cutcard.cli.blackjack.counter_flags import BETS, RUN, RunOptions
from cutcard.cli.blackjack.progress import run_with_progress
from cutcard.cli.blackjack.simulate_plot import check_plot, write_plot
from cutcard.cli.blackjack.simulate_report import estimate, show
from cutcard.cli.flag_groups import with_flags
from cutcard.cli.output import JsonFlag, print_json
from cutcard.cli.rule_flags import with_main_game_rules
from cutcard.reading.numbers import read_whole

_ROUNDS = flags.text(RUN, "N", "Like 1e9 or 50M. The default is ten million.")
_PRECISION = flags.number(RUN, "UNITS", "Stop once the standard error per round is this small.")
_RAMP = flags.text(BETS, "COUNT:BET,…", "Like 1:1,2:2,3:4,4:8. Below the first count, one unit.")
_UNIT = flags.number(BETS, "MONEY", "One unit. The default is the table minimum.")
_BANKROLL = flags.number(BETS, "MONEY", "Gives the risk of ruin, and sizes the proposed ramp.")
_SPREAD = flags.spread_flag("Propose the best ramp up to this many units, like 12 or 1-12.")


@with_main_game_rules
@with_flags("play", flags.PLAY_FLAGS)
@with_flags("run", flags.RUN_FLAGS)
def simulate(
    rules: Rules,
    play: PlayOptions,
    run: RunOptions,
    rounds: Annotated[str | None, _ROUNDS] = None,
    precision: Annotated[float | None, _PRECISION] = None,
    plot: Annotated[str | None, flags.PLOT] = None,
    ramp: Annotated[str | None, _RAMP] = None,
    unit: Annotated[float | None, _UNIT] = None,
    bankroll: Annotated[float | None, _BANKROLL] = None,
    spread: Annotated[float | None, _SPREAD] = None,
    as_json: JsonFlag = False,
) -> None:
    """Simulate a strategy, a count and its bets: what they win, how they swing, what they risk.

    Ctrl-C prints the result so far.
    """
    if plot is not None:
        check_plot(plot)
    wanted = None if rounds is None else read_whole(rounds, "rounds")

    def work(progress: Callable[[Result], None]) -> Result:
        return blackjack.simulate(
            rules,
            wanted,
            precision=precision,
            ramp=ramp,
            unit=unit,
            bankroll=bankroll,
            spread=spread,
            progress=progress,
            **play,
            **run,
        )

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
            show(result, rules, play)
        if plot is not None:
            unit = result.unit
            walk = Walk(result.bankroll or 0, result.ev * unit, result.variance * unit**2)
            write_plot(plot, result, walk)

    run_with_progress(work, line, report)
