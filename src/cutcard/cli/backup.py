"""`cutcard backup` and `cutcard restore`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from cutcard.cli.output import JsonFlag, print_json
from cutcard.cli.saving import ReplaceFlag, YesFlag, agrees, check_vacant
from cutcard.core.errors import InvalidError
from cutcard.core.files import check_writable, named
from cutcard.core.text import counted, printable
from cutcard.store import backups


def backup(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The file to write.")],
    replace: ReplaceFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Copy the whole store to one file. It is safe while a server runs, and after a crash."""
    if file == "-":
        raise InvalidError("a backup cannot go to standard output: name a file")
    check_writable(file, over_database=True)
    check_vacant(file, replace)
    games = backups.back_up(Path(file))
    if as_json:
        print_json({"file": file, "games": games})
    else:
        print(f"Wrote the whole store, with {counted(games, 'game')}, to {named(file)}.")
        print(f"To put it back: {_restoring(file)}")


def restore(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A backup.")],
    yes: YesFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Check a backup, set the present store aside whole, and put the backup in its place."""

    def confirm(games: int) -> None:
        question = f"Set the store aside, and use the {counted(games, 'game')} in {named(file)}?"
        if not (yes or agrees(question, "restore")):
            raise InvalidError("nothing was restored: answer yes, or give --yes")

    games, old = backups.restore(Path(file), confirm)
    if as_json:
        print_json({"file": file, "games": games, "set_aside": old and str(old)})
        return
    print(f"Restored the store, with {counted(games, 'game')}, from {named(file)}.")
    if old:
        print(f"The store that it replaced is in {named(old.parent)}.")
        if old.exists():
            print(f"To go back to it: {_restoring(str(old))}")


def _restoring(file: str) -> str:
    return printable(shlex.join(["cutcard", "restore", file]))
