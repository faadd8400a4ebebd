"""Copying the whole store to one file, and putting such a copy back."""

import os
import shutil
import sqlite3
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from cutcard.core.errors import InvalidError, StorageError
from cutcard.core.files import (
    PRIVATE_FOLDER,
    SQLITE_START,
    check_writable,
    is_part_of_store,
    named,
    replacement,
    writing,
)
from cutcard.core.home import INDEX, JOURNAL, LOG, UNERASED, beside, store_path
from cutcard.store import copies
from cutcard.store.database import Database, keeps_no_log, size_of, version_of
from cutcard.store.failures import DAMAGED, cause_of, is_damage
from cutcard.store.locks import create, lock, patiently

# The helpers of a server that has been killed take a moment to follow it.
WAIT_SECONDS = 2.0

_SET_ASIDE = "before-restore"
# With the database itself, the files that may hold its rows.
_LOGS = (LOG, JOURNAL)


class Restored(NamedTuple):
    """`set_aside` is the store that was replaced, if there was one. It can be restored in turn."""

    games: int
    set_aside: Path | None


def back_up(file: Path) -> int:
    """Returns how many games the copy holds. What was at `file` stays until it has been checked."""
    store = store_path()
    check_writable(file, over_database=True)
    if file.exists() and not file.is_file():
        raise StorageError(f"cannot write {named(file)}: a backup must be an ordinary file")
    if any(beside(file.resolve(), ending).exists() for ending in _LOGS):
        raise StorageError(f"cannot write {named(file)}: another database's log is beside it")
    if not _parts_of(store):
        raise InvalidError(f"there is nothing to back up: {named(store)} does not exist")
    with writing(file), replacement(file, private=True) as draft:
        with closing(Database(store, upgrade=False)) as database:
            database.copy_to(draft)
        damaged = StorageError(f"the database {named(store)} {DAMAGED}")
        with _opened(draft, "the backup", damaged) as (copy, games):
            copies.seal(copy)
    _sync(file.resolve().parent)
    return games


def restore(file: Path, confirm: Callable[[int], None]) -> Restored:
    """`file` is only read. `confirm` is given its games before a store is replaced, and may raise.

    Wherever this is stopped, the store is the old one or the new one, and both copies are whole.
    """
    store = store_path()
    _check_source(file)
    with writing(store), _alone_with(store), _workshop(store) as workshop:
        copy = workshop / "copy.db"
        games = _prepare(file, copy)
        old = None
        if _parts_of(store):
            confirm(games)
            old = _set_aside(store, workshop / "old")
            if _is_open_elsewhere(store):
                shutil.rmtree(old.parent)
                raise _in_use(store)
        for ending in (*_LOGS, INDEX, UNERASED):
            beside(store, ending).unlink(missing_ok=True)
        _sync(store.parent)  # Even after a power cut, the old log must never meet the new file.
        copy.replace(store)
        _sync(store.parent)
    return Restored(games, old)


def stores_set_aside() -> list[Path]:
    """Their folders."""
    return sorted(store_path().parent.glob(f"{_SET_ASIDE}-*"))


def _check_source(file: Path) -> None:
    if is_part_of_store(file):
        raise InvalidError(f"{named(file)} is the store itself: name a backup of it")
    try:
        with file.open("rb") as source:
            start = source.read(len(SQLITE_START))
    except OSError as error:
        raise StorageError(f"cannot read {named(file)}: {error.strerror}") from error
    if start.startswith(b"PK"):
        raise InvalidError(f"{named(file)} is not a backup: a player's export cannot be restored")
    if start != SQLITE_START:
        raise InvalidError(f"{named(file)} is not a backup, or is damaged: nothing was restored")


def _prepare(file: Path, copy: Path) -> int:
    """Make `copy` a checked and up-to-date store, in one file. Returns its games."""
    is_unused = keeps_no_log(file)
    _copy(file.resolve(), copy, (JOURNAL,) if is_unused else _LOGS)
    damaged = StorageError(f"the copy {named(file)} is damaged, so nothing was restored")
    with _opened(copy, f"the copy {named(file)}", damaged) as (connection, games):
        if is_unused and not copies.is_as_sealed(connection):
            raise damaged
        copies.unseal(connection)
    Database(copy).close()
    if size_of(beside(copy, LOG)):
        raise StorageError(f"nothing was restored: the disk of {named(store_path())} may be full")
    _sync(copy)
    return games


@contextmanager
def _opened(
    copy: Path, what: str, damaged: StorageError
) -> Iterator[tuple[sqlite3.Connection, int]]:
    """A sound store that nobody else has open, and how many games it holds."""
    try:
        with closing(sqlite3.connect(copy, isolation_level=None)) as connection:
            if (version := version_of(connection, what)) <= 0:
                raise InvalidError(f"{what} has no store in it: it is empty")
            if not copies.is_sound(connection, version):
                raise damaged
            yield connection, connection.execute("SELECT count(*) FROM games").fetchone()[0]
    except UnicodeDecodeError as error:  # SQLite's message quotes a ruined part of the file.
        raise damaged from error
    except sqlite3.DatabaseError as error:
        raise damaged if is_damage(error) else StorageError(f"{what} {cause_of(error)}") from error


@contextmanager
def _alone_with(store: Path) -> Iterator[None]:
    try:
        alone = lock(store, WAIT_SECONDS, alone=True)
    except sqlite3.DatabaseError as error:
        raise StorageError(f"the database {named(store)} {cause_of(error)}") from error
    if alone is None:
        raise _in_use(store)
    with closing(alone):
        yield


def _is_open_elsewhere(store: Path) -> bool:
    """By an earlier cutcard or another program. Asking also folds a sound log into its file."""

    def take() -> bool:
        with closing(sqlite3.connect(store, timeout=0, isolation_level=None)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
        return True

    with suppress(sqlite3.DatabaseError, UnicodeDecodeError):  # Nobody is using a ruined file.
        return bool(size_of(store)) and not patiently(take, WAIT_SECONDS)
    return False


def _in_use(store: Path) -> StorageError:
    return StorageError(
        f"the database {named(store)} is in use, so nothing was restored: "
        "stop its server and any game at a terminal, and try again"
    )


@contextmanager
def _workshop(store: Path) -> Iterator[Path]:
    """A folder on the store's disk that only ever holds spare copies."""
    folder = beside(store, "-restoring")
    shutil.rmtree(folder, ignore_errors=True)  # A restore that was killed has left it.
    folder.mkdir(PRIVATE_FOLDER)
    with ExitStack() as after:
        after.callback(shutil.rmtree, folder, ignore_errors=True)
        yield folder


def _set_aside(store: Path, draft: Path) -> Path:
    """Byte for byte, since it may be damaged. Its folder has its name only once it is whole."""
    _copy(store, draft / store.name, _LOGS)
    _sync(draft)
    now = time.strftime("%Y-%m-%d-%H%M%S")
    names = (store.with_name(f"{_SET_ASIDE}-{now}-{number}") for number in count(1))
    folder = draft.rename(next(name for name in names if not name.exists()))
    _sync(store.parent)
    return folder / store.name


def _parts_of(store: Path) -> list[Path]:
    parts = (beside(store, ending) for ending in ("", *_LOGS))
    return [part for part in parts if part.exists()]


def _copy(database: Path, to: Path, logs: tuple[str, ...]) -> None:
    for ending in ("", *logs):
        if (part := beside(database, ending)).exists():
            create(beside(to, ending))
            _sync(Path(shutil.copyfile(part, beside(to, ending))))


def _sync(path: Path) -> None:
    """Wait until a file, or a folder's list of names, is on the disk."""
    if not path.is_dir():
        with path.open("r+b") as file:
            os.fsync(file.fileno())
    elif sys.platform != "win32":
        with suppress(OSError), ExitStack() as after:  # Some file systems cannot.
            folder = os.open(path, os.O_RDONLY)
            after.callback(os.close, folder)
            os.fsync(folder)
