"""Arithmetic on the rows of a table that is eight floats wide, one instruction to a row.

Numba unrolls so short a loop and then does not vectorise it, so these are written for LLVM. The
plain functions say what they do, and serve when the code is not compiled.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, overload

from cutcard.kernels.arrays import Singles

WIDTH = 8
Rows = tuple[int, ...]

_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_FAST = ("fast",)


def dot(table: Singles, rows: Rows, others: Rows) -> float:
    """The dot product of two sums of rows."""
    return float(table[list(rows)].sum(axis=0) @ table[list(others)].sum(axis=0))


def add_to(table: Singles, row: int, others: Rows, factor: float) -> None:
    """Add to one row a multiple of the sum of others."""
    table[row] += np.float32(factor) * table[list(others)].sum(axis=0)


def _address(builder: Any, table: Any, row: Any) -> Any:
    return builder.gep(builder.bitcast(table.data, _VECTOR.as_pointer()), [row])


def _sum(builder: Any, table: Any, rows: Any) -> Any:
    total = ir.Constant(_VECTOR, None)
    for place in range(rows.type.count):
        address = _address(builder, table, builder.extract_value(rows, place))
        total = builder.fadd(total, builder.load(address, align=4), flags=_FAST)
    return total


def _shuffled(builder: Any, vector: Any, order: list[int]) -> Any:
    places = ir.Constant(ir.VectorType(ir.IntType(32), WIDTH), order)
    return builder.shuffle_vector(vector, vector, places)


def _whole(rows: Any) -> Any:
    return types.UniTuple(types.int64, len(rows))


@intrinsic  # type: ignore[untyped-decorator]
def _dot(typing: Any, table: Any, rows: Any, others: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        array = context.make_array(table)(context, builder, arguments[0])
        total = builder.fmul(*(_sum(builder, array, some) for some in arguments[1:]))
        for half in (4, 2, 1):
            swapped = _shuffled(builder, total, [place ^ half for place in range(WIDTH)])
            total = builder.fadd(total, swapped)
        return builder.extract_element(total, ir.IntType(32)(0))

    return types.float32(table, _whole(rows), _whole(others)), build


@intrinsic  # type: ignore[untyped-decorator]
def _add_to(typing: Any, table: Any, row: Any, others: Any, factor: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        array = context.make_array(table)(context, builder, arguments[0])
        first = builder.insert_element(ir.Constant(_VECTOR, None), arguments[3], ir.IntType(32)(0))
        factors = _shuffled(builder, first, [0] * WIDTH)
        change = builder.fmul(factors, _sum(builder, array, arguments[2]))
        address = _address(builder, array, arguments[1])
        builder.store(builder.fadd(builder.load(address, align=4), change), address, align=4)

    return types.void(table, types.int64, _whole(others), types.float32), build


_INLINED = {"_nrt": False, "forceinline": True}
overload(dot, _INLINED)(
    lambda table, rows, others: lambda table, rows, others: _dot(table, rows, others)
)
overload(add_to, _INLINED)(
    lambda table, row, others, factor: (
        lambda table, row, others, factor: _add_to(table, row, others, factor)
    )
)
