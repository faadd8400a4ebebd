"""A visitor's own games: the list of them, the chance of winning one, and their records."""

from dataclasses import replace
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Response
from typing_extensions import TypedDict

from cutcard.core.answers import answer_from
from cutcard.protocol.messages import GameName
from cutcard.protocol.refusals import Refusal
from cutcard.server.api.dependencies import Owner, TheHost
from cutcard.server.records import export
from cutcard.store.last_views import last_view
from cutcard.store.store import DamagedGameError, Stay, Store
from cutcard.table.games import GAMES

router = APIRouter()

# Each standing takes a replay from the last shuffle.
_MOST_STANDINGS = 12
_MOST_OPEN = 40


async def _stays(table: str, host: TheHost, owner: Owner) -> list[Stay]:
    """This player's stays at that table, the earliest first."""
    return await host.stored(lambda store: store.stays_at(table, owner))


Stays = Annotated[list[Stay], Depends(_stays)]


async def _own(stays: Stays, since: int | None = None) -> list[Stay]:
    """All of them, or the one that began at entry `since`."""
    if found := [stay for stay in stays if since in (None, stay.since)]:
        return found
    raise Refusal("no_table", "this browser has no such game: a game is seen only by its players")


OwnStays = Annotated[list[Stay], Depends(_own)]


def to_review(stays: list[Stay]) -> Stay:
    """The latest that is finished, if any is."""
    return max(stays, key=lambda one: (one.finished, one.since))


class _Stay(TypedDict):
    """One stay at a table. `since` tells it from the same player's other stays there.

    One that is `finished` here can only be reviewed, as can any game begun at the terminal.
    """

    table: str
    since: int
    number: int
    others: tuple[str, ...]
    game: GameName
    last_played: float
    finished: bool


class _Status(TypedDict):
    """`standing` is the score in words. It is empty for a game that is far down the list.

    A `stand_in` is a bot that has taken over the seat, in a game that goes on.
    """

    standing: str
    your_turn: bool
    stand_in: bool


class ListedGame(_Stay, _Status):
    pass


_UNKNOWN = _Status(standing="", your_turn=False, stand_in=False)


class Chance(TypedDict):
    win: float | None


@router.get("/games")
async def games(host: TheHost, owner: Owner) -> list[ListedGame]:
    """The last played come first."""
    stays = await host.stored(lambda store: store.stays(owner))
    shown = [replace(one, over=True) if one.is_at_terminal else one for one in stays]
    listed = [one for one in shown if one.dealt or not one.finished]
    scored = {*listed[:_MOST_STANDINGS], *[one for one in listed if not one.over][:_MOST_OPEN]}
    statuses = {one: await host.stored(partial(_status, one)) for one in scored}
    return [ListedGame(**answer_from(_Stay, one), **statuses.get(one, _UNKNOWN)) for one in listed]


def _status(stay: Stay, store: Store) -> _Status:
    spec = GAMES[stay.game]
    try:
        table = None if stay.has_left else store.load(stay.table)
        view = table.view(stay.seat) if table else last_view(store, stay)
    except DamagedGameError:  # The other games can still be listed.
        return _UNKNOWN
    standing = spec.standing(view) if stay.dealt else ""
    if standing and stay.has_left and not (spec.is_drop_in or view.phase == "over"):
        standing = f"Left at {standing}"
    return _Status(
        standing=standing,
        your_turn=bool(table and not stay.is_at_terminal and table.is_awaited(stay.seat)),
        stand_in=bool(stay.has_left and not stay.over and store.has_stand_in(stay)),
    )


@router.get("/games/{table}/chance")
async def chance(stays: OwnStays, host: TheHost) -> Chance:
    """A `hint` gives this too, but the seat's next move would have to wait behind it."""
    stay = min(stays, key=lambda one: one.has_left)
    table = await host.stored(lambda store: store.load(stay.table))
    if stay.has_left or not table.setup.hints:
        raise Refusal("no_hints", "this seat gets no hints")
    return Chance(win=await host.think(table.spec.study.win_chance, table.view(stay.seat)))


@router.get("/games/{table}/record")
async def game_record(stays: OwnStays, host: TheHost) -> Response:
    text = await export(host, stays[0].table)
    saved_as = f'attachment; filename="{stays[0].game}-{stays[0].number}.json"'
    return Response(text, headers={"content-disposition": saved_as}, media_type="application/json")
