"""A client's seat, in the form that the terminal game takes."""

from collections.abc import Callable, Sequence

from cutcard.client.client import Client
from cutcard.core.errors import IllegalActionError
from cutcard.protocol.messages import State
from cutcard.protocol.refusals import Refusal
from cutcard.table.seat_handle import Update
from cutcard.table.table import StaleError


class RemoteSeat:
    def __init__(self, client: Client, notify: Callable[[str], None] = lambda _: None) -> None:
        self._client = client
        self._notify = notify
        self._has_begun = False

    def wait(self) -> Update:
        state = self._client.wait() if self._has_begun else self._client.state
        self._has_begun = True
        return _update(state)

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
        if state.over:
            self._notify("Waiting for the others. Ctrl+C stops.")
        while state.over:
            for sentence in (*state.notes, *(event.text for event in state.events)):
                self._notify(sentence)
            state = self._client.wait()
        if None in state.players:
            self._notify(f"A seat is free. To invite a friend: {self._client.seated.link}")
        return _update(state)


def _update(state: State) -> Update:
    names = state.names or tuple(player.name for player in state.players if player)
    return Update(state.view, tuple(state.events), names, state.hints, state.notes)
