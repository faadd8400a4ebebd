"""Grading stored games a little at a time. Each run takes up where the last one stopped."""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from cutcard.core.errors import CutcardError
from cutcard.store.grades import GradeStore, Head, Stay
from cutcard.store.store import DamagedGameError, Sitting, Store, UnknownGameError
from cutcard.study.follower import Bookmark, Follower
from cutcard.study.graded import GradedGame, as_rows, from_rows, rules_to_json
from cutcard.study.real_games import regrade_real_games
from cutcard.table.games import GAMES, grader_versions
from cutcard.table.position import Position

# Told how many entries are graded, and of how many. It may raise, and no work is lost.
Tell = Callable[[int, int], None]

# Work is stored this often. Each write is then small, and holds up no table's move.
SAVE_SECONDS = 0.25


def grades_of(store: Store, sitting: Sitting, tell: Tell | None = None) -> GradedGame:
    """All of a sitting's grades. Only what is not graded yet is worked out."""
    grade_sitting(store, sitting, tell)
    if (stored := GradeStore(store).read(sitting.number, sitting.since)) is None:
        raise UnknownGameError(f"game {sitting.number} has been deleted")
    mark = Bookmark(*json.loads(stored[0].bookmark))
    return replace(from_rows(*stored), pending=mark.pending, games_over=mark.games_over)


def grade_sitting(store: Store, sitting: Sitting, tell: Tell | None = None) -> None:
    stays = GradeStore(store).behind_at(grader_versions(), sitting.table, everyone=True)
    for stay in stays:
        if stay.since == sitting.since:
            for seq in _grade(store, stay):
                if tell:
                    tell(seq - stay.graded, stay.last - stay.graded)


def grade_table(store: Store, table_id: str) -> None:
    """For those at the table who have progress to keep."""
    _grade_all(store, GradeStore(store).behind_at(grader_versions(), table_id, everyone=False))


def catch_up(store: Store, owner: str, tell: Tell | None = None) -> list[str]:
    """Grade whatever of the owner's needs it. Returns what is wrong with any damaged games."""
    regrade_real_games(store, owner)
    return _grade_all(store, GradeStore(store).behind(grader_versions(), owner), tell)


def _grade_all(store: Store, stays: Sequence[Stay], tell: Tell | None = None) -> list[str]:
    faults, done, total = [], 0, sum(stay.last - stay.graded for stay in stays)
    for stay in stays:
        try:
            for seq in _grade(store, stay):
                if tell:
                    tell(done + seq - stay.graded, total)
        except DamagedGameError as error:
            faults.append(str(error))
        except UnknownGameError:
            pass  # It was deleted meanwhile.
        done += stay.last - stay.graded
    return faults


def _grade(store: Store, stay: Stay) -> Iterator[int]:
    """Grade to the end, yielding the last entry graded each time that work is stored."""
    grades = GradeStore(store)
    head = grades.head(stay.number, stay.since)
    for follower, seq in _follow(store, stay, head):
        first, rounds, decisions, totals, bookmark = follower.take(seq)
        spec, has_gone = follower.setup.spec, follower.has_gone
        texts = totals.to_json(), rules_to_json(follower.setup.rules), json.dumps(bookmark)
        new = Head(spec.name, spec.study.grader_version, seq, has_gone, *texts)
        if not grades.extend(stay, head, new, first, as_rows(rounds, decisions)):
            # Another process is grading it too. Go on from its work, if it has left any.
            for again in grades.behind_at(grader_versions(), stay.table, everyone=True):
                if (again.since, again.owner) == (stay.since, stay.owner):
                    yield from _grade(store, again)
            return
        head = new
        yield stay.last if has_gone else min(seq, stay.last)


def _follow(store: Store, stay: Stay, head: Head | None) -> Iterator[tuple[Follower, int]]:
    """Replay from the last shuffle before the bookmark, pausing whenever it is time to store."""
    mark = Bookmark(stay.since)
    if head and head.grader == GAMES[head.kind].study.grader_version:
        mark = Bookmark(*json.loads(head.bookmark))
    setup, lines = store.lines_around(stay.table, mark.resume)
    follower, position = Follower(setup, stay.since, mark), Position.opening(setup)
    save_at = time.monotonic() + SAVE_SECONDS
    for seq, entry, checkpoint in lines:
        try:
            before = position.restore(checkpoint) if checkpoint and not position.seq else position
            position = before.after(entry)
        except CutcardError as error:
            cause = f"entry {seq} cannot be replayed: {error}"
            raise DamagedGameError(f"game {stay.number} is damaged: {cause}") from error
        if seq < mark.resume:
            continue
        follower.step(before, entry, position)
        if follower.has_gone:
            break
        if time.monotonic() > save_at and stay.graded < seq < lines[-1].seq:
            yield follower, seq
            save_at = time.monotonic() + SAVE_SECONDS
    yield follower, position.seq
