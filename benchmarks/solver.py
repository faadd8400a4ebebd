"""The exact solver's speed, memory and start-up.

Peer: `possibly-wrong`, ending with its seconds for one analysis of six decks, split to four hands.
"""

import itertools
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cutcard
from benchmarks.harness import Peers, best_seconds, report, report_ratio
from cutcard.blackjack import Rules, advise, solve, solve_many
from cutcard.blackjack.indices import derive_indices
from cutcard.blackjack.rules.reading import read_rules
from cutcard.blackjack.solver import basic_chart
from cutcard.core.cores import usable_cores
from tests.blackjack.solver.plain import Plain, less

RULES = Rules()
SIX_DECKS = (24,) * 9 + (96,)
ADVISE = "blackjack advise 8 8 --dealer T"


def measure(peers: Peers) -> None:
    # Every call gets a shoe that no earlier call had.
    shoes = (less(SIX_DECKS, *gone) for gone in itertools.combinations(range(1, 11), 3))
    seconds = _time(
        "solve, a fresh six-deck shoe, split to four", lambda: solve(RULES, next(shoes)), 50
    )
    if peer := peers.figure("possibly-wrong"):
        report("possibly-wrong/blackjack, the same analysis", f"{peer * 1e3:,.2f} ms")
        report_ratio("solve against possibly-wrong/blackjack", peer / seconds, 35)
    _variants(seconds)
    chart = _time("Deriving the chart", basic_chart)
    _at_most("Deriving the chart, in solves", chart / seconds, 3)
    _many_shoes()
    _time("solve, six decks, split to eight", lambda: solve(Rules(max_split_hands=8)))
    _time("solve, one deck", lambda: solve(Rules(decks=1)))
    _time("advise T 6 against T", lambda: advise("T 6", "T"), 200)
    _time("advise 8 8 against T", lambda: advise("8 8", "T"), 200)
    _time("advise A A against 2", lambda: advise("A A", "2"), 50)
    seconds = _time("advise 5 4 against 6", lambda: advise("5 4", "6"), 200)
    plain = _time(
        "The baseline: that hand by memoised plain recursion",
        lambda: Plain(RULES, less(SIX_DECKS, 6), 6).values((4, 5)),
        1,
    )
    report("advise against the baseline", f"{plain / seconds:,.0f}×")
    _time("Deriving the Hi-Lo indices", derive_indices, 1)
    megabytes = _peak_megabytes()
    report(
        "Peak memory of a process that solves",
        f"{megabytes:.0f} MB",
        "under 300 MB",
        megabytes < 300,
    )
    for command, most in (("blackjack score A K", 0.3), (ADVISE, 1.5)):
        seconds = best_seconds(lambda command=command: _run(command), 5)
        report(
            f"cutcard {command}, whole process",
            f"{seconds:.2f} s",
            f"about {most} s",
            seconds <= most,
        )
    _first_run()


def _variants(classic: float) -> None:
    for name, most in {"spanish-21": 3, "free-bet": 3, "exposed": 6, "double-exposure": 6}.items():
        rules = read_rules(name)
        # Every call has seen other cards, and in Spanish 21 other suits.
        seen = itertools.combinations(rules.as_variant.deck[5:21], 3)
        seconds = _time(f"solve, {name}", lambda r=rules, s=seen: solve(r, seen=next(s)), 30)
        _at_most(f"solve, {name}, against the classic game", seconds / classic, most)
    for name in ("OBO", "OBBO", "BB+1", "1D BB+1", "australian"):
        _time(f"solve, {name}", lambda name=name: solve(name))
    bonuses = Rules(bonuses={"suited 6 7 8": 2, "7 7 7": 3, "5 cards": 2, "suited blackjack": 2})
    _time("solve, with four bonuses", lambda: solve(bonuses))


def _many_shoes() -> None:
    shoes = [less(SIX_DECKS, *gone) for gone in itertools.combinations(range(1, 11), 3)]
    one_by_one = best_seconds(lambda: [solve(RULES, shoe) for shoe in shoes], 2)
    together = best_seconds(lambda: solve_many(RULES, shoes), 2)
    report_ratio(f"solve_many on {usable_cores()} cores against one", one_by_one / together, 1.8)


def _at_most(what: str, ratio: float, most: float) -> None:
    report(what, f"{ratio:,.2f}×", f"at most {most:g}×", ratio <= most)


def _time(what: str, work, repeats: int = 7) -> float:
    seconds = best_seconds(work, repeats)
    report(what, f"{seconds * 1e3:,.2f} ms")
    return seconds


def _run(command: str, **variables: str) -> str:
    """Returns what the command said on standard error."""
    words = [sys.executable, "-m", "cutcard", *command.split()]
    environment = {k: v for k, v in os.environ.items() if k != "NUMBA_CACHE_DIR"} | variables
    return subprocess.run(words, env=environment, check=True, capture_output=True, text=True).stderr


def _peak_megabytes() -> float:
    """VmHWM is this process's own peak, whereas getrusage would inherit the benchmark's."""
    script = (
        "from cutcard.blackjack import solve; solve()\n"
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    return int(subprocess.check_output([sys.executable, "-c", script])) / 1024


def _first_run() -> None:
    """Compile in a copy of the package where nothing can be kept, as in a read-only install."""
    with tempfile.TemporaryDirectory() as folder:
        package = Path(folder, "install", "cutcard")
        shutil.copytree(
            Path(cutcard.__file__).parent, package, ignore=shutil.ignore_patterns("__pycache__")
        )
        # Permissions do not stop root, but a file where the cache folder would go stops anyone.
        for marker in list(package.rglob("__init__.py")):
            marker.with_name("__pycache__").touch()
        variables = {"PYTHONPATH": str(package.parent), "XDG_CACHE_HOME": f"{folder}/cache"}
        start = time.perf_counter()
        announced = "Compiling" in _run(ADVISE, **variables)
        seconds = time.perf_counter() - start
        kept = "Compiling" not in _run(ADVISE, **variables)
    report("First advise from a read-only install", f"{seconds:.1f} s", "under 20 s", seconds < 20)
    report(
        "It says that it compiles, and does so once",
        str(announced and kept),
        "",
        announced and kept,
    )
