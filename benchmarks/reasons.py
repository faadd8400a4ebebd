"""Holds the coach's words to the rules in many positions, and its forecasts to what then happened.

A false statement stops the run. It takes about five minutes.
"""

from statistics import fmean

from benchmarks.harness import Peers, report
from tests.cribbage.reason_audit import FORMS, Audit

SEED = 2_400_000
POSITIONS = 5_000
BANDS = ((0, 0.1), (0.1, 0.4), (0.4, 0.7), (0.7, 1.01))


def measure(peers: Peers) -> None:
    check(POSITIONS)


def check(positions: int) -> None:
    audit = Audit()
    for seed, rules in enumerate(FORMS.values(), SEED):
        audit.run(rules, seed, positions)
    report("Comparisons checked", f"{audit.kinds.total():,} in {audit.positions:,} positions")
    for kind, cases in sorted(audit.forecasts.items()):
        if cases[0][0] is None:
            report(kind, f"true in {fmean(came for _, came in cases):.1%} of {len(cases):,}")
            continue
        for low, high in BANDS:
            if band := [case for case in cases if low <= case[0] < high]:
                told, came = map(fmean, zip(*band, strict=True))
                report(kind, f"said {told:.1%}, and it was {came:.1%} of {len(band):,}")
