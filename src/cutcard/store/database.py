"""The SQLite file: where it lives, how it is brought up to date, and what its failures mean."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cutcard.core.errors import StorageError
from cutcard.core.files import named
from cutcard.store.schema import MIGRATIONS

APPLICATION_ID = 0x43555443  # "CUTC"
LOCK_SECONDS = 5.0
# Every move waits while the log is being emptied.
EMPTYING_SECONDS = 0.2

_CAUSES = {
    sqlite3.SQLITE_BUSY: "is locked by another program: close that and try again",
    sqlite3.SQLITE_FULL: "cannot be written, because the disk is full: free some space",
    sqlite3.SQLITE_IOERR: "cannot be read or written: the disk may be full or failing",
    sqlite3.SQLITE_READONLY: "is read-only",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened: check its folder's permissions and free space",
    sqlite3.SQLITE_CONSTRAINT: (
        "holds a later move of this game, or no longer holds the game: "
        "it is being played elsewhere, or has been deleted"
    ),
}
_DAMAGED = "is damaged, and was left as it is: restore a copy, or move it away to start afresh"


class Database:
    """One connection, for one thread at a time."""

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(0o600)  # It holds the keys of live shoes.
        except OSError as error:
            raise self._failure(f"cannot be created: {error.strerror}") from error
        with self._explained():
            self._connection = sqlite3.connect(
                path, timeout=LOCK_SECONDS, isolation_level=None, check_same_thread=False
            )
            try:
                self._prepare()
            except BaseException:
                self.close()
                raise

    def close(self) -> None:
        self._connection.close()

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

    def empty_log(self) -> None:
        """The write-ahead log has copies of deleted rows. A long read may keep it from emptying."""
        with self._explained():
            self._connection.execute(f"PRAGMA busy_timeout = {EMPTYING_SECONDS * 1000:.0f}")
            try:
                self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                self._connection.execute(f"PRAGMA busy_timeout = {LOCK_SECONDS * 1000:.0f}")

    def _failure(self, cause: str) -> StorageError:
        return StorageError(f"the database {named(self.path)} {cause}")

    def _prepare(self) -> None:
        with self.transaction():
            version = self._version()
        self._enter_wal_mode()
        self._connection.execute("PRAGMA synchronous = FULL")
        # On macOS a plain sync stops at the drive's cache, which a power cut would empty.
        self._connection.execute("PRAGMA fullfsync = ON")
        self._connection.execute("PRAGMA foreign_keys = ON")
        self._connection.execute("PRAGMA secure_delete = ON")
        if version < len(MIGRATIONS):
            with self.transaction(write=True) as connection:
                # Read again under the lock: another process may have got here first.
                for statements in MIGRATIONS[self._version() :]:
                    for statement in statements:
                        connection.execute(statement)
                connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _version(self) -> int:
        application, version, tables = self._connection.execute(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if tables and application != APPLICATION_ID:
            raise self._failure("belongs to another program, and was left as it is")
        if version > len(MIGRATIONS):
            raise self._failure(f"is version {version}, from a newer cutcard: upgrade cutcard")
        return int(version)

    def _enter_wal_mode(self) -> None:
        """SQLite does not wait for a lock here, as it does elsewhere."""
        deadline = time.monotonic() + LOCK_SECONDS
        while True:
            try:
                self._connection.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.ProgrammingError:
            raise
        except sqlite3.DatabaseError as error:
            raise self._failure(_CAUSES.get(_code(error), f"{_DAMAGED} ({error})")) from error


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
