"""One player at one drill: what to ask next, and the keeping of each answer. Both fronts use it.

The drill on a game's own mistakes has that game's name.
"""

import time
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace

from cutcard.core.checks import check_choice
from cutcard.core.errors import InvalidError
from cutcard.core.text import counted, quoted
from cutcard.spec.drills import Exercise, Question, Verdict
from cutcard.spec.game import AnySpec
from cutcard.store.drills import DrillStore, DrillTally
from cutcard.store.grades import GradeStore, Lapse
from cutcard.store.store import Store
from cutcard.study.drills import schedule, seeded
from cutcard.study.drills.mistakes import like_exercise, own_exercise
from cutcard.study.drills.schedule import Topic
from cutcard.study.grading.decisions import Decision, StoredDecision
from cutcard.study.grading.rounds import rules_from_json
from cutcard.table.games import GAMES


@dataclass(frozen=True)
class Ticket:
    """Names a question, so that it can be made again when its answer comes.

    A mistake is named by its `leak` and `situation`, which outlast a regrading. Its `seed` is how
    often its topic has been asked.
    """

    seed: int
    leak: str = ""
    situation: str = ""
    is_alike: bool = False


@dataclass(frozen=True)
class Posed:
    """`origin` says in a few words why it is asked, if there is a reason."""

    ticket: Ticket
    question: Question
    origin: str = ""


@dataclass(frozen=True)
class DrillFigures:
    """Of the questions `to_revisit`, some are `due` now. Only mistakes are counted as `learnt`."""

    asked: int
    right: int
    streak: int
    to_revisit: int
    due: int
    learnt: int | None = None


class Session(ABC):
    def __init__(self, store: Store, owner: str, drill: str) -> None:
        self.drill = drill
        self._rows = DrillStore(store, owner)

    @abstractmethod
    def next(self) -> Posed | str:
        """The next question, or a sentence to say why there is none."""

    @abstractmethod
    def answer(self, ticket: Ticket, answer: str) -> Verdict:
        """Marks it and keeps the result. An answer that cannot be read raises, and is not kept."""

    @abstractmethod
    def figures(self) -> DrillFigures: ...

    @property
    def spec(self) -> AnySpec:
        return GAMES.get(self.drill) or seeded.games_by_drill()[self.drill]

    def reset(self) -> None:
        self._rows.forget(self.drill)

    def carry_over(self, name: str, saved: DrillTally) -> None:
        """Add what a browser had saved. Given the same `name` again, it adds nothing."""
        named = replace(saved, carried=(name,))
        self._rows.change_tally(
            self.drill, lambda tally: tally if name in tally.carried else tally.plus(named)
        )


def drill_names() -> list[str]:
    return [name for game, spec in GAMES.items() for name in (game, *spec.study.drills)]


def open_session(
    store: Store, owner: str, drill: str, house_rules: Mapping[str, object], leak: str = ""
) -> Session:
    """With a `leak`, only mistakes of that kind are asked, whether or not they are due."""
    check_choice("the drill", drill, drill_names())
    if drill in GAMES:
        return _Mistakes(store, owner, drill, leak)
    if leak:
        raise InvalidError(f"a leak is drilled from your own mistakes, and not by {drill}")
    return _Seeded(store, owner, drill, house_rules)


class _Seeded(Session):
    def __init__(self, store: Store, owner: str, drill: str, rules: Mapping[str, object]) -> None:
        super().__init__(store, owner, drill)
        self._rules = rules

    def next(self) -> Posed:
        seed, is_again = seeded.next_seed(self._rows.tally(self.drill))
        question = seeded.exercise(self.drill, seed, self._rules).question
        return Posed(Ticket(seed), question, "missed before" if is_again else "")

    def answer(self, ticket: Ticket, answer: str) -> Verdict:
        verdict = seeded.exercise(self.drill, ticket.seed, self._rules).mark(answer)
        self._rows.change_tally(
            self.drill, lambda tally: seeded.after_answer(tally, ticket.seed, verdict.right)
        )
        return verdict

    def figures(self) -> DrillFigures:
        tally = self._rows.tally(self.drill)
        due = sum(one.due <= tally.asked for one in tally.missed)
        return DrillFigures(tally.asked, tally.right, tally.streak, len(tally.missed), due)


class _Mistakes(Session):
    """It reads the stored grades, so the caller brings those up to date first."""

    def __init__(self, store: Store, owner: str, game: str, leak: str) -> None:
        super().__init__(store, owner, game)
        self._grades, self._owner, self._leak = GradeStore(store), owner, leak
        self._lapses: list[Lapse] | None = None

    def next(self) -> Posed | str:
        topics, now = self._topics(), time.time()
        queue = schedule.due_now(topics, now)
        if self._leak:
            queue = sorted(topics, key=schedule.last_answered)
        if not queue:
            return self._why_none(topics, now)
        topic = queue[0]
        # The player's own positions and others like them take turns.
        turn = topic.step if topic.is_due(now) else topic.asked
        lapse = topic.errors[turn // 2 % len(topic.errors)]
        ticket = Ticket(topic.asked, lapse.leak, lapse.situation)
        mistake = self._mistake(ticket)
        if turn % 2 and (alike := like_exercise(mistake, ticket.seed)):
            return Posed(replace(ticket, is_alike=True), alike.question, "like one you missed")
        return Posed(ticket, own_exercise(mistake).question, "from your game")

    def answer(self, ticket: Ticket, answer: str) -> Verdict:
        verdict, now = self._exercise(ticket).mark(answer), time.time()
        topic = self._topic(ticket)
        # The same answer may be sent twice, or from two devices.
        if ticket.seed == topic.asked:
            topic = replace(topic, standing=(standing := topic.after_answer(verdict.right, now)))
            if self._rows.reschedule(self.drill, topic.name, standing):
                self._rows.change_tally(self.drill, lambda t: seeded.counted_in(t, verdict.right))
        days = topic.days_to_wait(now)
        when = "today" if days < 1 else _in_days(days)
        then = "You have learnt it." if topic.is_learnt else f"It comes back {when}."
        return replace(verdict, explanation=f"{verdict.explanation} {then}")

    def figures(self) -> DrillFigures:
        tally, topics = self._rows.tally(self.drill), self._topics()
        learnt, due = sum(one.is_learnt for one in topics), schedule.due_now(topics, time.time())
        left = len(topics) - learnt
        return DrillFigures(tally.asked, tally.right, tally.streak, left, len(due), learnt)

    def reset(self) -> None:
        """For one leak, only its schedule. The tally is of the whole game's answers."""
        if self._leak:
            self._rows.forget_topics(self.drill, [topic.name for topic in self._topics()])
        else:
            super().reset()

    def _topics(self) -> list[Topic]:
        if self._lapses is None:
            self._lapses = self._grades.lapses(self._owner, self.drill)
        lapses = [one for one in self._lapses if self._leak.lower() in ("", one.leak.lower())]
        return schedule.topics_in(
            lapses, self.spec.study.mistake_drill, self._rows.schedule(self.drill)
        )

    def _topic(self, ticket: Ticket) -> Topic:
        name = self.spec.study.mistake_drill.topic(ticket.leak, ticket.situation)
        for topic in self._topics():
            if topic.name == name and any(e.situation == ticket.situation for e in topic.errors):
                return topic
        raise InvalidError("that position is no longer among your mistakes")

    def _mistake(self, ticket: Ticket) -> Decision:
        while True:
            errors = self._topic(ticket).errors
            lapse = next(one for one in errors if one.situation == ticket.situation)
            if found := self._grades.decision(self._owner, lapse):
                return StoredDecision(rules_from_json(self.drill, found[0]), found[1])
            self._lapses = None  # Its game has just been graded again.

    def _exercise(self, ticket: Ticket) -> Exercise:
        mistake = self._mistake(ticket)
        return (ticket.is_alike and like_exercise(mistake, ticket.seed)) or own_exercise(mistake)

    def _why_none(self, topics: list[Topic], now: float) -> str:
        title = self.spec.title
        if self._leak:
            return f"You have no {title} leak called {quoted(self._leak)}."
        if not topics:
            return f"You have no {title} mistakes yet. Those that you make in play will come here."
        if (days := schedule.days_until_due(topics, now)) is None:
            return f"You have learnt from every {title} mistake so far."
        return f"That is all of your {title} mistakes for today. More are due {_in_days(days)}."


def _in_days(days: int) -> str:
    return "tomorrow" if days == 1 else f"in {counted(days, 'day')}"
