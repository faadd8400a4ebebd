"""Running a lesson, for both fronts. A place in a lesson is the right answers that led to it."""

from collections.abc import Sequence
from dataclasses import dataclass

from cutcard.core.checks import check_choice
from cutcard.core.errors import InvalidError
from cutcard.spec.drills import Question, Verdict
from cutcard.spec.lessons import Lesson, Step
from cutcard.store.lessons import finish_lesson, finished_lessons
from cutcard.store.store import Store
from cutcard.table.games import GAMES


@dataclass(frozen=True)
class ListedLesson:
    """`recap` is what it teaches, in a sentence or two."""

    game: str
    number: int
    name: str
    title: str
    recap: str
    is_finished: bool


@dataclass(frozen=True)
class ShownStep:
    """`advice` is the coach's. A step that `is_read` takes any answer, and does not mark it."""

    text: str
    advice: str
    grid: tuple[tuple[str, ...], ...]
    question: Question
    is_read: bool


def list_lessons(store: Store, owner: str) -> list[ListedLesson]:
    finished = finished_lessons(store, owner)
    return [
        ListedLesson(game, number, one.name, one.title, one.recap, (game, one.name) in finished)
        for game, spec in GAMES.items()
        for number, one in enumerate(spec.study.lessons, 1)
    ]


class LessonRun:
    """One player at one lesson."""

    def __init__(self, store: Store, owner: str, game: str, lesson: str) -> None:
        check_choice("the game", game, GAMES)
        self._store, self._owner, self._spec = store, owner, GAMES[game]
        lessons = {one.name: one for one in self._spec.study.lessons}
        check_choice("the lesson", lesson, lessons)
        self._lesson: Lesson = lessons[lesson]

    def step(self, answers: Sequence[str]) -> ShownStep | None:
        """The one that follows these answers. None at the end."""
        if (step := self._after(answers)) is None:
            return None
        advice = self._spec.study.advise(step.question.view)[0].summary if step.is_guided else ""
        return ShownStep(step.text, advice, step.grid, step.question, step.mark is None)

    def answer(self, answers: Sequence[str], answer: str) -> Verdict:
        """The last right answer finishes the lesson. One that cannot be read raises."""
        if (step := self._after(answers)) is None:
            raise InvalidError("this lesson has no more steps")
        verdict = step.mark(answer) if step.mark else Verdict(True, "")
        if verdict.right and self._after([*answers, answer]) is None:
            finish_lesson(self._store, self._owner, self._spec.name, self._lesson.name)
        return verdict

    def _after(self, answers: Sequence[str]) -> Step | None:
        script = self._lesson.script()
        try:
            step = next(script)
            for answer in answers:
                step = script.send(answer)
        except StopIteration:
            return None
        return step
