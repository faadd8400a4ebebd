"""A job plays a system for so many rounds, on threads or a cluster, and adds up what comes back."""

import secrets
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from typing import Annotated

from cutcard.blackjack.simulation.blocks import (
    BlockPlayers,
    ThreadPlayers,
    block_sizes,
    play_blocks,
)
from cutcard.blackjack.simulation.cluster import Cluster
from cutcard.blackjack.simulation.lookups import make_program
from cutcard.blackjack.simulation.memory_layout import KernelInput
from cutcard.blackjack.simulation.tally import ShoeTally
from cutcard.core.errors import CutcardError
from cutcard.core.shuffle import MAX_SEED
from cutcard.reading.options import Option, Options, Whole

MAX_ROUNDS = 10**15
MAX_THREADS = 1024
_PROGRESS_SECONDS = 0.5

_SEED = Option(
    "One seed gives one result, on any threads or cluster.", Whole("the seed", -MAX_SEED, MAX_SEED)
)
_THREADS = Option("Threads to run on.", Whole("threads", 1, MAX_THREADS), usual="every core")
_SCHEDULER = Option("Run on this Dask scheduler's workers.", spelling="ADDRESS")


def rounds_option(fewest: int = 1) -> Option:
    reader = Whole("rounds", fewest, MAX_ROUNDS)
    return Option("Rounds to simulate, like 1e9 or 50M.", reader, common=True)


@dataclass(frozen=True, kw_only=True)
class Job(Options):
    """Without a seed, one is chosen."""

    heading = "Run"

    rounds: Annotated[int, rounds_option()] = 10**7
    seed: Annotated[int, _SEED] = field(default_factory=lambda: secrets.randbits(32))
    threads: Annotated[int | None, _THREADS] = None
    scheduler: Annotated[str | None, _SCHEDULER] = None

    def run(
        self,
        tally: ShoeTally,
        is_enough: Callable[[], bool] | None,
        progress: Callable[[], object] | None,
    ) -> None:
        """Add to the tally until the rounds are played or it `is_enough`.

        `progress` is called from time to time, and once more if the run is cut short by an error.
        """
        program = make_program(tally.system, tally.bands)
        sizes = block_sizes(self.rounds, tally.system.seating.most_seats)
        with closing(self._workers(program)) as workers:
            report_at = time.monotonic() + _PROGRESS_SECONDS
            try:
                for sums in play_blocks(program, self.seed, sizes, workers):
                    tally.add(sums)
                    if is_enough and is_enough():
                        break
                    if progress and time.monotonic() >= report_at:
                        progress()
                        report_at = time.monotonic() + _PROGRESS_SECONDS
            except (KeyboardInterrupt, CutcardError):
                if progress and tally.blocks:
                    progress()
                raise

    def _workers(self, program: KernelInput) -> BlockPlayers:
        return (
            ThreadPlayers(program, self.threads)
            if self.scheduler is None
            else Cluster(self.scheduler)
        )
