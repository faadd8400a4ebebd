"""`cutcard player export`, `delete` and `devices`."""

from dataclasses import asdict
from datetime import datetime
from typing import Annotated

import typer

from cutcard.cli.grading_bar import grading_bar
from cutcard.cli.output import JsonFlag, complain, print_json
from cutcard.cli.saving import ReplaceFlag, YesFlag, agrees, check_vacant
from cutcard.core.errors import InvalidError
from cutcard.core.files import check_writable, named, write_file
from cutcard.core.text import counted
from cutcard.store.backups import stores_set_aside
from cutcard.store.deleting import delete_player
from cutcard.store.devices import Device, devices_of, remove_device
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


def delete(yes: YesFlag = False, as_json: JsonFlag = False) -> None:
    """Delete your games, progress and drills. Other players keep the games they shared with you."""
    with Store() as store:
        games = _count_games(store)
        yours = f"{counted(games, 'game')}, your progress and your drills"
        warning = "This cannot be undone. To keep a copy, first run cutcard player export."
        if not (yes or agrees(f"Delete {yours}? {warning}", "delete")):
            raise InvalidError("nothing was deleted: answer yes, or give --yes")
        is_erased = delete_player(store, LOCAL_OWNER)
    if as_json:
        print_json({"games": games})
    else:
        print(f"Deleted {yours}.")
    if not is_erased:
        complain(
            "another program is reading the store, so traces are still in its files: "
            "once that has finished, run this again to wipe them"
        )
    for folder in stores_set_aside():
        complain(f"a store that was set aside may still hold your games: see {named(folder)}")


def devices(
    remove: Annotated[
        str | None, typer.Option(metavar="ID", help="Stop this browser from playing as you.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """List the browsers that play as you, or remove one. What it played stays yours."""
    with Store() as store:
        if remove is not None:
            remove_device(store, LOCAL_OWNER, remove)
        found = devices_of(store, LOCAL_OWNER)
    if as_json:
        print_json({"devices": list(map(asdict, found))})
        return
    if remove is not None:
        print("That browser no longer plays as you.")
    for device in found:
        print(_describe(device))
    if found:
        print("To remove one: cutcard player devices --remove ID")
    else:
        print("No browser plays as you. To open one that does, run cutcard.")


def _count_games(store: Store) -> int:
    return len({stay.number for stay in store.stays(LOCAL_OWNER)})


def _describe(device: Device) -> str:
    how = "opened by cutcard" if device.is_local else "added by a link"
    when = f" on {datetime.fromtimestamp(device.added):%Y-%m-%d at %H:%M}" if device.added else ""
    return f"{device.id}  {device.name or 'A browser'}, {how}{when}"
