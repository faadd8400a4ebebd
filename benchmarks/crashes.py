"""Many kills under load: no acknowledged action may be lost."""

from benchmarks.harness import Peers, report
from tests.server.crashing import crash

KILLS = 1_000


def measure(peers: Peers) -> None:
    acknowledged, lost, wrong = crash(kills=KILLS, tables=100)
    report(
        f"Of {acknowledged:,} acknowledged actions, lost in {KILLS:,} kills",
        str(lost),
        "none",
        not lost,
    )
    report("Seats that came back to another position", str(wrong), "none", not wrong)
