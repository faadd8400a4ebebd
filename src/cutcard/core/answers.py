"""How the shape of a JSON answer is declared.

A shape is a TypedDict in its game's `answers.py`. The commands print it with `--json`, the HTTP API
returns and documents it, and the page's types are generated from it. Pydantic is slow to import,
so nothing here needs it.
"""

from collections.abc import Callable
from typing import Annotated, Any, NamedTuple, TypeVar, cast

Shape = TypeVar("Shape")


class Means(NamedTuple):
    """Describes a key in /openapi.json and in the page's types: `Annotated[int, Means("…")]`."""

    text: str

    def __get_pydantic_json_schema__(self, schema: Any, describe: Callable[[Any], Any]) -> Any:
        return describe(schema) | {"description": self.text}


Summary = Annotated[str, Means("What to do and the chief reason, in at most 25 plain words.")]


def answer_from(shape: type[Shape], result: object) -> Shape:
    """Fill each key of the shape from the result's attribute of the same name."""
    return cast(Shape, {key: getattr(result, key) for key in shape.__annotations__})
