"""A player's hold on a seat, which is the same to the terminal wherever the table is."""

from dataclasses import dataclass
from typing import Protocol

from cutcard.core.voice import Voice
from cutcard.table.advisers import bot_move
from cutcard.table.setup import AnyEvent, AnyView
from cutcard.table.store import Store
from cutcard.table.table import Table


@dataclass(frozen=True)
class Update:
    """The seat's view now, and what has happened since the last update."""

    view: AnyView
    events: tuple[AnyEvent, ...]
    names: tuple[str | None, ...]
    hints: bool = True

    @property
    def voice(self) -> Voice:
        return Voice(self.names, self.view.seat)


class Chair(Protocol):
    def wait(self) -> Update:
        """The first call tells how things stand. Later ones wait for someone else to move."""

    def act(self, action: str) -> Update:
        """Take the action, once it is stored. A refusal raises `IllegalActionError`.

        After a `StaleError`, `wait` gives what the table did meanwhile.
        """


class LocalChair:
    """A seat at a table in this process, where everyone else is a bot."""

    def __init__(self, table: Table, seat: int, store: Store) -> None:
        self.table = table
        self.seat = seat
        self.store = store
        self.is_stored = False

    def wait(self) -> Update:
        table = self.table
        while bot := table.bot_to_act():
            table.act(bot.seat, bot_move(bot.bot or "", table.view(bot.seat)))
        change = table.take_change()
        if change.lines:
            self.store.save([change])
        self.is_stored = True
        return Update(table.view(self.seat), tuple(change.events), tuple(table.names))

    def act(self, action: str) -> Update:
        self.table.act(self.seat, action)
        return self.wait()
