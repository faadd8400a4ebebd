"""One connection's conversation in text: Blackjack at the house table.

Clients read until a keyword and then send one line, so each prompt must get just one answer.
"""

from collections.abc import Iterable
from contextlib import suppress
from typing import Literal, cast

from cutcard.blackjack.game.view import View
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.core.errors import CutcardError, StorageError
from cutcard.core.text import listed, quoted
from cutcard.core.voice import Voice, chips
from cutcard.protocol.messages import HOUSE, Presence
from cutcard.server.refusals import error_for
from cutcard.server.rooms.lobby import Lobby
from cutcard.server.rooms.room import Room
from cutcard.server.transports.channel import Channel
from cutcard.store.store import NOBODY
from cutcard.store.watching import Hold
from cutcard.table.names import without_keywords
from cutcard.table.table import News, Table

STAKE = 10

# A hand is never offered both surrender and rescue, so they share a key.
_KEYS = {"hit": "H", "stand": "S", "double": "D", "split": "P", "surrender": "R", "rescue": "R"}
_PROMPTS = {"move": b"YOURMOVE", "deal": b"ROUNDOVER\nNEWDEAL"}


def read_word(line: bytes) -> str:
    return line.decode(errors="replace").strip().lower()


def last_lines(error: CutcardError) -> list[bytes]:
    """Why the server hangs up, and the lines without which some clients would spin for ever."""
    return [_narration([_sentence(error)]), _PROMPTS["deal"]]


class TextSession:
    def __init__(self, lobby: Lobby, channel: Channel) -> None:
        self.seat = 0
        self.hold: Hold | None = None
        self._lobby = lobby
        self._channel = channel
        self._room: Room
        self._view: View
        self._prompt: Literal["move", "deal"] | None = None
        self._chosen: str | None = None
        self._is_playing = False
        self._owes_move = False
        self._is_leaving = False

    async def run(self, name: bytes) -> None:
        """Play until the client goes. Raises when the server must end the connection."""
        await self._sit(name.decode(errors="replace"))
        try:
            while not self._is_leaving:
                await self._step()
        finally:
            await self._leave()

    def show(self, room: Room, table: Table, news: News) -> None:
        self._view = cast(View, table.view(self.seat))
        voice = Voice(table.names, self.seat)
        happened = {(event.kind, event.seat) for event in news.events}
        unsaid = (("sit", self.seat), ("leave", self.seat), ("round_over", None))
        self._say(*[note.narrate(voice) for note in news.notes])
        self._say(*[e.narrate(voice) for e in news.events if (e.kind, e.seat) not in unsaid])
        self._is_playing |= ("deal", self.seat) in happened
        if self._is_playing and ("round_over", None) in happened:
            self._is_playing, self._chosen = False, None
            self._owes_move = self._prompt == "move"
            self._ask("deal")
        elif self._is_playing and self._view.legal and not (self._prompt or self._chosen):
            self._ask("move")
        self._channel.wake()

    def show_presence(self, presence: Presence) -> None:
        """Whose connection is up is not narrated."""

    def unseat(self) -> None:
        """Only this connection can give up its seat, so it knows."""

    async def _sit(self, name: str) -> None:
        async with self._lobby.find_seat(HOUSE) as (room, table):
            self.seat = table.sit(name, NOBODY)
            news = await room.store(table)
            self._room = room
            room.admit(self)
            self._say(f"Welcome to the house table, {table.names[self.seat]}.")
            self._say(*_differences(table.setup.rules))
            room.announce(table, news)
            if not self._view.legal:
                self._say("A round is in play. You are in the next one.")

    async def _step(self) -> None:
        self._channel.check()
        if self._prompt:
            line = await self._channel.receive()
            if line is None:
                self._is_leaving = True
            elif self._prompt == "move":
                self._hear_move(read_word(line))
            else:
                self._hear_deal(read_word(line))
        elif self._channel.is_lost:
            self._is_leaving = True
        elif self._view.legal:
            await self._act()
        else:
            await self._channel.changed()

    def _hear_move(self, word: str) -> None:
        moves = self._moves()
        move = next((one for one in (*moves, *_KEYS) if word in (one, _KEYS[one].lower())), None)
        if not moves:
            self._say("Your time ran out, and the table has played your hand.")
            self._prompt = None
        elif move in moves:
            self._prompt, self._chosen = None, move
        else:
            self._say(f"You cannot {move} now." if move else f"{quoted(word)} is not a move.")
            self._ask("move")

    def _hear_deal(self, word: str) -> None:
        was_late, self._owes_move = self._owes_move, False
        if word == "newdeal":
            self._prompt = None
        elif word == "exit":
            winnings = self._view.own.winnings if self._view.own else 0
            self._say(f"Goodbye. Your result is {chips(winnings, signed=True)}.")
            self._is_leaving = True
        elif not was_late:
            self._say(f"{quoted(word)} is not an answer: send the last word below, or EXIT.")
            self._ask("deal")

    async def _act(self) -> None:
        try:
            async with self._room as table:
                if self._view.legal and not self._prompt:
                    await self._room.act(table, self.seat, self._next_action())
                    if self._view.phase == "bet" and not self._prompt:
                        self._say("Waiting for the others to bet.")
        except StorageError as error:
            self._say(_sentence(error))
            self._chosen = None
            self._ask("move" if self._is_playing else "deal")

    def _next_action(self) -> str:
        view = self._view
        if view.phase == "bet":
            return f"bet {min(max(STAKE, view.rules.min_bet), view.rules.max_bet)}"
        if view.phase == "surrender" and self._chosen != "surrender":
            return "decline"  # The move that was chosen waits for the dealer's peek.
        move, self._chosen = self._chosen, None
        return move if move and move in view.legal else "stand"

    def _moves(self) -> tuple[str, ...]:
        view = self._view
        if view.own is None or view.hand is None:
            return ()
        if view.phase != "surrender":
            return view.legal
        moves = view.rules.as_variant.moves(view.hand, len(view.own.hands))
        return (*moves, "surrender") if "surrender" in set(view.legal) - set(moves) else moves

    async def _leave(self) -> None:
        self._is_leaving = True
        try:
            with suppress(StorageError):
                async with self._room as table:
                    await self._room.leave(table, self.seat)
        finally:
            if self in self._room.guests:
                self._room.dismiss(self)

    def _ask(self, prompt: Literal["move", "deal"]) -> None:
        if self._is_leaving:
            return
        if prompt == "move":
            choices = listed([f"{move} ({_KEYS[move]})" for move in self._moves()], "or")
            self._say(f"{choices[0].upper()}{choices[1:]}?")
        self._prompt = prompt
        self._channel.send(_PROMPTS[prompt])

    def _say(self, *lines: str) -> None:
        if lines:
            self._channel.send(_narration(lines))


def _differences(rules: Rules) -> list[str]:
    """What a player who expects the classic game must be told. At that game it is nothing."""
    variant = rules.as_variant
    told = [f"The game is {variant.title}.", *variant.signs] if variant.signs else []
    if rules.side_bets:
        told.append("Side bets cannot be made over this kind of connection: use cutcard join.")
    return told


def _narration(lines: Iterable[str]) -> bytes:
    return without_keywords("\n".join(lines)).encode()


def _sentence(error: CutcardError) -> str:
    return f"Sorry, {error_for(error).message}."
