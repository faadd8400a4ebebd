"""The model of one table's rules. Each part is compiled when it is first read."""

from functools import cached_property, lru_cache

from cutcard.blackjack.model.audit import audit_compositions, audit_rounds, refusal
from cutcard.blackjack.model.dealer import DealerHands
from cutcard.blackjack.model.moves import Legal, legal_moves
from cutcard.blackjack.model.payoffs import Payoffs, payoffs_of
from cutcard.blackjack.model.player import Deck, PlayerHands
from cutcard.blackjack.model.rounds import RoundTables, round_tables
from cutcard.blackjack.model.samples import SampleRound, sample_rounds
from cutcard.blackjack.model.suits import Naturals, suit_draws
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.variant import Variant
from cutcard.core.cards import Card


class Model:
    """`rounds` is for dealing cards one by one, and `payoffs` and `legal` for summing over them.

    An audit takes a second or two. So the tests audit cutcard's own variants, and any other is
    audited here.
    """

    def __init__(self, variant: Variant) -> None:
        self.variant, self.dealers = variant, DealerHands(variant)
        self.naturals, self.suit_draws = Naturals(variant), suit_draws(variant)
        self.suited_pips = {*variant.suited_pips, *self.naturals.suited_pips}
        self.deck = Deck(variant.deck, self.suited_pips)

    @cached_property
    def _samples(self) -> list[SampleRound]:
        is_ours = type(self.variant).__module__.startswith("cutcard.")
        return [] if is_ours else list(sample_rounds(self.variant))

    @cached_property
    def hands(self) -> PlayerHands:
        return PlayerHands(self.variant, self.deck)

    @cached_property
    def rounds(self) -> RoundTables:
        return self.rounds_for(self.hands)

    def rounds_for(self, hands: PlayerHands) -> RoundTables:
        """For hands that may be told further apart than the rules need."""
        rounds = round_tables(self.variant, hands, self.dealers)
        audit_rounds(self.variant, self._samples, hands, self.dealers, rounds)
        return rounds

    @cached_property
    def upcards(self) -> list[Card]:
        """By column, for those who know only a chart's ten."""
        if self.variant.face_up > 1:
            raise refusal(self.variant, "a chart has no column for two of the dealer's cards")
        return [upcard for (upcard,) in self.dealers.shown]

    @cached_property
    def legal(self) -> list[Legal]:
        """By column."""
        return legal_moves(self.variant, self.upcards)

    @cached_property
    def payoffs(self) -> Payoffs:
        payoffs = payoffs_of(self.variant)
        if self._samples:
            # Reading `rounds` audits all that the two forms take for granted alike.
            _ = self.rounds
            audit_compositions(self.variant, self._samples, payoffs, self.legal, self.suit_draws)
        return payoffs


@lru_cache(maxsize=32)
def model_of(rules: Rules) -> Model:
    return Model(rules.as_variant)
