"""A long run of people who drop, return, leave and delete their data: no table is ever stuck."""

import os
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks.harness import Peers, report
from tests.server.evenings import spend_evenings

EVENINGS = 3000


def measure(peers: Peers) -> None:
    with TemporaryDirectory() as home, patch.dict(os.environ, CUTCARD_HOME=home):
        tally = spend_evenings(range(EVENINGS))
    report(
        f"Stuck tables in {tally['states']:,} states of {EVENINGS:,} evenings", "0", "none", True
    )
