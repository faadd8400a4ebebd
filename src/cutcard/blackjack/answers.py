"""The shapes of Blackjack's JSON answers. `cutcard.core.answers` explains how they are used."""

from typing import Annotated, NotRequired

from typing_extensions import TypedDict

from cutcard.blackjack.rules.hand import Hand
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.core.answers import Means, Summary
from cutcard.core.cards import Cards

THIN_SHOE = "the round could empty the shoe"
TIED_HANDS = "resplits under bb+1 are estimated, to within 0.0001 of a bet"
TIED_SUITS = "under bb+1, what suits do to the hands of a split is estimated"

Approximate = Annotated[bool, Means("The values are not exact.")]
Caveat = Annotated[str | None, Means("Why they are not, or null.")]
ChartAnswer = Annotated[
    dict[str, dict[str, dict[str, str]]],
    Means(
        "Table → hand → upcard → cell. The tables are hard, soft and pair. "
        "An exposed hole card puts a total, such as hard 16, in place of the upcard. "
        "Spanish 21 adds rescue, and Free Bet adds free_hard, free_soft and free_pair."
    ),
]


class ScoreAnswer(TypedDict):
    hand: Cards
    score: Annotated[int | None, Means("Null when bust.")]
    totals: tuple[int, ...]
    soft: bool
    bust: bool
    blackjack: bool


class SystemAnswer(TypedDict):
    count: str
    true_count: float
    reason: str
    insure: Annotated[bool | None, Means("Null where insurance is not offered.")]


class AdviceAnswer(TypedDict):
    hand: Annotated[list[str], Means("Empty when a total was asked about.")]
    dealer: str
    best: str
    summary: Summary
    ev: Annotated[dict[str, float], Means("Each legal move's value, in first bets.")]
    insurance: NotRequired[Annotated[float, Means("Per unit insured. Only against an ace.")]]
    insurance_summary: NotRequired[Annotated[str, Means("Whether to insure, and why.")]]
    before_peek: bool
    approximate: Approximate
    caveat: Caveat
    stop_at: NotRequired[
        Annotated[int, Means("A split's value is for resplitting only up to this many hands.")]
    ]
    total: NotRequired[Annotated[str, Means("The total that was asked about: hard 16.")]]
    stands_for: NotRequired[Annotated[list[str], Means("The hands that its values average.")]]
    system: NotRequired[Annotated[SystemAnswer, Means("A counter's system, which chose `best`.")]]


class OddsAnswer(TypedDict):
    win: float
    push: float
    lose: float
    sd: Annotated[float, Means("The standard deviation of a round, in first bets.")]
    estimated: Annotated[
        float, Means("The chance of the rounds whose results are estimated, such as resplits.")
    ]


Distribution = Annotated[dict[float, float], Means("A round's net result in first bets → chance.")]


class ShoeAnswer(TypedDict):
    removal: Annotated[
        tuple[float | None, ...],
        Means("The change in ev when one A, 2 … 9 or ten leaves. Null if none is left."),
    ]
    dealer: Annotated[
        dict[str, dict[str, float]], Means("Upcard → how the hand ends → chance, before any peek.")
    ]


class EdgeAnswer(ShoeAnswer):
    ev: Annotated[float, Means("The player's gain per bet, with best play.")]
    ev_basic: Annotated[float, Means("The same, playing the full shoe's chart.")]
    rules: Rules
    approximate: Approximate
    caveat: Caveat
    distribution: Distribution
    distribution_basic: Distribution
    odds: Annotated[OddsAnswer, Means("Of a round with best play.")]
    odds_basic: OddsAnswer


class CellAnswer(TypedDict):
    hand: str
    dealer: str
    played: str
    best: str
    cost: Annotated[float, Means("Per round, in first bets, if only this cell were wrong.")]


class ChartEdgeAnswer(EdgeAnswer):
    ev_chart: Annotated[float, Means("The gain per bet, playing the given chart.")]
    cells: Annotated[list[CellAnswer], Means("Its costly cells, the worst first.")]
    distribution_chart: Distribution
    odds_chart: OddsAnswer


def score_answer(hand: Hand) -> ScoreAnswer:
    return ScoreAnswer(
        hand=hand.cards,
        score=hand.score,
        totals=hand.totals,
        soft=hand.is_soft,
        bust=hand.is_bust,
        blackjack=hand.is_blackjack,
    )
