"""What `trip` finds. Nothing here loads the solver."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any

from cutcard.core.columns import Column, html_table
from cutcard.core.voice import chips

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

    def columns(self) -> list[Column]:
        """The figures, beside those of flat bets if there is a progression."""
        trips = [self] if self.flat is None else [self, self.flat]
        each = [trip._figures() for trip in trips]
        never = {how_often(0)}
        labels = [label for label in each[0] if {figures[label] for figures in each} != never]
        return [
            ("", "", labels),
            *(
                (trip.progression, ">", [figures[label] for label in labels])
                for trip, figures in zip(trips, each, strict=True)
            ),
        ]

    def _figures(self) -> dict[str, str]:
        wins = {share: chips(win, signed=True) for share, win in self.percentiles.items()}
        return {
            "End ahead": how_often(self.ahead),
            "Reach the goal": how_often(self.goal),
            "Leave at the stop-loss": how_often(self.stopped),
            "Go broke": how_often(self.broke),
            "Play to the end": how_often(self.lasts),
            "Rounds played (median)": f"{self.median_rounds:,}",
            "Bet in all (mean)": f"{self.wagered:,.2f}",
            "Result (mean)": f"{self.mean:+,.2f}",
            "A bad trip (1 in 20)": wins[5],
            "A poor trip (1 in 4)": wins[25],
            "A middling trip": wins[50],
            "A good trip (1 in 4)": wins[75],
            "A great trip (1 in 20)": wins[95],
        }

    def _repr_html_(self) -> str:
        return html_table(self.columns(), f"{self.summary} {self.comparison or ''}".strip())


def how_often(chance: float) -> str:
    """A chance that is only close to nothing or to certainty says so."""
    if 0 < chance < 0.001:
        return "under 0.1%"
    return "over 99.9%" if 0.999 < chance < 1 - 1e-9 else f"{chance:.1%}"
