"""`cutcard verify`."""

from typing import Annotated

import typer

from cutcard.cli.output import JsonFlag, print_json
from cutcard.core.text import counted
from cutcard.table.records import read_record


def verify(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A game's record.")],
    as_json: JsonFlag = False,
) -> None:
    """Replay a record, and check each shuffle against the hash that its host published."""
    record = read_record(file)
    shuffles = record.verify()
    hosted = record.setup.hosted
    commitments = [shuffle.commitment for shuffle in shuffles if hosted]
    if as_json:
        found = {"hosted": hosted, "shuffles": len(shuffles), "commitments": commitments}
        print_json({"ok": True, **found})
        return
    print(f"The record replays, with {counted(len(shuffles), 'shuffle')}.")
    if not hosted:
        print("It was played at its own terminal, so no host committed to its shuffles.")
    elif shuffles:
        print("Each follows from the players' contributions and from the secret behind its hash.")
        print("These are the hashes that you should have seen before the shuffles:")
        print("\n".join(f"  {commitment}" for commitment in commitments))
