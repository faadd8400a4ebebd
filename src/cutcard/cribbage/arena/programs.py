"""A player in a process of its own, which is sent states and answers with acts."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from math import inf

from cutcard.core.errors import CutcardError
from cutcard.core.json import plain
from cutcard.core.text import quoted
from cutcard.cribbage.game.events import Event
from cutcard.cribbage.game.view import View

MAX_REPLY = 65_536
STARTING_SECONDS = 5
_WATCH_SECONDS = 0.05
_LEAVING_SECONDS = 1

Encoder = Callable[[int, View, Sequence[Event]], bytes]


class ProgramError(CutcardError):
    """The program gave no move. The message says what it did, to follow its name."""


def as_state(seq: int, view: View, events: Sequence[Event]) -> bytes:
    state = {"type": "state", "seq": seq, "view": view, "legal": view.legal, "events": events}
    return json.dumps(state, default=plain).encode() + b"\n"


class BotProcess:
    """It has `timeout` seconds for a move, and a little more for its first."""

    def __init__(self, command: Sequence[str], timeout: float, encode: Encoder = as_state) -> None:
        self._timeout, self._encode = timeout, encode
        self._seq, self._deadline, self._late = 0, inf, False
        self._closed = threading.Event()
        try:
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        except OSError as error:
            raise ProgramError(f"could not be started: {error.strerror}") from None
        self._watch = threading.Thread(target=self._kill_when_late, daemon=True)
        self._watch.start()

    def choose(self, view: View, events: Sequence[Event]) -> str:
        self._deadline = time.monotonic() + self._timeout + STARTING_SECONDS * (self._seq == 0)
        self._seq += 1
        line = self._exchange(self._encode(self._seq, view, events))
        self._deadline = inf
        if self._late:
            raise ProgramError(f"made no move within {self._timeout:g} s")
        if not line:
            raise ProgramError(self._how_it_ended())
        return self._action_in(line)

    def close(self) -> None:
        """End its input, and then the program and its children if they linger."""
        self._deadline = time.monotonic() + _LEAVING_SECONDS
        for pipe in (self._process.stdin, self._process.stdout):
            with contextlib.suppress(OSError):
                pipe and pipe.close()
        self._process.wait()
        self._closed.set()
        self._watch.join()
        self._kill()

    def _exchange(self, state: bytes) -> bytes:
        reader, writer = self._process.stdout, self._process.stdin
        assert reader and writer
        with contextlib.suppress(OSError):  # It has ended, and its last words may say why.
            writer.write(state)
            writer.flush()
        while (line := reader.readline(MAX_REPLY)).isspace():
            pass
        return line

    def _action_in(self, line: bytes) -> str:
        try:
            reply = json.loads(line)
        except (ValueError, RecursionError):
            reply = None
        match reply:
            case {"type": "act", "seq": self._seq, "action": str(action)}:
                return action
            case {"type": "act", "seq": seq, "action": str()}:
                raise ProgramError(f"answered state {self._seq} with an act for {quoted(seq)}")
            case {"type": "error", "message": message}:
                raise ProgramError(f"failed with {quoted(message, 200)}")
        wrote = quoted(line.decode(errors="replace").strip(), 80)
        raise ProgramError(f"wrote {wrote}, which is not an act with a seq and an action")

    def _how_it_ended(self) -> str:
        try:
            return f"exited with status {self._process.wait(_LEAVING_SECONDS)} before it moved"
        except subprocess.TimeoutExpired:
            return "closed its output before it moved"

    def _kill_when_late(self) -> None:
        """Killing it also frees a read or a write that is waiting on it."""
        while not self._closed.wait(_WATCH_SECONDS):
            if time.monotonic() > self._deadline:
                self._late = True
                self._kill()
                return

    def _kill(self) -> None:
        with contextlib.suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)
