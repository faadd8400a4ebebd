"""What a player asks of a plan, and which bets that leaves to choose from."""

import math
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from cutcard.blackjack.counting.fields import (
    RAMP,
    SIT_OUT_BELOW,
    read_bankroll,
    read_bet_spread,
    read_unit,
)
from cutcard.blackjack.counting.ramp import Ramp
from cutcard.blackjack.rules.house_rules import MAX_BET, Rules
from cutcard.blackjack.trips.night import SPEED, USUAL_SPEED
from cutcard.core.checks import check_number
from cutcard.core.errors import InvalidError
from cutcard.core.text import quoted
from cutcard.reading.numbers import read_share
from cutcard.reading.options import Number, Option, Options, Whole

DEFAULT_SPREAD = 8


class BetLimits(NamedTuple):
    """The bets that a ramp may hold, in chips."""

    lowest: range  # What its lowest bet may be.
    highest: int
    spread: float


def _read_risk(value: object) -> float:
    risk = read_share(value, "the risk")
    if risk == 0:
        raise InvalidError("no bankroll makes the risk of ruin 0: choose a small one, such as 1%")
    if risk == 1:
        raise InvalidError("a risk of 100% sets no limit on the bets: choose a lower one, like 5%")
    if not 0 < risk < 1:
        raise InvalidError(
            f"the risk must be above 0 and below 100%, like 5% or 0.05, not {quoted(value)}"
        )
    return risk


_BANKROLL = Option(
    "All that you are prepared to lose.",
    read_bankroll,
    spelling="MONEY",
    common=True,
)
_RISK = Option(
    "The chance of ever losing it all.",
    _read_risk,
    label="Risk of ruin",
    spelling="SHARE",
    usual="5%",
    common=True,
)
SPREAD = Option(
    "The highest bet over the lowest, like 12 or 1-12.",
    read_bet_spread,
    usual=str(DEFAULT_SPREAD),
    common=True,
)
_CHIP = Option(
    "Every bet is a multiple of this.", Whole("the chip", 1, MAX_BET), label="Smallest chip"
)
_HOURS = Option("The length of a trip.", Number("the hours", 0.01, 10**6), label="Hours in a trip")
SIT_OUT = Option("Bet nothing at the counts where that is best.", label="Sit out poor counts")
_UNIT = Option(
    "Fix the lowest bet, which the plan otherwise chooses. With a ramp, it is one unit of that.",
    read_unit,
    label="Lowest bet",
)
_RAMP = replace(RAMP, meaning=f"{RAMP.meaning} It is priced as it stands.", common=False)


@dataclass(frozen=True)
class Goal(Options):
    """Amounts are money, and may be written as usual: `"$10,000"`, `"5%"`, `"1-12"`."""

    heading = "Bets and trip"

    bankroll: Annotated[float, _BANKROLL]
    risk: Annotated[float, _RISK] = 0.05
    spread: Annotated[float | None, SPREAD] = None
    chip: Annotated[int, _CHIP] = 5
    hours: Annotated[float, _HOURS] = 40
    rounds_per_hour: Annotated[float, SPEED] = USUAL_SPEED
    sit_out: Annotated[bool, SIT_OUT] = False
    sit_out_below: Annotated[int | None, SIT_OUT_BELOW] = None
    unit: Annotated[float | None, _UNIT] = None
    ramp: Annotated[Ramp | None, _RAMP] = None

    def limits(self, rules: Rules) -> BetLimits:
        """Refuses a spread, a chip or a unit that the table forbids."""
        least, most, chip = rules.min_bet, rules.max_bet, self.chip
        table = f"bets here are from {least:,} to {most:,}"
        if self.unit is not None:
            check_number("the unit, as a bet at this table,", self.unit, least, most)
        lowest = self.unit or least
        spread = min(DEFAULT_SPREAD, most / lowest) if self.spread is None else self.spread
        if lowest * spread > most * (1 + 1e-12):
            raise InvalidError(
                f"the table forbids a spread of {spread:g} on a bet of {lowest:,g}: {table}, "
                f"which allows a spread of {math.floor(100 * most / lowest) / 100:g}"
            )
        first, highest = math.ceil(lowest / chip), most // chip
        if first > highest:
            raise InvalidError(f"no bet can be made in chips of {chip:,}: {table}")
        if self.unit is not None and self.unit % chip:
            raise InvalidError(f"a unit of {self.unit:,g} cannot be made in chips of {chip:,}")
        return BetLimits(range(first, (first if self.unit else highest) + 1), highest, spread)
