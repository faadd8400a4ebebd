"""One connection's conversation in JSON."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from functools import cache
from typing import TypeVar

from pydantic import TypeAdapter

from cutcard.core.errors import CutcardError
from cutcard.core.shuffle import fresh_key, shuffle_key
from cutcard.protocol import messages
from cutcard.protocol.messages import Reply
from cutcard.protocol.refusals import Refusal
from cutcard.protocol.tokens import hashed, new_token
from cutcard.server.dialects.requests import read_request, setup_for
from cutcard.server.dialects.returning import Return
from cutcard.server.dialects.states import state_for
from cutcard.server.records import export
from cutcard.server.refusals import HangUp, error_for
from cutcard.server.rooms import company
from cutcard.server.rooms.coaching import advice_for, judgement_of
from cutcard.server.rooms.lobby import Lobby
from cutcard.server.rooms.room import Room
from cutcard.server.transports.channel import Channel
from cutcard.server.work.visitors import GoneError, for_the_server, unless_gone
from cutcard.store.players import owner_of
from cutcard.store.store import NOBODY, Stay, own_stay
from cutcard.store.watching import Hold
from cutcard.table.fairness import commitment_to
from cutcard.table.table import News, Table

# A connection without a seat may be silent for this many times as long as a new one.
UNSEATED_FACTOR = 10

T = TypeVar("T")

log = logging.getLogger(__name__)


def encode(reply: Reply) -> bytes:
    kind: type = type(reply)
    return _writer(kind)(reply)


@cache
def _writer(kind: type) -> Callable[[Reply], bytes]:
    return TypeAdapter(kind).serializer.to_json


class JsonSession:
    """Each type of request is answered by the method of its name."""

    def __init__(self, lobby: Lobby, channel: Channel) -> None:
        self.seat = 0
        self.hold: Hold | None = None
        self._lobby = lobby
        self._host = lobby.host
        self._channel = channel
        self._room: Room | None = None
        self._last_table: str | None = None
        self._next_key: bytes | None = None
        self._is_over = False
        self._is_asking = False

    async def run(self, first_line: bytes) -> None:
        """Answer each line in turn. Raises `HangUp` when the server ends the connection."""
        line: bytes | None = first_line
        try:
            while line is not None:
                if line.strip():
                    await self._answer(line)
                if self._room is None:
                    self._await_a_seat()
                line = await self._next_line()
        except GoneError:
            pass
        finally:
            self._stand_up()

    def show(self, room: Room, table: Table, news: News, earlier: tuple[str, ...] = ()) -> None:
        state = state_for(room, table, self.seat, news, self._is_asking, earlier)
        self._is_over = state.over
        self._send(state)

    def show_presence(self, presence: messages.Presence) -> None:
        self._send(presence)

    def unseat(self) -> None:
        self._room = None
        self._await_a_seat()
        self._send(messages.Left())

    def _await_a_seat(self) -> None:
        """A seated player may think for as long as they like. Anyone else only takes up room."""
        self._channel.allow_silence(UNSEATED_FACTOR * self._host.limits.silence)

    async def _next_line(self) -> bytes | None:
        while True:
            try:
                return await self._channel.receive()
            except HangUp:
                raise
            except Refusal as refusal:
                self._send(error_for(refusal))

    async def _answer(self, line: bytes) -> None:
        if self._room is None:
            self._channel.allow_silence(None)
        if self._host.budget.debts:
            await self._host.budget.rest()
        try:
            request = read_request(line, self._host.limits.nesting)
            await getattr(self, f"_{request.type}")(request)
        except (GoneError, HangUp):
            raise
        except CutcardError as error:
            self._send(error_for(error))
        except Exception:
            log.exception("a message could not be answered")
            self._send(messages.Error(code="internal", message="the server failed at that message"))
        finally:
            self._is_asking = False

    async def _commit(self, request: messages.Commit) -> None:
        if request.table is None:
            self._next_key = self._next_key or fresh_key()
            commitment = commitment_to(shuffle_key(self._next_key, 0))
        else:
            async with self._lobby.visit(request.table) as (_, table):
                commitment = table.commitment
        self._send(messages.Commitment(commitment=commitment))

    async def _create(self, request: messages.Create) -> None:
        self._check_standing()
        key = self._next_key or fresh_key()
        async with self._lobby.open(setup_for(request), key) as (room, table):
            await self._sit(room, table, request, request.bots)

    async def _join(self, request: messages.Join) -> None:
        self._check_standing()
        async with self._lobby.find_seat(request.table) as (room, table):
            if not table.setup.hosted:
                raise Refusal("no_table", "that game was begun at a terminal, and takes no guests")
            if table.seq and not (table.people or table.spec.is_drop_in):
                raise Refusal("no_table", "everyone has left that table: ask for a new link")
            await self._sit(room, table, request, seat=request.seat)

    async def _add_bot(self, request: messages.AddBot) -> None:
        async with self._arranging() as (table, presence):
            level = request.level or table.spec.usual_bot
            company.add_bot(table, presence, self.seat, level, request.seat)

    async def _remove_bot(self, request: messages.RemoveBot) -> None:
        async with self._arranging() as (table, presence):
            company.remove_bot(table, presence, self.seat, request.seat)

    async def _call_off(self, _: messages.CallOff) -> None:
        async with self._arranging() as (table, presence):
            company.call_off(table, presence, self.seat)

    async def _rematch(self, _: messages.Rematch) -> None:
        async with self._arranging() as (table, _presence):
            table.rematch(self.seat)

    @asynccontextmanager
    async def _arranging(self) -> AsyncIterator[tuple[Table, messages.Presence]]:
        """For a change that is not a move. It is stored, and everyone is told."""
        async with self._seated() as table:
            self._is_asking, room = True, self._seated()
            yield table, room.hear_from(table, self.seat)
            news = await room.store(table)
            room.unseat_the_departed(table)
            room.announce(table, news)

    async def _resume(self, request: messages.Resume) -> None:
        try:
            stay = await self._stay(request.table, request.token)
        except Refusal:
            # If there is no such table, this says so instead.
            await self._host.stored(lambda store: store.last_seq(request.table))
            raise
        if stay.is_at_terminal:
            raise Refusal("bad_token", "that game was begun at the terminal: resume it there")
        if stay.has_left:
            await self._take_back(stay, request)
            return
        comeback = Return(self._host, request, stay)
        await self._unless_gone(comeback.prepare())
        async with self._lobby.visit(request.table, stay.seq) as (room, table):
            if not table.is_seated(stay.seat, stay.since):
                raise Refusal("bad_token", "you have left that table")
            missed, earlier = await for_the_server(comeback.finish(table))
            self._take_seat(room, table, stay.seat, request.token, stay)
            room.welcome_back(table, self)
            self.show(room, table, missed, earlier)

    async def _take_back(self, stay: Stay, request: messages.Resume) -> None:
        async with self._lobby.visit(stay.table, stay.seq) as (room, table):
            if not await self._host.stored(lambda store: store.has_stand_in(stay)):
                raise Refusal("bad_token", "you have left that table")
            if not request.take_back:
                cause = "a bot took over your seat while you were gone: take it back to go on"
                raise Refusal("bad_token", cause)
            token = request.token
            table.take_back(stay.seat, stay.name, stay.owner, token and hashed(token))
            news = await room.store(table)
            self._take_seat(room, table, stay.seat, token, stay)
            room.announce(table, news)

    async def _act(self, request: messages.Act) -> None:
        async with self._seated() as table:
            self._is_asking = True
            await self._seated().act(
                table, self.seat, request.action, request.seq, request.along_with
            )

    async def _contribute(self, request: messages.Contribute) -> None:
        async with self._seated() as table:
            self._is_asking, room = True, self._seated()
            table.contribute(self.seat, request.text)
            self.show(room, table, await room.store(table))

    async def _leave(self, _: messages.Leave) -> None:
        async with self._seated() as table:
            self._is_asking = True
            await self._seated().leave(table, self.seat)

    async def _hint(self, _: messages.Hint) -> None:
        async with self._seated() as table:
            self._check_hints(table)
            view, seq = table.view(self.seat), table.seq
        self._send(await self._unless_gone(self._host.think(advice_for, table.setup, view, seq)))

    async def _judge(self, request: messages.Judge) -> None:
        async with self._seated() as table:
            self._check_hints(table)
            action = table.game.check(request.action, self.seat)
            view, seq = table.view(self.seat), table.seq
        judging = self._host.think(judgement_of, table.setup, view, seq, action)
        self._send(await self._unless_gone(judging))

    async def _export(self, request: messages.Export) -> None:
        if request.table is not None:
            await self._stay(request.table, request.token)
        table_id = request.table or self._last_table
        if table_id is None:
            raise Refusal("not_seated", "name a table, with your token, or take a seat first")
        text = await self._unless_gone(export(self._host, table_id))
        self._send(messages.Exported(text=text))

    async def _sit(
        self,
        room: Room,
        table: Table,
        request: messages.Create | messages.Join,
        bots: Sequence[str] = (),
        seat: int | None = None,
    ) -> None:
        token, owner = new_token(), self._channel.browser or NOBODY
        seat = table.sit(request.name, owner, hashed(token), request.contribution, seat)
        for level in bots:
            table.sit_bot(level)
        if table.key == self._next_key:
            self._next_key = None  # Even if the commit fails, no second table may have this key.
        news = await room.store(table)
        self._take_seat(room, table, seat, token)
        room.announce(table, news)

    def _take_seat(
        self, room: Room, table: Table, seat: int, token: str | None, stay: Stay | None = None
    ) -> None:
        self._stand_up()
        by_token = stay is not None and token is not None
        browser = None if by_token else self._channel.browser
        # A seat that was taken without a browser is no player's, so it has no device to remove.
        is_owned = stay.owner != NOBODY if stay else browser is not None
        self.hold = Hold(room.id, table.position.player(seat).since, browser) if is_owned else None
        self._room, self._last_table, self.seat, self._is_asking = room, room.id, seat, True
        self._channel.allow_silence(None)
        room.admit(self)
        game, link = table.setup.game, self._host.link_to(room.id)
        self._send(messages.Seated(table=room.id, seat=seat, token=token, game=game, link=link))

    def _stand_up(self) -> None:
        if self._room:
            self._room.dismiss(self)
            self._room = None

    async def _stay(self, table_id: str, token: str | None) -> Stay:
        """The stay at that table that the token, or else this browser, proves."""
        browser, found = self._channel.browser, None
        if token is not None:
            found = await self._host.stored(lambda s: s.stay_with(table_id, hashed(token)))
        elif browser is not None:
            stays = await self._host.stored(lambda s: s.stays_at(table_id, owner_of(s, browser)))
            found = own_stay(stays)
        if found is None:
            proof = "no token was given" if token is None else "that token is not of a seat"
            raise Refusal("bad_token", f"you have no seat at that table: {proof}")
        return found

    async def _unless_gone(self, work: Awaitable[T]) -> T:
        return await unless_gone(self._channel.closed, work)

    def _seated(self) -> Room:
        """Asked again inside the room, since the seat's other connection may have left it."""
        if self._room is None:
            raise Refusal("not_seated", "you have no seat: create, join or resume a table first")
        return self._room

    def _check_standing(self) -> None:
        if self._room and not self._is_over:
            raise Refusal("already_seated", "you have a seat: leave it, or use another connection")

    def _check_hints(self, table: Table) -> None:
        self._seated()
        if not table.setup.hints:
            raise Refusal("no_hints", "this table does not allow hints")

    def _send(self, reply: Reply) -> None:
        self._channel.send(encode(reply))
