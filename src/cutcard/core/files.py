"""Writing files without losing what was there."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from cutcard.core.errors import StorageError
from cutcard.core.home import SIDE_FILES, beside, seats_folder, store_path
from cutcard.core.text import quoted

PRIVATE_FILE, PRIVATE_FOLDER = 0o600, 0o700
SQLITE_START = b"SQLite format 3\0"

_inputs: ContextVar[set[Path]] = ContextVar("inputs")


def named(path: str | Path) -> str:
    """A path as messages show it."""
    return "standard input" if str(path) == "-" else quoted(path, 200)


@contextmanager
def sparing_inputs() -> Iterator[None]:
    """For one command. Within it, `write_file` refuses each file that has been read."""
    outer = _inputs.set(set())
    try:
        yield
    finally:
        _inputs.reset(outer)


def note_input(path: str | Path) -> None:
    _inputs.get(set()).add(Path(path))


def write_file(path: str | Path, content: str | bytes, private: bool = False) -> None:
    """`replace_file`, for a path that a user gave. It never replaces a store or an input."""
    check_writable(path)
    replace_file(path, content, private)


def replace_file(path: str | Path, content: str | bytes, private: bool = False) -> None:
    """Write the whole file or nothing: after a failure, what was at `path` is still there."""
    data = content.encode() if isinstance(content, str) else content
    with writing(path):
        if Path(path).exists() and not Path(path).is_file():
            Path(path).write_bytes(data)  # A device or a pipe must not be replaced.
        else:
            with replacement(path, private) as draft:
                draft.write_bytes(data)


@contextmanager
def writing(path: str | Path) -> Iterator[None]:
    """Explains a failure to write there."""
    try:
        yield
    except OSError as error:
        raise StorageError(f"cannot write {named(path)}: {error.strerror}") from error


@contextmanager
def replacement(path: str | Path, private: bool) -> Iterator[Path]:
    """An empty file to fill, which takes the place of `path` in one step if the block ends well."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".cutcard-{secrets.token_hex(4)}.tmp")
    try:
        draft.touch(PRIVATE_FILE if private else 0o666, exist_ok=False)
        if target.exists() and not private:
            with suppress(PermissionError):  # Some file systems have no modes.
                shutil.copymode(target, draft)
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def check_writable(path: str | Path, over_database: bool = False) -> None:
    """Refuse now, before any work is done, a path that `write_file` would refuse later."""
    with writing(path):
        if cause := _obstacle(Path(path)) or _worth(Path(os.path.realpath(path)), over_database):
            raise StorageError(f"cannot write {named(path)}: {cause}")


def is_part_of_store(path: Path) -> bool:
    """Judged without opening it, since closing a file drops the locks that SQLite has on it."""
    parts = (beside(store_path(), ending) for ending in ("", *SIDE_FILES))
    return any(_is_same(path, part) for part in parts)


def _obstacle(target: Path) -> str | None:
    if target.is_dir():
        return "it is a folder"
    if not target.parent.is_dir():
        return "its folder does not exist"
    if not os.access(target if target.exists() else target.parent, os.W_OK):
        return "permission denied"
    return None


def _worth(target: Path, over_database: bool) -> str | None:
    """Why what is there must stay."""
    if is_part_of_store(target) or _is_same(target.parent, seats_folder()):
        return "it is part of the store that holds your games, so name another file"
    if target.is_file() and any(_is_same(target, read) for read in _inputs.get(set())):
        return "this command reads it, so name another file"
    stems = (target.name.removesuffix(end) for end in SIDE_FILES if target.name.endswith(end))
    if any(_is_database(target.parent / stem) for stem in stems):
        return "it is part of a database, so name another file"
    if not over_database and _is_database(target):
        return "it is a backup or another database, so name another file"
    return None


def _is_same(one: Path, other: Path) -> bool:
    """Also where neither exists yet, on a file system that may ignore case."""
    with suppress(OSError):
        return one.samefile(other)
    with suppress(OSError):
        return one.name.lower() == other.name.lower() and one.parent.samefile(other.parent)
    return False


def _is_database(path: Path) -> bool:
    if not (path.is_file() and os.access(path, os.R_OK)):
        return False
    with path.open("rb") as file:
        return file.read(len(SQLITE_START)) == SQLITE_START
