"""What `plan` and `compare` find. docs/planning.md defines each figure."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from cutcard.blackjack.counting.ramp import Ramp
from cutcard.blackjack.counting.system import System
from cutcard.blackjack.planning.walk import Walk
from cutcard.blackjack.rules.house_rules import Rules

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
