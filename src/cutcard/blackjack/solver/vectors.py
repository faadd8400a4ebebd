"""The solver's vectors, of sixteen floats."""

from typing import Any

import numpy as np

from cutcard.kernels.arrays import Floats
from cutcard.kernels.jit import step
from cutcard.kernels.vectors import aligned_zeros, loader, spreader, where

LANES = 16
load, all_of = loader(LANES), spreader(LANES)


def vectors(rows: int) -> Floats:
    return aligned_zeros(rows, LANES, np.float64)


@step
def larger(one: Any, other: Any) -> Any:
    return where(one > other, one, other)
