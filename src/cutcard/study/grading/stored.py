"""Grading stored games a little at a time. Each run takes up where the last one stopped."""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cutcard.core.errors import CutcardError
from cutcard.core.text import listed
from cutcard.store.grades import Backlog, GradeStore, Head, RoundRows
from cutcard.store.store import DamagedGameError, Stay, Store, UnknownGameError
from cutcard.study.grading.fold import Follower
from cutcard.study.grading.real_games import regrade_real_games
from cutcard.study.grading.rerun import engine_figures
from cutcard.study.grading.rounds import Review, as_rows, from_rows, rules_to_json
from cutcard.study.grading.totals import Totals, add_to
from cutcard.table.games import GAMES
from cutcard.table.position import Position
from cutcard.table.setup import Setup

# Told how many entries are graded, and of how many. It may raise, and no work is lost.
Tell = Callable[[int, int], None]

# Work is stored this often. Each write is then small, and holds up no table's move.
SAVE_SECONDS = 0.25


class _Bookmark(NamedTuple):
    """Grading goes on at entry `resume`, with round `place` and the `totals` before it.

    A round that is `pending` is graded as far as it has gone, and again from its start next time.
    """

    resume: int
    place: int = 0
    totals: str = "{}"
    pending: bool = False
    games_over: int = 0


class _Keeper(Follower):
    """A follower that starts from a bookmark, and keeps the totals that progress reads."""

    def __init__(self, setup: Setup, since: int, mark: _Bookmark) -> None:
        super().__init__(setup, since, mark.games_over)
        self._taken = mark.place
        self._totals = Totals.from_json(mark.totals)

    def take(self, seq: int) -> tuple[Head, int, list[RoundRows]]:
        """The rounds since the last call, and the first one's place. `seq` is the last entry."""
        first, rows = self._taken, as_rows(self.rounds)
        for place, one in enumerate(self.closed, first):
            self._totals.add_round(one, place)
        closed = self._totals.to_json()
        self._taken, self.closed = first + len(self.closed), []
        totals = Totals.from_json(closed)
        if self.open:
            totals.add_round(self.open.round, self._taken)
        resume = (self.open.start.seq if self.open else seq) + 1
        mark = _Bookmark(resume, self._taken, closed, bool(self.open), self.games_over)
        texts = totals.to_json(), rules_to_json(self.setup.rules), json.dumps(mark)
        head = Head(self.setup.game, self._study.grader_version, seq, self.has_gone, *texts)
        return head, first, rows

    def _close_round(self) -> None:
        if (playing := self.open) and (own := self._study.figures(playing.opening, playing.events)):
            for name, points in engine_figures(self.setup.spec, playing).items():
                add_to(self._totals.figures, name, (1, own[name], points))
        super()._close_round()

    def _end_game(self, before: Position, after: Position, seat: int) -> None:
        super()._end_game(before, after, seat)
        side = (seat, *self.setup.spec.partners(self.setup.rules, seat))
        others = sorted(p.name for p in before.players if p and p.seat not in side)
        self._totals.add_ending(listed(others, "and"), self._study.ending(after.game.view(seat)))


def grades_of(store: Store, stay: Stay, tell: Tell | None = None) -> Review:
    """All of a stay's grades. Only what is not graded yet is worked out."""
    grade_stay(store, stay, tell)
    if (stored := GradeStore(store).read(stay.number, stay.since)) is None:
        raise UnknownGameError(f"game {stay.number} has been deleted")
    mark = _Bookmark(*json.loads(stored[0].bookmark))
    whole = replace(from_rows(*stored), seat=stay.seat, name=stay.name)
    return replace(whole, pending=mark.pending, games_over=mark.games_over)


def grade_stay(store: Store, stay: Stay, tell: Tell | None = None) -> None:
    at_table = GradeStore(store).behind_at(stay.table, everyone=True)
    if faults := _grade_all(store, [one for one in at_table if one.since == stay.since], tell):
        raise DamagedGameError(faults[0])


def grade_table(store: Store, table_id: str) -> None:
    """For those at the table who have progress to keep."""
    _grade_all(store, GradeStore(store).behind_at(table_id, everyone=False))


def catch_up(store: Store, owner: str, tell: Tell | None = None) -> list[str]:
    """Grade whatever of the owner's needs it. Returns what is wrong with any damaged games."""
    regrade_real_games(store, owner)
    return _grade_all(store, GradeStore(store).behind(owner), tell)


def _grade_all(store: Store, backlogs: Sequence[Backlog], tell: Tell | None = None) -> list[str]:
    faults, done, total = [], 0, sum(backlog.last - backlog.graded for backlog in backlogs)
    for backlog in backlogs:
        try:
            for seq in _grade(store, backlog):
                if tell:
                    tell(done + seq - backlog.graded, total)
        except DamagedGameError as error:
            faults.append(str(error))
        except UnknownGameError:
            pass  # It was deleted meanwhile.
        done += backlog.last - backlog.graded
    return faults


def _grade(store: Store, backlog: Backlog) -> Iterator[int]:
    """Grade to the end, yielding the last entry graded each time that work is stored."""
    grades = GradeStore(store)
    head = grades.head(backlog.number, backlog.since)
    for follower, seq in _follow(store, backlog, head):
        new, first, rows = follower.take(seq)
        if not grades.extend(backlog, head, new, first, rows):
            # Another process is grading it too. Go on from its work, if it has left any.
            for again in grades.behind_at(backlog.table, everyone=True):
                if (again.since, again.owner) == (backlog.since, backlog.owner):
                    yield from _grade(store, again)
            return
        head = new
        yield backlog.last if new.has_gone else min(seq, backlog.last)


def _follow(store: Store, backlog: Backlog, head: Head | None) -> Iterator[tuple[_Keeper, int]]:
    """Replay from the last shuffle before the bookmark, pausing whenever it is time to store."""
    mark = _Bookmark(backlog.since)
    if head and head.grader == GAMES[head.kind].study.grader_version:
        mark = _Bookmark(*json.loads(head.bookmark))
    setup, lines = store.lines_around(backlog.table, mark.resume)
    follower, position = _Keeper(setup, backlog.since, mark), Position.opening(setup)
    save_at = time.monotonic() + SAVE_SECONDS
    for seq, entry, checkpoint in lines:
        try:
            before = position.restore(checkpoint) if checkpoint and not position.seq else position
            position = before.after(entry)
        except CutcardError as error:
            cause = f"entry {seq} cannot be replayed: {error}"
            raise DamagedGameError(f"game {backlog.number} is damaged: {cause}") from error
        if seq < mark.resume:
            continue
        follower.step(before, entry, position)
        if follower.has_gone:
            break
        if time.monotonic() > save_at and backlog.graded < seq < lines[-1].seq:
            yield follower, seq
            save_at = time.monotonic() + SAVE_SECONDS
    yield follower, position.seq
