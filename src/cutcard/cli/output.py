"""Printing results and errors."""

import json
import os
import shutil
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from cutcard.core.columns import folded
from cutcard.core.json import plain
from cutcard.core.spelling import has_any_ten
from cutcard.core.text import printable

if TYPE_CHECKING:
    from rich.console import Console

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def print_json(result: object) -> None:
    print(json.dumps(result, default=plain))


def screen_width() -> int | None:
    """None for a pipe or a file, where nothing is folded."""
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else None


def advice_lines(advice: Sequence[str], figures: Sequence[str]) -> list[str]:
    """The advice leads. It also comes last, if the figures would scroll it off the screen."""
    width, height = shutil.get_terminal_size()
    lead = [line for sentence in advice for line in folded("", sentence, screen_width())]
    lines = [*lead, *figures]
    # The command or question before them and the prompt after them take a row each.
    rows = 2 + sum(max(1, -(-len(line) // width)) for line in lines)
    return [*lines, "", *lead] if rows > height else lines


def complain(message: str) -> None:
    print(f"cutcard: {printable(message)}", file=sys.stderr)


def console(stderr: bool = False) -> "Console":
    """A Rich console that honours NO_COLOR and takes every string as text, never as markup."""
    from rich.console import Console  # Slow to import, and plain answers do without it.

    return Console(
        stderr=stderr,
        color_system=None if os.environ.get("NO_COLOR") else "auto",
        markup=False,
        emoji=False,
        highlight=False,
        soft_wrap=True,
    )


def remark_on_any_ten(answer: str, *cards: str | None) -> None:
    """For an answer that depends on which ten-card an X is."""
    if any(has_any_ten(typed) for typed in cards if typed):
        complain(f"X is counted as a 10: if it is a jack, queen or king, the {answer} may differ")
