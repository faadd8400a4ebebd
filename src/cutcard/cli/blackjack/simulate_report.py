"""A simulation's result as text."""

import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

from cutcard.blackjack.counting.counts import counts_text
from cutcard.blackjack.counting.steps import steps_text
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.reading import describe
from cutcard.blackjack.simulation import Result
from cutcard.blackjack.simulation.results import Figures
from cutcard.core.text import counted, estimate, printable
from cutcard.core.voice import chips


def show(result: Result, rules: Rules, play: Mapping[str, Any]) -> None:
    print(game_text(rules))
    seats = f" of {result.seats} seats together" if result.seats > 1 else ""
    print(f"{counted(result.rounds, 'round')}{seats}, seed {result.seed}. ± is one standard error.")
    for line in play_lines(result.count, play):
        print(line)
    if result.by_count:
        print(f"\n{'Count':>12}{'Bet':>9}{'Frequency':>21}{'Edge':>21}")
    for band in result.by_count:
        money = chips(round(band.bet * result.unit, 2))
        bet = f"{band.hands} × {money}" if band.hands > 1 else money
        frequency = estimate(band.frequency, band.frequency_stderr, ".3%")
        edge = estimate(band.edge, band.edge_stderr, "+.2%")
        print(f"{counts_text(band.low, band.high):>12}{bet:>9}{frequency:>21}{edge:>21}")
    print()
    _show_figures(result, result)
    if result.proposed and result.ramp is not None:
        ramp = "one unit at every count"
        if result.ramp:
            ramp = f"--ramp {steps_text(result.ramp)} --unit {result.unit:.12g}"
        is_bet = result.proposed.ev == result.ev and result.proposed.variance == result.variance
        print(f"\nProposed{', and bet above' if is_bet else ''}: {ramp}")
        if not is_bet:
            _show_figures(result.proposed, result)
    if result.warning:
        print(f"\n{textwrap.fill(result.warning, 100)}")


def game_text(rules: Rules) -> str:
    cut = f"cut card after {rules.cut_card} cards" if rules.cut_card > 1 else "shuffle every round"
    return f"{describe(rules)}, {cut}"


def play_lines(count: str | None, play: Mapping[str, Any]) -> Iterator[str]:
    """How the player counts, and who is at the table."""
    if count is not None:
        indices = play.get("indices")
        yield f"Counted by {count}." + (
            f" Index plays: {printable(str(indices))}." if indices else ""
        )
    enter, leave = play.get("enter_at"), play.get("leave_below")
    sentences = {
        f"{counted(play.get('others', 0), 'other player')} at the table.": play.get("others"),
        f"Each shoe is watched until the count is {enter}.": enter is not None,
        f"A shoe is left when the count is below {leave}.": leave is not None,
    }
    if table := " ".join(sentence for sentence, applies in sentences.items() if applies):
        yield table


def _show_figures(figures: Figures, result: Result) -> None:
    stderrs = {"ev": figures.stderr, **figures.stderrs}
    for label, name, form, note in _rows(result):
        if (value := getattr(figures, name)) is not None:
            print(f"{label:<22}{estimate(value, stderrs[name], form)} {note}".rstrip())


def _rows(result: Result) -> Iterator[tuple[str, str, str, str]]:
    yield "Value per round", "ev", "+.6f", "units"
    yield "Edge per unit bet", "ev_per_unit", "+.4%", ""
    if result.by_count:
        yield "Edge at a flat bet", "flat_ev_per_unit", "+.4%", ""
        yield "Average bet", "average_bet", ",.4f", "units"
    yield "Variance per round", "variance", ",.4f", ""
    yield "Win per 100 rounds", "win_per_100", "+,.2f", f"with a unit of {chips(result.unit)}"
    yield "N0", "n0", ",.0f", "rounds"
    yield "SCORE", "score", ",.2f", ""
    yield "Risk of ruin", "risk_of_ruin", ".2%", f"with a bankroll of {chips(result.bankroll or 0)}"
