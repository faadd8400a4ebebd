"""Lines of standard input, which can also be looked for without waiting for one."""

import sys
from concurrent.futures import Future
from threading import Thread
from typing import TextIO

MAX_ANSWER = 200

# The line that is being read ahead from each stream.
_ahead: dict[TextIO, Future[str]] = {}


def next_line() -> str:
    """It is empty at the end of input."""
    coming = _ahead.pop(sys.stdin, None)
    return coming.result() if coming else _read(sys.stdin)


def peek() -> str | None:
    """The next line, which is left to be read, or None if it has not been typed yet."""
    if (stream := sys.stdin) not in _ahead:
        _ahead[stream] = coming = Future[str]()
        # An executor's thread would keep the program from ending until a line came.
        Thread(target=lambda: coming.set_result(_read(stream)), daemon=True).start()
    return _ahead[stream].result() if _ahead[stream].done() else None


def is_a_person() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def _read(stream: TextIO | None) -> str:
    try:
        line = rest = stream.readline(MAX_ANSWER) if stream else ""
        while stream and rest and not rest.endswith("\n"):
            rest = stream.readline(1 << 16)
    except OSError:  # The terminal has been closed.
        return ""
    return line
