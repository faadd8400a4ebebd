"""What a test needs to take a lesson: a wrong answer and a right one for each step."""

from functools import cache
from typing import NamedTuple

from cutcard.spec.lessons import Step
from cutcard.table.games import GAMES

LESSONS = [(game, one.name) for game, spec in GAMES.items() for one in spec.study.lessons]
_NUMBERS = [str(number) for number in range(30)]


class Attempt(NamedTuple):
    """`wrong` is None where every answer is right."""

    step: Step
    wrong: str | None
    right: str


@cache
def attempts(game, name):
    """They are found by trying answers, since no lesson holds its own."""
    script = next(one for one in GAMES[game].study.lessons if one.name == name).script()
    found, step = [], next(script)
    while True:
        found.append(_attempt(step))
        try:
            step = script.send(found[-1].right)
        except StopIteration:
            return found


def _attempt(step):
    if step.mark is None:
        return Attempt(step, None, "")
    by_mark = {}
    for answer in step.question.legal or _NUMBERS:
        by_mark.setdefault(step.mark(answer).right, answer)
        if len(by_mark) == 2:
            break
    return Attempt(step, by_mark.get(False), by_mark[True])
