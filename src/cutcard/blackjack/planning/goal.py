"""What a player asks of a plan, and which bets that leaves to choose from."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from cutcard.blackjack.counting.counts import read_whole_count
from cutcard.blackjack.counting.steps import MAX_BANKROLL, Ramp, read_ramp
from cutcard.blackjack.rules.house_rules import MAX_BET, Rules
from cutcard.core.checks import check_flag, check_number, check_whole
from cutcard.core.errors import InvalidError
from cutcard.core.text import quoted
from cutcard.reading.numbers import read_number, read_share, read_spread, read_whole

DEFAULT_SPREAD = 8
_MOST_HOURS, _MOST_ROUNDS_PER_HOUR = 10**6, 10**4


class Limits(NamedTuple):
    """The bets that a ramp may hold, in chips."""

    lowest: range  # What its lowest bet may be.
    highest: int
    spread: float


@dataclass(frozen=True)
class Goal:
    """Amounts are money, and may be written as players write them: `"$10,000"`, `"5%"`, `"1-12"`.

    With `sit_out`, the plan chooses the counts to sit out. A `unit` fixes the lowest bet. A `ramp`,
    in units as `simulate` takes it, is priced as it stands.
    """

    bankroll: float
    risk: float = 0.05
    spread: float | None = None
    chip: int = 5
    hours: float = 40
    rounds_per_hour: float = 100
    sit_out: bool = False
    sit_out_below: int | None = None
    unit: float | None = None
    ramp: Ramp | None = None

    def __post_init__(self) -> None:
        checked: dict[str, object] = {
            "bankroll": _number("the bankroll", self.bankroll, 1, MAX_BANKROLL),
            "risk": _read_risk(self.risk),
            "chip": check_whole("the chip", read_whole(self.chip, "the chip"), 1, MAX_BET),
            "hours": _number("the hours", self.hours, 0.01, _MOST_HOURS),
            "rounds_per_hour": _number(
                "the rounds per hour", self.rounds_per_hour, 1, _MOST_ROUNDS_PER_HOUR
            ),
            "sit_out": check_flag("sit_out", self.sit_out),
        }
        if self.spread is not None:
            checked["spread"] = read_checked_spread(self.spread)
        if self.sit_out_below is not None:
            name = "the count to sit out below"
            checked["sit_out_below"] = read_whole_count(self.sit_out_below, name)
        if self.unit is not None:
            checked["unit"] = _number("the unit", self.unit, 1, MAX_BET)
        if self.ramp is not None:
            checked["ramp"] = read_ramp(self.ramp)
        for name, value in checked.items():
            object.__setattr__(self, name, value)

    def limits(self, rules: Rules) -> Limits:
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
        if self.ramp is None and first > highest:
            raise InvalidError(f"no bet can be made in chips of {chip:,}: {table}")
        if self.ramp is None and self.unit is not None and self.unit % chip:
            raise InvalidError(f"a unit of {self.unit:,g} cannot be made in chips of {chip:,}")
        return Limits(range(first, (first if self.unit else highest) + 1), highest, spread)


def read_checked_spread(spread: object) -> float:
    return check_number("the spread", read_spread(spread, "the spread"), 1, MAX_BET)


def _number(name: str, value: object, least: float, most: float) -> float:
    return check_number(name, read_number(value, name), least, most)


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
