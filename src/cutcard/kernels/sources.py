"""The source files that a module depends on, and a fingerprint that changes with any of them."""

import hashlib
import re
import time
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cutcard.core import IMPORTED_AT

PACKAGE = Path(__file__).parents[1]

# Parsing every file would slow each start. Ruff keeps imports absolute and in this form.
_IMPORT = re.compile(r"^ *(?:from|import) (cutcard[\w.]*)(?: import (\([^)]*\)|.*))?", re.MULTILINE)


class _Source(NamedTuple):
    hash: str
    imports: tuple[str, ...]


@cache
def fingerprint(module: str) -> str:
    """A hash of the module's source, and of all of cutcard's that it imports, however indirectly.

    It is the same wherever the same code is installed.
    """
    hashes = [(name, _read(name).hash) for name in sorted(_dependencies(module))]
    return hashlib.sha256(repr(hashes).encode()).hexdigest()


def changed_since_import(module: str) -> bool:
    """Whether any of those files was written while this process ran, as by an upgrade."""
    times = [_written_at(name) for name in _dependencies(module)]
    return any(IMPORTED_AT < written <= time.time() for written in times)


@cache
def source_of(module: str) -> Path | None:
    path = PACKAGE.parent.joinpath(*module.split("."))
    files = (path / "__init__.py", path.with_suffix(".py"))
    return next((file for file in files if file.is_file()), None)


@cache
def _dependencies(module: str) -> frozenset[str]:
    found: set[str] = set()
    unread = [module]
    while unread:
        name = unread.pop()
        if name not in found and source_of(name):
            found.add(name)
            unread.extend(_read(name).imports)
    return frozenset(found)


def _imports(text: str) -> Iterator[str]:
    """Each name that is imported from a package may be a module too."""
    for origin, names in _IMPORT.findall(text):
        yield origin
        if (source := source_of(origin)) and source.name == "__init__.py":
            yield from (f"{origin}.{name}" for name in re.findall(r"\w+", names))


@cache
def _read(module: str) -> _Source:
    source = source_of(module)
    text = source.read_text("utf-8") if source else ""
    return _Source(hashlib.sha256(text.encode()).hexdigest(), tuple(_imports(text)))


def _written_at(module: str) -> float:
    """An installer may keep a file's old date, but it cannot keep the time of the last change."""
    source = source_of(module)
    status = source.stat() if source else None
    return max(status.st_mtime, status.st_ctime) if status else 0.0
