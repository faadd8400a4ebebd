"""Simulating a system for a plan, with its shoes shared between two samples."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Annotated, Any

from cutcard.blackjack.counting.system import System
from cutcard.blackjack.planning.real_trips import Tape
from cutcard.blackjack.planning.summary import Sample, Summary
from cutcard.blackjack.simulation.bands import betting_bands
from cutcard.blackjack.simulation.job import Job, rounds_option
from cutcard.blackjack.simulation.memory_layout import ROUNDS, SQUARES, WON
from cutcard.blackjack.simulation.tally import ShoeTally
from cutcard.reading.options import takes

# With fewer, the largest shoes are too few to be shared between the two samples.
FEWEST_ROUNDS = 10**5
# One shoe in so many is for fitting a ramp, and the others are for judging it.
_FITTED_ON_ONE_IN = 4


@dataclass(frozen=True, kw_only=True)
class SamplingJob(Job):
    rounds: Annotated[int, rounds_option(FEWEST_ROUNDS)] = 4 * 10**8


@takes(SamplingJob)
def summarize(
    system: System,
    rounds: float | str = SamplingJob.rounds,
    *,
    counts: Iterable[int] = (),
    is_enough: Callable[[Summary], bool] | None = None,
    progress: Callable[[Summary], object] | None = None,
    **options: Any,
) -> Summary:
    """Simulate the system for `rounds`, or until the summary so far `is_enough`.

    Bets can then change at all the usual counts, and at any further `counts`.
    """
    job = SamplingJob.among(options | {"rounds": rounds})
    tally = ShoeTally(system, betting_bands(system, counts))
    tape = Tape(system, tally.bands)
    job.run(
        tally,
        None if is_enough is None else lambda: is_enough(_summary(tally, job.seed, tape)),
        None if progress is None else lambda: progress(_summary(tally, job.seed, tape)),
    )
    return _summary(tally, job.seed, tape)


def _summary(tally: ShoeTally, seed: int, tape: Tape) -> Summary:
    played, dealt = tally.groups()

    def sample(*offsets: int) -> Sample:
        groups = [n for n in range(played.shape[1]) if n % _FITTED_ON_ONE_IN in offsets]
        sums = played[:, groups].sum(axis=1)
        by_band = (tuple(sums[:, kind].tolist()) for kind in (ROUNDS, WON, SQUARES))
        return Sample(float(dealt[:, groups, ROUNDS].sum()), *by_band)

    system, bands = tally.system, tuple(tally.bands)
    return Summary(
        rules=system.rules,
        count=system.counter.describe(),
        seed=seed,
        bands=bands,
        hands=tuple(map(system.seating.hands_at, bands)),
        fitting=sample(0),
        judging=sample(*range(1, _FITTED_ON_ONE_IN)),
        tape=tape,
    )
