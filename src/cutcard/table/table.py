"""One table, for every front. It does no I/O: a front stores its changes, and then shows them."""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from cutcard.core.actions import Action
from cutcard.core.checks import check_choice
from cutcard.core.errors import IllegalActionError
from cutcard.core.game import Event, Game, View, check_seat
from cutcard.core.shuffle import shuffle_key
from cutcard.core.voice import Voice
from cutcard.table.entries import (
    Act,
    CallOff,
    Contribute,
    Entry,
    Leave,
    Rematch,
    Shuffle,
    Sit,
    SitOut,
)
from cutcard.table.fairness import commitment_to, fair_shuffle
from cutcard.table.names import clean_name, numbered
from cutcard.table.notes import Note, Notetaker
from cutcard.table.position import Player, Position
from cutcard.table.setup import Setup


class StaleError(IllegalActionError):
    """An action meant for a decision that has passed."""


class TableFullError(IllegalActionError):
    """No seat is free."""


class RecordLine(NamedTuple):
    """An entry with its number. A shuffle comes with the checkpoint that resuming starts from."""

    seq: int
    entry: Entry
    checkpoint: str | None = None


class Claim(NamedTuple):
    """Who owns a seat. Owners and tokens are stored beside the record, and never in it."""

    player: Player
    owner: str | None
    token_hash: str | None


@dataclass(slots=True)
class News:
    """What everyone at a table is told: first the table's own notes, and then the game's events."""

    notes: list[Note]
    events: list[Event]

    def sentences(self, voice: Voice) -> list[str]:
        notes = [note.narrate(voice) for note in self.notes]
        return notes + [event.narrate(voice) for event in self.events]


@dataclass(slots=True)
class Change(News):
    """What a table has done since it was last asked."""

    table: Table
    lines: list[RecordLine]
    claims: list[Claim]
    is_finished: bool = False


class Table:
    """Every method either changes nothing and raises, or adds to the next `take_change`.

    All of the table's shuffles derive from `key`, which must never be shown.
    """

    def __init__(self, setup: Setup, key: bytes, table_id: str | None = None) -> None:
        self.id = table_id or secrets.token_hex(12)
        self.setup = setup
        self.spec = setup.spec
        self.key = key
        self.position = Position.opening(setup)
        # Whoever sat in each seat last, so that their leaving can be told by name.
        self.names: list[str | None] = [None] * setup.seats
        self._asked_at: dict[int, int] = {}
        self._notetaker = Notetaker(self.spec)
        self._change = Change([], [], self, [], [])

    @classmethod
    def resumed(cls, setup: Setup, key: bytes, table_id: str, lines: Iterable[RecordLine]) -> Table:
        """The table after its stored lines, of which those since the last shuffle are enough."""
        table = cls(setup, key, table_id)
        for line in lines:
            table.replay(line)
        return table

    @property
    def game(self) -> Game:
        return self.position.game

    @property
    def seq(self) -> int:
        return self.position.seq

    @property
    def players(self) -> tuple[Player | None, ...]:
        return self.position.players

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if player and not player.bot]

    @property
    def staying(self) -> list[Player]:
        """The people who are not leaving. Whoever has been here longest comes first."""
        staying = [person for person in self.people if not person.leaving]
        return sorted(staying, key=lambda person: person.since)

    @property
    def is_between_games(self) -> bool:
        """No cards are out: the deal is still to come, or the game is over."""
        return not (self.spec.is_drop_in or self.game.holds_secrets)

    @property
    def spare_bots(self) -> tuple[int, ...]:
        """The seats of the bots that the game can do without."""
        if self.spec.is_under_way(self.game):
            return ()
        return tuple(one.seat for one in self.players if one and one.bot and not one.leaving)

    @property
    def is_over(self) -> bool:
        """A drop-in game never is: an empty table waits for someone to sit down."""
        return self.game.phase == "over"

    @property
    def commitment(self) -> str:
        """The hash of the next shuffle's secret."""
        return commitment_to(shuffle_key(self.key, self.game.shuffles))

    @property
    def revealed(self) -> str | None:
        """The secret of the latest shuffle that is done with."""
        number = self.game.shuffles - 1 - self.game.holds_secrets
        return shuffle_key(self.key, number).hex() if number >= 0 else None

    def view(self, seat: int) -> View:
        return self.game.view(seat)

    def is_seated(self, seat: int, since: int) -> bool:
        """Whether whoever took that seat at entry `since` has it still, and is not leaving."""
        player = self.players[seat]
        return player is not None and player.since == since and not player.leaving

    def asked_at(self, seat: int) -> int | None:
        """The `seq` at which the seat's present decision arose."""
        return self._asked_at.get(seat)

    def bot_to_act(self) -> Player | None:
        """Bots never start a round that no person is waiting for."""
        bots = [player for player in self._waiting() if player.bot]
        people_to_move = len(bots) < len(self.game.waiting)
        if not bots or (self.spec.is_at_rest(self.game) and (people_to_move or not self.people)):
            return None
        return bots[0]

    def bot_move(self, bot: Player) -> Callable[[], Action]:
        """The bot's choice, as work that can be done away from the table."""
        return partial(self.spec.bot_move, bot.bot or "", self.view(bot.seat))

    def is_awaited(self, seat: int) -> bool:
        """Whether the game, or the next one, cannot go on until the person in that seat does."""
        if not self.is_over:
            return seat in self.on_the_clock()
        ready = self.position.ready
        return seat not in ready and (bool(ready) or self.spec.is_under_way(self.game))

    def on_the_clock(self) -> list[int]:
        """The seats of people who are holding the game up."""
        if self.spec.is_at_rest(self.game):
            return []
        return [player.seat for player in self._waiting() if not player.bot]

    def sit(
        self,
        name: str,
        owner: str,
        token_hash: str | None = None,
        contribution: str | None = None,
        seat: int | None = None,
    ) -> int:
        """Give a person that seat, or else the first that is free, and return its number.

        Their `contribution` counts even in a shuffle that their sitting down brings about.
        """
        seat = self._free_seat(seat)
        entries: list[Entry] = [Sit(seat, self._unused(clean_name(name)))]
        if contribution is not None:
            entries.append(Contribute(seat, contribution))
            self.position.after(entries[0]).after(entries[1])  # Refuses before anything changes.
        self._add(*entries)
        self._change.claims.append(Claim(self.position.player(seat), owner, token_hash))
        return seat

    def sit_bot(self, level: str, seat: int | None = None) -> int:
        check_choice("the bot's level", level, self.spec.bot_levels)
        return self.sit_outside_bot(level, seat)

    def sit_outside_bot(self, level: str, seat: int | None = None) -> int:
        """Seat a bot that need not be one of the game's. The front must then make its moves."""
        seat = self._free_seat(seat)
        self._seat(Sit(seat, self._bot_name(level), level))
        return seat

    def hand_over(self, seat: int, level: str) -> None:
        """Have a bot go on with a person's seat."""
        check_choice("the bot's level", level, self.spec.bot_levels)
        self._seat(Sit(seat, self._bot_name(level), level, "take_over"))

    def take_back(self, seat: int, name: str, owner: str, token_hash: str | None) -> None:
        """Have a person go on from the bot that took over for them."""
        self._seat(Sit(seat, self._unused(name), None, "take_over"), owner, token_hash)

    def remove_bot(self, seat: int) -> None:
        """At a drop-in game, it first finishes its round."""
        player = self.position.player(seat)
        if not player.bot:
            raise IllegalActionError(f"{player.name} is not a bot")
        if self.spec.is_under_way(self.game):
            raise IllegalActionError(f"{player.name} is needed until the game or series is over")
        self.leave(seat)

    def call_off(self, seat: int) -> None:
        self._add(CallOff(seat))

    def act(
        self, seat: int, action: str, seq: int | None = None, along_with: Sequence[str] = ()
    ) -> None:
        """`seq` is the last that the player saw. An action older than its decision is refused.

        The actions `along_with` it, such as a bet's side bets, come first. All count, or none.
        """
        if seq is not None and not self._asked_at.get(seat, self.seq) <= seq <= self.seq:
            raise StaleError(f"that action was for seq {seq}, and the table is at {self.seq}")
        game, entries = self.game, []
        for side in map(Action, along_with):
            if side.verb not in self.spec.side_verbs:
                raise IllegalActionError(f"{side} cannot go along with another action")
            entries.append(Act(seat, game.check(side, seat)))
            game = game.apply(side, seat)
        self._add(*entries, Act(seat, game.check(action, seat)))

    def time_out(self, seat: int) -> None:
        """Finish an absent player's turn safely, or have them sit the round out."""
        if seat not in self.on_the_clock():
            return
        if self.spec.may_sit_out(self.game):
            self._add(SitOut(seat))
            return
        self._add(Act(seat, self.spec.safe_move(self.view(seat)), "timeout"))
        if self.spec.is_one_turn(self.game):
            self.time_out(seat)

    def leave(self, seat: int) -> None:
        """This resigns, or hands the seat to a bot, or first finishes the seat's round safely."""
        if self.position.player(seat).leaving:
            return
        self._add(Leave(seat))
        if self.people and (level := self.spec.stand_in(self.game)):
            self.sit_bot(level, seat)

    def depart(self, seat: int) -> None:
        """Leave. Bots go with the last person, which retires the shoe and reveals its secret."""
        self.leave(seat)
        if all(person.leaving for person in self.people) and not self.is_over:
            for bot in [player for player in self.players if player and player.bot]:
                self.leave(bot.seat)

    def rematch(self, seat: int) -> None:
        """Ask for another game. To ask twice is to ask once."""
        if seat not in self.position.ready:
            self._add(Rematch(seat))

    def contribute(self, seat: int, text: str) -> None:
        self._add(Contribute(seat, text))

    def take_change(self) -> Change:
        change, self._change = self._change, Change([], [], self, [], [])
        change.is_finished = self.spec.is_finished(self.game)
        return change

    def replay(self, line: RecordLine) -> News:
        """Enter a stored line: the next one, or any later shuffle."""
        if line.checkpoint and line.seq > self.seq + 1:
            self.position = self.position.restore(line.checkpoint)
            self.names = [player.name if player else None for player in self.players]
        self._enter(line.entry)
        return self.take_change()

    def _free_seat(self, wanted: int | None) -> int:
        if None not in self.players:
            raise TableFullError("the table is full")
        if wanted is None:
            return self.players.index(None)
        check_seat(wanted, len(self.players))
        if taken := self.players[wanted]:
            raise TableFullError(f"{taken.name} has that seat")
        return wanted

    def _seat(self, sit: Sit, owner: str | None = None, token_hash: str | None = None) -> None:
        self._add(sit)
        self._change.claims.append(Claim(self.position.player(sit.seat), owner, token_hash))

    def _bot_name(self, level: str) -> str:
        return self._unused(f"{level.capitalize()} bot")

    def _unused(self, name: str) -> str:
        return numbered(name, [player.name for player in self.players if player])

    def _add(self, *entries: Entry) -> None:
        """Enter them, and then whatever the table must do for itself."""
        for entry in entries:
            self._enter(entry)
        if self.game.needs_shuffle and (self.spec.is_drop_in or all(self.players)):
            self._shuffle()
        for player in self._waiting():
            if player.leaving:
                self.time_out(player.seat)

    def _shuffle(self) -> None:
        secret = shuffle_key(self.key, self.game.shuffles)
        fair = self.setup.hosted
        entry = fair_shuffle(secret, self.position.contributions) if fair else Shuffle(secret.hex())
        self._enter(entry, self.position.checkpoint())

    def _enter(self, entry: Entry, checkpoint: str | None = None) -> None:
        before = self.position
        self.position = position = before.after(entry)
        self._change.lines.append(RecordLine(position.seq, entry, checkpoint))
        self._change.events.extend(position.events)
        if isinstance(entry, Sit):
            self.names[entry.seat] = entry.name
        if isinstance(entry, Act | SitOut | Sit):
            self._asked_at.pop(entry.seat, None)
        if note := self._notetaker.note(entry, before, position):
            self._change.notes.append(note)
        asked_at = self._asked_at
        self._asked_at = {seat: asked_at.get(seat, position.seq) for seat in position.game.waiting}

    def _waiting(self) -> list[Player]:
        return [player for seat in self._asked_at if (player := self.players[seat])]
