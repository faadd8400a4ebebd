"""A flag of one command that takes a number as people type it."""

from typing import Any

import typer

from cutcard.cli.flags import parser
from cutcard.reading.numbers import read_whole


def whole_option(meaning: str, **settings: Any) -> Any:
    """`5000`, `5,000`, `5e3` or `5k`. The settings are those of `typer.Option`."""
    parse = parser(lambda text: read_whole(text, "it"))
    return typer.Option(**{"parser": parse, "metavar": "N", "help": meaning, **settings})
