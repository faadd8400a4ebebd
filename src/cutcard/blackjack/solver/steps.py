"""How the solver's kernels are compiled.

None of them allocates, so none counts references to its many arrays: that would cost more than
the work. Sums may be reordered, which lets them vectorise.
"""

from cutcard.core.jit import F, kernel

_OPTIONS = {"_nrt": False, "fastmath": {"reassoc", "contract"}, "no_cfunc_wrapper": True}


def entry(function: F) -> F:
    """A kernel that Python calls."""
    return kernel(function, **_OPTIONS)


def step(function: F) -> F:
    """A part of a kernel. It has no way in from Python, which would be slow to compile."""
    return kernel(function, **_OPTIONS, forceinline=True, no_cpython_wrapper=True)
