"""When a player's mistakes come back. A topic is one thing to learn, as its game defines that."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any

from cutcard.spec.drills import MistakeDrill
from cutcard.spec.grading import ERRORS
from cutcard.store.drills import TopicStanding
from cutcard.store.grades import Lapse

DAY = 24 * 60 * 60
# A day ends this much early, so that whoever drilled last night may drill this afternoon.
EARLY = DAY / 4
# The days until a topic returns, after each right answer in a row. One more, and it is learnt.
GAPS = (0, 1, 3, 7, 14, 30)
NEW_A_DAY = 10
NEW_A_DAY_IN_A_LEAK = 3


@dataclass(frozen=True)
class Topic:
    """Its `errors` are the latest first. It has no `standing` until it has been asked."""

    name: str
    errors: tuple[Lapse, ...]
    standing: TopicStanding | None

    @property
    def leak(self) -> str:
        return self.errors[0].leak

    @property
    def asked(self) -> int:
        return self.standing.asked if self.standing else 0

    @property
    def step(self) -> int:
        """To make the mistake again in play is to start again."""
        standing = self.standing
        return standing.step if standing and len(self.errors) <= standing.errors else 0

    @property
    def is_learnt(self) -> bool:
        return self.step > len(GAPS)

    def is_due(self, now: float) -> bool:
        if self.standing is None or self.step == 0:
            return True
        return not self.is_learnt and self.standing.due <= now

    def days_to_wait(self, now: float) -> int:
        return ceil((self.standing.due - now) / DAY) if self.standing and self.step else 0

    def after_answer(self, is_right: bool, now: float) -> TopicStanding:
        """A right answer ahead of its time moves nothing on."""
        step, due = self.step, self.standing.due if self.standing else now
        if not is_right:
            step, due = 0, now
        elif self.is_due(now):
            days = GAPS[min(step, len(GAPS) - 1)]
            step, due = step + 1, now + max(0, days * DAY - EARLY)
        begun = self.standing.begun if self.standing else now
        return TopicStanding(len(self.errors), self.asked + 1, step, begun, now, due)


def topics_in(
    lapses: Sequence[Lapse], drill: MistakeDrill[Any], schedule: Mapping[str, TopicStanding]
) -> list[Topic]:
    """In the order of their leaks, and within a leak the costliest first."""
    costs: dict[str, float] = {}
    errors: dict[str, list[Lapse]] = {}
    for one in lapses:
        costs[one.leak] = costs.get(one.leak, 0) + one.cost
        if one.grade in ERRORS:
            errors.setdefault(drill.topic(one.leak, one.situation), []).append(one)
    topics = [Topic(name, tuple(made), schedule.get(name)) for name, made in errors.items()]
    return sorted(
        topics, key=lambda one: (-costs[one.leak], one.leak, -sum(e.cost for e in one.errors))
    )


def due_now(topics: Sequence[Topic], now: float) -> list[Topic]:
    """In the order to ask them. Leaks take turns, and what was just asked goes to the back."""
    begun = Counter(one.leak for one in topics if one.standing and _today(one.standing.begun, now))
    room, taken = NEW_A_DAY - begun.total(), Counter[str]()
    queue = []
    for topic in topics:
        if topic.standing is None:
            if room <= 0 or begun[topic.leak] >= NEW_A_DAY_IN_A_LEAK:
                continue
            room -= 1
            begun[topic.leak] += 1
        answered = last_answered(topic) if _today(last_answered(topic), now) else 0
        if topic.is_due(now):
            queue.append((answered, taken[topic.leak], topic))
        taken[topic.leak] += bool(answered) or topic.is_due(now)
    return [topic for *_, topic in sorted(queue, key=lambda entry: entry[:2])]


def days_until_due(topics: Sequence[Topic], now: float) -> int | None:
    """For when nothing is due now. None if everything is learnt."""
    waits = [one.days_to_wait(now) if one.standing else 1 for one in topics if not one.is_learnt]
    return min(waits, default=None)


def last_answered(topic: Topic) -> float:
    return topic.standing.answered if topic.standing else 0


def _today(time: float, now: float) -> bool:
    return now - time < DAY - EARLY
