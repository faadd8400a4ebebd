"""Choosing the sheets of a workbook: .xlsx, .xls or .ods.

A few bytes can make calamine ask for gigabytes, and it ends its process if it does not get them.
So `unpacking` runs in a process of its own, which is watched from here.
"""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO

import psutil

from cutcard.core.errors import InvalidError, UnreadableError
from cutcard.core.files import named
from cutcard.reading import unpacking
from cutcard.reading.sheets import sheet_choice

MAX_SECONDS = 30

_LONGEST_NAME = 1_000  # Of a sheet. It must fit on a command line.


def sheet_texts(
    file: IO[bytes], path: str, fits: Callable[[str], bool], name: str
) -> dict[str, str]:
    """As CSV, the sheet of this name, or else each that fits."""
    sheets = _unpacked(file, path, name)
    if not sheets:
        raise InvalidError(f"{named(path)} is empty")
    chosen = {one: text for one, text in sheets.items() if len(sheets) == 1 or fits(text)}
    if not chosen:
        raise sheet_choice(path, sheets, "no sheet that fits")
    return chosen


def _unpacked(file: IO[bytes], path: str, name: str) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as folder:
        book, answer = Path(folder, "book"), Path(folder, "answer")
        with book.open("wb") as copy:
            file.seek(0)
            shutil.copyfileobj(file, copy)
        # -P keeps the modules of the user's own folder from being imported.
        command = [sys.executable, "-P", "-m", unpacking.__name__, str(book), str(answer)]
        if not _ends_within_limits([*command, json.dumps(name[:_LONGEST_NAME])]):
            raise InvalidError(f"{named(path)} {unpacking.TOO_LARGE}")
        found: dict[str, str] | str = json.loads(answer.read_bytes())
    if isinstance(found, str):
        raise UnreadableError(f"{named(path)} {found}")
    return found


def _ends_within_limits(command: list[str]) -> bool:
    deadline, nothing = time.monotonic() + MAX_SECONDS, subprocess.DEVNULL
    with subprocess.Popen(command, stdin=nothing, stdout=nothing, stderr=nothing) as process:
        try:
            while time.monotonic() < deadline and _memory(process.pid) < unpacking.MAX_MEMORY:
                with suppress(subprocess.TimeoutExpired):
                    return process.wait(0.005) == 0
            return False
        finally:
            process.kill()


def _memory(pid: int) -> int:
    """On Windows, the Python of a virtual environment starts the real one as its child."""
    with suppress(psutil.Error):
        process = psutil.Process(pid)
        children = process.children() if sys.platform == "win32" else []
        return sum(one.memory_info().rss for one in (process, *children))
    return 0
