"""What `discard` and `peg` share: the options that place a hand in a game, and their tables."""

import re
from collections.abc import Sequence
from typing import Annotated

import typer

from cutcard.cli.batch import Row
from cutcard.core.errors import InvalidError, UnreadableError
from cutcard.core.text import quoted

DealerFlag = Annotated[bool, typer.Option("--dealer", help="It is your crib.")]
PoneFlag = Annotated[bool, typer.Option("--pone", help="It is the opponent's crib.")]
ScoresOption = Annotated[
    str | None,
    typer.Option(metavar="YOURS-THEIRS", help="Such as 80-75: rank by the chance of winning."),
]
SkunksFlag = Annotated[
    bool, typer.Option("--skunks", help="With --scores, play for game points: 2, or 3 for a skunk.")
]
TargetOption = Annotated[int, typer.Option(metavar="121|61", help="The score that wins.")]

_SCORES = re.compile(r"\s*(\d{1,9})\s*[-‐‑‒–—−:,/ ]\s*(\d{1,9})\s*")


def role_of(dealer: bool, pone: bool) -> bool | None:
    """Whether the player deals, or None when neither flag says."""
    if dealer and pone:
        raise InvalidError("give --dealer or --pone, not both")
    return dealer if dealer or pone else None


def role_in(row: Row, dealer: bool | None) -> bool | None:
    """A `dealer` cell is yes or no, or names the role."""
    if row.text("dealer", "").lower() == "pone":
        return False
    pone = row.flag("pone", None)
    return row.flag("dealer", dealer if pone is None else not pone)


def read_scores(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    if not (match := _SCORES.fullmatch(text)):
        raise UnreadableError(f"scores are yours and theirs, like 80-75, not {quoted(text)}")
    return int(match[1]), int(match[2])


def print_columns(columns: Sequence[tuple[str, str, Sequence[object]]]) -> None:
    """Print (heading, format, values) columns, but none whose values are unknown."""
    shown = []
    for heading, style, values in columns:
        if values[0] is not None:
            cells = [heading, *(format(value, style) for value in values)]
            width = max(map(len, cells))
            shown.append([cell.rjust(width) if style else cell.ljust(width) for cell in cells])
    for row in zip(*shown, strict=True):
        print("  ".join(row).rstrip())
