"""The rules of a table, and the presets."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from cutcard.blackjack.rules.double_exposure import DoubleExposure
from cutcard.blackjack.rules.fields import MAX_BET, MAX_DECKS, MAX_SPLIT_HANDS, RuleFields
from cutcard.blackjack.rules.free_bet import FreeBet
from cutcard.blackjack.rules.pay_tables import PayTable, pay_table
from cutcard.blackjack.rules.player_hand import PlayerHand
from cutcard.blackjack.rules.spanish_21 import Spanish21
from cutcard.blackjack.rules.variant import Variant
from cutcard.core.cards import Cards
from cutcard.core.errors import InvalidError

__all__ = ["MAX_BET", "MAX_DECKS", "MAX_SEATS", "MAX_SPLIT_HANDS", "PRESETS", "Rules"]

MAX_SEATS = 7
# One player and the dealer use about this many cards in a round.
MEAN_ROUND = 5.4
VARIANTS = {variant.name: variant for variant in (Variant, Spanish21, FreeBet, DoubleExposure)}


@dataclass(frozen=True)
class Rules(RuleFields):
    """The house rules of one Blackjack table. Impossible rules are refused when made."""

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.hole_card == RuleFields.hole_card and (
            own := VARIANTS[self.variant].only_hole_card
        ):
            object.__setattr__(self, "hole_card", own)
        if rule := self.as_variant.unsupported():
            game = "Blackjack" if self.variant == RuleFields.variant else self.variant
            raise InvalidError(f"{game} cannot be played with {rule}")
        for offer in self.side_bets:
            self.pay_table(offer)  # Refuses a bet that needs its odds named.

    @cached_property
    def as_variant(self) -> Variant:
        """The variant under these house rules. It answers every question about play and pay."""
        return VARIANTS[self.variant](self)

    @cached_property
    def pay_tables(self) -> Mapping[str, PayTable]:
        """The side bets on offer, by name."""
        tables = map(self.pay_table, self.side_bets)
        return {table.bet.name: table for table in tables}

    def pay_table(self, offer: str) -> PayTable:
        """A side bet at this table, on offer or not, with the usual odds unless it names others."""
        return pay_table(offer, self.decks, len(self.as_variant.deck))

    @property
    def cut_card(self) -> int:
        """The shoe is shuffled before a round once this many cards have been dealt."""
        return self.as_variant.cut_card

    def moves(self, cards: Cards, hands: int = 1) -> tuple[str, ...]:
        """The moves open to these cards, as one of a seat's `hands` hands."""
        return self.as_variant.moves(PlayerHand.of(cards), hands)


PRESETS = {
    "standard": Rules(),
    "vegas-strip": Rules(surrender="late", resplit_aces=True),
    "vegas-downtown": Rules(decks=2, hit_soft_17=True, penetration=0.65),
    "atlantic-city": Rules(decks=8, surrender="late"),
    "reno": Rules(
        decks=1, hit_soft_17=True, double_on="10-11", double_after_split=False, penetration=0.6
    ),
    "single-deck": Rules(decks=1, hit_soft_17=True, double_after_split=False, penetration=0.6),
    "six-to-five": Rules(decks=8, hit_soft_17=True, blackjack_pays=1.2),
    "european": Rules(double_on="9-11", max_split_hands=2, hole_card="enhc"),
    # As dealt at The Star in Sydney. docs/reference/blackjack-rules.md names the sources.
    "australian": Rules(decks=8, double_on="9-11", max_split_hands=2, hole_card="bb+1"),
    "kitchen-table": Rules(
        decks=1,
        double_on="none",
        max_split_hands=1,
        charlie_cards=5,
        insurance=False,
        penetration=1.0,
    ),
    "spanish-21": Rules(
        variant="spanish-21",
        surrender="late",
        double_any_cards=True,
        resplit_aces=True,
        hit_split_aces=True,
        double_split_aces=True,
    ),
    "free-bet": Rules(variant="free-bet", hit_soft_17=True, resplit_aces=True),
    "double-exposure": Rules(
        variant="double-exposure", decks=8, blackjack_pays=1, double_on="9-11", max_split_hands=2
    ),
}
