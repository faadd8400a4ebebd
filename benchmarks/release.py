"""Today's code beside a release, taking turns on one core.

Peer: `release-python`, a Python that has the release installed with its `rl` extra.
"""

import os
import subprocess
import sys
from contextlib import ExitStack

from benchmarks import workloads
from benchmarks.harness import Peers, report

TURNS = 5


def measure(peers: Peers) -> None:
    if "release-python" not in peers.commands:
        report("Nothing to compare with", "no release-python")
        return
    with ExitStack() as running:
        sides = [
            running.enter_context(_start(python))
            for python in (peers.commands["release-python"], sys.executable)
        ]
        for name in workloads.WORKLOADS:
            # The first turn compiles and warms up.
            _, *turns = ([_seconds(side, name) for side in sides] for _ in range(TURNS + 1))
            released, today = map(min, zip(*turns, strict=True))
            what = f"{name}: {today * 1e3:,.0f} ms against {released * 1e3:,.0f} ms"
            report(what, f"{released / today:.2f}× the release")


def _start(python: str) -> subprocess.Popen[str]:
    core = str(min(os.sched_getaffinity(0)))
    # With -P, a benchmark's name cannot hide a module that has the same one.
    command = ["taskset", "-c", core, python, "-P", workloads.__file__]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def _seconds(side: subprocess.Popen[str], name: str) -> float:
    assert side.stdin and side.stdout
    print(name, file=side.stdin, flush=True)
    return float(side.stdout.readline())
