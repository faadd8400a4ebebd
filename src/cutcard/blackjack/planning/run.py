"""`plan`: a simulation, and then its price."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any

from cutcard.blackjack.counting.fields import SystemOptions
from cutcard.blackjack.counting.options import make_system, own_system
from cutcard.blackjack.planning.goal import Goal
from cutcard.blackjack.planning.plans import Plan
from cutcard.blackjack.planning.pricing import reprice
from cutcard.blackjack.planning.sampling import SamplingJob, summarize
from cutcard.blackjack.planning.summary import Summary
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.reading import RulesLike, rules_with
from cutcard.blackjack.simulation.job import Job
from cutcard.reading.numbers import read_share
from cutcard.reading.options import Number, Option, takes

__all__ = ["PlanJob", "make_system", "plan"]

# A game that is nearly even would never reach a precision that is a share of its win.
MOST_ROUNDS_FOR_A_PRECISION = 10**10

_PRECISION = Option(
    "Stop once the win's standard error is this share of it, like 1%.",
    Number("the precision", 1e-4, 1, read_share),
    spelling="SHARE",
)


@dataclass(frozen=True, kw_only=True)
class PlanJob(SamplingJob):
    precision: Annotated[float | None, _PRECISION] = None


@takes(Goal, SystemOptions, PlanJob, Rules)
def plan(
    rules: RulesLike = None,
    rounds: float | str | None = None,
    *,
    progress: Callable[[Plan], object] | None = None,
    **options: Any,
) -> Plan:
    """Simulate the game, and find the ramp that wins most within the risk."""
    rules, goal = rules_with(rules, options), Goal.among(options)
    if goal.ramp is None:
        goal.limits(rules)  # Refuse now, and not after the run.
    if rounds is None and options.get("precision") is not None:
        rounds = MOST_ROUNDS_FOR_A_PRECISION
    job = PlanJob.among(options | {"rounds": rounds})

    def is_enough(summary: Summary) -> bool:
        so_far = reprice(summary, goal)
        return so_far.stderr <= (job.precision or 0) * abs(so_far.ev)

    summary = summarize(
        own_system(rules, options),
        is_enough=None if job.precision is None else is_enough,
        progress=None if progress is None else lambda so_far: progress(reprice(so_far, goal)),
        **Job.given(vars(job)),
    )
    return reprice(summary, goal)
