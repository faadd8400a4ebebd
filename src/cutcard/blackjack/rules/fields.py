"""The house rules that a table can choose: one field each, with its meaning and its limits."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Literal

from cutcard.blackjack.rules.bonuses import read_bonuses
from cutcard.blackjack.rules.hand import TWENTY_ONE, table_total
from cutcard.blackjack.rules.pay_tables import read_offers
from cutcard.core.cards import Cards
from cutcard.core.checks import check_whole
from cutcard.core.errors import InvalidError
from cutcard.reading.numbers import read_odds, read_share
from cutcard.reading.options import Number, Option, Options, Whole

MAX_DECKS = 100
MAX_SPLIT_HANDS = 8
MAX_BET = 10**9

DoubleOn = Literal["any", "9-11", "10-11", "none"]
Surrender = Literal["none", "late", "early", "early-ten"]
HoleCard = Literal["peek", "enhc", "obo", "bb+1", "obbo", "exposed"]
VariantName = Literal["classic", "spanish-21", "free-bet", "double-exposure"]

_HARD_DOUBLES = {"9-11": (9, 10, 11), "10-11": (10, 11), "none": ()}

_DECKS = Option(
    "Decks in the shoe, up to 100.",
    Whole("decks", 1, MAX_DECKS),
    menu={decks: str(decks) for decks in (1, 2, 3, 4, 5, 6, 8)},
    common=True,
)
_H17 = Option("The dealer hits soft 17.", label="Dealer hits soft 17", common=True)
_DOUBLE_ON = Option(
    "The hands that may double: any, hard totals, or none.",
    menu={"any": "Any total", "9-11": "9 to 11", "10-11": "10 or 11", "none": "Never"},
)
_SPLITS = Option(
    "Hands that splitting may make, from 1 (no splits) to 8.",
    Whole("max_split_hands", 1, MAX_SPLIT_HANDS),
    label="Split to",
    menu={1: "No splitting"} | {hands: f"{hands} hands" for hands in (2, 3, 4)},
)
_SURRENDER = Option(
    "Early is before the peek; early-ten omits the ace.", menu={"early-ten": "Early, but no ace"}
)
_PAYS = Option(
    "What a natural pays, as 1.5 or 3:2.",
    Number("blackjack_pays", 1, 10, read_odds),
    menu={1.5: "3 to 2", 1.2: "6 to 5", 1: "1 to 1", 2: "2 to 1"},
    spelling="ODDS",
    common=True,
)
_HOLE_CARD = Option(
    "The dealer peeks, shows both cards, or takes no hole card. A natural then takes every stake "
    "(enhc), the first bet (obo), or busted stakes and one bet a seat (bb+1) or a hand (obbo).",
    menu={
        "peek": "Dealer peeks",
        "enhc": "None: lose all",
        "obo": "None: original bets only",
        "bb+1": "None: busted bets plus one",
        "obbo": "None: original and busted",
        "exposed": "Face up",
    },
)
_CHARLIE = Option(
    "This many cards without busting win. 0 is off.",
    Whole("charlie_cards", 0, TWENTY_ONE),
    label="Charlie",
    menu={0: "Off"} | {cards: f"{cards} cards win" for cards in (5, 6, 7)},
)
_PENETRATION = Option(
    "The share dealt before the cut: 0.75, 75% or 4.5/6.",
    Number("penetration", 0, 1, read_share),
    label="Cut card",
    menu={0: "Every round"} | {at: f"{at:.0%} deep" for at in (0.5, 0.6, 0.65, 0.75, 0.85, 1)},
    spelling="SHARE",
)
_MIN_BET = Option("The table minimum.", Whole("min_bet", 1, MAX_BET), label="Table minimum")
_MAX_BET = Option("The table maximum.", Whole("max_bet", 1, MAX_BET), label="Table maximum")
_SIDE_BETS = Option(
    "Side bets on offer, each with odds of its own if wanted: 21+3=9,9,9,9,9.",
    read_offers,
    spelling="NAMES",
    usual="none",
)
_VARIANT = Option(
    "The game. Its preset also sets its usual rules.",
    menu={"spanish-21": "Spanish 21", "free-bet": "Free Bet", "double-exposure": "Double Exposure"},
    common=True,
)
_ANY_CARDS = Option(
    "A hand may double on any number of cards.", label="Double on any number of cards"
)
_BONUSES = Option(
    "Odds for special 21s: '7 7 7: 3; suited 6 7 8: 2; 5 cards: 2; suited blackjack: 2'.",
    read_bonuses,
    spelling="HANDS",
    usual="none",
)


@dataclass(frozen=True)
class RuleFields(Options):
    """What a variant reads. Everything else uses `Rules`, which joins these to their variant."""

    heading, are_changes = "House rules", True

    decks: Annotated[int, _DECKS] = 6
    hit_soft_17: Annotated[bool, _H17] = False
    double_on: Annotated[DoubleOn, _DOUBLE_ON] = "any"
    double_after_split: Annotated[bool, Option("A split hand may double.")] = True
    max_split_hands: Annotated[int, _SPLITS] = 4
    resplit_aces: Annotated[bool, Option("Split aces may be split again.")] = False
    hit_split_aces: Annotated[bool, Option("Split aces may take more than one card.")] = False
    double_split_aces: Annotated[bool, Option("Split aces that may be hit may double.")] = False
    surrender: Annotated[Surrender, _SURRENDER] = "none"
    blackjack_pays: Annotated[float, _PAYS] = 1.5
    hole_card: Annotated[HoleCard, _HOLE_CARD] = "peek"
    charlie_cards: Annotated[int, _CHARLIE] = 0
    insurance: Annotated[bool, Option("Insurance is offered against an ace.")] = True
    penetration: Annotated[float, _PENETRATION] = 0.75
    min_bet: Annotated[int, _MIN_BET] = 1
    max_bet: Annotated[int, _MAX_BET] = 10_000
    side_bets: Annotated[tuple[str, ...], _SIDE_BETS] = ()
    variant: Annotated[VariantName, _VARIANT] = "classic"
    double_any_cards: Annotated[bool, _ANY_CARDS] = False
    bonuses: Annotated[tuple[str, ...], _BONUSES] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.charlie_cards in (1, 2):
            raise InvalidError("charlie_cards must be 0 or at least 3: every deal has two cards")
        check_whole("max_bet", self.max_bet, self.min_bet, MAX_BET)

    @cached_property
    def natural_odds(self) -> Fraction:
        """`blackjack_pays` exactly: 1.2 is 6 to 5."""
        return Fraction(self.blackjack_pays).limit_denominator(10_000)

    def dealer_hits(self, total: int, soft: bool) -> bool:
        return total < 17 or (total == 17 and soft and self.hit_soft_17)

    def doubles(self, total: int, soft: bool) -> bool:
        """Whether a hand of this total may double, splits aside."""
        return self.double_on == "any" or (not soft and total in _HARD_DOUBLES[self.double_on])

    def is_charlie(self, cards: Cards) -> bool:
        return 0 < self.charlie_cards <= len(cards) and table_total(cards)[0] <= TWENTY_ONE
