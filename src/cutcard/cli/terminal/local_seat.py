"""A seat at a table in this process."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Protocol

from cutcard.core.game import Event
from cutcard.store.store import Store
from cutcard.table.seat_handle import Update
from cutcard.table.table import Change, Table


class OutsideBot(Protocol):
    """A bot that is not one of the game's own."""

    def hear(self, events: Iterable[Event]) -> None: ...

    def choose(self, game: Any) -> str: ...


class LocalSeat:
    """A seat at a table in this process, where everyone else is a bot."""

    def __init__(
        self,
        table: Table,
        seat: int,
        store: Store,
        bots: Mapping[int, OutsideBot] | None = None,
        on_saved: Callable[[str], None] = lambda table_id: None,
    ) -> None:
        self.table = table
        self.seat = seat
        self.store = store
        self.bots = bots or {}
        self.on_saved = on_saved
        self.is_stored = False

    def wait(self) -> Update:
        table, changes = self.table, [self._change()]
        try:
            while bot := table.bot_to_act():
                outside = self.bots.get(bot.seat)
                table.act(
                    bot.seat, outside.choose(table.game) if outside else table.bot_move(bot)()
                )
                changes.append(self._change())
        finally:  # A bot that fails must not cost the player their own move.
            if made := [change for change in changes if change.lines]:
                self.store.save(made)
                self.on_saved(table.id)
            self.is_stored = True
        events = tuple(event for change in changes for event in change.events)
        return Update(table.view(self.seat), events, tuple(table.names))

    def act(self, action: str, along_with: Sequence[str] = ()) -> Update:
        self.table.act(self.seat, action, along_with=along_with)
        return self.wait()

    def rematch(self) -> Update:
        self.table.rematch(self.seat)
        return self.wait()

    def _change(self) -> Change:
        change = self.table.take_change()
        for bot in self.bots.values():
            bot.hear(change.events)
        return change
