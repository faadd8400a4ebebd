"""The release's programs, browsers and HTTP callers against today's server."""

import json
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tests.release.installs import lost_keys
from tests.server.process import ServerProcess

PLAYER = Path(__file__).with_name("released_player.py")
GAMES = ["blackjack", "cribbage"]
QUESTIONS = {
    "blackjack/score": {"hand": "A 7", "limit": 25},
    "blackjack/advise": {"hand": "T 6", "dealer": "A", "rules": {"preset": "reno"}, "seen": "5"},
    "blackjack/edge": {"rules": {"decks": 2}, "seen": ["five of hearts", 6]},
    "blackjack/chart": {"rules": {"decks": 2}},
    "cribbage/score": {"hand": "5H 5D 5C JS", "starter": "5S", "crib": True},
    "cribbage/score-play": {"played": "4 6 5"},
    "cribbage/discard": {"hand": "2C 4S 6S 8C 8H 9C", "dealer": True, "scores": [80, 75]},
    "cribbage/peg": {"kept": "4C 5D 9H KS", "dealer": True, "played": "10H", "target": 61},
}
LATER_ROUTES = {
    "blackjack/side-bet": {"name": "21+3", "seen": "5H 5D"},
    "blackjack/plan": {"bankroll": 20000, "rounds": 4_000_000, "seed": 1},
}
PAGES = ["/", "/health", "/openapi.json", "/drills/strategy"] + [
    f"/analysis/{kind}" for kind in ("blackjack", "chart", "cribbage", "pegging")
]


@pytest.fixture(scope="module")
def servers(release, today):
    with ExitStack() as running:
        yield [running.enter_context(ServerProcess(python=one.python)) for one in (release, today)]


def test_routes(servers):
    for route, question in (QUESTIONS | LATER_ROUTES).items():
        released, current = (
            httpx.post(f"http://127.0.0.1:{server.port}/api/{route}", json=question, timeout=120)
            for server in servers
        )
        if released.status_code in (404, 405) and route in LATER_ROUTES:
            continue
        assert (released.status_code, current.status_code) == (200, 200), route
        assert lost_keys(released.json(), current.json()) == [], route
    for address in PAGES:
        assert httpx.get(f"http://127.0.0.1:{servers[1].port}{address}").status_code == 200


@pytest.mark.parametrize("game", GAMES)
def test_messages_keep_their_keys(servers, game):
    heard = []
    for server in servers:
        with connect(f"ws://127.0.0.1:{server.port}/ws") as socket:
            socket.send(json.dumps({"type": "create", "game": game, "seats": 2}))
            heard.append([json.loads(socket.recv(60)) for _ in ("seated", "state")])
    assert lost_keys(*heard) == []


@pytest.mark.parametrize("game", GAMES)
def test_a_released_program_plays_on_through_an_upgrade(release, today, game):
    with ServerProcess(python=release.python) as server:
        before = json.loads(release.run(PLAYER, f"127.0.0.1:{server.tcp_port}", game))
        server.kill()
        server.python = today.python
        server.start()
        page = f"http://127.0.0.1:{server.port}"
        after = json.loads(today.run(PLAYER, page, game, *before["seat"]))
        assert server.errors == ""
    assert after["seq"] > before["seq"]
    assert after["over"] == (game == "cribbage")
    assert after["entries"][: len(before["entries"])] == before["entries"]


def test_the_released_example_bot(today, servers, checkout):
    told = today.run(checkout / "examples/bot.py", f"127.0.0.1:{servers[1].tcp_port}", 5)
    assert told.count("Dealer") >= 5


def test_a_browser_keeps_its_seat_through_an_upgrade(release, today):
    def ask(server, browser, message):
        browser.get(f"http://127.0.0.1:{server.port}/")
        cookie = {"Cookie": "; ".join(f"{one.name}={one.value}" for one in browser.cookies.jar)}
        with connect(f"ws://127.0.0.1:{server.port}/ws", additional_headers=cookie) as socket:
            socket.send(json.dumps(message))
            return json.loads(socket.recv(60))

    with ServerProcess(python=release.python) as server, httpx.Client() as browser:
        table = ask(server, browser, {"type": "create", "game": "blackjack"})["table"]
        server.kill()
        server.python = today.python
        server.start()
        assert ask(server, browser, {"type": "resume", "table": table})["type"] == "seated"
