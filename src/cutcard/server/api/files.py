"""The page's own files. One document serves every address, and its script reads which."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Response
from fastapi.responses import FileResponse, HTMLResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

STATIC = Path(__file__).parents[2] / "page"

_ADDRESSES = (
    "/",
    "/table/{table}",
    "/join/{table}",
    "/review",
    "/review/{table}",
    "/analysis",
    "/analysis/{kind}",
    "/progress",
    "/link",
    "/drills",
    "/drills/{kind}",
    "/practice",
    "/learn",
    "/learn/{game}",
    "/learn/{game}/{lesson}",
)
# Browsers must ask each time, or an upgrade would mix old modules with new.
_FRESH = {"cache-control": "no-cache"}
# On Windows the registry has a say, and a browser refuses a module of the wrong type.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        if isinstance(response, FileResponse):
            # Streamed, a file may be closed twice when a browser hangs up, and the second close
            # can hit a socket or the store. These files are small enough to read whole.
            kept = {name: response.headers[name] for name in ("content-type", "etag")}
            response = Response(Path(response.path).read_bytes(), headers=kept)
        response.headers.update(_FRESH)
        return response


def page(status: int = 200) -> Response:
    """The cards' shapes go in the document. As a file, each redraw would fetch them again."""
    document, shapes = ((STATIC / name).read_bytes() for name in ("index.html", "cards.svg"))
    return HTMLResponse(document.replace(b"<!-- cards.svg -->", shapes), status, _FRESH)


def install(app: FastAPI) -> None:
    for suffix, kind in _TYPES.items():
        mimetypes.add_type(kind, suffix)
    app.mount("/static", _Files(directory=STATIC))
    for address in _ADDRESSES:
        app.add_route(address, lambda _: page(), ["GET"], include_in_schema=False)
