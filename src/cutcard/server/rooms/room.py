"""A hosted table, with its connections, its bots and its clock."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from time import perf_counter
from typing import Protocol

from cutcard.core.errors import StorageError
from cutcard.core.voice import Voice
from cutcard.protocol.messages import Presence
from cutcard.server.host import Host
from cutcard.server.refusals import HangUp
from cutcard.server.rooms.clock import Clock
from cutcard.server.rooms.company import Company
from cutcard.store.store import UnknownGameError
from cutcard.store.watching import Hold
from cutcard.table.recap import Recap
from cutcard.table.table import News, Table

# A page that reloads is back before the others are told that it went.
PRESENCE_SECONDS = 2.0
RETRY_SECONDS = 1.0

Chore = Callable[[], Awaitable[None]]

log = logging.getLogger(__name__)


class Guest(Protocol):
    """A connection in a seat."""

    seat: int
    hold: Hold | None

    def show(self, room: Room, table: Table, news: News) -> None: ...

    def show_presence(self, presence: Presence) -> None: ...

    def unseat(self) -> None: ...


class Room:
    """`async with room as table` is the only way to the table, and lets in one task at a time.

    Whoever changes it must `store` before the block ends. Otherwise the table is forgotten, and
    the next to enter gets it from the store. So what anyone finds on entering is committed.
    """

    def __init__(self, host: Host, table_id: str, table: Table | None = None) -> None:
        self.id = table_id
        self.guests: list[Guest] = []
        self.presence = Presence(players=())
        self.commitment = ""
        self.revealed: str | None = None
        self._host = host
        self._loop = asyncio.get_running_loop()
        self.used_at = self._loop.time()
        self._table = table
        self.stored_seq = 0
        self._lock = asyncio.Lock()
        self._entering = 0
        self._seating: object = None
        self._shoe: object = None
        self._has_bots = False
        # Only a player has progress to keep. A program's game is graded if it is asked for.
        self._has_had_player = False
        self._clock = Clock()
        self._company = Company(host.limits.absence)
        self._alarms: dict[Chore, asyncio.TimerHandle] = {}
        self._chores: dict[Chore, asyncio.Task[None]] = {}

    async def __aenter__(self) -> Table:
        self._entering += 1
        try:
            await self._lock.acquire()
            try:
                return self._table or await self._load()
            except BaseException:
                self._lock.release()
                raise
        finally:
            self._entering -= 1

    async def __aexit__(self, *_: object) -> None:
        if self._table and self._table.seq != self.stored_seq:
            self._table = None
        self.used_at = self._loop.time()
        self._lock.release()

    @property
    def is_busy(self) -> bool:
        return bool(self._entering or self._chores) or self._lock.locked()

    @property
    def is_vacant(self) -> bool:
        return not (self.guests or self.is_busy)

    @property
    def clock_left(self) -> float | None:
        alarm = self._alarms.get(self._time_out)
        return round(max(0, alarm.when() - self._loop.time()), 2) if alarm else None

    @property
    def connected(self) -> set[int]:
        return {guest.seat for guest in self.guests}

    def hear_from(self, table: Table, seat: int) -> Presence:
        """Who is here at this moment. Whoever asks for anything is no longer away."""
        self._note_return(seat)
        self._tell_presence(table)
        return self.presence

    async def act(
        self,
        table: Table,
        seat: int,
        action: str,
        seq: int | None = None,
        along_with: Sequence[str] = (),
    ) -> None:
        """Even an action that is refused shows that its player is back."""
        if seat in self._clock.away:
            self.hear_from(table, seat)
        began = perf_counter()
        table.act(seat, action, seq, along_with)
        self._host.budget.note_move(perf_counter() - began)
        self.announce(table, await self.store(table))

    async def leave(self, table: Table, seat: int) -> None:
        table.depart(seat)
        self.announce(table, await self.store(table))
        self.unseat_the_departed(table)

    def unseat_the_departed(self, table: Table) -> None:
        self._unseat(self.connected - {person.seat for person in table.staying})

    async def store(self, table: Table) -> News:
        """Commit what the table has done, and return its news, which may now be told."""
        change = table.take_change()
        await self._host.storage.save(change)
        self.stored_seq = table.seq
        if self._has_had_player:
            self._host.storage.grader.note(self.id)
        if self._host.log and (change.events or change.notes):
            self._host.log.note(self.id, " ".join(change.sentences(Voice(table.names))))
        return change

    def announce(self, table: Table, news: News) -> None:
        if table.setup.clock:
            self._clock.allow(table.spec.telling_seconds(news.events), self._loop.time())
        self._catch_up(table)
        for guest in self.guests:
            guest.show(self, table, news)

    def admit(self, guest: Guest) -> None:
        """To be followed by `announce`, or by `welcome_back` if the table has not changed."""
        self.guests.append(guest)
        self._has_had_player |= guest.hold is not None
        self._note_return(guest.seat)

    def welcome_back(self, table: Table, guest: Guest) -> None:
        """Tell the others. The guest may then be shown the table."""
        self._tell_presence(table, but=guest)

    def dismiss(self, guest: Guest) -> None:
        self.guests.remove(guest)
        self._seating = None
        self.used_at = self._loop.time()
        if self.guests:
            self._start(self._notice_absence)
        else:
            self._stop_alarms()

    def put_out(self, guest: Guest) -> None:
        self.dismiss(guest)
        guest.unseat()

    def expect(self, stored_seq: int) -> None:
        """The store has that many entries. If the table has fewer, it is read again."""
        if stored_seq > self.stored_seq:
            self.unload()

    def unload(self) -> None:
        """Free the table's memory until it is next wanted."""
        if not self.is_busy:
            self._table = None

    def close(self) -> None:
        self._stop_alarms()
        for task in self._chores.values():
            task.cancel()

    async def _load(self) -> Table:
        """Its people may have been deleted meanwhile, by `cutcard player delete`."""
        try:
            table = await self._host.stored(lambda store: store.load(self.id))
        except UnknownGameError:
            self._unseat(self.connected)
            raise
        self.unseat_the_departed(table)
        # A commit that reported a failure may have reached the disk all the same.
        if table.seq != self.stored_seq and self.guests:
            self.announce(table, await self._news_since(self.stored_seq))
        self._table, self.stored_seq = table, table.seq
        return table

    async def _news_since(self, seq: int) -> News:
        setup, lines = await self._host.stored(lambda store: store.lines_around(self.id, seq))
        recap = Recap(setup, seq)
        recap.extend(lines)
        return recap.since(seq)

    def _unseat(self, seats: set[int]) -> None:
        for guest in [guest for guest in self.guests if guest.seat in seats]:
            self.put_out(guest)

    def _note_return(self, seat: int) -> None:
        self._clock.away.discard(seat)
        self._company.note_return(seat)
        self._seating = None

    def _catch_up(self, table: Table) -> None:
        """Work out what every state says alike, and set the bots and the clock going."""
        if table.players is not self._seating or self.presence.gone or self._clock.away:
            self._note_seating(table)
        game = table.game
        if (shoe := (game.shuffles, game.holds_secrets)) != self._shoe:
            self._shoe, self.commitment, self.revealed = shoe, table.commitment, table.revealed
        if self._has_bots and table.bot_to_act():
            self._start(self._play_bots)
        if table.setup.clock:
            self._run_clock(table, table.setup.clock)

    def _note_seating(self, table: Table) -> None:
        self._seating = table.players
        away, now = self._clock.away, self._loop.time()
        away.intersection_update(person.seat for person in table.people)
        self.presence = self._company.presence(table, self.connected, away, now)
        self._set_alarm(
            self._review_presence, self._company.next_change(now) if self.guests else None
        )
        self._has_bots = any(player and player.bot for player in table.players)

    def _tell_presence(self, table: Table, but: Guest | None = None) -> None:
        told = _gist(self.presence)
        self._catch_up(table)
        if _gist(self.presence) != told:
            for guest in self.guests:
                if guest is not but:
                    guest.show_presence(self.presence)

    def _run_clock(self, table: Table, seconds: float) -> None:
        # To play alone at a full table is to play against the clock by choice.
        awaits_company = len(table.people) < 2 and None in table.players
        if awaits_company or not self.guests:
            self._stop_clock()  # Nobody is kept waiting.
            return
        self._clock.run(table, seconds, self.connected, self._loop.time())
        self._set_alarm(self._time_out, min(self._clock.deadlines.values(), default=None))

    def _stop_clock(self) -> None:
        self._clock.stop()
        self._set_alarm(self._time_out, None)

    def _stop_alarms(self) -> None:
        self._stop_clock()
        self._set_alarm(self._review_presence, None)

    def _set_alarm(self, chore: Chore, when: float | None) -> None:
        if alarm := self._alarms.pop(chore, None):
            alarm.cancel()
        if when is not None:
            self._alarms[chore] = self._loop.call_at(when, self._start, chore)

    async def _time_out(self) -> None:
        async with self as table:
            now = self._loop.time()
            late = {s: table.asked_at(s) for s, end in self._clock.deadlines.items() if end <= now}
            for seat, asked_at in late.items():
                if table.asked_at(seat) == asked_at:
                    table.time_out(seat)
            self._clock.away.update(late)
            self._seating = None
            if table.seq == self.stored_seq:
                self._catch_up(table)
            else:
                self.announce(table, await self.store(table))

    async def _play_bots(self) -> None:
        while True:
            async with self as table:
                if not (bot := table.bot_to_act()):
                    return
                choose, asked_at = table.bot_move(bot), table.asked_at(bot.seat)
            move = await self._host.bots.run(choose)
            async with self as table:
                if table.asked_at(bot.seat) == asked_at and table.players[bot.seat] == bot:
                    await self.act(table, bot.seat, move)

    async def _notice_absence(self) -> None:
        await asyncio.sleep(PRESENCE_SECONDS)
        await self._review_presence()

    async def _review_presence(self) -> None:
        async with self as table:
            self._tell_presence(table)

    def _start(self, chore: Chore) -> None:
        """Each chore looks at the table afresh, so one of a kind at a time is enough."""
        if chore not in self._chores:
            self._chores[chore] = self._loop.create_task(self._do(chore))

    async def _do(self, chore: Chore) -> None:
        try:
            while True:
                try:
                    return await chore()
                except StorageError:
                    await asyncio.sleep(RETRY_SECONDS)
                    if not self.guests:
                        return None
        except (HangUp, UnknownGameError):
            pass  # The server is stopping, or the game has been deleted.
        except Exception:
            log.exception("table %s could not go on", self.id[:6])
        finally:
            del self._chores[chore]


def _gist(presence: Presence) -> object:
    """All of it but the seconds that tick away."""
    gone = [(one.seat, one.replaceable, not one.wait) for one in presence.gone]
    return presence.players, presence.host, gone, presence.may_call_off
