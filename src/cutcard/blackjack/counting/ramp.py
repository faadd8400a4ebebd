"""A ramp of bets, and what it comes to in money. Every front reads a ramp here.

With a currency sign, as in `1:$25,3:$150`, its bets are money, and the first also holds below its
count. Bare numbers are units, and below the first count the bet is one unit.
"""

import copy
from collections.abc import Mapping

from cutcard.blackjack.counting.counts import MAX_COUNT
from cutcard.blackjack.counting.steps import read_steps, step_at, steps_text
from cutcard.blackjack.rules.house_rules import MAX_BET, Rules
from cutcard.core.checks import check_number
from cutcard.core.errors import InvalidError
from cutcard.reading.numbers import has_currency_sign, read_number

# The bet from each count up, lowest count first.
Ramp = Mapping[int, float]


class MoneyRamp(dict[int, float]):
    """A ramp that is known to be money. A plan's also knows where the plan bets nothing."""

    sit_out_below: int | None = None


class UnitRamp(dict[int, float]):
    """A ramp that is known to be in units, of this much money unless another unit is given."""

    unit: float = 1


def read_ramp(ramp: str | Ramp) -> Ramp:
    if isinstance(ramp, MoneyRamp | UnitRamp):
        known = copy.copy(ramp)
        known.clear()
        known.update(_read_bets(ramp))
        return known
    written = ramp.values() if isinstance(ramp, Mapping) else [ramp]
    return (MoneyRamp if any(map(has_currency_sign, written)) else dict)(_read_bets(ramp))


def unit_of(ramp: Ramp | None, unit: float | None, rules: Rules) -> float:
    return unit or (ramp.unit if isinstance(ramp, UnitRamp) else rules.min_bet)


def in_money(ramp: Ramp, unit: float | None, rules: Rules) -> MoneyRamp:
    """The bets that `--ramp` and `--unit` mean at this table.

    Units that come to a bet beyond the table's limits are moved to the limit. Money is refused.
    """
    if isinstance(ramp, MoneyRamp):
        for bet in filter(None, ramp.values()):
            check_number("a bet at this table", bet, rules.min_bet, rules.max_bet)
        return ramp
    if unit is None and not isinstance(ramp, UnitRamp):
        _refuse_if_unclear(ramp, rules.min_bet)
    first, unit = min(ramp, default=1), unit_of(ramp, unit, rules)
    steps = ramp if ramp.get(first) == 1 or first == -MAX_COUNT else {first - 1: 1, **ramp}
    return MoneyRamp(
        (count, units and min(max(round(units * unit, 6), rules.min_bet), rules.max_bet))
        for count, units in steps.items()
    )


def bet_at(ramp: Ramp, count: int, rules: Rules) -> float:
    """By a ramp in money. Without one the bet is the table minimum."""
    return step_at(ramp, count, next(iter(ramp.values()), rules.min_bet))


def money_text(ramp: Ramp) -> str:
    """Text that is read as these bets in money."""
    return steps_text(ramp).replace(":", ":$")


def _read_bets(ramp: str | Ramp) -> dict[int, float]:
    def read_bet(bet: object) -> float:
        return check_number("a bet", read_number(bet, "a bet"), 0, MAX_BET)

    return read_steps(ramp, "the ramp", "bet", read_bet)


def _refuse_if_unclear(ramp: Ramp, least: int) -> None:
    if least > 1 and min(filter(None, ramp.values()), default=0) >= least:
        raise InvalidError(
            f"at a table minimum of {least:,}, this ramp could be money or units: "
            f"write --ramp '{money_text(ramp)}' for money, "
            f"or --ramp {steps_text(ramp)} --unit {least} for units"
        )
