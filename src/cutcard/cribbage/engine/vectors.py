"""Arithmetic on the rows of the quick models, which are eight floats wide."""

from cutcard.kernels.arrays import Singles
from cutcard.kernels.jit import fast_step
from cutcard.kernels.vectors import loader, store, total

WIDTH = 8
Rows = tuple[int, ...]

_load = loader(WIDTH)


@fast_step
def dot(table: Singles, rows: Rows, others: Rows) -> float:
    """The dot product of two sums of rows."""
    return total(_load(table, rows) * _load(table, others))


@fast_step
def add_to(table: Singles, row: int, others: Rows, factor: float) -> None:
    """Add to one row a multiple of the sum of others."""
    store(table, row, _load(table, row) + _load(table, others) * factor)
