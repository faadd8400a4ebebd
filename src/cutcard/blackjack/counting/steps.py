"""What changes in steps as the count rises, such as a ramp of bets: `1:1,2:2,3:4`."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar

from cutcard.blackjack.counting.counts import read_whole_count
from cutcard.blackjack.rules.house_rules import MAX_BET, MAX_SEATS
from cutcard.core.checks import check_whole
from cutcard.core.errors import CutcardError, InvalidError, UnreadableError
from cutcard.core.text import quoted
from cutcard.reading.numbers import read_whole

MAX_BANKROLL = 1000 * MAX_BET

Value = TypeVar("Value", int, float)
# A comma parts two steps, unless it is in a number such as 1,000.
_BETWEEN_STEPS = re.compile(r"(?:[\s;]|,(?!\d{3}(?![\d:])))+")


def read_hands(hands: str | Mapping[int, int]) -> dict[int, int]:
    """How many hands are played from each count up."""

    def read_many(many: object) -> int:
        return check_whole("the hands", read_whole(many, "the hands"), 1, MAX_SEATS)

    return read_steps(hands, "the hands by count", "hands", read_many)


def step_at(steps: Mapping[int, Value], count: int, below: Value) -> Value:
    """The step that this count is on, or `below` if it is under the first."""
    return next((steps[low] for low in reversed(list(steps)) if low <= count), below)


def steps_text(steps: Mapping[int, float]) -> str:
    return ",".join(f"{count}:{value:.12g}" for count, value in steps.items())


def read_steps(
    given: object, name: str, what: str, read: Callable[[object], Value]
) -> dict[int, Value]:
    steps: dict[int, Value] = {}
    try:
        for low, value in given.items() if isinstance(given, Mapping) else _pairs(str(given), what):
            count = read_whole_count(low)
            if count in steps:
                raise InvalidError(f"the count {count} is given twice")
            steps[count] = read(value)
    except CutcardError as error:
        raise type(error)(f"{name} {quoted(given)}: {error}") from error
    return dict(sorted(steps.items()))


def _pairs(text: str, what: str) -> Iterator[list[str]]:
    for step in _BETWEEN_STEPS.split(re.sub(r"\s*+:\s*+", ":", text).strip(" ,;")):
        if step.count(":") != 1:
            raise UnreadableError(f"{quoted(step)} is not count:{what}, as in 2:2,4:3")
        yield step.split(":")
