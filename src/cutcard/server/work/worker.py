"""A worker process. It reads pickled jobs from the server, and writes back their outcomes."""

import os
import pickle
import struct
import sys
import traceback
from contextlib import suppress

from cutcard.core.children import follow_parent
from cutcard.core.errors import CutcardError
from cutcard.spec.game import AnySpec
from cutcard.table.games import GAMES

# Each pickle is preceded by its length.
LENGTH = struct.Struct("!Q")
NICENESS = 5


def framed(value: object) -> bytes:
    data = pickle.dumps(value)
    return LENGTH.pack(len(data)) + data


def adopt(games: dict[str, AnySpec]) -> None:
    """The first job. A program that runs the server may have added a game of its own."""
    GAMES.update(games)


def serve() -> None:
    follow_parent()
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(NICENESS)
    outcomes = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # A job that prints must not spoil its outcome.
    jobs = os.fdopen(os.dup(0), "rb")
    while len(head := jobs.read(LENGTH.size)) == LENGTH.size:
        outcomes.write(_outcome(jobs.read(*LENGTH.unpack(head))))
        outcomes.flush()


def _outcome(job: bytes) -> bytes:
    """A result and None, or None and an error."""
    try:
        work, arguments = pickle.loads(job)
        return framed((work(*arguments), None))
    except CutcardError as error:
        return framed((None, error))
    except Exception:
        return framed((None, RuntimeError(f"a worker failed:\n{traceback.format_exc()}")))
