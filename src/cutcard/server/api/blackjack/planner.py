"""Plans over HTTP. A simulation's summary travels with each question, so nothing is stored.

The simulator and the solver load on first use, which is in a worker.
"""

from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import Field
from typing_extensions import TypedDict

from cutcard.blackjack import planning
from cutcard.blackjack.counting.fields import SystemOptions
from cutcard.blackjack.planning import Goal, Plan, Summary, System
from cutcard.blackjack.planning.plans import CAUTION
from cutcard.blackjack.planning.summary import SummaryAnswer, read_summary
from cutcard.blackjack.rules.reading import describe, make_rules
from cutcard.core.answers import Means
from cutcard.reading.options import declared
from cutcard.server.api.dependencies import Analyse, UnderRules
from cutcard.server.api.options import with_keys

# One question is then a few seconds of one core. Longer runs are asked for in parts.
MOST_ROUNDS = 10**8
# A request has no chart or ramp of its own, and where to sit out is a part of the goal.
SYSTEM_KEYS = declared(SystemOptions, omit=("chart", "sit_out_below"))
GOAL_KEYS = declared(Goal, omit=("ramp",))

router = APIRouter()


class Summarized(TypedDict):
    summary: SummaryAnswer
    rounds: int
    system: Annotated[
        dict[str, Any], Means("The keys that describe the system, with its index plays derived.")
    ]


@with_keys(SYSTEM_KEYS, hands="2:2,4:3")
class SystemAsked(UnderRules):
    """The keys are the flags of `simulate`."""

    rounds: int = Field(MOST_ROUNDS // 2, le=MOST_ROUNDS, examples=[1_000_000])
    seed: int | None = None

    def simulated(self) -> tuple[System, Summary]:
        options = self.model_dump(include={*SYSTEM_KEYS})
        system = planning.make_system(make_rules(self.rules), **options)
        return system, planning.summarize(system, self.rounds, seed=self.seed, threads=1)


@with_keys(GOAL_KEYS, bankroll=20000, risk="5%", spread="1-8")
class GoalAsked(UnderRules):
    def goal(self) -> Goal:
        return Goal.among(vars(self))


class PlanAsked(SystemAsked, GoalAsked):
    def plan(self) -> Plan:
        goal = self.goal()
        goal.limits(make_rules(self.rules))  # Refuse now, and not after the run.
        return planning.reprice(self.simulated()[1], goal)


class SummaryAsked(SystemAsked):
    summary: SummaryAnswer | None = Field(
        None, description="An earlier run of this system, with another seed, to add to."
    )

    def summarize(self) -> Summarized:
        earlier = self.summary and read_summary(make_rules(self.rules), self.summary)
        system, summary = self.simulated()
        summary = earlier + summary if earlier else summary
        keys = {key: value for key, value in system.as_dict().items() if key in SYSTEM_KEYS}
        return Summarized(summary=summary.as_dict(), rounds=summary.rounds, system=keys)


class PlanShown(TypedDict):
    """`fan` has, at even steps through the trip, the bankroll at each of five percentiles."""

    plan: Plan
    game: str
    caution: str
    fan: list[list[float]]


class PriceAsked(GoalAsked):
    summary: SummaryAnswer

    def reprice(self) -> Plan:
        return planning.reprice(read_summary(make_rules(self.rules), self.summary), self.goal())

    def shown(self) -> PlanShown:
        rules = make_rules(self.rules)
        summary = read_summary(rules, self.summary)
        plan = planning.reprice(summary, self.goal())
        return PlanShown(
            plan=plan,
            game=f"{describe(rules)}, cut card at {rules.penetration:.0%}",
            caution=CAUTION,
            fan=planning.fan(summary, plan),
        )


@router.post("/plan")
async def shown(asked: PriceAsked, analyse: Analyse) -> PlanShown:
    return await analyse(asked.shown)
