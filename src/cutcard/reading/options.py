"""How an option is declared: once, as an annotated field of a dataclass.

    chip: Annotated[int, Option("Every bet is a multiple of this.", Whole("the chip", 1, 500))] = 5

The dataclass reads and checks its values. Python's keywords come from it by `takes`, flags by
`cli.flags`, and the keys of requests and the page's forms by `server.api.options`.
"""

import dataclasses
import functools
import inspect
from collections.abc import Callable, Collection, Mapping
from dataclasses import KW_ONLY, MISSING, dataclass
from types import NoneType, UnionType
from typing import Any, ClassVar, Literal, Self, TypeVar, Union, cast, get_args, get_origin

from cutcard.core.checks import check_choice, check_flag, check_number, check_whole
from cutcard.reading.numbers import read_number, read_whole

Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True)
class Whole:
    """Reads a whole number within limits. An error calls it by `name`."""

    name: str
    least: int
    most: int

    def __call__(self, value: object) -> int:
        whole = value if type(value) is int else read_whole(value, self.name)
        return check_whole(self.name, whole, self.least, self.most)


@dataclass(frozen=True)
class Number:
    """The same for any number, where `read` knows the ways in which it is written."""

    name: str
    least: float
    most: float
    read: Callable[[object, str], float] = read_number

    def __call__(self, value: object) -> float:
        number = value if type(value) in (int, float) else self.read(value, self.name)
        return check_number(self.name, number, self.least, self.most)


@dataclass(frozen=True, eq=False)
class Option:
    """What an option means, and how it is read. A `bool` or a `Literal` needs no `reader`."""

    meaning: str
    reader: Callable[[Any], object] | None = None
    _: KW_ONLY
    called: str = ""  # In the refusal of a choice, where the name is not good enough.
    label: str = ""  # The same, on the page.
    menu: Mapping[Any, str] = dataclasses.field(default_factory=dict)  # Values and their labels.
    spelling: str = ""  # What `--help` shows for its value.
    usual: str = ""  # Its default, where the value does not say it.
    json: Any = None  # What a request may give in place of text.
    common: bool = False  # It is shown first.


@dataclass(frozen=True)
class Declared:
    """An option with what its field says. `kind` is its type, apart from None."""

    name: str
    kind: Any
    default: Any
    is_required: bool
    option: Option
    owner: type["Options"]

    @functools.cached_property
    def choices(self) -> tuple[Any, ...]:
        return get_args(self.kind) if get_origin(self.kind) is Literal else ()

    @property
    def usual(self) -> str:
        """The default as text, or nothing if there is none to speak of."""
        if self.option.usual or self.default is None:
            return self.option.usual
        return f"{self.default:,}" if self.kind is int else str(self.default).lower()

    def read(self, value: object) -> object:
        if value is None and self.default is None and not self.is_required:
            return None
        if self.kind is bool:
            return check_flag(self.name, value)
        if self.choices:
            value = value.strip().lower() if isinstance(value, str) else value
            check_choice(self.option.called or self.name, value, self.choices)
        return self.option.reader(value) if self.option.reader else value


class Options:
    """The base of a dataclass of options. Each is read from any way of writing it, and checked."""

    __dataclass_fields__: ClassVar[dict[str, dataclasses.Field[Any]]]
    heading: ClassVar[str]  # In `--help`.
    # Whether they are given as changes to a preset, so that leaving one out is not its default.
    are_changes: ClassVar[bool] = False

    def __post_init__(self) -> None:
        for name, one in self.declared().items():
            object.__setattr__(self, name, one.read(getattr(self, name)))

    @classmethod
    @functools.cache
    def declared(cls) -> dict[str, Declared]:
        fields = (field for field in dataclasses.fields(cls) if hasattr(field.type, "__metadata__"))
        return {field.name: _declared(cls, field) for field in fields}

    @classmethod
    def given(cls, keywords: Mapping[str, Any]) -> dict[str, Any]:
        """Those of the keywords that are these options. None is the same as leaving one out."""
        return {
            name: keywords[name]
            for name, one in cls.declared().items()
            if name in keywords and (keywords[name] is not None or one.is_required)
        }

    @classmethod
    def among(cls, keywords: Mapping[str, Any]) -> Self:
        return cls(**cls.given(keywords))


def declared(*kinds: type[Options], omit: Collection[str] = ()) -> dict[str, Declared]:
    """The options of these dataclasses, by name and in their order."""
    return {
        name: one for kind in kinds for name, one in kind.declared().items() if name not in omit
    }


def _declared(kind: type[Options], field: dataclasses.Field[Any]) -> Declared:
    annotation, option = get_args(field.type)
    if get_origin(annotation) in (Union, UnionType):
        annotation = Union[tuple(one for one in get_args(annotation) if one is not NoneType)]  # noqa: UP007
    owner = next(base for base in kind.__mro__ if field.name in inspect.get_annotations(base))
    default = None if field.default is MISSING else field.default
    is_required = field.default is MISSING and field.default_factory is MISSING
    return Declared(field.name, annotation, default, is_required, option, owner)


def takes(*kinds: type[Options]) -> Callable[[Function], Function]:
    """Make a function's `**options` these options and no others, in its signature and its help."""

    def decorate(function: Function) -> Function:
        signature = inspect.signature(function)
        *own, _ = signature.parameters.values()
        added = declared(*kinds, omit=signature.parameters).values()
        signature = signature.replace(parameters=[*own, *map(_keyword, added)])

        @functools.lru_cache(maxsize=64)  # Binding walks every option, and few forms are used.
        def check_form(positional: int, *names: str) -> None:
            signature.bind(*range(positional), **dict.fromkeys(names))

        @functools.wraps(function)
        def checked(*arguments: object, **keywords: object) -> object:
            check_form(len(arguments), *keywords)
            return function(*arguments, **keywords)

        meanings = (f"{one.name}: {one.option.meaning}" for one in added)
        checked.__doc__ = "\n".join([inspect.getdoc(function) or "", "", *meanings])
        checked.__signature__ = signature  # type: ignore[attr-defined]
        return cast(Function, checked)

    return decorate


def _keyword(one: Declared) -> inspect.Parameter:
    keyword = inspect.Parameter(one.name, inspect.Parameter.KEYWORD_ONLY, annotation=one.kind)
    default = None if one.owner.are_changes else one.default
    return keyword if one.is_required else keyword.replace(default=default)
