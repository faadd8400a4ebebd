"""Betting progressions: what each asks for after a round that is won or lost."""

import re
from typing import NamedTuple

from cutcard.core.errors import InvalidError
from cutcard.core.text import quoted

FLAT, MARTINGALE, PAROLI = NAMES = ("flat", "martingale", "paroli")
_LONGEST_LIST, _MOST_BETS = 12, 100
_PAROLI_WINS = 3


class Ladder(NamedTuple):
    """The bet that is asked at each *rung*, and the rung that a win or a loss leads to."""

    bets: list[int]
    after_win: list[int]
    after_loss: list[int]
    # A win leads to twice the bet that was made, even if that was less than the rung asked.
    lets_it_ride: bool = False


def read_progression(value: object) -> str:
    """Its name, or its list as `1-3-2-6`."""
    text = "-".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    text = text.strip().lower()
    if text in NAMES:
        return text
    steps = re.split(r"\s*[-–,\s]\s*", text, maxsplit=_LONGEST_LIST)
    if len(steps) < 2 or not re.fullmatch(r"[0-9]+(\s*[-–,\s]\s*[0-9]+)+", text):
        raise InvalidError(
            f"the progression {quoted(value)} cannot be read: "
            f"give {', '.join(NAMES)} or a list of whole bets like 1-3-2-6"
        )
    if len(steps) > _LONGEST_LIST:
        raise InvalidError(f"the progression is too long: the limit is {_LONGEST_LIST} bets")
    if not all(1 <= float(step) <= _MOST_BETS for step in steps):
        raise InvalidError(f"each step of the progression must be from 1 to {_MOST_BETS} bets")
    return "-".join(str(int(float(step))) for step in steps)


def ladder_of(progression: str, bet: int, most: int) -> Ladder:
    """No rung asks for more than `most`."""
    if progression == MARTINGALE:
        bets = [min(bet << rung, most) for rung in range(((most - 1) // bet).bit_length() + 1)]
        return Ladder(bets, [0] * len(bets), [*range(1, len(bets)), len(bets) - 1])
    named = {FLAT: [1], PAROLI: [1 << wins for wins in range(_PAROLI_WINS)]}
    steps = named.get(progression) or list(map(int, progression.split("-")))
    bets = [min(bet * step, most) for step in steps]
    return Ladder(bets, [*range(1, len(bets)), 0], [0] * len(bets), progression == PAROLI)
