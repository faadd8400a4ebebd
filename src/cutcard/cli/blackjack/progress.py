"""Showing a long run's progress, and its result so far if it is cut short."""

import logging
import sys
import time
from collections.abc import Callable
from typing import TypeVar

from cutcard.cli.output import complain
from cutcard.core.errors import CutcardError

Found = TypeVar("Found")

_LOG_SECONDS = 5


def run_with_progress(
    work: Callable[..., Found],
    line: Callable[[Found], str],
    report: Callable[[Found], None],
) -> None:
    """`work` calls its keyword `progress` with the result so far, which `line` puts in words."""
    status = _StatusLine()
    so_far: list[Found] = []

    def update(found: Found) -> None:
        so_far[:] = [found]
        status.show(line(found))

    # When its scheduler goes, Dask logs a traceback beside the one line that says so.
    logging.getLogger("distributed.client").disabled = True
    try:
        found = work(progress=update)
    except (KeyboardInterrupt, CutcardError):
        status.clear()
        for latest in so_far:
            report(latest)
            complain(f"stopped early, after {line(latest)}")
        raise
    status.clear()
    report(found)


class _StatusLine:
    """One line that rewrites itself on a terminal, and an occasional line anywhere else."""

    def __init__(self) -> None:
        self._log_at = time.monotonic() + _LOG_SECONDS
        self._width = 0

    def show(self, line: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{line:{self._width}}", end="", file=sys.stderr, flush=True)
            self._width = max(self._width, len(line))
        elif time.monotonic() >= self._log_at:
            print(line, file=sys.stderr)
            self._log_at = time.monotonic() + _LOG_SECONDS

    def clear(self) -> None:
        if self._width:
            print(f"\r{'':{self._width + 2}}\r", end="", file=sys.stderr, flush=True)
