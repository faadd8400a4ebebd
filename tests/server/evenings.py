"""Evenings at which people drop, return, leave and delete their data at random.

The sessions, the rooms and the store are real. Only the wire and the passing of time are not,
and the people know only what they have been sent. The benchmarks use it too.
"""

import asyncio
import json
import random
from collections import Counter
from typing import Any
from unittest.mock import patch

from cutcard.core.shuffle import seed_key
from cutcard.server.dialects.json_dialect import JsonSession
from cutcard.server.host import Host
from cutcard.server.house import house_setup
from cutcard.server.limits import Limits
from cutcard.server.rooms import clearing
from cutcard.server.rooms.lobby import Lobby
from cutcard.server.rooms.room import PRESENCE_SECONDS
from cutcard.store import deleting
from cutcard.store.store import with_store

Message = dict[str, Any]

MISHAPS = 25
# More requests than it takes to finish any of these games.
MOST_STEPS = 300
_FATES = {"go_on": 14, "drop": 4, "come": 4, "leave": 1, "delete": 1, "wait": 1, "restart": 0.3}


class Hurried(asyncio.SelectorEventLoop):
    skipped = 0.0

    def time(self) -> float:
        return super().time() + self.skipped


class Person:
    """A browser, which is its own channel. `state` has every later `presence` laid over it."""

    def __init__(self, browser: str) -> None:
        self.browser = browser
        self.state: Message = {}
        self.seat = 0
        self.table = ""
        self.session: asyncio.Task[None] | None = None

    async def connect(self, lobby: Lobby) -> None:
        channel: Any = self
        self._lines: asyncio.Queue[bytes | None] = asyncio.Queue()
        self.closed = asyncio.get_running_loop().create_future()
        self.session = asyncio.create_task(JsonSession(lobby, channel).run(b""))

    async def hang_up(self) -> None:
        if self.session:
            self._lines.put_nowait(None)
            await self.session
        self.session, self.state = None, {}

    async def ask(self, **request: object) -> Message:
        self._answer: asyncio.Future[Message] = asyncio.get_running_loop().create_future()
        self._lines.put_nowait(json.dumps(request).encode())
        answer = await self._answer
        assert answer.get("code") not in ("internal", "storage", "bad_message"), answer
        return answer

    def allow_silence(self, seconds: float | None) -> None:
        pass

    async def receive(self) -> bytes | None:
        return await self._lines.get()

    def send(self, line: bytes) -> None:
        message = json.loads(line)
        if message["type"] == "seated":
            self.table, self.seat = message["table"], message["seat"]
        elif message["type"] == "left":
            self.state = {}
        elif message["type"] in ("state", "presence"):
            self.state |= message
        if message.get("reply") or message["type"] == "error":
            self._answer.set_result(message)

    def ways_on(self) -> list[Message]:
        """What moves the game on. To leave does not count."""
        state = self.state
        ways: list[Message] = [
            {"type": "add_bot", "seat": gone["seat"]}
            for gone in state["gone"]
            if gone["replaceable"] and gone["seat"] != self.seat
        ]
        if state["legal"]:
            ways.append({"type": "act", "seq": state["seq"], "action": state["legal"][-1]})
        if state["may_call_off"] and not state["players"][self.seat]["away"]:
            ways.append({"type": "call_off"})
        if state["over"] and self.seat not in state["rematch"]:
            ways.append({"type": "rematch"})
        must_fill = state["game"] == "cribbage" and None in state["players"] and not state["over"]
        if must_fill and state["host"] == self.seat:
            ways.append({"type": "add_bot", "level": "greedy"})
        return ways

    def clock(self) -> float | None:
        """The seconds until something will happen, or become possible, without anyone's help."""
        clocks = [gone["wait"] for gone in self.state["gone"] if gone["wait"]]
        clocks += [] if self.state["clock_left"] is None else [self.state["clock_left"]]
        return min(clocks, default=None)


class Evening:
    def __init__(self, seed: int, loop: Hurried, tally: Counter[str]) -> None:
        self._seed, self._chance, self._loop, self._tally = seed, random.Random(seed), loop, tally
        self._size = self._chance.randint(2, 4)
        self._people = [Person(f"browser {seed}.{number}") for number in range(self._size + 1)]
        self._table = ""

    @property
    def _present(self) -> list[Person]:
        return [person for person in self._people if person.state]

    async def run(self, host: Host) -> None:
        self._lobby = Lobby(host, house_setup())
        first = self._people[0]
        await first.connect(self._lobby)
        with patch(f"{JsonSession.__module__}.fresh_key", lambda: seed_key(self._seed)):
            await first.ask(type="create", **self._terms())
        self._table = first.table
        for _ in range(self._chance.choice([1, 1, 1, 0]) * (self._size - 1)):
            await self._come()
        for fate in self._chance.choices(list(_FATES), list(_FATES.values()), k=MISHAPS):
            await self._check()
            await getattr(self, f"_{fate}")()
        await self._finish()
        await self._restart()

    def _terms(self) -> Message:
        chance = self._chance
        terms: Message = {"clock": chance.choice([None, None, 600])}
        if chance.random() < 0.3:
            return terms | {"game": "blackjack", "seats": self._size}
        rules = {"players": self._size, "target": 61, "series": chance.choice([0, 2, 3])}
        options = {"scores": [chance.choice([55, 60])] * self._size}
        return terms | {"game": "cribbage", "rules": rules, "options": options}

    async def _check(self) -> None:
        await self._pass(PRESENCE_SECONDS)
        if present := self._present:
            self._tally["states"] += 1
            state = present[0].state
            self._tally["states between games with someone gone"] += bool(
                state["over"] and state["gone"]
            )
            can_go_on = any(one.ways_on() or one.clock() is not None for one in present)
            assert can_go_on, f"evening {self._seed} is stuck: {state}"
            is_anyone_here = any(not state["players"][one.seat]["away"] for one in present)
            assert state["players"][state["host"]]["connected"] or not is_anyone_here, self._seed

    async def _finish(self) -> None:
        """Nobody else comes back, and those who stayed must get to the end of a game or a round."""
        await self._check()
        start = _progress(self._present[0].state) if self._present else None
        for _ in range(MOST_STEPS):
            if not self._present:
                return
            if _progress(self._present[0].state) != start:
                with_store(lambda store: store.record(self._table)).verify()
                return
            await self._go_on()
            await self._check()
        raise AssertionError(f"evening {self._seed} got nowhere: {self._present[0].state}")

    async def _go_on(self) -> None:
        ways = [(person, way) for person in self._present for way in person.ways_on()]
        if not ways:
            return await self._wait()
        person, way = self._chance.choice(ways)
        answer = await person.ask(**way)
        assert answer["type"] == "state", f"evening {self._seed}: {way} got {answer}"
        self._tally["hand_over" if "seat" in way else way["type"]] += 1
        return None

    async def _wait(self) -> None:
        clocks = [left for person in self._present if (left := person.clock()) is not None]
        await self._pass(max(clocks, default=0))

    async def _drop(self) -> None:
        if self._present:
            await self._chance.choice(self._present).hang_up()

    async def _come(self) -> None:
        if absent := [person for person in self._people if not person.state]:
            person = self._chance.choice(absent)
            await person.hang_up()
            await person.connect(self._lobby)
            back = await person.ask(type="resume", table=self._table, take_back=True)
            self._tally["take_back"] += "You take your seat back." in back.get("notes", ())
            if not person.state:
                await person.ask(type="join", table=self._table, name="Ann")

    async def _leave(self) -> None:
        if self._present:
            await self._chance.choice(self._present).ask(type="leave")
            self._tally["leave"] += 1

    async def _delete(self) -> None:
        """From the page, or from another process."""
        owner = self._chance.choice(self._people).browser
        self._tally["delete"] += 1
        if self._chance.random() < 0.5:
            await clearing.delete_player(self._lobby, owner)
        else:
            with_store(deleting.delete_player, owner)
            await clearing.look_for_deletions(self._lobby)
        await self._pass(0)
        assert not any(person.browser == owner for person in self._present), self._seed

    async def _restart(self) -> None:
        for person in self._people:
            await person.hang_up()
        await self._pass(PRESENCE_SECONDS)
        self._lobby.close()
        self._lobby = Lobby(self._lobby.host, house_setup())

    async def _pass(self, seconds: float) -> None:
        """And then let the table do all that is due."""
        await asyncio.sleep(0)
        self._loop.skipped += seconds
        for _ in range(3):
            await asyncio.sleep(0)
        while any(room.is_busy for room in self._lobby.rooms.values()):
            await asyncio.sleep(0.001)
            self._loop.skipped += 0 if self._lobby.host.is_thinking else 0.05


def _progress(state: Message) -> object:
    return state["view"].get("round"), state["view"].get("deal"), state["over"]


def spend_evenings(seeds: range) -> Counter[str]:
    """Raises if a table is ever stuck. Returns how often each thing happened."""
    loop, tally = Hurried(), Counter[str]()

    async def spend() -> None:
        host = Host(Limits(), "http://localhost", False, None)
        try:
            for seed in seeds:
                await Evening(seed, loop, tally).run(host)
        finally:
            await host.close()

    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        runner.run(spend())
    return tally
