"""The only ways in which play leaves the store: its player deletes it, or nobody ever moved."""

import sqlite3
import time
from contextlib import suppress

from cutcard.store.players import STUDY_TABLES
from cutcard.store.store import DamagedGameError, Stay, Store, UnknownGameError

_DAY = 86_400
# How long a table at which nobody has moved is kept after its last entry.
UNPLAYED_SECONDS = _DAY
INVITE_SECONDS = 30 * _DAY
# How long deleting waits for a reader that still needs the old pages.
ERASING_SECONDS = 5.0

# Those that have an `owner`, apart from `seats` and `devices`. An import's grades go with it.
_OWNED_TABLES = ("imports", "links", *STUDY_TABLES)

# The seats that people have sat in. A deleted player's seat has no owner, so this asks the record.
_PEOPLE = """
    SELECT seat FROM seats JOIN entries ON entries.game = seats.game AND seq = since
    WHERE seats.game = number AND json_extract(entry, '$.bot') IS NULL
"""
# Someone is still seated, and bots have not filled the other seats.
_IS_INVITE = f"""
    json_extract(setup, '$.hosted')
    AND EXISTS (SELECT 1 FROM seats WHERE game = number AND owner IS NOT NULL AND NOT has_left)
    AND json_extract(setup, '$.seats') > 1 + (
        SELECT count(*) FROM seats WHERE game = number AND NOT has_left AND seat NOT IN ({_PEOPLE})
    )
"""
# CASE, so that no JSON function is given a damaged text. A damaged game is left as it is.
_IS_UNPLAYED = f"""
    CASE WHEN json_valid(setup) AND NOT EXISTS (
        SELECT 1 FROM entries WHERE game = number AND CASE WHEN json_valid(entry) THEN
            json_extract(entry, '$.type') = 'act' AND json_extract(entry, '$.seat') IN ({_PEOPLE})
        ELSE 1 END
    ) THEN json_extract(setup, '$.hosted') = :hosted
        AND (SELECT max(time) FROM entries WHERE game = number)
            < :now - CASE WHEN {_IS_INVITE} THEN {INVITE_SECONDS} ELSE {UNPLAYED_SECONDS} END
    END
"""


def unplayed_tables(store: Store, hosted: bool) -> list[str]:
    """Those at which no person ever moved, and which nobody can still be waiting at."""
    query = f"SELECT id FROM games WHERE {_IS_UNPLAYED}"
    return [table_id for (table_id,) in store.rows(query, {"hosted": hosted, "now": time.time()})]


def clear_if_unplayed(store: Store, table_id: str, hosted: bool) -> None:
    with store.quick_write() as connection:
        query = f"SELECT number FROM games WHERE id = :id AND {_IS_UNPLAYED}"
        values = {"id": table_id, "hosted": hosted, "now": time.time()}
        for (number,) in connection.execute(query, values).fetchall():
            _delete_game(connection, number)


def delete_player(store: Store, owner: str) -> bool:
    """For when no server of this process holds their tables. If it is cut short, run it again.

    False if a reader keeps traces of them in the files for now.
    """
    for stay in store.stays(owner):
        with suppress(DamagedGameError, UnknownGameError):
            if stay.is_hosted and not stay.finished:
                table = store.load(stay.table)
                if table.is_seated(stay.seat, stay.since):
                    table.depart(stay.seat)
                    store.save([table.take_change()])
        delete_stay(store, stay)
    delete_the_rest(store, owner)
    return store.erase(ERASING_SECONDS)


def delete_stay(store: Store, stay: Stay) -> None:
    """A game stays whole for as long as it is anyone's. It then goes too."""
    with store.quick_write() as connection:
        query = "SELECT number FROM games WHERE id = ?"
        for (number,) in connection.execute(query, (stay.table,)).fetchall():
            key = number, stay.since
            connection.execute("DELETE FROM gradings WHERE game = ? AND since = ?", key)
            connection.execute(
                """UPDATE seats SET owner = NULL, token_hash = NULL, summary = NULL
                WHERE game = ? AND since = ?""",
                key,
            )
            query = "SELECT 1 FROM seats WHERE game = ? AND owner IS NOT NULL"
            if not connection.execute(query, (number,)).fetchone():
                _delete_game(connection, number)


def delete_the_rest(store: Store, owner: str) -> None:
    """All of an owner's but their stays. The browser that `cutcard` opened stays theirs."""
    with store.transaction(write=True) as connection:
        for table in _OWNED_TABLES:
            connection.execute(f"DELETE FROM {table} WHERE owner = ?", (owner,))
        connection.execute("DELETE FROM devices WHERE owner = ? AND NOT is_local", (owner,))


def _delete_game(connection: sqlite3.Connection, number: int) -> None:
    for table, column in (("seats", "game"), ("entries", "game"), ("games", "number")):
        connection.execute(f"DELETE FROM {table} WHERE {column} = ?", (number,))
