"""The page and its HTTP API. /api is public, and /page serves only the page.

A game's own routes are in the folder of its name. Those of its `public` module go under /api, and
those of its other modules under /page.
"""

from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules

from fastapi import APIRouter, FastAPI

from cutcard.protocol.messages import Error
from cutcard.server.api import (
    drills,
    errors,
    files,
    games,
    invitations,
    lessons,
    lookups,
    player,
    progress,
    reviews,
)
from cutcard.server.rooms.lobby import Lobby
from cutcard.table.games import GAMES


def install(app: FastAPI, lobby: Lobby) -> None:
    app.state.lobby, app.state.host = lobby, lobby.host
    errors.install(app)
    files.install(app)
    refusal = {"model": Error, "description": "The message names what is wrong."}
    for prefix, router in routers():
        is_public = prefix.startswith("/api")
        app.include_router(
            router,
            prefix=prefix,
            responses={errors.BAD_INPUT: refusal},
            include_in_schema=is_public,
        )


def routers() -> list[tuple[str, APIRouter]]:
    """Every router, with the prefix of its paths."""
    shared = (lookups, games, reviews, progress, player, invitations, drills, lessons)
    found = [("/page", part.router) for part in shared]
    for game in GAMES:
        folder = find_spec(f"{__name__}.{game}")
        for part in iter_modules((folder and folder.submodule_search_locations) or []):
            module = import_module(f"{__name__}.{game}.{part.name}")
            if hasattr(module, "router"):
                root = "api" if part.name == "public" else "page"
                found.append((f"/{root}/{game}", module.router))
    return found
