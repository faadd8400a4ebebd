"""What SQLite's failures mean, and advice that is safe to follow to the letter."""

import sqlite3

DAMAGED = (
    "is damaged, and was left as it is: run cutcard restore with a backup, "
    "or to start afresh, stop cutcard and rename the whole folder that holds it"
)
LOCKED = "is locked by another program: close that and try again"
_CAUSES = {
    sqlite3.SQLITE_BUSY: LOCKED,
    sqlite3.SQLITE_FULL: "cannot be written, because the disk is full: free some space",
    sqlite3.SQLITE_IOERR: "cannot be read or written: the disk may be full or failing",
    sqlite3.SQLITE_READONLY: "is read-only",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened: check its folder's permissions and free space",
    sqlite3.SQLITE_CONSTRAINT: (
        "holds a later move of this game, or no longer holds the game: "
        "it is being played elsewhere, or has been deleted"
    ),
}


def cause_of(error: sqlite3.Error) -> str:
    """It follows the name of the database."""
    if is_damage(error):
        return f"{DAMAGED} ({error})"
    unknown = f"could not be used with SQLite {sqlite3.sqlite_version} ({error}): keep it as it is"
    return _CAUSES.get(_code(error), unknown)


def is_damage(error: sqlite3.Error) -> bool:
    """Only where SQLite itself says so. Any other failure may be of the library, or of cutcard."""
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_busy(error: sqlite3.Error) -> bool:
    return _code(error) == sqlite3.SQLITE_BUSY


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
