"""The model of one table's rules. Each part is compiled when it is first read."""

from functools import cached_property, lru_cache

from cutcard.blackjack.model.audit import Compositions, audit_compositions, audit_rounds
from cutcard.blackjack.model.dealer import DealerHands
from cutcard.blackjack.model.moves import Legal, legal_moves
from cutcard.blackjack.model.payoffs import Payoffs, Ties, payoffs_of, ties_of
from cutcard.blackjack.model.player import Deck, PlayerHands
from cutcard.blackjack.model.rounds import RoundTables, round_tables
from cutcard.blackjack.model.samples import sample_rounds
from cutcard.blackjack.model.suits import Naturals, suit_draws
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.variant import Variant


class Model:
    """`rounds` is for dealing cards one by one, and `payoffs` and `legal` for summing over them.

    An audit takes about a second. So the tests audit cutcard's own variants, and any other is
    audited here.
    """

    def __init__(self, variant: Variant) -> None:
        self.variant, self.dealers = variant, DealerHands(variant)
        self.naturals, self.suit_draws = Naturals(variant), suit_draws(variant)
        self.suited_pips = {*variant.suited_pips, *self.naturals.suited_pips}
        self.deck = Deck(variant.deck, self.suited_pips)
        self._is_ours = type(variant).__module__.startswith("cutcard.")

    @cached_property
    def hands(self) -> PlayerHands:
        return PlayerHands(self.variant, self.deck)

    @cached_property
    def rounds(self) -> RoundTables:
        variant, hands, dealers = self.variant, self.hands, self.dealers
        rounds = round_tables(variant, hands, dealers)
        if not self._is_ours:
            audit_rounds(variant, sample_rounds(variant), hands, dealers, rounds)
        return rounds

    def audit(self) -> None:
        """Refuse a variant that no form of the model can express."""
        if not self._is_ours:
            _ = self.rounds

    @cached_property
    def legal(self) -> list[Legal]:
        """By column."""
        self.audit()
        return legal_moves(self.variant, [upcard for upcard, *_ in self.dealers.shown])

    @cached_property
    def payoffs(self) -> Payoffs:
        self.audit()
        payoffs = payoffs_of(self.variant)
        if not self._is_ours:
            tables = Compositions(payoffs, self.ties, self.legal, self.suit_draws, self.dealers)
            audit_compositions(self.variant, sample_rounds(self.variant), tables)
        return payoffs

    @cached_property
    def ties(self) -> Ties | None:
        """None where a seat is paid the sum of its hands, or is paid as if the dealer peeked."""
        return ties_of(self.variant)


@lru_cache(maxsize=32)
def model_of(rules: Rules) -> Model:
    return Model(rules.as_variant)
