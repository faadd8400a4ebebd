"""Finding the game that a command is asked about."""

from pathlib import Path
from typing import TypeGuard

from cutcard.core.errors import InvalidError
from cutcard.core.text import quoted
from cutcard.store.store import LOCAL_OWNER, Sitting, Store
from cutcard.table.records import Record


def names_file(game: str | None) -> TypeGuard[str]:
    return game is not None and (not game.isdecimal() or Path(game).is_file())


def stored_record(number: int | None) -> Record:
    with Store() as store:
        return store.record(stored_sittings(store, number)[0].table)


def stored_sittings(store: Store, number: int | None) -> list[Sitting]:
    """Those of the game with that id, or your own at the last game that you played."""
    if number is None:
        played = [sitting for sitting in store.sittings(LOCAL_OWNER) if sitting.dealt]
        if not played:
            raise InvalidError("no game has been played yet: try cutcard blackjack play")
        return store.stays(played[0].table, LOCAL_OWNER)
    if not (found := store.sittings_at(number)):
        raise InvalidError(f"there is no game {quoted(number)}: cutcard history lists them")
    return found
