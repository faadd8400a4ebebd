"""The names of array types, for annotations."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
# Half the size, for large tables and wide vectors.
Singles = NDArray[np.float32]
# Of any width.
Ints = NDArray[np.signedinteger[Any]]
Flags = NDArray[np.bool_]
