"""The project's values as JSON sees them."""

import dataclasses
from collections.abc import Callable
from fractions import Fraction
from typing import Any


class WrittenAsText:
    """The base of a value whose JSON is its `str`, as a card's is "10H"."""

    __slots__ = ()


def plain(value: object) -> object:
    """A `default` for `json.dumps`: a card is its short form, and a dataclass its fields."""
    if isinstance(value, WrittenAsText):
        return str(value)
    if isinstance(value, Fraction):
        return float(value)
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    raise TypeError(f"{type(value).__name__} has no JSON form")


def picked(value: object, *names: str) -> dict[str, Any]:
    """Those of its attributes, by name."""
    return {name: getattr(value, name) for name in names}


def text_schema(read: Callable[[str], object]) -> Any:
    """How Pydantic reads and writes a value whose JSON is text."""
    from pydantic_core import core_schema  # Slow to import, and most commands do without it.

    return core_schema.json_or_python_schema(
        core_schema.no_info_after_validator_function(read, core_schema.str_schema()),
        core_schema.no_info_plain_validator_function(read),
        serialization=core_schema.to_string_ser_schema(),
    )
