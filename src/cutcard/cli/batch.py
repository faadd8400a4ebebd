"""One hand from the command line, or many from `--file`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, TypeVar

import typer

from cutcard.cli.output import complain, print_json
from cutcard.core.errors import CutcardError, InvalidError
from cutcard.reading.hand_files.hand_file import HandFile
from cutcard.reading.hand_files.rows import Row

__all__ = ["FileOption", "HandArgument", "Row", "answer_hands"]

T = TypeVar("T")

HandArgument = Annotated[
    list[str] | None,
    typer.Argument(metavar="CARDS", help="Such as A 7, 5H5D5CJS or 'ten of hearts'."),
]
FileOption = Annotated[
    str | None,
    typer.Option(
        "--file",
        metavar="FILE",
        help="Many hands: one a line, or a table with columns named like the options. "
        "- is standard input.",
    ),
]


def answer_hands(
    cards: Sequence[str] | None,
    file: str | None,
    as_json: bool,
    *,
    answer: Callable[[Row], T],
    to_json: Callable[[T], Mapping[str, object]],
    show: Callable[[T], None],
) -> None:
    """Answer the hand, or each row of the file. Bad rows are reported, and then the status is 2."""

    def respond(row: Row) -> None:
        result = answer(row)
        if as_json:
            print_json(to_json(result))
        else:
            show(result)

    if bool(cards) == (file is not None):
        raise InvalidError("give the cards or --file" + (", not both" if cards else ""))
    if file is None:
        respond(Row(" ".join(cards or ())))
        return
    hands, answered, failed = HandFile(file), False, False
    for line in hands:
        try:
            respond(hands.row(line))
            answered = True
        except CutcardError as error:
            complain(f"line {line.number}: {error}")
            failed = True
    for remark in hands.remarks() if answered else ():
        complain(remark)
    if failed:
        raise typer.Exit(2)
