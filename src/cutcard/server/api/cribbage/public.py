"""Cribbage's scores and advice over HTTP, with the keys that the commands print."""

from typing import Any, Literal

from fastapi import APIRouter
from pydantic import Field

from cutcard import cribbage
from cutcard.cribbage.advice.options import discard_answer, play_answer
from cutcard.cribbage.advice.questions import scored_by
from cutcard.cribbage.answers import DiscardAnswer, PlayAnswer
from cutcard.cribbage.rules.answers import PegAnswer, ShowAnswer
from cutcard.cribbage.rules.house_rules import Form, Scoring
from cutcard.server.api.dependencies import Analyse, Body, CardsGiven

router = APIRouter(tags=["Cribbage"])

# So many trials take some seconds.
MAX_ROLLOUTS = 1_000


class CribbageHand(Body):
    hand: CardsGiven = Field(
        description="Of five, the last is the starter.", examples=["5H 5D 5C JS"]
    )
    starter: CardsGiven | None = None
    crib: bool = False


class Pile(Body):
    played: CardsGiven = Field(
        description="In order: one count, or several with `go`.", examples=["4 6 5"]
    )


class _Scores(Body):
    scores: list[int] | None = Field(
        None, description="Yours, and then each other side's going left, to rank by `win`."
    )
    skunks: bool = Field(False, description="With `scores`, rank by `game_points`.")
    target: int | None = Field(None, description="121 unless given, or 61 at five-card.")
    players: int = Field(2, description="2, 3, or 4 as partners.")
    form: Form = "standard"
    position: int | None = Field(
        None, description="With three or four players: how many places left of the dealer you sit."
    )
    scoring: Scoring | None = Field(
        None, description="With `scores`, rank by the `game_points` of a series scored so."
    )
    needs: list[int] | None = Field(
        None, description="With `scoring`: the game points that each side needs to win the series."
    )
    rollouts: int = Field(
        0, ge=0, le=MAX_ROLLOUTS, description="Play the top options out this many times."
    )

    def arguments(self) -> dict[str, Any]:
        given = self.model_dump()
        rules = cribbage.Rules(**{name: given.pop(name) for name in ("target", "players", "form")})
        rules = scored_by(rules, given.pop("scoring"), self.scores)
        return given | {"rules": rules}


class DiscardAsked(_Scores):
    hand: CardsGiven = Field(examples=["2C 4S 6S 8C 8H 9C"])
    dealer: bool | None = Field(
        None, description="Whether the crib is yours. Null ranks by points."
    )
    opponent: Literal["expert", "random"] = "expert"

    def rank(self) -> DiscardAnswer:
        given = self.arguments()
        return discard_answer(cribbage.rank_discards(given.pop("hand"), **given))


class PegAsked(_Scores):
    kept: CardsGiven = Field(description="Your keep, played or not.", examples=["4C 5H 6D JH"])
    dealer: bool = Field(description="Whether the crib is yours.", examples=[False])
    played: CardsGiven = Field("", description="Every card laid in this deal, in order.")
    starter: CardsGiven | None = None
    discarded: CardsGiven = ""

    def rank(self) -> PlayAnswer:
        return play_answer(cribbage.rank_plays(**self.arguments()))


@router.post("/score", operation_id="cribbage_score")
def score(asked: CribbageHand) -> ShowAnswer:
    """Count a hand or a crib."""
    return cribbage.score(asked.hand, asked.starter, asked.crib).as_dict()


@router.post("/score-play", operation_id="cribbage_score_play")
def score_play(asked: Pile) -> PegAnswer:
    """Score the last card laid, go and last card aside."""
    return cribbage.score_play(asked.played).as_dict()


@router.post("/discard", operation_id="cribbage_discard")
async def discard(asked: DiscardAsked, analyse: Analyse) -> DiscardAnswer:
    """The ways to discard, best first."""
    return await analyse(asked.rank)


@router.post("/peg", operation_id="cribbage_peg")
async def peg(asked: PegAsked, analyse: Analyse) -> PlayAnswer:
    """The cards that you could lay next, best first."""
    return await analyse(asked.rank)
