"""Flags that take numbers as people type them, as in `Annotated[int, whole_option("Rounds.")]`."""

from collections.abc import Callable
from typing import Any

import typer

from cutcard.core.errors import UnreadableError
from cutcard.reading.numbers import read_number, read_share, read_spread, read_whole


def whole_option(meaning: str, **settings: Any) -> Any:
    """`5000`, `5,000`, `5e3` or `5k`. The settings are those of `typer.Option`."""
    return _option(read_whole, "N", meaning, settings)


def number_option(meaning: str, **settings: Any) -> Any:
    """`2.5` or `$10,000`."""
    return _option(read_number, "NUMBER", meaning, settings)


def share_option(meaning: str, **settings: Any) -> Any:
    """`0.75`, `75%` or `4.5/6`."""
    return _option(read_share, "SHARE", meaning, settings)


def spread_option(meaning: str, **settings: Any) -> Any:
    """`12` or `1-12`."""
    return _option(read_spread, "SPREAD", meaning, settings)


def _option(
    read: Callable[[object, str], float], metavar: str, meaning: str, settings: dict[str, Any]
) -> Any:
    def parse(text: object) -> float:
        try:
            return read(text, "it")
        except UnreadableError as error:
            raise typer.BadParameter(str(error)) from error  # Typer adds the flag's name.

    return typer.Option(**{"parser": parse, "metavar": metavar, "help": meaning, **settings})
