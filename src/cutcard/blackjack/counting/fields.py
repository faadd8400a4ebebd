"""The options that describe a counter's system. Nothing here loads the solver."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from cutcard.blackjack.charts.chart import Chart
from cutcard.blackjack.counting.counter import Habits
from cutcard.blackjack.counting.counts import COUNTS, USUAL_COUNT, CountLike, read_whole_count
from cutcard.blackjack.counting.ramp import Ramp, read_ramp
from cutcard.blackjack.counting.seating import Seating
from cutcard.blackjack.counting.steps import MAX_BANKROLL
from cutcard.blackjack.rules.house_rules import MAX_BET
from cutcard.reading.numbers import read_spread
from cutcard.reading.options import Number, Option, Options

# A table deals its player one hand, and seats the others itself.
OF_THE_TABLE = ("seats", "hands", "others")

COUNT = Option(
    f"{', '.join(COUNTS)}, or ten tags for A, 2 … 9 and T.",
    menu={name: count.name for name, count in COUNTS.items()},
    spelling="NAME|TAGS",
    usual=USUAL_COUNT,
    json=list[float],
    common=True,
)
_INDICES = Option(
    "illustrious-18, fab-4, derived, or your own plays, as `indices` writes them.",
    label="Index plays",
    menu={
        "": "None",
        "illustrious-18": "Illustrious 18",
        "illustrious-18,fab-4": "With the Fab 4",
        "derived": "All worth knowing",
    },
    spelling="NAME|FILE",
    json=list[dict[str, Any]],
    common=True,
)
_CHART = Option(
    "basic, hit-below-16, mimic-dealer, or a file like `chart --out` writes.", spelling="NAME|FILE"
)
SIT_OUT_BELOW = Option(
    "Bet nothing below this count.",
    partial(read_whole_count, name="the count to sit out below"),
    spelling="COUNT",
)
RAMP = Option(
    "Your bet from each count up: in units like 1:1,2:2,3:4, or in money like '1:$25,3:$150'.",
    read_ramp,
    spelling="COUNT:BET,…",
    common=True,
)
read_bankroll = Number("the bankroll", 1, MAX_BANKROLL)
read_unit = Number("the unit", 0.01, MAX_BET)
_UNIT = Option("One unit of the ramp.", read_unit, spelling="MONEY", usual="the table minimum")
read_bet_spread = Number("the spread", 1, MAX_BET, read_spread)


@dataclass(frozen=True, kw_only=True)
class PlayOptions(Habits):
    """How a counter plays a hand. `make_system` reads these three under the table's rules."""

    count: Annotated[CountLike | None, COUNT] = None
    indices: Annotated[Iterable[Any] | str | Path | None, _INDICES] = None
    chart: Annotated[Chart | str | Path, _CHART] = "basic"


@dataclass(frozen=True, kw_only=True)
class SystemOptions(Seating, PlayOptions):
    """All of a system but its bets."""

    heading = Habits.heading

    sit_out_below: Annotated[int | None, SIT_OUT_BELOW] = None


@dataclass(frozen=True, kw_only=True)
class Bets(Options):
    heading = "Bets"

    ramp: Annotated[Ramp | None, RAMP] = None
    unit: Annotated[float | None, _UNIT] = None
