"""The solver's vectors, of sixteen floats."""

import numpy as np

from cutcard.kernels.arrays import Floats
from cutcard.kernels.vectors import aligned_zeros, loader, spreader

LANES = 16
load, all_of = loader(LANES), spreader(LANES)


def vectors(rows: int) -> Floats:
    return aligned_zeros(rows, LANES, np.float64)
