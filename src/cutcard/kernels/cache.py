"""Compiled kernels, kept on disk under a name that covers everything that went into them.

Numba's own cache watches only a kernel's own file, although it compiles in constants and functions
from others. It also trusts whatever it reads. This one keeps Numba's choice of folder and its
format for machine code, and replaces the rest.

The name covers the source of the kernel's module and of every cutcard module that it imports,
however indirectly; the versions of Python, Numba, llvmlite and NumPy; the NUMBA_ settings; the
processor; and the types of the arguments. Files under older names are removed, and a file whose
checksum is wrong is rebuilt.
"""

import hashlib
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import llvmlite
import numba
import numpy
from numba.core.caching import FunctionCache
from numba.core.registry import cpu_target
from numba.core.runtime import rtsys
from numba.core.serialize import dumps

from cutcard.core.errors import StorageError
from cutcard.core.files import replace_file
from cutcard.kernels.sources import PACKAGE, changed_since_import, fingerprint

_PYTHON = f"py{sys.version_info.major}{sys.version_info.minor}{getattr(sys, 'abiflags', '')}"
_CHECKSUM_BYTES = hashlib.sha256().digest_size
# Numba's other settings, such as bounds checks, can change the machine code.
_HARMLESS_SETTINGS = ("NUMBA_CACHE_DIR", "NUMBA_NUM_THREADS", "NUMBA_DEBUG_CACHE")
# Machine code names the functions that it calls. Those of Numba's runtime, for memory, start so.
_RUNTIME = b"NRT_"


def keep_compiled(dispatcher: Any) -> None:
    """Have Numba keep what it compiles for this function, if that is possible and safe."""
    module = dispatcher.py_func.__module__
    with suppress(RuntimeError, OSError):  # Nowhere is writable, so each run compiles afresh.
        if module.startswith("cutcard.") and _is_settled(module):
            dispatcher._cache = _Cache(dispatcher.py_func)


class _Cache(FunctionCache):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self._cache_file = _Entries(Path(self.cache_path), function.__module__)
        self._name_in_module = function.__qualname__

    def load_overload(self, signature: Any, context: Any) -> Any:
        """Numba would first fill its registries. That is slow, and the compiler does it again."""
        return self._load_overload(signature, context)

    def _index_key(self, signature: Any, codegen: Any) -> Any:
        """Numba's part has the types of the arguments and the processor."""
        settings = sorted(
            (name, value)
            for name, value in os.environ.items()
            if name.startswith("NUMBA_") and name not in _HARMLESS_SETTINGS
        )
        return self._name_in_module, super()._index_key(signature, codegen), settings


class _Entries:
    """A file for each key, named MODULE-PYTHON-BUILD-KEY.nbc, that starts with its checksum."""

    def __init__(self, folder: Path, module: str) -> None:
        self._folder = folder
        self._prefix = f"{module}-{_PYTHON}-{_build(module)}"

    def load(self, key: Any) -> Any:
        """None if the entry is missing or damaged. Numba then compiles and saves it again."""
        try:
            content = self._path(key).read_bytes()
        except OSError:
            return None
        checksum, payload = content[:_CHECKSUM_BYTES], content[_CHECKSUM_BYTES:]
        if checksum != hashlib.sha256(payload).digest():
            return None
        if _RUNTIME in payload:
            rtsys.initialize(cpu_target.target_context)
        stored_key, compiled = pickle.loads(payload)
        return compiled if stored_key == key else None

    def save(self, key: Any, compiled: Any) -> None:
        payload = dumps((key, compiled))
        with suppress(StorageError, OSError):  # A full disk must not cost the user their answer.
            _remove_stale(self._folder)
            replace_file(self._path(key), hashlib.sha256(payload).digest() + payload)

    def _path(self, key: Any) -> Path:
        return self._folder / f"{self._prefix}-{_short_hash(key)}.nbc"


@cache
def _is_settled(module: str) -> bool:
    """After an upgrade under a running process, the files are not the code that would compile."""
    _build(module)
    return not changed_since_import(module)


@cache
def _build(module: str) -> str:
    versions = numba.__version__, llvmlite.__version__, numpy.__version__
    return _short_hash((fingerprint(module), versions))


@cache
def _remove_stale(folder: Path) -> None:
    """Entries of other builds go, and so do those in Numba's own format. Another Python's stay."""
    for path in {*folder.glob("*.nb[ci]"), *PACKAGE.rglob("__pycache__/*.nb[ci]")}:
        match path.stem.split("-"):
            case [module, python, build, _] if python != _PYTHON or build == _build(module):
                continue
        with suppress(OSError):
            path.unlink()


def _short_hash(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]
