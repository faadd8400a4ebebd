"""The client itself."""

import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Self, TypeVar

from pydantic import ValidationError

from cutcard.client.connection import Connection
from cutcard.client.fairness import Witness
from cutcard.client.links import UnreachableError, read_address
from cutcard.core.json import picked
from cutcard.protocol import messages
from cutcard.protocol.messages import HOUSE, Advice, ErrorCode, Judgement, Request, Seated, State
from cutcard.protocol.refusals import Refusal
from cutcard.table.games import GAMES

R = TypeVar("R")


class Client:
    """One seat at a hosted table. Every call blocks, and a refused one raises `Refusal`.

    It adds randomness to each shuffle, and for `patience` seconds after losing its connection it
    tries to get back to its seat. `notify` is told of that, and of other players' connections.
    """

    seated: Seated
    state: State

    def __init__(
        self, address: str, patience: float = 60, notify: Callable[[str], None] = lambda _: None
    ) -> None:
        self._connection = Connection(read_address(address), patience, notify)
        self._witness = Witness()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """The seat is kept, to be resumed with `seated.table` and `seated.token`."""
        self._connection.close()

    def create(self, game: str, name: str = "Player", **options: Any) -> State:
        """Open a table. The options are the keys of the message `create`."""
        return self._sit(_request(messages.Create, game=game, name=name, **options))

    def join(
        self, table: str | None = None, name: str = "Player", seat: int | None = None
    ) -> State:
        """Sit at that table, or else at the invite link's, or else at the house table."""
        table = table or self._connection.address.table or HOUSE
        return self._sit(_request(messages.Join, table=table, name=name, seat=seat))

    def add_bot(self, level: str | None = None, seat: int | None = None) -> State:
        """As the host, fill a free seat with a bot. Anyone may name one that is replaceable."""
        return self._arrange(_request(messages.AddBot, level=level, seat=seat))

    def remove_bot(self, seat: int) -> State:
        """As the host, free a seat that is removable."""
        return self._arrange(_request(messages.RemoveBot, seat=seat))

    def call_off(self) -> State:
        """End the game with no result, once everyone else has been gone a while."""
        return self._arrange(messages.CallOff())

    def fill(self, level: str | None = None) -> State:
        """Seat a bot in every free seat."""
        self._check_seated()
        states = self._connection.states
        while None in (states[-1] if states else self.state).players:
            self._connection.ask(_request(messages.AddBot, level=level))
        return self._catch_up()

    def rematch(self) -> State:
        """Ask for another game. The state is `over` until every person at the table has asked."""
        self._check_seated()
        self._ask_once(messages.Rematch(), repeated="illegal")
        return self._catch_up()

    def resume(self, table: str, token: str, take_back: bool = False) -> State:
        """With `take_back`, a bot that has taken over the seat gives it up."""
        self._take_seat(_request(messages.Resume, table=table, token=token, take_back=take_back))
        return self._catch_up()

    def act(self, action: str, along_with: Sequence[str] = ()) -> State:
        """Answer the last state that was returned. The move is stored when this returns.

        A bet and the side bets `along_with` it are placed together or not at all.
        """
        self._check_seated()
        sides = {"along_with": list(along_with)} if along_with else {}
        request = _request(messages.Act, seq=self.state.seq, action=action, **sides)
        self._ask_once(request, repeated="stale")
        return self._catch_up()

    def wait(self, timeout: float | None = None) -> State:
        """The next state that someone else brings about.

        After `timeout` seconds it is the last one again, with no events and the latest `gone`.
        """
        self._check_seated()
        connection, began = self._connection, time.monotonic()
        while not connection.states:
            left = None if timeout is None else max(0, began + timeout - time.monotonic())
            if isinstance(connection.listen(left), messages.Left):
                connection.claim = None
                raise Refusal("not_seated", "your seat has been given up, or has gone to a bot")
            if left == 0 and not connection.states:
                self.state = replace(self.state, events=[], notes=())
                break
        return self._catch_up()

    def hint(self) -> Advice:
        return self._ask(messages.Hint(), Advice)

    def judge(self, action: str) -> Judgement:
        return self._ask(_request(messages.Judge, action=action), Judgement)

    def leave(self) -> State:
        """Give up the seat for good. At a game for two, this resigns."""
        self._ask(messages.Leave(), messages.Left)
        self._connection.claim = None
        return self._catch_up()

    def export(self) -> str:
        """The record's text, as far as the last revealed shuffle.

        Raises `UnfairError` if its shuffles are not those that this client was promised.
        """
        seated = getattr(self, "seated", None)
        proof = {"table": seated.table, "token": seated.token} if seated else {}
        text = self._ask(_request(messages.Export, **proof), messages.Exported).text
        self._witness.check(text)
        return text

    def _arrange(self, request: Request) -> State:
        self._check_seated()
        self._connection.ask(request)
        return self._catch_up()

    def _sit(self, request: messages.Create | messages.Join) -> State:
        table = request.table if isinstance(request, messages.Join) else None
        if table == HOUSE:
            self._take_seat(request)
            return self._catch_up()
        # A game may be dealt before the first state, so the request carries the contribution.
        commitment = self._ask(messages.Commit(table=table), messages.Commitment).commitment
        request.contribution = secrets.token_hex(16)
        self._take_seat(request)
        state = self._connection.states[0]
        if state.commitment == commitment:
            self._witness.note(state.seq, commitment, request.contribution)
        elif not GAMES[state.game].is_drop_in:  # The last entry is that shuffle.
            self._witness.note(state.seq - 1, commitment, request.contribution)
        return self._catch_up()

    def _take_seat(self, request: Request) -> None:
        self.seated = seated = self._ask(request, Seated)
        self._connection.claim = messages.Resume(table=seated.table, token=seated.token)
        del self._connection.states[:-1]
        self._witness = Witness()

    def _catch_up(self) -> State:
        """The latest state, with all the events and notes since the last one that was returned."""
        states = self._connection.states
        while states and self._connection.claim and not states[-1].over:
            if self._witness.has_seen(states[-1].commitment):
                break
            self._contribute(states[-1])
        if states:
            events: Any = [event for state in states for event in state.events]
            notes = tuple(note for state in states for note in state.notes)
            self.state = replace(states[-1], events=events, notes=notes)
            states.clear()
        company = picked(self._connection.presence, "players", "host", "gone", "may_call_off")
        self.state = replace(self.state, **company)
        return self.state

    def _contribute(self, seen: State) -> None:
        text: str | None = secrets.token_hex(16)
        try:
            self._connection.ask(_request(messages.Contribute, text=text))
        except Refusal:  # This seat has given already, on another connection.
            text = None
        if self._connection.states[-1].commitment != seen.commitment:
            text = None  # Too late for that shuffle.
        self._witness.note(seen.seq, seen.commitment, text)

    def _ask_once(self, request: Request, repeated: ErrorCode) -> None:
        """After a lost connection it is sent again. The code `repeated` then means it counted."""
        losses = self._connection.losses
        try:
            self._connection.ask(request)
        except Refusal as refusal:
            if refusal.code != repeated or self._connection.losses == losses:
                raise

    def _check_seated(self) -> None:
        if self._connection.claim is None:
            raise Refusal("not_seated", "you have no seat: create, join or resume a table first")

    def _ask(self, request: Request, kind: type[R]) -> R:
        reply = self._connection.ask(request)
        if not isinstance(reply, kind):
            raise UnreachableError(f"the server answered {request.type} with {reply.type}")
        return reply


def _request(kind: Callable[..., R], **keys: object) -> R:
    try:
        return kind(**keys)
    except ValidationError as error:
        fault = error.errors()[0]
        raise Refusal("bad_message", f"{fault['loc'][0]} is wrong: {fault['msg']}") from None
