"""A client's seat, in the form that the terminal game takes."""

from collections.abc import Sequence

from cutcard.cli.terminal.screen import Screen
from cutcard.cli.terminal.waiting import Waiting
from cutcard.client.client import Client
from cutcard.core.errors import IllegalActionError
from cutcard.protocol.messages import State
from cutcard.protocol.refusals import Refusal
from cutcard.table.seat_handle import Update
from cutcard.table.table import StaleError


class RemoteSeat:
    def __init__(self, client: Client, screen: Screen) -> None:
        self._client = client
        self._screen = screen
        self._waiting = Waiting(client, screen)
        self._has_begun = False

    def wait(self) -> Update:
        if not self._has_begun:
            self._has_begun = True
            return _update(self._client.state, is_reminder=not self._client.state.events)
        state = self._waiting.next_state()
        return _update(state, is_reminder=self._waiting.was_long)

    def act(self, action: str, along_with: Sequence[str] = ()) -> Update:
        try:
            return _update(self._client.act(action, along_with))
        except Refusal as refusal:
            if refusal.code == "stale":
                raise StaleError(str(refusal)) from refusal
            if refusal.code in ("illegal", "invalid", "storage"):
                raise IllegalActionError(str(refusal)) from refusal
            raise

    def rematch(self) -> Update:
        state = self._client.rematch()
        while self._client.seated.seat in state.rematch:
            for sentence in (*state.notes, *(event.text for event in state.events)):
                self._screen.say(sentence, "yellow")
            state = self._waiting.next_state()
        if None in state.players and not state.over:
            self._screen.say(f"A seat is free. To invite a friend: {self._client.seated.link}")
        return _update(state)


def _update(state: State, is_reminder: bool = False) -> Update:
    names = state.names or tuple(player.name for player in state.players if player)
    return Update(state.view, tuple(state.events), names, state.hints, state.notes, is_reminder)
