"""`cutcard player export` and `cutcard player delete`."""

import sys
from typing import Annotated

import typer

from cutcard.cli.grading_bar import grading_bar
from cutcard.cli.output import JsonFlag, complain, print_json
from cutcard.cli.saving import ReplaceFlag, check_vacant
from cutcard.core.errors import InvalidError
from cutcard.core.files import check_writable, named, write_file
from cutcard.core.text import counted
from cutcard.store.deleting import delete_player
from cutcard.store.store import LOCAL_OWNER, Store
from cutcard.study.export import export_player


def export(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The zip file to write.")] = (
        "cutcard-player.zip"
    ),
    replace: ReplaceFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Save your games, grades, progress and drills in one zip file."""
    check_writable(file)
    check_vacant(file, replace)
    with Store() as store, grading_bar() as tell:
        archive, damaged = export_player(store, LOCAL_OWNER, tell)
        games = _count_games(store)
    write_file(file, archive, private=True)
    if as_json:
        print_json({"file": file, "games": games})
    else:
        print(f"Wrote {counted(games, 'game')}, your progress and your drills to {named(file)}.")
    if damaged:
        complain(f"{counted(damaged, 'damaged game')} could only be listed, in player.json")
        raise typer.Exit(2)


def delete(
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Delete your games, progress and drills. Other players keep the games they shared with you."""
    with Store() as store:
        games = _count_games(store)
        yours = f"{counted(games, 'game')}, your progress and your drills"
        if not (yes or _agrees(f"Delete {yours}? This cannot be undone.")):
            raise InvalidError("nothing was deleted: answer yes, or give --yes")
        delete_player(store, LOCAL_OWNER)
    if as_json:
        print_json({"games": games})
    else:
        print(f"Deleted {yours}.")


def _count_games(store: Store) -> int:
    return len({stay.number for stay in store.stays(LOCAL_OWNER)})


def _agrees(question: str) -> bool:
    print(f"{question} To keep a copy, first run cutcard player export.", file=sys.stderr)
    print("Type yes to delete: ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline() if sys.stdin else ""
    return answer.strip().lower() == "yes"
