"""Blackjack's analyses over HTTP, with the keys that the commands print."""

from typing import Any

from fastapi import APIRouter
from pydantic import Field

from cutcard import blackjack
from cutcard.blackjack.advice.fields import PositionOptions
from cutcard.blackjack.answers import (
    AdviceAnswer,
    ChartAnswer,
    EdgeAnswer,
    ScoreAnswer,
    score_answer,
)
from cutcard.blackjack.counting.fields import PlayOptions
from cutcard.blackjack.planning import Plan
from cutcard.blackjack.rules.hand import TWENTY_ONE
from cutcard.blackjack.rules.reading import make_rules
from cutcard.blackjack.side_bets.answers import SideBetAnswer
from cutcard.blackjack.trips.figures import Trip
from cutcard.core.answers import answer_from
from cutcard.reading.options import declared
from cutcard.server.api.blackjack.planner import PlanAsked, PriceAsked, Summarized, SummaryAsked
from cutcard.server.api.blackjack.trip import TripAsked
from cutcard.server.api.blackjack.used_shoe import UsedShoe
from cutcard.server.api.dependencies import Analyse, Body, CardsGiven
from cutcard.server.api.options import with_keys

router = APIRouter(tags=["Blackjack"])


class BlackjackHand(Body):
    hand: CardsGiven = Field(examples=["A A 2"])
    limit: int = Field(TWENTY_ONE, description="The highest total that is not bust.")

    def score(self) -> ScoreAnswer:
        return score_answer(blackjack.Hand(self.hand, self.limit))


class ShoeAsked(UsedShoe):
    def edge(self) -> EdgeAnswer:
        return answer_from(EdgeAnswer, self.solved())


@with_keys(declared(PlayOptions, omit=("chart",)))
class CounterAsked(UsedShoe):
    """Text among a counter's keys is only ever a name, and never a file."""

    def play(self) -> dict[str, Any]:
        return PlayOptions.given(self.model_dump(exclude_defaults=True))


class ChartWanted(CounterAsked):
    def chart(self) -> dict[str, Any]:
        from cutcard.blackjack.counting.card import charted_system, counters_chart  # Loads Numba.

        if not self.play():
            return self.solved().shoe_chart.as_dict()
        return counters_chart(charted_system(make_rules(self.rules), self.play(), self.seen))


@with_keys(declared(PositionOptions))
class BlackjackPosition(CounterAsked):
    hand: CardsGiven = Field(description="Cards, or a total.", examples=["T 6", "soft 18"])
    dealer: CardsGiven = Field(description="The upcard, or both cards if exposed.", examples=["T"])

    def advise(self) -> AdviceAnswer:
        from cutcard.blackjack.counting.options import playing_system, settled  # Loads Numba.

        rules, given = make_rules(self.rules), PositionOptions.given(vars(self))
        if self.play():
            given |= settled(playing_system(rules, self.play()))
        return blackjack.advise(self.hand, self.dealer, rules, seen=self.seen, **given).as_dict()


class SideBetAsked(UsedShoe):
    name: str = Field(examples=["21+3"])
    pays: str | list[float | str] | None = Field(
        None, description="The odds to 1, from the highest line down.", examples=[[9, 9, 9, 9, 9]]
    )

    def price(self) -> SideBetAnswer:
        return blackjack.side_bet(self.name, make_rules(self.rules), self.pays, self.seen).as_dict()


@router.post("/score", operation_id="blackjack_score")
async def score(asked: BlackjackHand, analyse: Analyse) -> ScoreAnswer:
    """Score a hand, and give every total that it can make."""
    return await analyse(asked.score)


@router.post("/advise", operation_id="blackjack_advise")
async def advise(asked: BlackjackPosition, analyse: Analyse) -> AdviceAnswer:
    """The exact value of every option for a hand."""
    return await analyse(asked.advise)


@router.post("/edge", operation_id="blackjack_edge")
async def edge(asked: ShoeAsked, analyse: Analyse) -> EdgeAnswer:
    """The exact value of the next round, without insurance, and the chance of each result."""
    return await analyse(asked.edge)


@router.post("/chart", operation_id="blackjack_chart")
async def chart(asked: ChartWanted, analyse: Analyse) -> ChartAnswer | dict[str, Any]:
    """The best move for each total and upcard: H, S, P, Dh, Ds, Rh, Rs or Rp.

    With bonuses, a number of cards and a mark for 6 7 8 may follow. Each says when to hit instead.
    With any of a counter's keys, the answer also has the `count` and its `indices`.
    """
    return await analyse(asked.chart)


@router.post("/side-bet", operation_id="blackjack_side_bet")
async def side_bet(asked: SideBetAsked, analyse: Analyse) -> SideBetAnswer:
    """The exact value of a side bet, each line's chance, and what a perfect counter wins."""
    return await analyse(asked.price)


@router.post("/trip", operation_id="blackjack_trip")
async def trip(asked: TripAsked, analyse: Analyse) -> Trip:
    """The chances of going broke, of reaching a goal and of ending ahead, without sampling."""
    return await analyse(asked.trip)


@router.post("/plan", operation_id="blackjack_plan")
async def plan(asked: PlanAsked, analyse: Analyse) -> Plan:
    """Simulate a game, and find the bets that win most within a risk of ruin."""
    return await analyse(asked.plan)


@router.post("/summarize", operation_id="blackjack_summarize")
async def summarize(asked: SummaryAsked, analyse: Analyse) -> Summarized:
    """Simulate a game for `reprice`. A long run is made in parts, each added to the last."""
    return await analyse(asked.summarize)


@router.post("/reprice", operation_id="blackjack_reprice")
async def reprice(asked: PriceAsked, analyse: Analyse) -> Plan:
    """The plan for a bankroll, risk and spread, from a summary and without a new run."""
    return await analyse(asked.reprice)
