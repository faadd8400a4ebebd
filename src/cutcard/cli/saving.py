"""Care with what may be the only copy of someone's games."""

import sys
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from cutcard.cli.output import complain
from cutcard.core.errors import CutcardError, InvalidError
from cutcard.core.files import check_writable, named, write_file, writing
from cutcard.table.records import Record, parse_record

ReplaceFlag = Annotated[bool, typer.Option("--replace", help="Write over FILE if it exists.")]
YesFlag = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]


def agrees(question: str, verb: str) -> bool:
    print(f"{question}\nType yes to {verb}: ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline() if sys.stdin else ""
    return answer.strip().lower() == "yes"


def check_vacant(path: str, replace: bool) -> None:
    if _holds_something(Path(path)) and not replace:
        raise InvalidError(f"{named(path)} exists already: name another file, or give --replace")


def save_record(path: str, text: str) -> None:
    """Anything there but an earlier part of the same game is kept, under a numbered name."""
    check_writable(path)
    file = Path(path).resolve()
    with writing(path):
        if _holds_something(file) and not _goes_on_from(parse_record(text), file):
            names = (file.with_stem(f"{file.stem}.{number}") for number in count(1))
            kept = file.rename(next(name for name in names if not name.exists()))
            complain(f"{named(path)} held something else, which is now in {named(kept.name)}")
    write_file(path, text)


def _holds_something(file: Path) -> bool:
    return file.is_file() and file.stat().st_size > 0


def _goes_on_from(record: Record, file: Path) -> bool:
    try:
        earlier = parse_record(file.read_text("utf-8", "replace"))
    except CutcardError:
        return False
    return earlier == Record(record.setup, record.entries[: len(earlier.entries)])
