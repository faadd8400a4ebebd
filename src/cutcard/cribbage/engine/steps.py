"""How the engine's small functions are compiled."""

from typing import cast

from numba.extending import register_jitable

from cutcard.kernels.jit import F


def step(function: F) -> F:
    """A part of a kernel that makes no array, and so need count no references.

    It is compiled once for all its callers, and stays plain Python when called from Python.
    """
    return cast(
        F,
        register_jitable(_nrt=False, forceinline=True, fastmath=True, error_model="numpy")(
            function
        ),
    )
