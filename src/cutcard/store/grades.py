"""The tables of grades. All but an import's decisions can be worked out again from the records."""

import json
import sqlite3
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from cutcard.store.store import NOBODY, Store
from cutcard.table.games import GAMES

Row = Sequence[Any]
# A round's columns of `_ROUND`, and those of `_DECISION` for each of its decisions.
RoundRows = tuple[Row, list[Row]]

_HEAD = "kind, grader, seq, has_gone, totals, rules, bookmark"
_ROUND = "game, stake, expected, mistakes, result, side_bets, side_expected, side_result"
_DECISION = "round, situation, played, best, cost, win_cost, grade, leak, part, view, options"
_LAST_ENTRY = "FROM entries WHERE entries.game = seats.game ORDER BY seq DESC LIMIT 1"
# Each of an owner's gradings, with when it was last played.
_OWNED = f"""
    SELECT gradings.id AS grading, (SELECT time {_LAST_ENTRY}) AS time
    FROM seats JOIN gradings USING (game, since) WHERE owner = :owner
    UNION ALL
    SELECT gradings.id, time
    FROM imports JOIN gradings ON import = imports.id WHERE owner = :owner
"""
_BEHIND = f"""
    SELECT seats.game, since, games.id, owner, (SELECT seq {_LAST_ENTRY}) AS last,
        CASE WHEN is_current THEN gradings.seq ELSE 0 END
    FROM seats JOIN games ON number = seats.game
    LEFT JOIN (
        SELECT game, since, seq, has_gone, grader = json_extract(?, '$.' || kind) AS is_current
        FROM gradings
    ) AS gradings USING (game, since)
"""


class Head(NamedTuple):
    """How far a grading has got. `kind` is the game's name, and `grader` its grader's version.

    Entries up to `seq` are graded. With `has_gone` the player has left, so no later one matters.
    The last three are JSON.
    """

    kind: str
    grader: int
    seq: int
    has_gone: bool
    totals: str
    rules: str
    bookmark: str


class Backlog(NamedTuple):
    """A stay whose table has `last` entries, of which `graded` have been graded."""

    number: int
    since: int
    table: str
    owner: str
    last: int
    graded: int


class Source(NamedTuple):
    """Where a table of real cards came from. `place` identifies it, and `name` is for people.

    Nothing identifies a table from a pipe, or one that version 2 of the store kept.
    """

    place: str
    name: str


class Import(NamedTuple):
    """A kept table of real cards. `marks` are the JSON of a hash of each of its decisions."""

    number: int
    source: Source
    time: float
    marks: str
    kind: str
    totals: str


# Given each earlier table with the situation that each of its rows opens on: those to give way.
Superseded = Callable[[dict[Import, list[str]]], list[Import]]


class Lapse(NamedTuple):
    """A decision that was not the best. Its `id` lasts only until it is graded again."""

    id: int
    leak: str
    situation: str
    cost: float
    grade: str


class GradeStore:
    def __init__(self, store: Store) -> None:
        self._store = store

    # Stays

    def behind(self, owner: str) -> list[Backlog]:
        """The owner's stays that have entries to grade."""
        return self._behind("owner = ?", owner)

    def behind_at(self, table_id: str, everyone: bool) -> list[Backlog]:
        """The same for one table. Only `everyone` includes those who came without a browser."""
        whose = "owner IS NOT NULL" if everyone else f"owner != '{NOBODY}'"
        return self._behind(f"games.id = ? AND {whose}", table_id)

    def head(self, number: int, since: int) -> Head | None:
        with self._store.transaction() as connection:
            return _head(connection, number, since)

    def extend(
        self, backlog: Backlog, old: Head | None, new: Head, first: int, rows: list[RoundRows]
    ) -> bool:
        """Put these rounds and decisions in place of those from round `first` on.

        False, with nothing changed, if another grader got there first or the seat is disowned.
        """
        key = backlog.number, backlog.since
        with self._store.quick_write() as connection:
            # A deleted game's number may be given to a new one, but never its id.
            query = """SELECT id, owner FROM seats JOIN games ON number = seats.game
                WHERE number = ? AND since = ?"""
            is_owned = connection.execute(query, key).fetchone() == (backlog.table, backlog.owner)
            if not is_owned or _head(connection, *key) != old:
                return False
            connection.execute(
                f"""INSERT INTO gradings (game, since, {_HEAD}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (game, since) DO UPDATE SET ({_HEAD}) = (?3, ?4, ?5, ?6, ?7, ?8, ?9)
                """,
                (*key, *new),
            )
            query = "SELECT id FROM gradings WHERE game = ? AND since = ?"
            (grading,) = connection.execute(query, key).fetchone()
            _replace_rows(connection, grading, first, rows)
        return True

    def read(self, number: int, since: int) -> tuple[Head, list[RoundRows]] | None:
        """A stay's head, rounds and decisions."""
        return self._read("game = ? AND since = ?", number, since)

    # Games played with real cards

    def add_import(
        self,
        owner: str,
        source: Source,
        marks: str,
        head: Head,
        rows: list[RoundRows],
        superseded: Superseded,
    ) -> tuple[int, list[Import]]:
        """Its number, and the tables that it replaced. It takes the first one's number and time."""
        with self._store.transaction(write=True) as connection:
            gone = _drop_imports(connection, owner, superseded)
            number, kept = (gone[0].number, gone[0].time) if gone else (None, time.time())
            source = gone[0].source if gone and not source.place else source
            added = connection.execute(
                "INSERT INTO imports (id, owner, time, rows, source, name) VALUES (?,?,?,?,?,?)",
                (number, owner, kept, marks, *source),
            ).lastrowid
            grading = connection.execute(
                f"INSERT INTO gradings (import, {_HEAD}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (added, *head),
            ).lastrowid
            _replace_rows(connection, grading, 0, rows)
        return added or 0, gone

    def drop_imports(self, owner: str, superseded: Superseded) -> list[Import]:
        with self._store.transaction(write=True) as connection:
            return _drop_imports(connection, owner, superseded)

    def imports(self, owner: str) -> list[Import]:
        """The earliest first."""
        with self._store.transaction() as connection:
            return _imports(connection, owner)

    def outdated_imports(self, owner: str) -> list[int]:
        query = """SELECT import FROM imports JOIN gradings ON import = imports.id
            WHERE owner = ? AND grader != json_extract(?, '$.' || kind)"""
        return [number for (number,) in self._store.rows(query, (owner, _graders()))]

    def read_import(self, number: int) -> tuple[Head, list[RoundRows]] | None:
        return self._read("import = ?", number)

    def regrade_import(self, number: int, head: Head, rows: list[RoundRows]) -> None:
        query = f"UPDATE gradings SET ({_HEAD}) = (?, ?, ?, ?, ?, ?, ?) WHERE import = ?"
        with self._store.transaction(write=True) as connection:
            connection.execute(query, (*head, number))
            changed = connection.execute("SELECT id FROM gradings WHERE import = ?", (number,))
            for (grading,) in changed.fetchall():
                _replace_rows(connection, grading, 0, rows)

    # All of one player's

    def totals(self, owner: str, kind: str) -> list[tuple[float, str]]:
        """When each grading was last played, and its totals. The earliest come first."""
        query = f"""SELECT time, totals FROM ({_OWNED}) JOIN gradings ON id = grading
            WHERE kind = :kind ORDER BY time, id"""
        return self._store.rows(query, {"owner": owner, "kind": kind})

    def lapses(self, owner: str, kind: str) -> list[Lapse]:
        """Every decision that was not the best, the latest first."""
        query = f"""SELECT decisions.id, leak, situation, cost, grade
            FROM ({_OWNED}) AS owned JOIN gradings ON gradings.id = owned.grading
            JOIN decisions ON decisions.grading = owned.grading
            WHERE kind = :kind AND grade != 'best'
            ORDER BY time DESC, decisions.id DESC"""
        return list(map(Lapse._make, self._store.rows(query, {"owner": owner, "kind": kind})))

    def decision(self, owner: str, lapse: Lapse) -> tuple[str, Row] | None:
        """Its rules and its row. None if grading has replaced that row meanwhile."""
        query = f"""SELECT rules, {_DECISION}
            FROM decisions JOIN gradings ON gradings.id = grading
            WHERE decisions.id = :id AND leak = :leak AND situation = :situation
                AND grading IN (SELECT grading FROM ({_OWNED}))"""
        found = self._store.rows(query, {"owner": owner, **lapse._asdict()})
        return next(((rules, row) for rules, *row in found), None)

    def _read(self, condition: str, *values: int) -> tuple[Head, list[RoundRows]] | None:
        with self._store.transaction() as connection:
            query = f"SELECT id, {_HEAD} FROM gradings WHERE {condition}"
            if (row := connection.execute(query, values).fetchone()) is None:
                return None
            query = f"SELECT {_ROUND} FROM rounds WHERE grading = ? ORDER BY place"
            rounds: list[RoundRows] = [(one, []) for one in connection.execute(query, row[:1])]
            query = f"SELECT place, {_DECISION} FROM decisions WHERE grading = ? ORDER BY place, id"
            for found in connection.execute(query, row[:1]):
                rounds[found[0]][1].append(found[1:])
        return Head(*row[1:]), rounds

    def _behind(self, condition: str, value: str) -> list[Backlog]:
        query = f"""{_BEHIND} WHERE {condition}
            AND (is_current IS NOT 1 OR (gradings.seq < last AND NOT has_gone))"""
        return [Backlog(*row) for row in self._store.rows(query, (_graders(), value))]


def _head(connection: sqlite3.Connection, number: int, since: int) -> Head | None:
    query = f"SELECT {_HEAD} FROM gradings WHERE game = ? AND since = ?"
    row = connection.execute(query, (number, since)).fetchone()
    return Head(*row) if row else None


def _imports(connection: sqlite3.Connection, owner: str) -> list[Import]:
    query = """SELECT imports.id, source, name, time, rows, kind, totals
        FROM imports JOIN gradings ON import = imports.id WHERE owner = ? ORDER BY time, import"""
    found = connection.execute(query, (owner,))
    return [Import(number, Source(place, name), *rest) for number, place, name, *rest in found]


def _drop_imports(connection: sqlite3.Connection, owner: str, which: Superseded) -> list[Import]:
    query = """SELECT situation, min(decisions.id) FROM gradings
        JOIN decisions ON grading = gradings.id WHERE import = ? GROUP BY place"""
    openings = {
        one: [situation for situation, _ in connection.execute(query, (one.number,))]
        for one in _imports(connection, owner)
    }
    gone = which(openings)
    connection.executemany("DELETE FROM imports WHERE id = ?", [(one.number,) for one in gone])
    return gone


def _replace_rows(
    connection: sqlite3.Connection, grading: int | None, first: int, rows: list[RoundRows]
) -> None:
    for table in ("rounds", "decisions"):
        query = f"DELETE FROM {table} WHERE grading = ? AND place >= ?"
        connection.execute(query, (grading, first))
    placed = list(enumerate(rows, first))
    connection.executemany(
        f"INSERT INTO rounds (grading, place, {_ROUND}) VALUES (?{', ?' * 9})",
        [(grading, place, *one) for place, (one, _) in placed],
    )
    connection.executemany(
        f"INSERT INTO decisions (grading, place, stake, {_DECISION}) VALUES (?{', ?' * 13})",
        [(grading, place, stake, *row) for place, ((_, stake, *_), made) in placed for row in made],
    )


def _graders() -> str:
    """The version of each game's grader, as JSON."""
    return json.dumps({name: spec.study.grader_version for name, spec in GAMES.items()})
