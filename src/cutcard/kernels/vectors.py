"""Arithmetic on many floats at once, which stay in the processor's registers.

A *vector* is a row of a table, and a *lane* is one place in it. Vectors add, subtract and multiply,
with each other and with numbers. Numba would keep every step of such a sum in memory, so the type
is taught to it here. When the code is not compiled, a vector is a NumPy array.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, models, register_model, type_callable
from numpy.typing import DTypeLike, NDArray

Vector = NDArray[Any]

_CACHE_LINE = 64
_INSTRUCTIONS = {operator.add: "fadd", operator.sub: "fsub", operator.mul: "fmul"}


def aligned_zeros(rows: int, lanes: int, dtype: DTypeLike) -> NDArray[Any]:
    """A table that starts on a cache line, so that no load straddles two."""
    memory = np.zeros(rows * lanes + _CACHE_LINE, dtype)
    start = -memory.ctypes.data % _CACHE_LINE // memory.itemsize
    return memory[start : start + rows * lanes].reshape(rows, lanes)


def loader(lanes: int) -> Callable[[NDArray[Any], Any], Vector]:
    """`load(table, rows)` for tables of this width. It gives one row, or the sum of a tuple."""

    def load(table: NDArray[Any], rows: Any) -> Vector:
        return np.array(table[list(rows)].sum(axis=0) if isinstance(rows, tuple) else table[rows])

    _teach(load, lambda table, rows: VectorType(table.dtype, lanes), _load, types.Array, types.Any)
    return load


def spreader(lanes: int) -> Callable[[float], Vector]:
    """`all_of(number)`, which gives a vector of this width with the number in every lane."""

    def all_of(number: float) -> Vector:
        return np.full(lanes, number)

    _teach(all_of, lambda number: VectorType(number, lanes), _all_of, types.Float)
    return all_of


def store(table: NDArray[Any], row: Any, vector: Vector) -> None:
    table[row] = vector


def total(vector: Vector) -> float:
    return float(vector.sum())


def where_positive(test: Vector, vector: Vector) -> Vector:
    """The lanes of `vector` in which `test` is above zero, and zero in the others."""
    return np.where(test > 0, vector, 0)


class VectorType(types.Type):  # type: ignore[misc]
    def __init__(self, dtype: Any, lanes: int) -> None:
        self.dtype, self.lanes = dtype, lanes
        super().__init__(f"Vector({dtype}, {lanes})")


@register_model(VectorType)
class _InRegisters(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: VectorType) -> None:
        lane = manager.lookup(kind.dtype).get_value_type()
        super().__init__(manager, kind, ir.VectorType(lane, kind.lanes))


class _Call:
    """A call that is being compiled: the types of its arguments, and their values."""

    def __init__(self, context: Any, builder: Any, signature: Any, values: Any) -> None:
        self.context, self.builder, self.values = context, builder, values
        self.kinds, self.result = signature.args, signature.return_type

    def address(self, row: Any, row_kind: Any, kind: VectorType) -> Any:
        """That of a row in the table that is the first argument."""
        table = self.context.make_array(self.kinds[0])(self.context, self.builder, self.values[0])
        first = self.builder.bitcast(table.data, self.context.get_value_type(kind).as_pointer())
        return self.builder.gep(first, [self.context.cast(self.builder, row, row_kind, types.intp)])

    def vector(self, place: int) -> Any:
        """That argument as a vector like the result. A number fills every lane."""
        value, kind = self.values[place], self.kinds[place]
        if kind == self.result:
            return value
        number = self.context.cast(self.builder, value, kind, self.result.dtype)
        empty = self.context.get_constant_null(self.result)
        first = self.builder.insert_element(empty, number, ir.IntType(32)(0))
        return self.shuffled(first, [0] * self.result.lanes)

    def shuffled(self, vector: Any, lanes: list[int]) -> Any:
        order = ir.VectorType(ir.IntType(32), len(lanes))(lanes)
        return self.builder.shuffle_vector(vector, vector, order)


def _teach(function: Any, result: Any, build: Callable[[_Call], Any], *kinds: Any) -> None:
    """`result` gives the type of a call from those of its arguments, or None for another's call."""
    type_callable(function)(lambda context: result)
    lower_builtin(function, *kinds)(lambda *call: build(_Call(*call)))


def _load(call: _Call) -> Any:
    builder, rows, kinds = call.builder, [call.values[1]], [call.kinds[1]]
    if isinstance(kinds[0], types.BaseTuple):
        kinds = list(kinds[0])
        rows = [builder.extract_value(rows[0], place) for place in range(len(kinds))]
    first, *others = (
        builder.load(call.address(row, kind, call.result), align=call.result.dtype.bitwidth // 8)
        for row, kind in zip(rows, kinds, strict=True)
    )
    for other in others:
        first = builder.fadd(first, other, flags=("fast",))
    return first


def _all_of(call: _Call) -> Any:
    return call.vector(0)


def _store(call: _Call) -> Any:
    _, row_kind, kind = call.kinds
    address = call.address(call.values[1], row_kind, kind)
    call.builder.store(call.values[2], address, align=kind.dtype.bitwidth // 8)
    return call.context.get_dummy_value()


def _total(call: _Call) -> Any:
    """One half is added to the other until one lane is left."""
    vector, lanes = call.values[0], list(range(call.kinds[0].lanes))
    while half := len(lanes) // 2:
        lanes, upper = lanes[:half], lanes[half:]
        vector = call.builder.fadd(call.shuffled(vector, lanes), call.shuffled(vector, upper))
    return call.builder.extract_element(vector, ir.IntType(32)(0))


def _where_positive(call: _Call) -> Any:
    test, vector = call.values
    zero = call.context.get_constant_null(call.result)
    return call.builder.select(call.builder.fcmp_ordered(">", test, zero), vector, zero)


def _teach_operator(operation: Any, instruction: str) -> None:
    def result(left: Any, right: Any) -> Any:
        fits = right == left or isinstance(right, types.Number)
        return left if isinstance(left, VectorType) and fits else None

    def build(call: _Call) -> Any:
        return getattr(call.builder, instruction)(*map(call.vector, (0, 1)), flags=("contract",))

    _teach(operation, result, build, VectorType, types.Any)


_teach(store, lambda table, row, vector: types.none, _store, types.Array, types.Any, VectorType)
_teach(total, lambda vector: vector.dtype, _total, VectorType)
_teach(where_positive, lambda test, vector: vector, _where_positive, VectorType, VectorType)
for _operation, _instruction in _INSTRUCTIONS.items():
    _teach_operator(_operation, _instruction)
