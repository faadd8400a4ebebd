"""A player's hold on a seat, which is the same to the terminal wherever the table is."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from cutcard.core.game import Event, View
from cutcard.core.voice import Voice


@dataclass(frozen=True)
class Update:
    """The seat's view now, and what has happened since the last update.

    `notes` are what the table has done outside the game. They are told before the events.
    With `is_reminder`, the player has been kept waiting, and may not be looking.
    """

    view: View
    events: tuple[Event, ...]
    names: tuple[str | None, ...]
    hints: bool = True
    notes: tuple[str, ...] = ()
    is_reminder: bool = False

    @property
    def voice(self) -> Voice:
        return Voice(self.names, self.view.seat)


class SeatHandle(Protocol):
    def wait(self) -> Update:
        """The first call tells how things stand. Later ones wait for someone else to move."""

    def act(self, action: str, along_with: Sequence[str] = ()) -> Update:
        """Take the actions, once they are stored. A refusal raises `IllegalActionError`.

        After a `StaleError`, `wait` gives what the table did meanwhile.
        """

    def rematch(self) -> Update:
        """Ask for another game, and wait until everyone else has."""
