"""The house rules that a table can choose: one field each, with its meaning and its limits."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Literal, get_args

from cutcard.blackjack.rules.hand import TWENTY_ONE, table_total
from cutcard.blackjack.rules.pay_tables import read_offers
from cutcard.core.cards import Cards
from cutcard.core.checks import check_choice, check_flag, check_number, check_whole
from cutcard.core.errors import InvalidError
from cutcard.reading.numbers import read_odds, read_share

MAX_DECKS = 100
MAX_SPLIT_HANDS = 8
MAX_BET = 10**9

DoubleOn = Literal["any", "9-11", "10-11", "none"]
Surrender = Literal["none", "late", "early", "early-ten"]
HoleCard = Literal["peek", "enhc"]
VariantName = Literal["classic", "spanish-21", "free-bet"]

_HARD_DOUBLES = {"9-11": (9, 10, 11), "10-11": (10, 11), "none": ()}
_FLAGS = (
    "hit_soft_17",
    "double_after_split",
    "resplit_aces",
    "hit_split_aces",
    "double_split_aces",
    "insurance",
    "double_any_cards",
)


@dataclass(frozen=True)
class RuleFields:
    """What a variant reads. Everything else uses `Rules`, which joins these to their variant."""

    decks: Annotated[int, "Decks in the shoe, up to 100."] = 6
    hit_soft_17: Annotated[bool, "The dealer hits soft 17."] = False
    double_on: Annotated[DoubleOn, "The hands that may double: any, hard totals, or none."] = "any"
    double_after_split: Annotated[bool, "A split hand may double."] = True
    max_split_hands: Annotated[int, "Hands that splitting may make, from 1 (no splits) to 8."] = 4
    resplit_aces: Annotated[bool, "Split aces may be split again."] = False
    hit_split_aces: Annotated[bool, "Split aces may take more than one card."] = False
    double_split_aces: Annotated[bool, "Split aces that may be hit may also double."] = False
    surrender: Annotated[Surrender, "Early is before the peek; early-ten omits the ace."] = "none"
    blackjack_pays: Annotated[float, "What a natural pays, as 1.5 or 3:2."] = 1.5
    hole_card: Annotated[HoleCard, "With enhc the dealer takes no hole card."] = "peek"
    charlie_cards: Annotated[int, "This many cards without busting win. 0 is off."] = 0
    insurance: Annotated[bool, "Insurance is offered against an ace."] = True
    penetration: Annotated[float, "The share dealt before the cut: 0.75, 75% or 4.5/6."] = 0.75
    min_bet: Annotated[int, "The table minimum."] = 1
    max_bet: Annotated[int, "The table maximum."] = 10_000
    side_bets: Annotated[
        tuple[str, ...], "Side bets on offer, each with odds of its own if wanted: 21+3=9,9,9,9,9."
    ] = ()
    variant: Annotated[VariantName, "The game. Its preset also sets its usual rules."] = "classic"
    double_any_cards: Annotated[bool, "A hand may double on any number of cards."] = False

    def __post_init__(self) -> None:
        self._keep_whole("decks", 1, MAX_DECKS)
        check_choice("double_on", self.double_on, get_args(DoubleOn))
        self._keep_whole("max_split_hands", 1, MAX_SPLIT_HANDS)
        check_choice("surrender", self.surrender, get_args(Surrender))
        self._keep_number("blackjack_pays", read_odds, 1, 10)
        check_choice("hole_card", self.hole_card, get_args(HoleCard))
        self._keep_whole("charlie_cards", 0, TWENTY_ONE)
        if self.charlie_cards in (1, 2):
            raise InvalidError("charlie_cards must be 0 or at least 3: every deal has two cards")
        object.__setattr__(self, "side_bets", read_offers(self.side_bets))
        self._keep_number("penetration", read_share, 0, 1)
        self._keep_whole("min_bet", 1, MAX_BET)
        self._keep_whole("max_bet", self.min_bet, MAX_BET)
        check_choice("variant", self.variant, get_args(VariantName))
        for name in _FLAGS:
            object.__setattr__(self, name, check_flag(name, getattr(self, name)))

    def _keep_whole(self, name: str, least: int, most: int) -> None:
        """Check a field, and keep it as a plain number even if it came as NumPy's."""
        object.__setattr__(self, name, int(check_whole(name, getattr(self, name), least, most)))

    def _keep_number(
        self, name: str, read: Callable[[object, str], float], least: int, most: int
    ) -> None:
        """The same for a field that may also come as text."""
        value = getattr(self, name)
        number = value if type(value) in (int, float) else read(value, name)
        object.__setattr__(self, name, check_number(name, number, least, most))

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
