"""Grading as play goes on. It is done in a process of the lowest priority, so no table waits.

Nothing depends on it: whatever it misses is graded when it is first asked for.
"""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Self

from cutcard.core.children import child_command, child_environment, follow_parent
from cutcard.core.errors import CutcardError
from cutcard.store.store import Store
from cutcard.study.grading.stored import grade_table

# Moves are gathered for so long. A game that is over sooner starts no process.
GATHER_SECONDS = 3.0
# How long closing waits for the last moves to be graded.
CLOSING_SECONDS = 0.5
NICENESS = 19


class BackgroundGrader:
    """A thread hands the process one batch of table ids at a time, and waits for its answer."""

    def __init__(self) -> None:
        self._moved: set[str] = set()
        self._closing = threading.Event()
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._thread = threading.Thread(target=self._feed, name="grade", daemon=True)
        self._thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def note(self, table_id: str) -> None:
        """That table has stored new entries."""
        self._moved.add(table_id)

    def close(self) -> None:
        with self._lock:
            self._closing.set()
        self._thread.join(CLOSING_SECONDS)
        if process := self._process:
            process.kill()
            self._thread.join()
            process.communicate()

    def _feed(self) -> None:
        with suppress(OSError):  # The process could not start, or has been killed.
            while not self._closing.wait(GATHER_SECONDS):
                with self._lock:
                    if self._moved and not (self._process or self._closing.is_set()):
                        self._process = _start()
                self._hand_over()
            self._hand_over()

    def _hand_over(self) -> None:
        if self._process and self._moved:
            assert self._process.stdin and self._process.stdout
            tables = [self._moved.pop() for _ in range(len(self._moved))]
            self._process.stdin.write(f"{' '.join(tables)}\n".encode())
            self._process.stdin.flush()
            self._process.stdout.readline()


def _start() -> subprocess.Popen[bytes]:
    process = subprocess.Popen(
        child_command(__name__),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=child_environment(),
        creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
    )
    if sys.platform != "win32":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, process.pid, NICENESS)
    return process


def serve() -> None:
    follow_parent()
    with Store() as store:
        for batch in sys.stdin:
            for table_id in batch.split():
                with suppress(CutcardError):
                    grade_table(store, table_id)
            print(flush=True)
