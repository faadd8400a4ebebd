"""The flags that choose a form of Cribbage."""

from typing import Annotated

import typer


def as_word(typed: object) -> str:
    return str(typed).strip().lower()


PlayersOption = Annotated[int, typer.Option(metavar="2|3|4", help="Four play as partners.")]
FormOption = Annotated[
    str, typer.Option(metavar="standard|five-card", parser=as_word, help="Five-card is for two.")
]
SeriesOption = Annotated[
    int, typer.Option(metavar="N", help="Play a series, to this many game points.")
]
ScoringOption = Annotated[
    str,
    typer.Option(
        metavar="games|acc|home",
        parser=as_word,
        help="Game points for a win, a skunk and a double skunk: 1-1-1, 2-3-3 or 1-2-4.",
    ),
]
TargetOption = Annotated[
    int | None,
    typer.Option(metavar="121|61", help="The score that wins.", show_default="121; five-card 61"),
]
