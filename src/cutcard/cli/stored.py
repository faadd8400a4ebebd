"""Finding the game that a command is asked about."""

from pathlib import Path
from typing import TypeGuard

from cutcard.core.errors import InvalidError
from cutcard.core.text import quoted
from cutcard.store.store import LOCAL_OWNER, Stay, Store


def names_file(game: str | None) -> TypeGuard[str]:
    return game is not None and (not game.isdecimal() or Path(game).is_file())


def stored_stays(store: Store, number: int | None) -> list[Stay]:
    """Those of the game with that id, or your own at the last game that you played."""
    if number is None:
        played = [stay for stay in store.stays(LOCAL_OWNER) if stay.dealt]
        if not played:
            raise InvalidError("no game has been played yet: try cutcard blackjack play")
        return store.stays_at(played[0].table, LOCAL_OWNER)
    if not (found := store.stays_in_game(number)):
        raise InvalidError(f"there is no game {quoted(number)}: cutcard history lists them")
    return found
