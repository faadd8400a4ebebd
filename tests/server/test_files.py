"""The page's files, from a real server."""

import socket
import time

import httpx

from cutcard.server.api.files import STATIC
from tests.server.process import ServerProcess


def test_files_are_still_served_after_browsers_hang_up_on_them():
    with ServerProcess() as server:
        for visit in range(600):
            with socket.create_connection(("127.0.0.1", server.port)) as line:
                line.sendall(b"GET /static/js/main.js HTTP/1.1\r\nHost: localhost\r\n\r\n")
                time.sleep(visit % 30 / 10_000)  # So that each stage of an answer is cut short.
        with httpx.Client(base_url=f"http://127.0.0.1:{server.port}", trust_env=False) as client:
            script = client.get("/static/js/main.js")
            again = client.get(script.url, headers={"if-none-match": script.headers["etag"]})
        assert script.content == (STATIC / "js/main.js").read_bytes()
        assert script.headers["content-type"].startswith("text/javascript")
        assert again.status_code == 304
        assert (server.stop(), server.errors) == (0, "")
