"""How kernels are compiled. Importing this imports Numba, so only kernel modules do."""

import functools
import logging
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.core import event
from numba.extending import register_jitable

from cutcard.kernels.cache import keep_compiled

F = TypeVar("F", bound=Callable[..., Any])

# A NumPy integer in a kernel. Unsigned ones spare Numba its test for an index from the end.
Int = Any

log = logging.getLogger("cutcard.compile")


def kernel(function: F, **options: Any) -> F:
    """Compile on first use and keep the result on disk. It runs without the GIL.

    It is kept beside the source, or in the user's cache folder when that is read-only.
    Data that is read from a file must be an argument, because only source is watched for changes.
    """
    dispatcher = numba.njit(**{"nogil": True, "error_model": "numpy", **options})(function)
    if dispatcher is not function:  # NUMBA_DISABLE_JIT leaves it as plain Python.
        keep_compiled(dispatcher)
    return cast(F, dispatcher)


def lean_kernel(function: F) -> F:
    """A kernel that allocates nothing, and so need not count references to its arrays."""
    return kernel(function, _nrt=False)


def summing_kernel(function: F) -> F:
    """A lean kernel whose sums may be reordered, which lets them vectorise."""
    return kernel(function, _nrt=False, fastmath={"reassoc", "contract"}, no_cfunc_wrapper=True)


def step(function: F, **options: Any) -> F:
    """A part of a kernel that allocates nothing. Called from Python, it stays plain Python.

    LLVM writes it into each caller, which compiles sooner than Numba's own inlining. It takes the
    liberties with floats that its caller takes.
    """
    options |= {"_nrt": False, "forceinline": True, "no_cfunc_wrapper": True}
    return cast(F, register_jitable(error_model="numpy", **options)(function))


def fast_step(function: F) -> F:
    """A step that takes every liberty with floats, whoever calls it."""
    return step(function, fastmath=True)


@functools.cache
def _announce() -> None:
    log.info("Compiling fast code for this machine. This happens once and takes some seconds.")


class _Announcer(event.Listener):  # type: ignore[misc]
    def on_start(self, compilation: Any) -> None:
        if compilation.data["dispatcher"].py_func.__module__.startswith("cutcard."):
            _announce()

    def on_end(self, compilation: Any) -> None:
        pass


event.register("numba:compile", _Announcer())
