"""What a lesson is made of. Each game supplies its own."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import NamedTuple

from cutcard.spec.drills import Question, Verdict


@dataclass(frozen=True)
class Step:
    """`text` teaches, and `mark` judges an answer by the rules. Without one, it is only read.

    The question always has a view. `grid` is a table to read, with its headings first.
    With `is_guided`, the player is told what the coach would do.
    """

    text: str
    question: Question
    mark: Callable[[str], Verdict] | None
    grid: tuple[tuple[str, ...], ...] = ()
    is_guided: bool = False


# It yields each step, and is sent the right answer that was given. It must deal the same cards
# every time, since it is run again from its start for each answer.
Script = Generator[Step, str, None]


class Lesson(NamedTuple):
    """The store knows a lesson by its `name`. `recap` is said at its end."""

    name: str
    title: str
    script: Callable[[], Script]
    recap: str
