"""What `trip` finds. Nothing here loads the solver."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any

# The money through a trip is given at these percentiles, after each of so many even steps.
SHARES, STEPS = (0.05, 0.25, 0.5, 0.75, 0.95), 24


@dataclass(frozen=True)
class Checkpoint:
    """The wins at a trip's five percentiles, after so many rounds."""

    rounds: int
    wins: tuple[float, ...]


@dataclass(frozen=True)
class ResultRange:
    """The chance of ending with a win above `low`, and up to `high`."""

    low: float
    high: float
    chance: float


@dataclass(frozen=True)
class Trip:
    """`broke`, `goal`, `stopped`, `ahead` and `lasts` are chances. Amounts are money.

    `mean` is the mean win, `wagered` the mean of all first bets, and `ev` the one over the other.
    `flat` is the same trip without its progression.
    """

    summary: str
    broke: float
    goal: float
    stopped: float
    ahead: float
    lasts: float
    mean: float
    wagered: float
    ev: float
    percentiles: dict[int, float]
    median_rounds: int
    results: tuple[ResultRange, ...]
    course: tuple[Checkpoint, ...]
    bankroll: float
    bet: int
    rounds: int
    rounds_per_hour: float
    progression: str
    approximate: bool
    flat: Trip | None
    comparison: str | None

    def as_dict(self) -> dict[str, Any]:
        """The keys that `trip --json` prints."""
        return asdict(self)
