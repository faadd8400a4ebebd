"""The memory that `--file` needs, on files of the largest size allowed and on workbooks."""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.harness import Peers, report
from cutcard.reading.files import MAX_FILE_BYTES
from cutcard.reading.unpacking import MAX_CELLS
from tests.reading import books

MOST_MB = 300
# Answering 33 million lines takes many minutes. A file is never held in memory, so a run that is
# stopped after this long has reached its peak, and the second half of the run is there to show it.
SECONDS = 6

# What each file is, with its command, its header, the line that fills it and its encoding.
FILES = [
    ("33 million short lines", "blackjack score", "", "A\n", "utf-8"),
    ("One line of Unicode cards", "blackjack score", "", "🂡 A ", "utf-8"),
    ("A table in UTF-16", "cribbage score", "id\thand\n", "#1\t5♥ 5♦ 5♣ J♠ | 5♠\n", "utf-16"),
    ("Hands for advice", "blackjack advise", "hand,dealer\n", "T 6,T\n", "utf-8"),
    ("Hands to discard from", "cribbage discard", "", "2C 4S 6S 8C 8H 9C\n", "utf-8"),
]


def measure(peers: Peers) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "hands")
        for what, command, header, line, encoding in FILES:
            words = [sys.executable, "-m", "cutcard", *command.split(), "--json", "--file"]
            path.write_text(header + line, encoding)
            subprocess.run([*words, path], check=True, capture_output=True)  # Compiles any kernels.
            size = len(line.encode(encoding)) - len("".encode(encoding))  # Less a byte order mark.
            lines = (MAX_FILE_BYTES - 100) // size
            path.write_text(header + line * lines, encoding)
            halfway, peak = _peaks([*words, str(path)])
            figure = f"{peak:.0f} MB ({halfway:.0f} halfway)"
            report(f"{what}, {command}", figure, f"under {MOST_MB} MB", peak < MOST_MB)
        _measure_workbooks(path)


def _measure_workbooks(path: Path) -> None:
    command = [sys.executable, "-m", "cutcard", "blackjack", "score", "--json", "--file", str(path)]
    path.write_bytes(books.xlsx({"Hands": [["A", "K"]]}))
    usual = _run(command)[1]
    for what, make in books.TOO_LARGE.items():
        path.write_bytes(make())
        samples, seconds = _run(command)
        figure = f"{max(samples):.0f} MB, in {seconds / usual:.1f} times a one-row workbook's time"
        report(f"{what}, refused", figure, f"under {MOST_MB} MB", max(samples) < MOST_MB)
    path.write_bytes(books.TOO_LARGE["Repeated rows in an .ods"]())
    peak = max(_run([*command[:4], "simulate", "--indices", str(path)])[0])
    report("Refused with Numba loaded", f"{peak:.0f} MB", f"under {MOST_MB} MB", peak < MOST_MB)
    path.write_bytes(books.xlsx({"Hands": [["A", 2, 3, 4, "K"]] * (MAX_CELLS // 5)}))
    peak = _peaks(command)[1]
    report("The largest workbook", f"{peak:.0f} MB", f"under {MOST_MB} MB", peak < MOST_MB)


def _peaks(command: list[str]) -> tuple[float, float]:
    """The most megabytes resident in the first half of the run, and in all of it."""
    samples = _run(command)[0]
    return max(samples[: len(samples) // 2]), max(samples)


def _run(command: list[str]) -> tuple[list[float], float]:
    """The megabytes resident in the command and its children as it runs, and its seconds."""
    samples, start = [], time.perf_counter()
    with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None and len(samples) < 200 * SECONDS:
            with suppress(psutil.Error):
                family = (process, *process.children(recursive=True))
                samples.append(sum(one.memory_info().rss for one in family) / 1e6)
                process.wait(0.005)
        with suppress(psutil.Error):
            process.kill()
    return samples, time.perf_counter() - start
