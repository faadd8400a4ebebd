"""Blackjack's analyses over HTTP, with the keys that the commands print."""

from typing import Literal

from fastapi import APIRouter
from pydantic import Field

from cutcard import blackjack
from cutcard.blackjack.answers import (
    AdviceAnswer,
    ChartAnswer,
    EdgeAnswer,
    ScoreAnswer,
    score_answer,
)
from cutcard.blackjack.planning import Plan
from cutcard.blackjack.rules.hand import TWENTY_ONE
from cutcard.blackjack.rules.reading import make_rules
from cutcard.blackjack.side_bets.answers import SideBetAnswer
from cutcard.blackjack.trips.figures import Trip
from cutcard.core.answers import answer_from
from cutcard.server.api.blackjack.planner import PlanAsked, PriceAsked, Summarized, SummaryAsked
from cutcard.server.api.blackjack.trip import TripAsked
from cutcard.server.api.blackjack.used_shoe import UsedShoe
from cutcard.server.api.dependencies import Analyse, Body, CardsGiven

router = APIRouter(tags=["Blackjack"])


class BlackjackHand(Body):
    hand: CardsGiven = Field(examples=["A A 2"])
    limit: int = Field(TWENTY_ONE, description="The highest total that is not bust.")

    def score(self) -> ScoreAnswer:
        return score_answer(blackjack.Hand(self.hand, self.limit))


class ShoeAsked(UsedShoe):
    def edge(self) -> EdgeAnswer:
        return answer_from(EdgeAnswer, self.solved())

    def chart(self) -> ChartAnswer:
        return self.solved().shoe_chart.as_dict()


class BlackjackPosition(UsedShoe):
    hand: CardsGiven = Field(description="Cards, or a total.", examples=["T 6", "soft 18"])
    dealer: CardsGiven = Field(description="The upcard, or both cards if exposed.", examples=["T"])
    after_split: bool = False
    hands: int | None = Field(None, description="The hands that splits have given the seat so far.")
    resplit: Literal["best", "always"] = Field(
        "best", description="Stop resplitting where it is best, or only at the limit."
    )
    free_hand: bool = Field(False, description="Free Bet: the hand rides on a free stake.")
    doubled: bool = Field(False, description="Spanish 21: the last card came from a double.")
    other_stands: bool = Field(False, description="bb+1: another of the split hands has stood.")
    before_peek: bool | None = Field(
        None, description="Where early surrender is offered, false is once it has been declined."
    )

    def advise(self) -> AdviceAnswer:
        given = self.model_dump(exclude={"hand", "dealer", "rules"})
        return blackjack.advise(self.hand, self.dealer, make_rules(self.rules), **given).as_dict()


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
async def chart(asked: ShoeAsked, analyse: Analyse) -> ChartAnswer:
    """The best move for each total and upcard: H, S, P, Dh, Ds, Rh, Rs or Rp.

    With bonuses, a number of cards and a mark for 6 7 8 may follow. Each says when to hit instead.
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
    """The plan for a bankroll, risk and spread, from a summary and without simulating."""
    return await analyse(asked.reprice)
