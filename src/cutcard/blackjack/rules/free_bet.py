"""Free Bet: the house puts up the stake for most doubles and splits, and a dealer's 22 pushes."""

from dataclasses import replace

from cutcard.blackjack.rules.hand import table_total
from cutcard.blackjack.rules.player_hand import Outcome, PlayerHand
from cutcard.blackjack.rules.variant import Variant
from cutcard.core.cards import Cards

_FREE_DOUBLES = (9, 10, 11)


class FreeBet(Variant):
    name = "free-bet"
    title = "Free Bet"
    own_signs = (
        "It is free to double two cards of hard 9, 10 or 11, and to split any pair but tens.",
        "A free stake wins like your own, and costs nothing when it loses.",
        "A dealer's 22 pushes every hand that is still in play.",
    )
    has_free_stakes = True
    only_hole_card = "peek"
    takes_bonuses = False

    def doubled(self, hand: PlayerHand) -> PlayerHand:
        if len(hand.cards) == 2 and not hand.soft and hand.total in _FREE_DOUBLES:
            return replace(hand, free=hand.free + hand.riding, doubled=True)
        return super().doubled(hand)

    def split(self, hand: PlayerHand) -> tuple[PlayerHand, PlayerHand]:
        first, second = super().split(hand)
        is_free = hand.cards[0].pips != 10
        return first, replace(second, stake=0, free=hand.riding) if is_free else second

    def outcome(self, hand: PlayerHand, dealer: Cards) -> Outcome:
        if hand.status == "stood" and table_total(dealer)[0] == 22:
            return "push_22"
        return super().outcome(hand, dealer)
