"""Requests and their answers, over a link that is mended when it breaks."""

import time
from collections.abc import Callable
from contextlib import suppress

from pydantic import ValidationError

from cutcard.client.links import Address, Link, UnreachableError
from cutcard.core.text import printable, quoted
from cutcard.protocol import messages
from cutcard.protocol.messages import Reply, Request, State
from cutcard.protocol.refusals import Refusal
from cutcard.protocol.states import replies

_RETRY_SECONDS = 0.25
# A server hangs up on a connection that has no seat and says nothing for longer than this.
_QUIET_SECONDS = 20
_NOT_ANSWERED_BY_STATE = ("commit", "hint", "judge", "leave", "export")


class Connection:
    """`states` collects every state, asked for or not. With a `claim`, the seat is taken again.

    `presence` is the last message that said who is at the table.
    """

    def __init__(self, address: Address, patience: float, notify: Callable[[str], None]) -> None:
        self.address = address
        self.states: list[State] = []
        self.claim: messages.Resume | None = None
        self.losses = 0
        self._patience = patience
        self._notify = notify
        self._seq = 0
        self.presence: State | messages.Presence = messages.Presence(players=())
        self._link = self._connect()
        self._asked_at = time.monotonic()

    def ask(self, request: Request) -> Reply:
        """The answer to it. After a lost connection it is sent again."""
        if self.claim is None and time.monotonic() - self._asked_at > _QUIET_SECONDS:
            with suppress(OSError):
                self._link.close()
            self._link = self._connect()
        self._asked_at = time.monotonic()
        while True:
            try:
                return self._exchange(request)
            except OSError as error:
                self._mend(error)

    def listen(self, seconds: float | None = None) -> Reply | None:
        """The next message, or None if the time ran out or the connection had to be mended."""
        try:
            return self._receive() if seconds is None or self._link.has_news(seconds) else None
        except OSError as error:
            self._mend(error)
            return None

    def close(self) -> None:
        self._link.close()

    def _connect(self) -> Link:
        try:
            return self.address.connect()
        except OSError as error:
            raise self._unreachable("cannot reach", error) from error

    def _exchange(self, request: Request) -> Reply:
        self._link.send(
            request.model_dump_json(include={"type", *request.model_fields_set}).encode()
        )
        seated = None
        while True:
            reply = self._receive()
            if isinstance(reply, messages.Seated):
                seated = reply
            elif isinstance(reply, State):
                if reply.reply and request.type not in _NOT_ANSWERED_BY_STATE:
                    return seated or reply
            elif isinstance(reply, messages.Left) and request.type != "leave":
                self.claim = None  # The seat was lost meanwhile, and the answer will say so.
            elif reply and not isinstance(reply, messages.Presence):
                return reply

    def _receive(self) -> Reply | None:
        line = self._link.receive()
        try:
            reply = replies().validate_json(line)
        except ValidationError as error:
            if error.errors()[0]["type"] == "union_tag_invalid":
                return None  # A newer server may say more.
            said = quoted(line.decode(errors="replace"))
            raise UnreachableError(
                f"{self.address} is no server for this cutcard: it said {said}"
            ) from error
        if isinstance(reply, messages.Error):
            if reply.code == "closing":
                raise ConnectionError(reply.message)
            raise Refusal(reply.code, reply.message)
        if isinstance(reply, State):
            self.states.append(reply)
            self._seq = reply.seq
        if isinstance(reply, State | messages.Presence):
            self._note_presence(reply)
        return reply

    def _note_presence(self, presence: State | messages.Presence) -> None:
        for was, now in zip(self.presence.players, presence.players, strict=False):
            if was and now and was.name == now.name and was.connected != now.connected:
                self._notify(f"{printable(now.name)} is {'back' if now.connected else 'away'}.")
        self.presence = presence

    def _mend(self, cause: OSError) -> None:
        self.losses += 1
        # Once a try has failed or been interrupted, later calls do not wait all over again.
        patience, self._patience = self._patience, 0
        deadline = time.monotonic() + patience
        if patience and self.claim:
            self._notify("The connection is lost. Trying to get back to the table…")
        while self.claim and time.monotonic() < deadline:
            with suppress(OSError):
                self._link.close()
            time.sleep(_RETRY_SECONDS)
            try:
                self._link = self.address.connect()
                self._exchange(self.claim.model_copy(update={"seq": self._seq}))
            except OSError as error:
                cause = error
            except Refusal as refusal:
                if refusal.code not in ("limit", "storage"):
                    raise
            else:
                self._patience = patience
                self._notify("Back at the table.")
                return
        raise self._unreachable("lost", cause) from cause

    def _unreachable(self, what: str, error: OSError) -> UnreachableError:
        absent = isinstance(error, FileNotFoundError | ConnectionRefusedError)
        cause = "is cutcard serve running there?" if absent else error.strerror or str(error)
        return UnreachableError(f"{what} the server at {quoted(self.address, 200)}: {cause}")
