"""The tables of drills: how each drill is going, and when each of a player's mistakes is due."""

import json
import sqlite3
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from cutcard.store.store import Store

_STANDING = "errors, asked, step, begun, answered, due"


class Missed(NamedTuple):
    """A question that returns once `due` have been asked. It has been got right `rights` times."""

    seed: int
    due: int
    rights: int


@dataclass(frozen=True)
class DrillTally:
    """How one drill is going. `carried` names each browser's tally that has been added to it."""

    asked: int = 0
    right: int = 0
    streak: int = 0
    missed: tuple[Missed, ...] = ()
    carried: tuple[str, ...] = ()

    def plus(self, other: "DrillTally") -> "DrillTally":
        """Each missed question keeps its wait. One that both have missed is learnt the least."""
        asked = self.asked + other.asked
        waits = [
            one._replace(due=one.due + asked - tally.asked)
            for tally in (self, other)
            for one in tally.missed
        ]
        missed = {one.seed: one for one in sorted(waits, key=lambda one: -one.rights)}
        return DrillTally(
            asked,
            self.right + other.right,
            max(self.streak, other.streak),
            tuple(missed.values()),
            tuple(dict.fromkeys(self.carried + other.carried)),
        )


class TopicStanding(NamedTuple):
    """Where a topic of the player's mistakes is in its schedule. The last three are Unix times.

    It had come from `errors` mistakes in play when it was last asked. It has been got right
    `step` times running.
    """

    errors: int
    asked: int
    step: int
    begun: float
    answered: float
    due: float


class DrillStore:
    """One owner's rows."""

    def __init__(self, store: Store, owner: str) -> None:
        self._store, self._owner = store, owner

    def tally(self, drill: str) -> DrillTally:
        with self._store.transaction() as connection:
            return _tally(connection, self._owner, drill)

    def change_tally(self, drill: str, change: Callable[[DrillTally], DrillTally]) -> DrillTally:
        with self._store.transaction(write=True) as connection:
            tally = change(_tally(connection, self._owner, drill))
            _put_tally(connection, self._owner, drill, tally)
        return tally

    def schedule(self, kind: str) -> dict[str, TopicStanding]:
        """By topic, for the game of that name."""
        query = f"SELECT topic, {_STANDING} FROM drill_schedule WHERE owner = ? AND kind = ?"
        rows = self._store.rows(query, (self._owner, kind))
        return {topic: TopicStanding(*rest) for topic, *rest in rows}

    def reschedule(self, kind: str, topic: str, standing: TopicStanding) -> bool:
        """False, with nothing changed, if that asking of the topic has been answered already."""
        query = f"""INSERT INTO drill_schedule VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (owner, kind, topic)
            DO UPDATE SET ({_STANDING}) = (?4, ?5, ?6, ?7, ?8, ?9) WHERE asked < ?5"""
        with self._store.transaction(write=True) as connection:
            return connection.execute(query, (self._owner, kind, topic, *standing)).rowcount > 0

    def forget(self, drill: str) -> None:
        """What was carried over stays noted, so that it cannot come back."""
        with self._store.transaction(write=True) as connection:
            carried = _tally(connection, self._owner, drill).carried
            _put_tally(connection, self._owner, drill, DrillTally(carried=carried))
            query = "DELETE FROM drill_schedule WHERE owner = ? AND kind = ?"
            connection.execute(query, (self._owner, drill))

    def forget_topics(self, kind: str, topics: Iterable[str]) -> None:
        query = "DELETE FROM drill_schedule WHERE owner = ? AND kind = ? AND topic = ?"
        with self._store.transaction(write=True) as connection:
            connection.executemany(query, [(self._owner, kind, topic) for topic in topics])


def merge_drills(connection: sqlite3.Connection, old: str, new: str) -> None:
    """Give one owner's rows to another. Of two schedules for a mistake, the sooner is kept."""
    if old == new:
        return
    drills = connection.execute("SELECT drill FROM drill_tallies WHERE owner = ?", (old,))
    for (drill,) in drills.fetchall():
        both = _tally(connection, new, drill).plus(_tally(connection, old, drill))
        _put_tally(connection, new, drill, both)
    connection.execute(
        """INSERT INTO drill_schedule
        SELECT ?, kind, topic, errors, asked, step, begun, answered, due
        FROM drill_schedule WHERE owner = ?
        ON CONFLICT (owner, kind, topic) DO UPDATE SET
            errors = errors + excluded.errors, asked = asked + excluded.asked,
            step = min(step, excluded.step), begun = min(begun, excluded.begun),
            answered = max(answered, excluded.answered), due = min(due, excluded.due)""",
        (new, old),
    )
    for table in ("drill_tallies", "drill_schedule"):
        connection.execute(f"DELETE FROM {table} WHERE owner = ?", (old,))


def _tally(connection: sqlite3.Connection, owner: str, drill: str) -> DrillTally:
    query = """SELECT asked, correct, streak, missed, carried FROM drill_tallies
        WHERE owner = ? AND drill = ?"""
    if not (row := connection.execute(query, (owner, drill)).fetchone()):
        return DrillTally()
    asked, right, streak, missed, carried = row
    waiting = tuple(map(Missed._make, json.loads(missed)))
    return DrillTally(asked, right, streak, waiting, tuple(json.loads(carried)))


def _put_tally(connection: sqlite3.Connection, owner: str, drill: str, tally: DrillTally) -> None:
    counts = tally.asked, tally.right, tally.streak
    connection.execute(
        "REPLACE INTO drill_tallies VALUES (?, ?, ?, ?, ?, ?, ?)",
        (owner, drill, *counts, json.dumps(tally.missed), json.dumps(tally.carried)),
    )
