"""`cutcard cribbage discard`."""

from typing import Annotated

import typer

from cutcard import cribbage
from cutcard.cli.batch import FileOption, HandArgument, answer_hands
from cutcard.cli.output import JsonFlag
from cutcard.core.cards import short


def discard(
    cards: HandArgument = None,
    dealer: Annotated[bool | None, typer.Option("--dealer/--pone", help="Whose crib.")] = None,
    file: FileOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Rank the 15 ways to keep four of six cards."""
    answer_hands(
        cards,
        file,
        as_json,
        answer=lambda row: cribbage.rank_discards(row.hand, row.flag("dealer", dealer)),
        to_json=lambda ways: {"options": [way.as_dict() for way in ways]},
        show=lambda ways: print(*(f"{short(w.keep)} {w.value:.2f}" for w in ways), sep="\n"),
    )
