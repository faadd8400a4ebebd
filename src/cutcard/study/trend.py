"""Whether a player is getting better, claimed only when chance is no likely explanation."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import sqrt
from typing import Literal

from cutcard.study.grading.totals import Stretch, joined

# With fewer decisions than this in either half, a few blunders would decide the matter.
FEWEST_DECISIONS = 100
# So many standard errors. A player who is not changing exceeds it about once in 100 looks.
CLEAR = 2.58

Direction = Literal["improving", "worsening", "no clear change", "too early to tell"]


@dataclass(frozen=True)
class Trend:
    """The cost per decision in the `earlier` and the `later` half of the play."""

    direction: Direction
    earlier: float | None = None
    later: float | None = None


def trend_in(stretches: Sequence[Stretch]) -> Trend:
    """By Welch's test of the two halves, which are parted between stretches."""
    so_far = list(accumulate(one.decisions for one in stretches))
    middle = min(range(len(so_far)), key=lambda n: abs(2 * so_far[n] - so_far[-1]), default=0) + 1
    halves = joined(stretches[:middle]), joined(stretches[middle:])
    if min(half.decisions for half in halves) < FEWEST_DECISIONS:
        return Trend("too early to tell")
    earlier, later = (half.cost / half.decisions for half in halves)
    if abs(later - earlier) <= CLEAR * sqrt(sum(standard_error(half) ** 2 for half in halves)):
        return Trend("no clear change", earlier, later)
    return Trend("improving" if later < earlier else "worsening", earlier, later)


def standard_error(play: Stretch) -> float:
    """Of the cost per decision. It needs two decisions or more."""
    spread = max(0.0, play.squares - play.cost**2 / play.decisions) / (play.decisions - 1)
    return sqrt(spread / play.decisions)
