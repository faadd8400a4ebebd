"""Arithmetic on many floats at once, which stay in the processor's registers.

A *vector* is a row of a table, and a *lane* is one place in it. Vectors add, subtract and multiply,
with each other and with numbers. Numba would keep every step of such a sum in memory, so the type
is taught to it here. When the code is not compiled, a vector is a NumPy array.

A kernel that is written for numbers can also be given tables `in_lanes`, and then works on every
lane at once. It must choose with `where`, and may branch only on `of_any_lane`.
"""

import functools
import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core.typeconv import Conversion
from numba.extending import lower_builtin, lower_cast, models, register_model, type_callable
from numpy.typing import DTypeLike, NDArray

Vector = NDArray[Any]

_CACHE_LINE = 64
_ARITHMETIC = {"add": "fadd", "sub": "fsub", "mul": "fmul"}
_BITWISE = {"and_": "and_", "or_": "or_", "lshift": "shl", "rshift": "lshr"}
_COMPARISONS = {"eq": "==", "ne": "!=", "gt": ">", "ge": ">="}
_FIELD = "lanes"


def aligned_zeros(rows: int, lanes: int, dtype: DTypeLike) -> NDArray[Any]:
    """A table that starts on a cache line, so that no load straddles two."""
    memory = np.zeros(rows * lanes + _CACHE_LINE, dtype)
    start = -memory.ctypes.data % _CACHE_LINE // memory.itemsize
    return memory[start : start + rows * lanes].reshape(rows, lanes)


def in_lanes(columns: NDArray[Any]) -> NDArray[Any]:
    """A copy in which the last axis is the lanes of one item. A kernel opens it `as_vectors`."""
    *shape, lanes = columns.shape
    table = aligned_zeros(columns.size // lanes, lanes, columns.dtype)
    table[:] = columns.reshape(-1, lanes)
    return table.view(_item(columns.dtype, lanes)).reshape(shape)


@functools.cache
def _item(lane: np.dtype[Any], lanes: int) -> np.dtype[np.void]:
    return np.dtype([(_FIELD, lane, (lanes,))])


def as_vectors(given: Any) -> Any:
    """The same, but each table `in_lanes`, however deep in tuples, has vectors for its items."""
    if isinstance(given, tuple):
        return getattr(given, "_make", tuple)(map(as_vectors, given))
    return given[_FIELD] if isinstance(given, np.ndarray) and given.dtype.names else given


def aligned(table: NDArray[Any]) -> NDArray[Any]:
    copy = aligned_zeros(len(table), table.shape[1], table.dtype)
    copy[:] = table
    return copy


def loader(lanes: int) -> Callable[[NDArray[Any], Any], Vector]:
    """`load(table, rows)` for tables of this width. It gives one row, or the sum of a tuple."""

    def load(table: NDArray[Any], rows: Any) -> Vector:
        return np.array(table[list(rows)].sum(axis=0) if isinstance(rows, tuple) else table[rows])

    _teach(load, lambda table, rows: _spread(table.dtype, lanes), _load, types.Array, types.Any)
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


def as_floats(whole: Vector) -> Vector:
    return whole.astype(np.float64)


def where(test: Any, chosen: Any, otherwise: Any) -> Any:
    """Lane by lane, for vectors or numbers. Each lane of the result is of the type of the last."""
    return np.where(test, chosen, otherwise)[()]


def of_any_lane(bits: Any) -> Any:
    """The bits, or the truth, that any lane has. A number is its own only lane."""
    return np.bitwise_or.reduce(bits, axis=None)


def by_width(item: Any, for_number: Any, for_vector: Any) -> Any:
    """Whichever of two steps suits the item. Only that one is compiled."""
    return for_vector if np.ndim(item) else for_number


class VectorType(types.Type):  # type: ignore[misc]
    def __init__(self, dtype: Any, lanes: int) -> None:
        self.dtype, self.lanes = dtype, lanes
        super().__init__(f"Vector({dtype}, {lanes})")

    def can_convert_from(self, context: Any, other: Any) -> Any:
        """A number may stand for a vector that has it in every lane."""
        return Conversion.safe if isinstance(other, types.Number) else None

    def unify(self, context: Any, other: Any) -> Any:
        return self if isinstance(other, types.Number) else None


def _spread(kind: Any, lanes: int) -> VectorType:
    return kind if isinstance(kind, VectorType) else VectorType(types.unliteral(kind), lanes)


def _fill_lanes(context: Any, builder: Any, given: Any, kind: VectorType, value: Any) -> Any:
    number, empty = context.cast(builder, value, given, kind.dtype), context.get_constant_null(kind)
    first = builder.insert_element(empty, number, ir.IntType(32)(0))
    return _shuffled(builder, first, [0] * kind.lanes)


def _shuffled(builder: Any, vector: Any, lanes: list[int]) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(ir.IntType(32), len(lanes))(lanes))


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

    def argument(self, place: int, kind: Any) -> Any:
        """That argument as one of this type."""
        return self.context.cast(self.builder, self.values[place], self.kinds[place], kind)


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
    return call.argument(0, call.result)


def _store(call: _Call) -> Any:
    _, row_kind, kind = call.kinds
    address = call.address(call.values[1], row_kind, kind)
    call.builder.store(call.values[2], address, align=kind.dtype.bitwidth // 8)
    return call.context.get_dummy_value()


def _fold(instruction: str, call: _Call) -> Any:
    """One half is joined to the other until one lane is left."""
    if not isinstance(call.kinds[0], VectorType):
        return call.values[0]
    builder, vector, lanes = call.builder, call.values[0], list(range(call.kinds[0].lanes))
    while half := len(lanes) // 2:
        lanes, upper = lanes[:half], lanes[half:]
        halves = _shuffled(builder, vector, lanes), _shuffled(builder, vector, upper)
        vector = getattr(builder, instruction)(*halves)
    return builder.extract_element(vector, ir.IntType(32)(0))


def _opened(kind: Any) -> Any:
    """The type that `as_vectors` gives."""
    if isinstance(kind, types.BaseTuple):
        named = getattr(kind, "instance_class", None)
        return types.BaseTuple.from_types([_opened(part) for part in kind], named)
    if isinstance(kind, types.Array) and isinstance(kind.dtype, types.Record):
        item = kind.dtype.typeof(_FIELD)
        return types.Array(VectorType(item.dtype, *item.shape), kind.ndim, "C", aligned=False)
    return kind


def _as_vectors(call: _Call) -> Any:
    """Only the type changes, so the same bytes are read back."""
    builder, place = call.builder, call.builder.alloca(call.values[0].type)
    builder.store(call.values[0], place)
    opened = call.context.get_value_type(call.result)
    return builder.load(builder.bitcast(place, opened.as_pointer()))


def _as_floats(call: _Call) -> Any:
    return call.builder.uitofp(call.values[0], call.context.get_value_type(call.result))


def _suited(item: Any, for_number: Any, for_vector: Any) -> Any:
    return for_vector if isinstance(item, VectorType) else for_number


def _by_width(call: _Call) -> Any:
    return _suited(call.kinds[0], *call.values[1:])


def _type_of_where(test: Any, chosen: Any, otherwise: Any) -> Any:
    is_wide = isinstance(test, VectorType)
    return _spread(otherwise, test.lanes) if is_wide else types.unliteral(otherwise)


def _where(call: _Call) -> Any:
    choices = call.argument(1, call.result), call.argument(2, call.result)
    return call.builder.select(call.values[0], *choices)


def _where_positive(call: _Call) -> Any:
    test, vector = call.values
    zero = call.context.get_constant_null(call.result)
    return call.builder.select(call.builder.fcmp_ordered(">", test, zero), vector, zero)


def _operands(left: Any, right: Any) -> VectorType | None:
    """The type that both are given: that of a vector, if the other is like it or is a number."""
    vector, other = (left, right) if isinstance(left, VectorType) else (right, left)
    fits = other == vector or isinstance(other, types.Number)
    return vector if isinstance(vector, VectorType) and fits else None


def _teach_operator(name: str, build: Callable[..., Any], compares: bool = False) -> None:
    """`build` takes the builder and two vectors."""

    def result(left: Any, right: Any) -> Any:
        kind = _operands(left, right)
        return VectorType(types.boolean, kind.lanes) if kind and compares else kind

    def on_vectors(call: _Call) -> Any:
        kind = _operands(*call.kinds)
        return build(call.builder, call.argument(0, kind), call.argument(1, kind))

    operation = getattr(operator, name)
    _teach(operation, result, on_vectors, VectorType, types.Any)
    lower_builtin(operation, types.Number, VectorType)(lambda *call: on_vectors(_Call(*call)))


def _arithmetic(instruction: str, builder: Any, left: Any, right: Any) -> Any:
    return getattr(builder, instruction)(left, right, flags=("contract",))


def _bitwise(instruction: str, builder: Any, left: Any, right: Any) -> Any:
    return getattr(builder, instruction)(left, right)


def _comparison(sign: str, builder: Any, left: Any, right: Any) -> Any:
    """Whole numbers in lanes are bits, and so have no sign."""
    is_whole = isinstance(left.type.element, ir.IntType)
    return (builder.icmp_unsigned if is_whole else builder.fcmp_ordered)(sign, left, right)


def _lane_of(kind: Any) -> Any:
    return kind.dtype if isinstance(kind, VectorType) else kind


lower_cast(types.Number, VectorType)(_fill_lanes)
_teach(store, lambda table, row, vector: types.none, _store, types.Array, types.Any, VectorType)
_teach(total, lambda vector: vector.dtype, functools.partial(_fold, "fadd"), VectorType)
_teach(of_any_lane, _lane_of, functools.partial(_fold, "or_"), types.Any)
_teach(by_width, _suited, _by_width, types.Any, types.Any, types.Any)
_teach(as_floats, lambda whole: VectorType(types.float64, whole.lanes), _as_floats, VectorType)
_teach(as_vectors, _opened, _as_vectors, types.Any)
_teach(where, _type_of_where, _where, types.Any, types.Any, types.Any)
_teach(where_positive, lambda test, vector: vector, _where_positive, VectorType, VectorType)
for _name, _instruction in _ARITHMETIC.items():
    _teach_operator(_name, functools.partial(_arithmetic, _instruction))
    _teach_operator(f"i{_name}", functools.partial(_arithmetic, _instruction))
for _name, _instruction in _BITWISE.items():
    _teach_operator(_name, functools.partial(_bitwise, _instruction))
for _name, _sign in _COMPARISONS.items():
    _teach_operator(_name, functools.partial(_comparison, _sign), compares=True)
