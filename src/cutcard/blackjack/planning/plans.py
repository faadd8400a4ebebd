"""What `plan` and `compare` find. docs/reference/simulation.md defines each figure."""

import math
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from itertools import groupby
from typing import Any

from cutcard.blackjack.counting.counts import counts_text
from cutcard.blackjack.counting.ramp import Ramp
from cutcard.blackjack.counting.system import System
from cutcard.blackjack.planning.walk import Walk
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.core.columns import Column, html_table
from cutcard.core.text import estimate
from cutcard.core.voice import chips

CAUTION = "These are long-run figures for faultless play. Most players lose."


@dataclass(frozen=True)
class PlanRow:
    """The counts from `low` to `high`, where None is no bound. `bet` is on each hand."""

    low: int | None
    high: int | None
    bet: float
    hands: int
    frequency: float
    edge: float
    edge_stderr: float


@dataclass(frozen=True)
class Plan:
    """Amounts are money, and None is undefined.

    If it is not `feasible`, `message` says why. The figures are then those of the safest ramp, or
    of the least bet if no ramp beats the game.
    """

    feasible: bool
    message: str | None
    ramp: Ramp
    sit_out_below: int | None
    ev: float
    stderr: float
    variance: float
    average_bet: float
    win_per_hour: float
    sd_per_hour: float
    risk_of_ruin: float
    bankroll_needed: float | None
    n0: float | None
    score: float | None
    trip_risk: float
    trip_ahead: float
    by_count: tuple[PlanRow, ...]
    bankroll: float
    risk: float
    spread: float
    hours: float
    rounds_per_hour: float
    count: str
    rounds: int
    seed: int

    @property
    def walk(self) -> Walk:
        return Walk(self.bankroll, self.ev, self.variance)

    def applied_to(self, system: System) -> System:
        """The system, with this plan's bets."""
        return replace(system, ramp=self.ramp, sit_out_below=self.sit_out_below)

    def as_dict(self) -> dict[str, Any]:
        """The keys that `plan --json` prints."""
        return asdict(self) | {"by_count": list(map(asdict, self.by_count)), "ramp": self.ramp}

    def columns(self) -> list[Column]:
        """The ramp. Neighbouring counts with the same bet share a row."""
        counts, stakes, frequencies, edges = [], [], [], []
        for (bet, hands), group in groupby(self.by_count, lambda row: (row.bet, row.hands)):
            rows = list(group)
            low = None if rows[0] is self.by_count[0] and len(rows) > 1 else rows[0].low
            counts.append(
                counts_text(low, None if rows[-1] is self.by_count[-1] else rows[-1].high)
            )
            stake = f"{hands} × {chips(bet)}" if hands > 1 else chips(bet)
            stakes.append(stake if bet else "sit out")
            frequencies.append(sum(row.frequency for row in rows))
            edges.append(sum(row.frequency * row.edge for row in rows) / frequencies[-1])
        return [
            ("Count", ">12", counts),
            ("Bet", ">12", stakes),
            ("Frequency", "10.2%", frequencies),
            ("Edge", "+8.2%", edges),
        ]

    @property
    def win_in_words(self) -> str:
        return estimate(self.win_per_hour, self.stderr * self.rounds_per_hour, "+,.2f")

    def figures(self) -> Iterator[tuple[str, str]]:
        """Each with its label, in words."""
        yield "Win per hour", f"{self.win_in_words} at {self.rounds_per_hour:,g} rounds an hour"
        yield "Swing per hour", f"{self.sd_per_hour:,.0f} (one standard deviation)"
        yield "Average bet", f"{self.average_bet:,.2f}"
        yield (
            "Risk of ruin",
            f"{_chance(self.risk_of_ruin)} with a bankroll of {chips(self.bankroll)}",
        )
        if self.bankroll_needed is not None and self.n0 is not None:
            needed = math.ceil(self.bankroll_needed)
            yield "Bankroll needed", f"{needed:,} for a risk of {100 * self.risk:g}%"
            yield "N0", f"{self.n0:,.0f} rounds, or {self.n0 / self.rounds_per_hour:,.0f} hours"
        if self.score is not None:
            yield "SCORE", f"{self.score:,.2f} with a spread of {self.spread:.3g}"
        trip = f"{_chance(self.trip_ahead)} ahead, {_chance(self.trip_risk)} broke"
        yield f"After {self.hours:,g} hour{'' if self.hours == 1 else 's'}", trip

    def _repr_html_(self) -> str:
        labels, figures = zip(*self.figures(), strict=True)
        ramp = html_table(self.columns(), self.message or "")
        return ramp + html_table([("Figure", "", labels), ("Value", "", figures)], CAUTION)


def _chance(chance: float) -> str:
    return "under 0.01%" if chance < 1e-4 else f"{chance:.2%}"


@dataclass(frozen=True)
class Compared:
    """One game's SCORE and N0 at its best bets. They are None if those bets lose."""

    name: str
    rules: Rules
    score: float | None
    score_stderr: float | None
    n0: float | None
    flat_ev: float  # Per unit bet, with the same bet on every round that is entered.
    count: str
    rounds: int
    seed: int
    loss_per_hour: float  # In money, if that bet is the table minimum.


@dataclass(frozen=True)
class FlatGame:
    """One game for a player who always bets the table minimum. The figures are exact."""

    name: str
    rules: Rules
    flat_ev: float  # Per unit bet.
    loss_per_hour: float
