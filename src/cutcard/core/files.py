"""Writing files without losing what was there."""

import os
import secrets
from pathlib import Path

from cutcard.core.errors import StorageError
from cutcard.core.text import quoted


def named(path: str | Path) -> str:
    """A path as messages show it."""
    return "standard input" if str(path) == "-" else quoted(path, 200)


def write_file(path: str | Path, content: str | bytes) -> None:
    """Write the whole file or nothing: after a failure, what was at `path` is still there."""
    data = content.encode() if isinstance(content, str) else content
    try:
        if Path(path).exists() and not Path(path).is_file():
            Path(path).write_bytes(data)  # A device or a pipe must not be replaced.
        else:
            _replace(Path(path).resolve(), data)
    except OSError as error:
        raise StorageError(f"cannot write {named(path)}: {error.strerror}") from error


def check_writable(path: str | Path) -> None:
    """Refuse now, before any work is done, a path that `write_file` would refuse later."""
    target = Path(path)
    if target.is_dir():
        raise StorageError(f"cannot write {named(path)}: it is a folder")
    if not target.parent.is_dir():
        raise StorageError(f"cannot write {named(path)}: its folder does not exist")
    if not os.access(target if target.exists() else target.parent, os.W_OK):
        raise StorageError(f"cannot write {named(path)}: permission denied")


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".cutcard-{secrets.token_hex(4)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
