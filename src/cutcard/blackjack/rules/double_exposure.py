"""Double Exposure: both of the dealer's cards are face up, and in return the dealer wins ties."""

from cutcard.blackjack.rules.player_hand import Outcome, PlayerHand
from cutcard.blackjack.rules.variant import Variant
from cutcard.core.cards import Cards


class DoubleExposure(Variant):
    name = "double-exposure"
    title = "Double Exposure"
    own_signs = ("The dealer wins ties, but your blackjack beats the dealer's.",)
    only_hole_card = "exposed"

    def outcome(self, hand: PlayerHand, dealer: Cards) -> Outcome:
        if hand.status == "blackjack":
            return "blackjack"
        outcome = super().outcome(hand, dealer)
        return "lose" if outcome == "push" else outcome
