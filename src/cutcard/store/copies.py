"""Telling whether a copy of a store is whole. SQLite checks only its structure, so a backup
also has a seal: a table that holds a hash of all the others."""

import hashlib
import sqlite3
from contextlib import closing

from cutcard.store.schema import MIGRATIONS

_SEAL = "backup_seal"


def seal(copy: sqlite3.Connection) -> None:
    unseal(copy)
    copy.execute(f"CREATE TABLE {_SEAL} (hash TEXT NOT NULL)")
    copy.execute(f"INSERT INTO {_SEAL} VALUES (?)", (_hash(copy),))


def unseal(copy: sqlite3.Connection) -> None:
    copy.execute(f"DROP TABLE IF EXISTS {_SEAL}")


def is_as_sealed(copy: sqlite3.Connection) -> bool:
    """One that was copied by hand has no seal to break."""
    if _SEAL not in _tables(copy):
        return True
    return copy.execute(f"SELECT hash FROM {_SEAL}").fetchall() == [(_hash(copy),)]


def is_sound(copy: sqlite3.Connection, version: int) -> bool:
    """Whether SQLite finds no fault in it, and it has every table of its version."""
    with closing(sqlite3.connect(":memory:")) as model:
        for statements in MIGRATIONS[:version]:
            for statement in statements:
                model.execute(statement)
        is_complete = _tables(model) <= _tables(copy)
    return is_complete and copy.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]


def _tables(copy: sqlite3.Connection) -> set[str]:
    return {name for (name,) in copy.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}


def _hash(copy: sqlite3.Connection) -> str:
    names = (name.replace('"', '""') for name in sorted(_tables(copy) - {_SEAL}))
    queries = ["PRAGMA user_version", "SELECT sql FROM sqlite_master ORDER BY name"]
    queries += [f'SELECT * FROM "{name}" NOT INDEXED' for name in names]
    digest = hashlib.sha256()
    copy.text_factory = bytes  # A damaged game's text may not decode, and is kept all the same.
    try:
        for query in queries:
            for row in copy.execute(query):
                digest.update(repr(row).encode())
    finally:
        copy.text_factory = str
    return digest.hexdigest()
