"""A job plays a system for so many rounds, on threads or a cluster, and adds up what comes back."""

import secrets
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass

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
from cutcard.core.checks import check_whole
from cutcard.core.errors import CutcardError
from cutcard.core.shuffle import MAX_SEED
from cutcard.reading.numbers import read_whole

MAX_ROUNDS = 10**15
MAX_THREADS = 1024
_PROGRESS_SECONDS = 0.5


@dataclass(frozen=True)
class Job:
    """One seed gives one result, whatever the `threads` or the `scheduler`."""

    rounds: int
    seed: int
    threads: int | None
    scheduler: str | None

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


def make_job(
    rounds: float | str,
    seed: int | None,
    threads: int | None,
    scheduler: str | None,
    fewest_rounds: int = 1,
) -> Job:
    """A caller's options, checked. Without a seed, one is chosen."""
    seed = secrets.randbits(32) if seed is None else seed
    return Job(
        check_whole("rounds", read_whole(rounds, "rounds"), fewest_rounds, MAX_ROUNDS),
        check_whole("the seed", seed, -MAX_SEED, MAX_SEED),
        None if threads is None else check_whole("threads", threads, 1, MAX_THREADS),
        scheduler,
    )
