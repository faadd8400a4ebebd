"""Arithmetic on sixteen floats at once, which stay in the processor's registers.

A *vector* is a row of a table that is `LANES` wide, and a *lane* is one place in it. Numba would
keep every step of such a sum in memory, so the type is taught to it here. When the code is not
compiled, a vector is a NumPy array.
"""

import operator
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, models, register_model, type_callable

from cutcard.kernels.arrays import Floats

LANES = 16
Vector = Floats

_CACHE_LINE = 64
_IR_VECTOR = ir.VectorType(ir.DoubleType(), LANES)
_INSTRUCTIONS = {operator.add: "fadd", operator.sub: "fsub", operator.mul: "fmul"}


def vectors(rows: int) -> Floats:
    """A table of zeros. It starts on a cache line, so that no load straddles two."""
    memory = np.zeros(rows * LANES + _CACHE_LINE)
    start = -memory.ctypes.data % _CACHE_LINE // memory.itemsize
    return memory[start : start + rows * LANES].reshape(rows, LANES)


def load(table: Floats, row: Any) -> Vector:
    return np.array(table[row])


def store(table: Floats, row: Any, vector: Vector) -> None:
    table[row] = vector


def all_of(number: float) -> Vector:
    return np.full(LANES, number)


class _VectorType(types.Type):  # type: ignore[misc]
    pass


_VECTOR = _VectorType("Vector")
register_model(_VectorType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _IR_VECTOR))


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    table = context.make_array(signature.args[0])(context, builder, arguments[0])
    row = context.cast(builder, arguments[1], signature.args[1], types.intp)
    return builder.gep(builder.bitcast(table.data, _IR_VECTOR.as_pointer()), [row])


@lower_builtin(load, types.Array, types.Integer)  # type: ignore[untyped-decorator]
def _load(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.load(_address(context, builder, signature, arguments), align=8)


@lower_builtin(store, types.Array, types.Integer, _VectorType)  # type: ignore[untyped-decorator]
def _store(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    builder.store(arguments[2], _address(context, builder, signature, arguments), align=8)
    return context.get_dummy_value()


@lower_builtin(all_of, types.float64)  # type: ignore[untyped-decorator]
def _all_of(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    first = builder.insert_element(ir.Constant(_IR_VECTOR, None), arguments[0], ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANES)(None))


def _teach(operation: Any, instruction: str) -> None:
    def result_type(left: Any, right: Any) -> Any:
        return _VECTOR if left == right == _VECTOR else None

    def build(context: Any, builder: Any, signature: Any, operands: Any) -> Any:
        return getattr(builder, instruction)(*operands, flags=("contract",))

    type_callable(operation)(lambda context: result_type)
    lower_builtin(operation, _VectorType, _VectorType)(build)


type_callable(load)(lambda context: lambda table, row: _VECTOR)
type_callable(store)(lambda context: lambda table, row, vector: types.none)
type_callable(all_of)(lambda context: lambda number: _VECTOR)
for _operation, _instruction in _INSTRUCTIONS.items():
    _teach(_operation, _instruction)
