"""Timing, peers and reporting for the benchmarks."""

import shlex
import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Peers:
    """Commands of peers that are already built, by name."""

    commands: dict[str, str]

    def figure(self, name: str) -> float | None:
        """Run the peer, which ends its output with its own measurement. None if not given."""
        if name not in self.commands:
            return None
        command = shlex.split(self.commands[name])
        output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
        return float(output.split()[-1])


def best_seconds(work: Callable[[], object], repeats: int = 7) -> float:
    """The shortest of several runs, after one that warms up."""
    work()
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def report(what: str, figure: str, target: str = "", met: bool | None = None) -> None:
    verdict = {None: "", True: "met", False: "MISSED"}[met]
    print(f"{what:<64}{figure:>24}  {target:<20}{verdict}".rstrip(), flush=True)


def report_ratio(what: str, ratio: float, at_least: float) -> None:
    report(what, f"{ratio:,.2f}×", f"at least {at_least:g}×", ratio >= at_least)
