"""Every game that has been played, kept in SQLite. An entry is never changed."""

import json
import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self, TypeVar, TypeVarTuple

from cutcard.core.errors import CutcardError, InvalidError, StorageError
from cutcard.core.files import named
from cutcard.core.home import store_path
from cutcard.core.text import quoted
from cutcard.store.database import Database
from cutcard.table.entries import Rematch, entry_from_json, entry_to_json, vacates
from cutcard.table.records import Record
from cutcard.table.setup import Setup
from cutcard.table.table import Change, RecordLine, Table

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# A seat's owner is the hash of a browser's cookie, or else one of these, which no hash can equal:
# whoever plays at this computer's terminal, or anyone who joined without a browser.
LOCAL_OWNER = "local"
NOBODY = "remote"
# The owner for whom a browser plays. It is the browser itself until that has used a link.
OWNER_OF = "coalesce((SELECT owner FROM devices WHERE browser = :browser), :browser)"

_LARGEST = 2**63 - 1
_NUMBER = "(SELECT number FROM games WHERE id = ?)"
# One statement for all the rows: `executemany` would fight for the GIL again after each.
_ADD_ENTRIES = """
    INSERT INTO entries
    SELECT (SELECT number FROM games WHERE games.id = json_extract(value, '$[0]')),
        json_extract(value, '$[1]'), ?, json_extract(value, '$[2]'), json_extract(value, '$[3]')
    FROM json_each(?)
"""
_ADD_SEAT = f"""
    INSERT INTO seats VALUES (
        (SELECT number FROM games WHERE id = :id), :since, :seat, :name, {OWNER_OF}, :token_hash,
        0, NULL
    )
"""
_SHUFFLE_UP_TO = """
    SELECT seq FROM entries WHERE game = ? AND seq <= ? AND checkpoint IS NOT NULL
    ORDER BY seq DESC LIMIT 1
"""
_LEFT_AT = """
    SELECT seq FROM entries WHERE game = ? AND seq > ?
        AND (instr(entry, '"leave"') OR instr(entry, '"take_over"'))
        AND json_extract(entry, '$.type') IN ('leave', 'take_over')
        AND json_extract(entry, '$.seat') = ?
    ORDER BY seq LIMIT 1
"""
_STAND_IN = """
    SELECT NOT has_left AND instr(entry, '"type":"take_over"')
    FROM seats JOIN entries ON entries.game = seats.game AND seq = since
    WHERE seats.game = ? AND since > ? AND seat = ? ORDER BY since LIMIT 1
"""
# In entries.
_LONGEST_ROUND = 500
_STAYS = """
    SELECT number, id, games.game, seat, since, name, owner, seq, time, has_left, over,
        EXISTS (SELECT 1 FROM entries WHERE game = number AND checkpoint IS NOT NULL),
        CASE WHEN json_valid(setup) THEN json_extract(setup, '$.hosted') END IS TRUE,
        (SELECT json_group_array(DISTINCT name) FROM seats AS other
            WHERE other.game = number AND other.since != seats.since
                AND (other.owner IS NOT seats.owner OR other.name != seats.name))
    FROM seats
    JOIN games ON number = seats.game
    JOIN entries ON entries.game = number
        AND seq = (SELECT max(seq) FROM entries WHERE game = number)
"""


class UnknownGameError(InvalidError):
    """No stored game has that id."""


class DamagedGameError(StorageError):
    """One game cannot be read. The others may be whole."""


@dataclass(frozen=True)
class Stay:
    """One person's stay in a seat. `number` is the game's short id, and `table` its secret one.

    `others` names everyone else who has sat at the table, bots included.
    """

    number: int
    table: str
    game: str
    seat: int
    since: int
    name: str
    owner: str
    seq: int
    last_played: float
    has_left: bool
    over: bool
    dealt: bool
    is_hosted: bool
    others: tuple[str, ...]

    @property
    def finished(self) -> bool:
        return bool(self.has_left or self.over)

    @property
    def is_at_terminal(self) -> bool:
        """It was begun by a `play` command, and only that can go on with it."""
        return self.owner == LOCAL_OWNER and not self.is_hosted


class Store:
    """For one thread at a time. Any number of stores, in any processes, may share the file."""

    def __init__(self, path: Path | None = None) -> None:
        self._database = Database(path or store_path())
        # For the other modules of the store, which keep their own tables.
        self.transaction = self._database.transaction
        self.quick_write = self._database.quick_write
        self.empty_log = self._database.empty_log
        self.erase = self._database.erase
        self.finish_erasing = self._database.finish_erasing

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    def rows(self, query: str, values: Sequence[object] | Mapping[str, object]) -> list[Any]:
        """What one query finds."""
        with self.transaction() as connection:
            return connection.execute(query, values).fetchall()

    def save(self, changes: Sequence[Change]) -> None:
        """Commit them together. After a failure none is stored, and their tables are ahead."""
        rows = [
            (change.table.id, line.seq, entry_to_json(line.entry), line.checkpoint)
            for change in changes
            for line in change.lines
        ]
        with self._database.transaction(write=True) as connection:
            for change in changes:
                _save_seating(connection, change)
            connection.execute(_ADD_ENTRIES, (time.time(), json.dumps(rows)))

    def load(self, table_id: str) -> Table:
        """The table as it stood, replayed from its last shuffle."""
        with self._reading(table_id) as (connection, number, setup, key):
            return Table.resumed(setup, key, table_id, _lines_around(connection, number, _LARGEST))

    def last_seq(self, table_id: str) -> int:
        with self._reading(table_id) as (connection, number, _, _):
            query = "SELECT max(seq) FROM entries WHERE game = ?"
            return int(connection.execute(query, (number,)).fetchone()[0])

    def lines_around(self, table_id: str, seq: int) -> tuple[Setup, list[RecordLine]]:
        """All the lines from the last shuffle at or before `seq`, where a replay can begin."""
        with self._reading(table_id) as (connection, number, setup, _):
            return setup, _lines_around(connection, number, seq)

    def lines_of_leaving(self, stay: Stay) -> tuple[Setup, list[RecordLine]]:
        """From the shuffle before that player left, until their last round must be over."""
        with self._reading(stay.table) as (connection, number, setup, _):
            (left,) = connection.execute(_LEFT_AT, (number, stay.since, stay.seat)).fetchone()
            return setup, _lines_around(connection, number, left, left + _LONGEST_ROUND)

    def has_stand_in(self, stay: Stay) -> bool:
        """Whether a bot took over that player's seat, and has it still."""
        return self.rows(_STAND_IN, (stay.number, stay.since, stay.seat)) == [(1,)]

    def lines_after(self, table_id: str, seq: int) -> list[RecordLine]:
        with self._reading(table_id) as (connection, number, _, _):
            return _lines(connection, number, seq + 1)

    def record(self, table_id: str) -> Record:
        """The whole record, live shoe included. Only its `exportable` part may be given out."""
        with self._reading(table_id) as (connection, number, setup, _):
            return Record(setup, tuple(line.entry for line in _lines(connection, number, 1)))

    def stays(self, owner: str | None) -> list[Stay]:
        """That owner's stays, or with None everyone's. The last played come first."""
        if owner is None:
            return self._stays("owner IS NOT NULL")
        return self._stays("owner = ?", owner)

    def stays_in_game(self, number: int) -> list[Stay]:
        return self._stays("owner IS NOT NULL AND number = ?", min(number, _LARGEST))

    def names(self, number: int) -> dict[int, str]:
        """By seat, whoever sat there last."""
        query = "SELECT seat, name FROM seats WHERE game = ? ORDER BY since"
        return dict(self.rows(query, (number,)))

    def stays_at(self, table_id: str, owner: str) -> list[Stay]:
        """That owner's stays at that table, the earliest first."""
        return self._stays("id = ? AND owner = ?", table_id, owner)

    def stay_with(self, table_id: str, token_hash: str) -> Stay | None:
        """The latest, since a token also serves for a seat that was taken back from a bot."""
        stays = self._stays("id = ? AND token_hash = ?", table_id, token_hash)
        return stays[-1] if stays else None

    def _stays(self, condition: str, *values: object) -> list[Stay]:
        query = f"{_STAYS} WHERE {condition} ORDER BY time DESC, number DESC, since"
        return list(map(_stay, self.rows(query, values)))

    @contextmanager
    def _reading(self, table_id: str) -> Iterator[tuple[sqlite3.Connection, int, Setup, Any]]:
        with self._database.transaction() as connection:
            query = "SELECT number, setup, key FROM games WHERE id = ?"
            row = connection.execute(query, (table_id,)).fetchone()
            if row is None:
                raise UnknownGameError(f"there is no table {quoted(table_id)}")
            try:
                yield connection, row[0], Setup.from_dict(json.loads(row[1])), row[2]
            except (CutcardError, ValueError, LookupError, TypeError) as error:
                where = f"game {row[0]} in the database {named(self._database.path)}"
                raise DamagedGameError(f"{where} is damaged, and was left as it is") from error


def own_stay(stays: Sequence[Stay]) -> Stay | None:
    """Of one player's stays at a table, the first that goes on, or else the last."""
    return next((stay for stay in stays if not stay.has_left), stays[-1] if stays else None)


def with_store(work: Callable[[Store, *Arguments], T], *arguments: *Arguments) -> T:
    """For work in another thread or process, which needs a connection of its own."""
    with Store() as store:
        return work(store, *arguments)


def _stay(row: tuple[Any, ...]) -> Stay:
    fields: list[Any] = [*row[:-1], tuple(json.loads(row[-1]))]
    return Stay(*fields)


def _lines_around(
    connection: sqlite3.Connection, number: int, seq: int, last: int = _LARGEST
) -> list[RecordLine]:
    shuffle = connection.execute(_SHUFFLE_UP_TO, (number, seq)).fetchone()
    return _lines(connection, number, shuffle[0] if shuffle else 1, last)


def _lines(
    connection: sqlite3.Connection, number: int, first: int, last: int = _LARGEST
) -> list[RecordLine]:
    query = "SELECT seq, entry, checkpoint FROM entries WHERE game = ? AND seq BETWEEN ? AND ?"
    rows = connection.execute(f"{query} ORDER BY seq", (number, first, last)).fetchall()
    if rows[-1][0] != first + len(rows) - 1:
        raise LookupError("an entry is missing")
    return [RecordLine(seq, entry_from_json(entry), checkpoint) for seq, entry, checkpoint in rows]


def _save_seating(connection: sqlite3.Connection, change: Change) -> None:
    """All of a change but its entries: a new game, who came and went, and the game's end."""
    table = change.table
    if change.lines and change.lines[0].seq == 1:
        connection.execute(
            "INSERT INTO games (id, game, setup, key) VALUES (?, ?, ?, ?)",
            (table.id, table.setup.game, json.dumps(table.setup.as_dict()), table.key),
        )
    for player, owner, token_hash in change.claims:
        claim = {"id": table.id, "browser": owner, "token_hash": token_hash}
        connection.execute(_ADD_SEAT, asdict(player) | claim)
    for seq, entry, _ in change.lines:
        if vacates(entry):
            connection.execute(
                f"UPDATE seats SET has_left = 1 WHERE game = {_NUMBER} AND seat = ? AND since < ?",
                (table.id, entry.seat, seq),
            )
        if vacates(entry) or isinstance(entry, Rematch):  # Either may begin the next game.
            connection.execute("UPDATE games SET over = 0 WHERE id = ?", (table.id,))
    if change.is_finished:
        connection.execute("UPDATE games SET over = 1 WHERE id = ?", (table.id,))
