"""Who is using a store. Any number may share it, but a restore must be alone.

The lock is on an empty database beside the store, so it works on every system, holds while the
store is damaged or is being replaced, and ends with its process.
"""

import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cutcard.core.files import PRIVATE_FILE, PRIVATE_FOLDER
from cutcard.core.home import LOCK, beside
from cutcard.store.failures import is_busy

_PAUSE_SECONDS = 0.02


def lock(store: Path, seconds: float, alone: bool = False) -> sqlite3.Connection | None:
    """It is held until it is closed. None if it could not be had in that time."""
    path = beside(store, LOCK)
    create(path)
    connection = sqlite3.connect(path, timeout=0, isolation_level=None, check_same_thread=False)

    def take() -> bool:
        connection.rollback()
        connection.execute("PRAGMA journal_mode = MEMORY")
        connection.execute("BEGIN EXCLUSIVE" if alone else "BEGIN")
        connection.execute("SELECT * FROM sqlite_master").fetchall()
        return True

    is_held = False
    try:
        is_held = patiently(take, seconds)
    finally:
        if not is_held:
            connection.close()
    return connection if is_held else None


def create(path: Path) -> None:
    """An empty file for its owner alone. One that exists is not opened, which would drop locks."""
    path.parent.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        path.touch(PRIVATE_FILE, exist_ok=False)


def patiently(attempt: Callable[[], object], seconds: float) -> bool:
    """Whether it came true in that time. No lock is held between tries, so nobody else waits."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            if attempt():
                return True
        except sqlite3.OperationalError as error:
            if not is_busy(error):
                raise
        if time.monotonic() >= deadline:
            return False
        time.sleep(_PAUSE_SECONDS)
