"""A visitor as one player: their devices, and exporting or deleting everything of theirs."""

from typing import Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from cutcard.core.errors import InvalidError
from cutcard.protocol.tokens import hashed, new_code
from cutcard.server.api.browser_names import browser_name
from cutcard.server.api.dependencies import Analyse, Body, Owner, TheHost
from cutcard.server.cookies import cookie_of, known_browser
from cutcard.server.rooms.clearing import delete_player
from cutcard.store import players
from cutcard.store.devices import Device, device_id, devices_of, remove_device
from cutcard.store.store import LOCAL_OWNER, with_store
from cutcard.study.export import export_player

router = APIRouter()


class OwnPlayer(TypedDict):
    """With `is_local`, this is the player of the terminal where the server runs."""

    is_local: bool
    browsers: int


class OwnDevices(TypedDict):
    """`this` is the id of the browser that asked."""

    devices: list[Device]
    this: str


class DeviceId(Body):
    id: str = Field(max_length=100, pattern=r"^[!-~]*$")


class NewLink(TypedDict):
    link: str
    minutes: int


class Code(Body):
    """The secret part of a link. It is sent in a body, so that no proxy logs it."""

    code: str = Field(max_length=100, pattern=r"^[!-~]*$")


class LinkFound(TypedDict):
    """`kind` is null if no such link is waiting. With `is_yours`, this browser is its player."""

    kind: players.LinkKind | None
    is_yours: bool


class Sure(Body):
    sure: Literal[True]


@router.get("/player")
async def player(host: TheHost, owner: Owner) -> OwnPlayer:
    found = await host.stored(lambda store: devices_of(store, owner))
    return OwnPlayer(is_local=owner == LOCAL_OWNER, browsers=len(found))


@router.get("/player/devices")
async def devices(request: Request, host: TheHost, owner: Owner) -> OwnDevices:
    found = await host.stored(lambda store: devices_of(store, owner))
    return OwnDevices(devices=found, this=device_id(cookie_of(request).browser))


@router.post("/player/devices/remove")
async def remove(given: DeviceId, host: TheHost, owner: Owner) -> bool:
    await host.storage.write(lambda store: remove_device(store, owner, given.id))
    return True


@router.post("/player/links")
async def make_link(_: Body, host: TheHost, owner: Owner) -> NewLink:
    code, link = new_code(), players.PlayerLink(owner, "device")
    await host.storage.write(lambda store: players.add_link(store, hashed(code), link))
    return NewLink(link=f"{host.base_url}/link#{code}", minutes=players.LINK_SECONDS // 60)


@router.post("/player/links/find")
async def find_link(given: Code, host: TheHost, owner: Owner) -> LinkFound:
    link = await host.stored(lambda store: players.find_link(store, hashed(given.code)))
    return LinkFound(kind=link.kind if link else None, is_yours=bool(link and link.owner == owner))


@router.post("/player/links/use")
async def use_link(given: Code, request: Request, host: TheHost) -> bool:
    if (browser := known_browser(request)) is None:
        raise InvalidError("this browser sent no cookie: allow cookies here, and try again")
    code, name = hashed(given.code), browser_name(request.headers.get("user-agent", ""))
    await host.storage.write(lambda store: players.use_link(store, code, browser, name))
    return True


@router.get("/player/export")
async def export(owner: Owner, analyse: Analyse) -> Response:
    headers = {
        "content-disposition": 'attachment; filename="cutcard-player.zip"',
        "cache-control": "no-store",
    }
    archive, _ = await analyse(with_store, export_player, owner, None)
    return Response(archive, headers=headers, media_type="application/zip")


@router.post("/player/delete")
async def delete(_: Sure, request: Request, owner: Owner) -> bool:
    await delete_player(request.app.state.lobby, owner)
    return True
