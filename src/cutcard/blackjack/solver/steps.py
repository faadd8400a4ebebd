"""How the solver's kernels are compiled.

None of them allocates, so none counts references to its many arrays: that would cost more than
the work. Sums may be reordered, which lets them vectorise.
"""

from cutcard.kernels import jit

_FAST_MATH = {"reassoc", "contract"}


def entry(function: jit.F) -> jit.F:
    """A kernel that Python calls."""
    return jit.kernel(function, _nrt=False, fastmath=_FAST_MATH, no_cfunc_wrapper=True)


def step(function: jit.F) -> jit.F:
    return jit.step(function, fastmath=_FAST_MATH)
