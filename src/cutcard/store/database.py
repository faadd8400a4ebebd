"""The SQLite file: opening it safely, bringing it up to date, and writing to it."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from cutcard.core.errors import StorageError
from cutcard.core.files import SQLITE_START, named
from cutcard.core.home import INDEX, LOG, UNERASED, beside
from cutcard.store.failures import LOCKED, cause_of, is_damage
from cutcard.store.locks import create, lock, patiently
from cutcard.store.schema import MIGRATIONS

APPLICATION_ID = 0x43555443  # "CUTC"
LOCK_SECONDS = 5.0

_WAL_MARK_AT, _WAL_MARK = 18, b"\2\2"  # In the file's header.
_OWNERS_RIGHTS = 0o700


class Database:
    """One connection, for one thread at a time."""

    def __init__(self, path: Path, upgrade: bool = True) -> None:
        self.path = path
        self._is_damaged = False
        with self._explained(), ExitStack() as opened:
            self._check_log()
            if (shared := lock(path, LOCK_SECONDS)) is None:
                raise self._failure("is being restored: try again when that is done")
            opened.callback(shared.close)
            create(path)
            self._connection = sqlite3.connect(
                path, timeout=LOCK_SECONDS, isolation_level=None, check_same_thread=False
            )
            opened.callback(self._disconnect)
            with self._explained():
                self._prepare(upgrade)
            self._opened = opened.pop_all()

    def close(self) -> None:
        with suppress(StorageError, sqlite3.ProgrammingError):  # It may be closed already.
            self.finish_erasing()
        self._opened.close()

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[sqlite3.Connection]:
        """All of it or none. A write is on the disk when the block ends."""
        with self._explained():
            try:
                self._connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                yield self._connection
                self._connection.execute("COMMIT")
            finally:
                if self._connection.in_transaction:
                    self._connection.rollback()

    @contextmanager
    def quick_write(self) -> Iterator[sqlite3.Connection]:
        """All of it or none, but a power cut may undo it. No move waits for it to reach a disk."""
        self._connection.execute("PRAGMA synchronous = NORMAL")
        try:
            with self.transaction(write=True) as connection:
                yield connection
        finally:
            self._connection.execute("PRAGMA synchronous = FULL")

    def copy_to(self, empty: Path) -> None:
        """As it stands at one moment, log and all. Nobody waits for it."""
        with self._explained():
            try:
                self._connection.execute("VACUUM INTO CAST(? AS TEXT)", (bytes(empty),))
            except sqlite3.OperationalError as error:
                raise StorageError(f"the backup {cause_of(error)}") from error

    def erase(self, seconds: float = 0) -> bool:
        """Rebuild the file, which makes every move wait, and `empty_log`.

        A deleted row is overwritten, but may have left a copy when it was moved between pages.
        """
        with self._explained():
            self._connection.execute("VACUUM")
        return self.empty_log(seconds)

    def empty_log(self, seconds: float = 0) -> bool:
        """It has copies of deleted rows. False if a reader leaves this to `finish_erasing`."""
        with self._explained():
            create(beside(self.path, UNERASED))
        return self.finish_erasing(seconds)

    def finish_erasing(self, seconds: float = 0) -> bool:
        """Whether no erasing is left to do. Whoever closes the store tries this."""
        mark = beside(self.path, UNERASED)
        with self._explained():
            if mark.exists() and not self._is_damaged and patiently(self._fold_log, seconds):
                mark.unlink(missing_ok=True)
            return not mark.exists()

    def _fold_log(self) -> bool:
        self._connection.execute("PRAGMA busy_timeout = 0")
        try:
            return not self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        finally:
            self._connection.execute(f"PRAGMA busy_timeout = {LOCK_SECONDS * 1000:.0f}")

    def _failure(self, cause: str) -> StorageError:
        return StorageError(f"the database {named(self.path)} {cause}")

    def _check_log(self) -> None:
        """SQLite throws away a log whose file has gone, and writes it into any other file."""
        log = beside(self.path, LOG)
        if size_of(log) and (not size_of(self.path) or self._has_been_replaced()):
            raise self._failure(
                f"has been moved or replaced without {named(log.name)}, which holds its latest "
                "games: put the database back, or run cutcard restore with a backup, "
                "or to start afresh, rename the whole folder"
            )

    def _has_been_replaced(self) -> bool:
        # To read the file would drop the locks of any other connection in this process.
        if (alone := lock(self.path, 0, alone=True)) is None:
            return False
        with closing(alone):
            return keeps_no_log(self.path)

    def _disconnect(self) -> None:
        """The last to close writes the log into the file, unless it can only read."""
        with ExitStack() as last:
            if self._is_damaged and size_of(beside(self.path, LOG)):
                with suppress(sqlite3.Error):
                    reader = sqlite3.connect(f"{self.path.absolute().as_uri()}?mode=ro", uri=True)
                    last.enter_context(closing(reader)).execute("PRAGMA user_version")
            self._connection.close()

    def _prepare(self, upgrade: bool) -> None:
        with self.transaction():
            version = self._version()
        self._make_private()
        # SQLite does not wait for a lock here, as it does elsewhere.
        if not patiently(lambda: self._connection.execute("PRAGMA journal_mode=WAL"), LOCK_SECONDS):
            raise self._failure(LOCKED)
        self._connection.execute("PRAGMA synchronous = FULL")
        # On macOS a plain sync stops at the drive's cache, which a power cut would empty.
        self._connection.execute("PRAGMA fullfsync = ON")
        self._connection.execute("PRAGMA foreign_keys = ON")
        self._connection.execute("PRAGMA secure_delete = ON")
        if upgrade and version < len(MIGRATIONS):
            with self.transaction(write=True) as connection:
                # Read again under the lock: another process may have got here first.
                for statements in MIGRATIONS[self._version() :]:
                    for statement in statements:
                        connection.execute(statement)
                connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _version(self) -> int:
        return version_of(self._connection, f"the database {named(self.path)}")

    def _make_private(self) -> None:
        """It holds the keys of live shoes, and one that was copied in may be open to all."""
        for part in (beside(self.path, ending) for ending in ("", LOG, INDEX)):
            with suppress(OSError):
                if (rights := part.stat().st_mode & 0o777) & ~_OWNERS_RIGHTS:
                    part.chmod(rights & _OWNERS_RIGHTS)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.ProgrammingError:
            raise
        except sqlite3.DatabaseError as error:
            self._is_damaged |= is_damage(error)
            raise self._failure(cause_of(error)) from error
        except OSError as error:
            raise self._failure(f"cannot be created or opened: {error.strerror}") from error


def version_of(connection: sqlite3.Connection, what: str) -> int:
    """0 for an empty database. One that this cutcard may not use is refused."""
    application, version, tables = connection.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
        "FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if tables and application != APPLICATION_ID:
        raise StorageError(f"{what} belongs to another program, and was left as it is")
    if version > len(MIGRATIONS):
        raise StorageError(f"{what} is version {version}, from a newer cutcard: upgrade cutcard")
    return int(version)


def keeps_no_log(database: Path) -> bool:
    """As a backup does, until it is used as a store. A log beside it is another file's."""
    with database.open("rb") as file:
        header = file.read(_WAL_MARK_AT + len(_WAL_MARK))
    return header.startswith(SQLITE_START) and not header.endswith(_WAL_MARK)


def size_of(file: Path) -> int:
    try:
        return file.stat().st_size
    except FileNotFoundError:
        return 0
