"""Which player each browser is, and the links that make two players one.

A browser is its own player, under the hash of its cookie, until it uses a link.
"""

import sqlite3
import time
from typing import Literal, NamedTuple

from cutcard.core.errors import InvalidError
from cutcard.store.drills import merge_drills
from cutcard.store.lessons import merge_lessons
from cutcard.store.store import LOCAL_OWNER, OWNER_OF, Store

LINK_SECONDS = 600
STUDY_TABLES = ("drill_tallies", "drill_schedule", "lessons")

# A `launch` link is the one that a bare `cutcard` opens, and a `device` link is made on the page.
LinkKind = Literal["launch", "device"]


class PlayerLink(NamedTuple):
    owner: str
    kind: LinkKind


def owner_of(store: Store, browser: str) -> str:
    with store.transaction() as connection:
        return _owner_of(connection, browser)


def study_rows(store: Store, owner: str) -> dict[str, list[dict[str, object]]]:
    """By table, the owner's rows as they are stored."""
    found = {}
    with store.transaction() as connection:
        for table in STUDY_TABLES:
            rows = connection.execute(f"SELECT * FROM {table} WHERE owner = ?", (owner,))
            _, *columns = (column[0] for column in rows.description)
            found[table] = [dict(zip(columns, row[1:], strict=True)) for row in rows]
    return found


def add_link(store: Store, token_hash: str, link: PlayerLink) -> None:
    """It replaces that owner's earlier link of the same kind."""
    now = time.time()
    with store.quick_write() as connection:
        connection.execute("DELETE FROM links WHERE expires <= ?", (now,))
        row = token_hash, *link, now + LINK_SECONDS
        connection.execute("REPLACE INTO links VALUES (?, ?, ?, ?)", row)


def find_link(store: Store, token_hash: str) -> PlayerLink | None:
    """None if it has been used or has expired. Looking does not use it."""
    with store.transaction() as connection:
        return _find_link(connection, token_hash)


def use_link(store: Store, token_hash: str, browser: str, name: str | None = None) -> None:
    """Make this browser the link's player. All that was the browser's goes with it."""
    with store.transaction(write=True) as connection:
        if (link := _find_link(connection, token_hash)) is None:
            raise InvalidError("this link has been used or has expired: make a new one")
        before = _owner_of(connection, browser)
        if before == LOCAL_OWNER != link.owner:
            raise InvalidError(
                "this browser plays as this computer's terminal, so it cannot become another "
                "player: make a link here instead, and open that on the other device"
            )
        connection.execute("DELETE FROM links WHERE token_hash = ?", (token_hash,))
        if before != link.owner:
            merge(connection, before, link.owner)
            query = "UPDATE devices SET name = ?, added = ? WHERE browser = ?"
            connection.execute(query, (name, time.time(), browser))
        if link.kind == "launch":
            connection.execute("UPDATE devices SET is_local = 1 WHERE browser = ?", (browser,))


def _owner_of(connection: sqlite3.Connection, browser: str) -> str:
    return str(connection.execute(f"SELECT {OWNER_OF}", {"browser": browser}).fetchone()[0])


def _find_link(connection: sqlite3.Connection, token_hash: str) -> PlayerLink | None:
    query = "SELECT owner, kind FROM links WHERE token_hash = ? AND expires > ?"
    row = connection.execute(query, (token_hash, time.time())).fetchone()
    return PlayerLink(*row) if row else None


def merge(connection: sqlite3.Connection, old: str, new: str) -> None:
    """A file of real cards that both have reviewed still counts once."""
    twins = "rows IN (SELECT rows FROM imports WHERE owner = ?)"
    connection.execute(f"DELETE FROM imports WHERE owner = ? AND {twins}", (old, new))
    for table in ("seats", "imports", "devices"):
        connection.execute(f"UPDATE {table} SET owner = ? WHERE owner = ?", (new, old))
    merge_drills(connection, old, new)
    merge_lessons(connection, old, new)
    connection.execute("DELETE FROM links WHERE owner = ?", (old,))
    connection.execute(
        "INSERT OR IGNORE INTO devices (browser, owner, is_local) VALUES (?, ?, 0)", (old, new)
    )
