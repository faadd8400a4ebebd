"""What a run found. docs/reference/simulation.md defines each figure."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from cutcard.blackjack.counting.ramp import Ramp


@dataclass(frozen=True)
class Band:
    """The rounds dealt at counts from `low` to `high`, where None is no bound."""

    low: int | None
    high: int | None
    bet: float
    frequency: float
    frequency_stderr: float | None
    edge: float
    edge_stderr: float | None
    variance: float
    hands: int
    entered: float  # The share of these rounds that come after entering the shoe.


@dataclass(frozen=True)
class Figures:
    """What a way of betting makes. A round is all your hands together, and None is undefined."""

    ev: float
    stderr: float
    variance: float
    average_bet: float
    ev_per_unit: float | None
    flat_ev_per_unit: float
    win_per_100: float
    n0: float | None
    score: float | None
    risk_of_ruin: float | None
    stderrs: Mapping[str, float | None]


@dataclass(frozen=True)
class Result(Figures):
    """`proposed` is what the proposed `ramp` makes, and `warning` says when that is no good."""

    rounds: int
    seed: int
    seats: int
    unit: float
    bankroll: float | None
    count: str | None
    by_count: tuple[Band, ...]
    ramp: Ramp | None
    proposed: Figures | None
    warning: str | None

    def as_dict(self) -> dict[str, Any]:
        """The keys that `simulate --json` prints."""
        return asdict(self) | {"by_count": list(map(asdict, self.by_count)), "ramp": self.ramp}
