"""A game reviewed against the system that its table was opened to practise."""

from collections.abc import Iterator

from cutcard.core.actions import Action
from cutcard.core.game import View
from cutcard.spec.practice import Practice, PracticeReview
from cutcard.table.entries import Act
from cutcard.table.records import Record
from cutcard.table.setup import Setup


def practice_at(setup: Setup) -> Practice | None:
    return setup.spec.study.practice(setup.rules, setup.options)


def review_practice(record: Record, since: int) -> PracticeReview | None:
    """For the person who sat down at entry `since`. None where the table has no system."""
    practice = practice_at(record.setup)
    return practice.review(_moves(record, since)) if practice else None


def _moves(record: Record, since: int) -> Iterator[tuple[View, Action]]:
    """Moves that the table made for an absent player are left out."""
    for before, entry, _ in record.replay():
        if not isinstance(entry, Act) or entry.type != "act":
            continue
        if before.player(entry.seat).since == since:
            yield before.game.view(entry.seat), before.game.check(entry.action, entry.seat)
