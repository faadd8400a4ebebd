"""A game reviewed against the system that its table was opened to practise."""

from collections import defaultdict
from typing import Self

from cutcard.core.actions import Action
from cutcard.core.game import View
from cutcard.spec.practice import Practice, PracticeReview
from cutcard.table.entries import Act, Entry
from cutcard.table.position import Position
from cutcard.table.records import Record
from cutcard.table.setup import Setup


def practice_at(setup: Setup) -> Practice | None:
    return setup.spec.study.practice(setup.rules, setup.options)


class PracticeLog:
    """Each person's own moves, if their table has a system. Those made for them are left out."""

    def __init__(self, setup: Setup) -> None:
        self._practice = practice_at(setup)
        self._moves: dict[int, list[tuple[View, Action]]] = defaultdict(list)

    @classmethod
    def of(cls, record: Record) -> Self:
        log = cls(record.setup)
        for before, entry, _ in record.replay():
            log.step(before, entry)
        return log

    def step(self, before: Position, entry: Entry) -> None:
        if self._practice and isinstance(entry, Act) and entry.type == "act":
            game, player = before.game, before.player(entry.seat)
            if not player.bot:
                move = game.view(entry.seat), game.check(entry.action, entry.seat)
                self._moves[player.since].append(move)

    def review(self, since: int) -> PracticeReview | None:
        """For the person who sat down at entry `since`."""
        return self._practice.review(self._moves[since]) if self._practice else None
