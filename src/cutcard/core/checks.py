"""Checks on the plain values that callers pass in."""

from collections.abc import Collection, Hashable, Sequence
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from numbers import Integral, Real

from cutcard.core.errors import InvalidError
from cutcard.core.text import listed, quoted


def check_whole(name: str, value: object, least: int, most: int) -> int:
    """Return the value as a plain `int`, whatever kind of integer it was."""
    if isinstance(value, int | Integral) and not isinstance(value, bool):
        whole = int(value)
        if least <= whole <= most:
            return whole
    allowed = f"a whole number from {least:,} to {most:,}" if least != most else f"{least:,}"
    raise InvalidError(f"{name} must be {allowed}, not {quoted(value)}")


def check_number(name: str, value: object, least: float, most: float) -> float:
    """Return the value as a plain `int` or `float`, whatever kind of number it was."""
    if isinstance(value, Real | Decimal) and not isinstance(value, bool):
        with suppress(OverflowError, ValueError):
            # By way of its text, a float32's 1.2 stays 1.2 and does not become 1.2000000477.
            number = int(value) if isinstance(value, Integral) else float(Fraction(str(value)))
            if least <= number <= most:
                return number
    raise InvalidError(f"{name} must be a number from {least} to {most}, not {quoted(value)}")


def check_choice(name: str, value: object, choices: Collection[object]) -> None:
    if not isinstance(value, Hashable) or value not in tuple(choices):
        raise InvalidError(f"{name} must be {listed(choices, 'or')}, not {quoted(value)}")


def check_flag(name: str, value: object) -> bool:
    """Return the value as a plain `bool`."""
    if not isinstance(value, Hashable) or value not in (True, False):
        raise InvalidError(f"{name} must be true or false, not {quoted(value)}")
    return bool(value)


def check_type(name: str, value: object, kind: type) -> None:
    if not isinstance(value, kind):
        raise InvalidError(f"{name} must be a {kind.__name__}, not {quoted(value)}")


def is_list(value: object) -> bool:
    """Whether this is a list, a tuple or the like, or a NumPy array of one dimension."""
    return isinstance(value, Sequence) or getattr(value, "ndim", None) == 1
