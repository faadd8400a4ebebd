"""Declared options as the keys of a request, and as the controls of the page's forms."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any, TypeVar, cast

from pydantic import BaseModel, Field, create_model
from typing_extensions import TypedDict

from cutcard.reading.options import Declared, Number, Whole

Model = TypeVar("Model", bound=type[BaseModel])

_LONGEST_TEXT, _LONGEST_LIST, _LONGEST_MENU = 500, 1000, 10
_Text = Annotated[str, Field(max_length=_LONGEST_TEXT)]


class Control(TypedDict):
    """An option on the page: a switch, a menu if it has `choices`, or else a place to type."""

    name: str
    label: str
    meaning: str
    usual: str
    is_switch: bool
    is_amount: bool  # It is never negative, so a phone's keypad of digits will do.
    choices: list[tuple[str, str]]


def with_keys(options: Mapping[str, Declared], **examples: object) -> Callable[[Model], Model]:
    """Give a request a key for each option. Its dataclass reads and checks the values."""

    def decorate(model: Model) -> Model:
        keys: dict[str, Any] = {
            name: _key(one, examples.get(name)) for name, one in options.items()
        }
        named: dict[str, Any] = {"__module__": model.__module__, "__doc__": model.__doc__}
        return cast(Model, create_model(model.__name__, __base__=model, **named, **keys))

    return decorate


def controls(options: Mapping[str, Declared]) -> list[Control]:
    return [
        Control(
            name=one.name,
            label=one.option.label or one.name.replace("_", " ").capitalize(),
            meaning=one.option.meaning,
            usual=one.usual,
            is_switch=one.kind is bool,
            is_amount=isinstance(one.option.reader, Whole | Number)
            and one.option.reader.least >= 0,
            choices=_menu(one),
        )
        for one in sorted(options.values(), key=lambda one: not one.option.common)
    ]


def _key(one: Declared, example: object) -> tuple[Any, Any]:
    kind: Any = one.kind if one.kind is bool or one.choices else _Text
    if one.kind in (int, float):
        kind = one.kind | _Text
    elif one.option.json:
        kind = _Text | Annotated[one.option.json, Field(max_length=_LONGEST_LIST)]
    about: Any = {"description": one.option.meaning, "examples": example and [example]}
    return (kind, Field(**about)) if one.is_required else (kind | None, Field(one.default, **about))


def _menu(one: Declared) -> list[tuple[str, str]]:
    """Every choice is offered, under its own name if it has no label. So is a short range."""
    labels, reader = one.option.menu, one.option.reader
    values: Any = one.choices or labels
    if not values and isinstance(reader, Whole) and reader.most - reader.least < _LONGEST_MENU:
        values = range(reader.least, reader.most + 1)
    return [(str(value), labels.get(value, str(value).capitalize())) for value in values]
