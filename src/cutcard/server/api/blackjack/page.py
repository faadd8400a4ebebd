"""What the page needs to know of Blackjack's rules."""

from fastapi import APIRouter
from pydantic import Field
from typing_extensions import TypedDict

from cutcard.blackjack.counting.fields import OF_THE_TABLE, SystemOptions
from cutcard.blackjack.rules.house_rules import MAX_SEATS, MAX_SPLIT_HANDS, PRESETS, Rules
from cutcard.blackjack.rules.pay_tables import PayTable
from cutcard.blackjack.rules.player_hand import PlayerHand
from cutcard.blackjack.rules.reading import make_rules
from cutcard.blackjack.rules.side_bets import SIDE_BETS
from cutcard.blackjack.rules.why_not import is_free, why_not
from cutcard.core.parsing import parse_card
from cutcard.reading.options import declared
from cutcard.server.api.blackjack.planner import GOAL_KEYS, SYSTEM_KEYS
from cutcard.server.api.blackjack.trip import TRIP_KEYS
from cutcard.server.api.dependencies import UnderRules
from cutcard.server.api.options import Control, controls

router = APIRouter()


class OfferedSideBet(TypedDict):
    """`pays` has the odds to 1 of each of the `lines`."""

    name: str
    title: str
    lines: list[str]
    pays: list[float]


class BlackjackChoices(TypedDict):
    """`system` and `goal` are the planner's options, and `practice` those of a table."""

    rules: list[Control]
    system: list[Control]
    goal: list[Control]
    practice: list[Control]
    trip: list[Control]
    presets: dict[str, Rules]
    max_seats: int
    side_bets: list[OfferedSideBet]


class BlackjackLayout(TypedDict):
    """`legend` and `signs` are printed on the felt. `moves` have buttons that keep their places."""

    legend: list[str]
    signs: tuple[str, ...]
    side_bets: list[OfferedSideBet]
    shoe_size: int
    moves: list[str]


class HandInPlay(UnderRules):
    """`hands` is how many the seat holds."""

    hand: list[str] = Field(min_length=2, max_length=32)
    hands: int = Field(ge=1, le=MAX_SPLIT_HANDS)
    legal: list[str]
    free_hand: bool = False


class MoveNotes(TypedDict):
    """A sentence for each move that is not legal, and for each that is `free`."""

    reasons: dict[str, str]
    free: dict[str, str]


@router.get("/choices")
async def choices() -> BlackjackChoices:
    return BlackjackChoices(
        rules=controls(declared(Rules)),
        system=controls(SYSTEM_KEYS),
        goal=controls(GOAL_KEYS),
        practice=controls(declared(SystemOptions, omit=OF_THE_TABLE)),
        trip=controls({name: one for name, one in TRIP_KEYS.items() if name != "rounds"}),
        presets=PRESETS,
        max_seats=MAX_SEATS,
        side_bets=[_offered(Rules().pay_table(name)) for name in SIDE_BETS],
    )


@router.post("/layout")
async def layout(asked: UnderRules) -> BlackjackLayout:
    rules = make_rules(asked.rules)
    odds = rules.natural_odds
    legend = [
        f"Blackjack pays {odds.numerator} to {odds.denominator}",
        f"Dealer {'hits' if rules.hit_soft_17 else 'stands on'} soft 17",
    ]
    if rules.as_variant.own_signs:
        legend = [rules.as_variant.title, " · ".join(legend)]
    moves = ["hit", "stand", "double", "split"]
    if rules.surrender == "late":
        moves.append("surrender")
    return BlackjackLayout(
        legend=legend,
        signs=rules.as_variant.signs,
        side_bets=[_offered(table) for table in rules.pay_tables.values()],
        shoe_size=rules.as_variant.shoe_size,
        moves=moves,
    )


@router.post("/why-not")
async def move_notes(asked: HandInPlay) -> MoveNotes:
    rules, cards = make_rules(asked.rules), tuple(parse_card(card) for card in asked.hand)
    hand = PlayerHand.of(cards, stake=0, free=1) if asked.free_hand else PlayerHand.of(cards)
    free = [move for move in asked.legal if is_free(move, hand, rules)]
    return MoveNotes(
        reasons=why_not(hand, asked.hands, asked.legal, rules),
        free={move: f"You may {move} for free." for move in free},
    )


def _offered(table: PayTable) -> OfferedSideBet:
    return OfferedSideBet(
        name=table.bet.name,
        title=table.bet.title,
        lines=[line.name for line in table.bet.lines],
        pays=[float(odds) for odds in table.odds],
    )
