"""The project's values as JSON sees them."""

import dataclasses
from fractions import Fraction

from cutcard.core.cards import Card


def plain(value: object) -> object:
    """A `default` for `json.dumps`: a card is its short form, and a dataclass its fields."""
    if isinstance(value, Card):
        return str(value)
    if isinstance(value, Fraction):
        return float(value)
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    raise TypeError(f"{type(value).__name__} has no JSON form")
