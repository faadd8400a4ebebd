"""Where a table stands. Play, resume, review and verification are all this one fold."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from operator import attrgetter
from typing import NamedTuple

from cutcard.core.errors import IllegalActionError, InvalidError
from cutcard.core.game import Event, Game, check_seat
from cutcard.table.entries import (
    MAX_CONTRIBUTION,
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
from cutcard.table.games import spec_of
from cutcard.table.names import clean_name
from cutcard.table.setup import Setup


@dataclass(frozen=True, slots=True)
class Player:
    """`since` is the number of the entry that seated them: a seat can change hands."""

    seat: int
    name: str
    bot: str | None
    since: int
    leaving: bool = False


_fields_of = attrgetter(*[field.name for field in fields(Player)])


class Position(NamedTuple):
    """`seq` counts the entries so far, and `events` are those of the last.

    `ready` is the seats whose people have asked for another game.
    """

    game: Game
    players: tuple[Player | None, ...]
    seq: int = 0
    contributions: tuple[Contribute, ...] = ()
    events: Sequence[Event] = ()
    ready: tuple[int, ...] = ()

    @classmethod
    def opening(cls, setup: Setup) -> Position:
        return cls(setup.opening(), (None,) * setup.seats)

    def player(self, seat: int) -> Player:
        check_seat(seat, len(self.players))
        if (player := self.players[seat]) is None:
            raise IllegalActionError(f"seat {seat} is empty")
        return player

    def after(self, entry: Entry) -> Position:
        """The position that the entry leads to. Raises if it cannot come next."""
        game, players, seq, contributions, _, ready = self
        match entry:
            case Act():
                game = game.apply(entry.action, entry.seat)
            case Shuffle(key):
                game, contributions = game.shuffle(bytes.fromhex(key)), ()
            case Sit(seat, name, bot):
                if entry.type == "sit":
                    game = game.sit(seat)
                else:
                    self.player(seat)
                players = _seated(players, seat, Player(seat, clean_name(name), bot, seq + 1))
                # Whoever had the seat before must not use up the newcomer's contribution.
                contributions = tuple(given for given in contributions if given.seat != seat)
            case SitOut(seat):
                game = game.sit_out(seat)
            case Leave(seat):
                players = _seated(players, seat, replace(self.player(seat), leaving=True))
            case Contribute():
                self._check_contribution(entry)
                contributions = (*contributions, entry)
            case Rematch(seat):
                self._check_rematch(seat)
                ready = tuple(sorted({*ready, seat}))
            case CallOff(seat):
                self.player(seat)
                game, ready = spec_of(game.rules).call_off(game, seat), ()
        events = () if game is self.game else game.events
        position = Position(game, players, seq + 1, contributions, events, ready)._let_go()
        return position._play_again() if ready else position

    def checkpoint(self) -> str:
        """For a position that is about to shuffle: enough to go on without the earlier entries."""
        players = [player and _fields_of(player) for player in self.players]
        return json.dumps({"game": self.game.checkpoint(), "players": players, "seq": self.seq})

    def restore(self, checkpoint: str) -> Position:
        stored = json.loads(checkpoint)
        players = tuple(Player(*one) if one else None for one in stored["players"])
        return Position(self.game.restore(stored["game"]), players, stored["seq"])

    def _let_go(self) -> Position:
        """Those who are leaving go as soon as the game can spare them."""
        position = self
        for player in self.players:
            if player and player.leaving:
                try:
                    game = position.game.leave(player.seat)
                except IllegalActionError:
                    continue
                players = _seated(position.players, player.seat, None)
                events = (*position.events, *game.events)
                position = position._replace(game=game, players=players, events=events)
        return position

    def _play_again(self) -> Position:
        """The next game comes once every person who is still here is ready. Bots always are."""
        people = {player.seat for player in self.players if player and not player.bot}
        ready = tuple(seat for seat in self.ready if seat in people)
        if not ready or len(ready) < len(people):
            return self._replace(ready=ready)
        game = self._next_game()
        return self._replace(game=game, events=(*self.events, *game.events), ready=())

    def _next_game(self) -> Game:
        game: Game = spec_of(self.game.rules).next_game(self.game)
        return game

    def _check_rematch(self, seat: int) -> None:
        self.player(seat)
        if self.game.phase != "over":
            raise IllegalActionError("a rematch can be asked for only once a game is over")
        self._next_game()  # Refuses now if there can be none.

    def _check_contribution(self, entry: Contribute) -> None:
        self.player(entry.seat)
        if not (0 < len(entry.text) <= MAX_CONTRIBUTION and entry.text.isprintable()):
            raise InvalidError(f"a contribution is 1 to {MAX_CONTRIBUTION} printable characters")
        if any(given.seat == entry.seat for given in self.contributions):
            raise IllegalActionError("this seat has already contributed to the next shuffle")


def _seated(
    players: tuple[Player | None, ...], seat: int, player: Player | None
) -> tuple[Player | None, ...]:
    return (*players[:seat], player, *players[seat + 1 :])
