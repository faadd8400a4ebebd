"""A bare `cutcard`: the page, from a server that is already running or from a new one."""

import json
import os
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import urlsplit

from cutcard.cli.output import complain
from cutcard.cli.serve import run_server
from cutcard.core.errors import CutcardError
from cutcard.core.files import replace_file
from cutcard.core.home import data_folder
from cutcard.protocol import addresses
from cutcard.protocol.tokens import hashed, new_code
from cutcard.reading.files import read_text
from cutcard.server.options import ServerOptions
from cutcard.server.running import Listening, PipeInUseError
from cutcard.store.players import PlayerLink, add_link
from cutcard.store.store import LOCAL_OWNER, Store

_TEXT_BROWSERS = ("www-browser", "links", "elinks", "lynx", "w3m")


def launch() -> None:
    if port := next(filter(_is_cutcard, _likely_ports()), None):
        page = f"http://{addresses.LOOPBACK}:{port}"
        print(f"cutcard is already running at {page}", flush=True)
        code = _new_link()
        if _ask(port, "/page/player/links/find", {"code": code}).get("kind"):
            _open_browser(_announce_link(page, code))
        else:
            complain("that server has another data folder, so its games are kept apart")
            _open_browser(page)
        return
    try:
        run_server(ServerOptions(log_play=False), _started)
    except PipeInUseError:
        run_server(ServerOptions(log_play=False, pipe=None), _started)


def _started(listening: Listening) -> None:
    with suppress(CutcardError):  # Without it, the next launch merely starts another server.
        replace_file(_port_file(), f"{urlsplit(listening.page).port}\n")
    link = _announce_link(listening.page, _new_link())
    threading.Thread(target=_open_browser, args=(link,), daemon=True).start()


def _new_link() -> str:
    """Only someone who can write the store can make this link. An address would prove nothing."""
    code = new_code()
    with Store() as store:
        add_link(store, hashed(code), PlayerLink(LOCAL_OWNER, "launch"))
    return code


def _announce_link(page: str, code: str) -> str:
    link = f"{page}/link#{code}"
    print(f"To share this terminal's games and progress, a browser opens this once: {link}")
    sys.stdout.flush()
    return link


def _port_file() -> Path:
    """Where the last launch listened, which is not the usual port if that was taken."""
    return data_folder() / "port"


def _likely_ports() -> list[int]:
    try:
        return [int(read_text(_port_file())), addresses.WEB_PORT]
    except (CutcardError, ValueError):
        return [addresses.WEB_PORT]


def _is_cutcard(port: int) -> bool:
    return _ask(port, "/health").get("name") == "cutcard"


def _ask(port: int, path: str, body: object = None) -> dict[str, object]:
    """The JSON answer of whatever holds the port, or nothing."""
    method, content = ("GET", None) if body is None else ("POST", json.dumps(body))
    try:
        with closing(HTTPConnection(addresses.LOOPBACK, port, timeout=2)) as connection:
            connection.request(method, path, content, {"content-type": "application/json"})
            answer = json.loads(connection.getresponse().read(1000))
    except (OSError, HTTPException, ValueError, OverflowError):
        return {}
    return answer if isinstance(answer, dict) else {}


def _open_browser(page: str) -> None:
    """Never a text browser, which would take over the terminal and could not show the page."""
    chosen_or_shown = any(map(os.environ.get, ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")))
    if sys.platform not in ("win32", "darwin") and not chosen_or_shown:
        return
    with suppress(webbrowser.Error):
        browser = webbrowser.get()
        if Path(getattr(browser, "name", "")).name not in _TEXT_BROWSERS:
            browser.open(page)
