"""What Blackjack's analysis pages need beyond the public API."""

from fastapi import APIRouter
from typing_extensions import TypedDict

from cutcard.blackjack.advice.totals import read_total
from cutcard.blackjack.answers import ShoeAnswer
from cutcard.blackjack.charts.pages import Block, legend, sections
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.reading import make_rules
from cutcard.core.answers import answer_from
from cutcard.server.api.blackjack.used_shoe import UsedShoe
from cutcard.server.api.dependencies import Analyse, Body, UnderRules

router = APIRouter()


class RulesInFull(TypedDict):
    """What a preset or shorthand comes to, and which questions about a hand these rules raise."""

    rules: Rules
    has_free_stakes: bool
    has_rescue: bool
    upcards: int


class TypedHand(Body):
    text: str


class NamedTotal(TypedDict):
    """`total` is such as "soft 18", or null if the text is to be read as cards."""

    total: str | None


class ChartAndEdge(TypedDict):
    """`sections` has the tables under their titles. `legend` explains each part of a cell."""

    sections: dict[str, list[Block]]
    legend: list[tuple[str, str]]
    ev: float
    ev_basic: float
    approximate: bool


class ChartAsked(UsedShoe):
    def shoe(self) -> ShoeAnswer:
        return answer_from(ShoeAnswer, self.solved())

    def chart_and_edge(self) -> ChartAndEdge:
        solved = self.solved()
        return ChartAndEdge(
            sections=sections(solved.shoe_chart),
            legend=list(legend(solved.shoe_chart).items()),
            ev=solved.ev,
            ev_basic=solved.ev_basic,
            approximate=solved.approximate,
        )


@router.post("/rules")
async def rules_in_full(asked: UnderRules) -> RulesInFull:
    rules = make_rules(asked.rules)
    book = rules.as_variant
    return RulesInFull(
        rules=rules,
        has_free_stakes=book.has_free_stakes,
        has_rescue=book.has_rescue,
        upcards=book.face_up,
    )


@router.post("/total")
def named_total(asked: TypedHand) -> NamedTotal:
    total = read_total(asked.text)
    return NamedTotal(total=None if total is None else str(total))


@router.post("/chart")
async def chart_and_edge(asked: ChartAsked, analyse: Analyse) -> ChartAndEdge:
    return await analyse(asked.chart_and_edge)


@router.post("/shoe")
async def shoe(asked: ChartAsked, analyse: Analyse) -> ShoeAnswer:
    """The part of `edge` that the page shows, without the wait for a round's distribution."""
    return await analyse(asked.shoe)
