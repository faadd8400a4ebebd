"""Spanish 21: decks without the 10s, a 21 that always wins, bonuses, and a way out of a double."""

from fractions import Fraction

from cutcard.blackjack.rules.bonuses import MARKED_HANDS, Bonus
from cutcard.blackjack.rules.hand import TWENTY_ONE
from cutcard.blackjack.rules.player_hand import Outcome, PlayerHand, Status
from cutcard.blackjack.rules.variant import Duty, Variant
from cutcard.core.cards import DECK, Cards

_BY_LENGTH = {
    5: Bonus("five-card 21", Fraction(3, 2)),
    6: Bonus("six-card 21", 2),
    7: Bonus("21 of seven cards or more", 3),
}


class Spanish21(Variant):
    name = "spanish-21"
    title = "Spanish 21"
    own_signs = (
        "The decks have no 10s. Your 21 always wins, and so does your blackjack.",
        "Undoubled, a 21 of five cards pays 3 to 2, of six 2 to 1, and of more 3 to 1.",
        "6 7 8 or 7 7 7 pays 3 to 2, in one suit 2 to 1, and in spades 3 to 1.",
        "After a double you may rescue: take the double back, and lose the first stake.",
    )
    deck = tuple(card for card in DECK if card.rank != 10)
    suited_hands = MARKED_HANDS
    pays_long_hands = True
    has_rescue = True
    only_hole_card = "peek"
    takes_bonuses = False

    def unsupported(self) -> str | None:
        if self.rules.charlie_cards:
            return "a Charlie rule (charlie_cards): long hands are paid by its bonuses"
        return super().unsupported()

    @property
    def longest(self) -> int:
        return max(_BY_LENGTH)

    def moves(self, hand: PlayerHand, held: int = 1) -> tuple[str, ...]:
        if hand.doubled and hand.total < TWENTY_ONE:
            return ("stand", "rescue")
        return super().moves(hand, held)

    def status(self, hand: PlayerHand, held: int = 1) -> Status:
        status = super().status(hand, held)
        return "won" if status == "stood" and hand.total == TWENTY_ONE else status

    def bonus(self, hand: PlayerHand) -> Bonus | None:
        if hand.doubled or hand.total != TWENTY_ONE:
            return None
        pips = tuple(sorted(card.pips for card in hand.cards))
        if pips not in self.suited_hands:
            return _BY_LENGTH.get(min(len(pips), self.longest))
        ranks, suits = " ".join(map(str, pips)), {card.suit for card in hand.cards}
        if len(suits) > 1 or suits == {""}:
            return Bonus(ranks, Fraction(3, 2))
        return Bonus(f"{ranks} of spades", 3) if suits == {"S"} else Bonus(f"suited {ranks}", 2)

    def dealer_duty(self, hand: PlayerHand) -> Duty:
        return "nothing" if hand.status in ("blackjack", "won") else super().dealer_duty(hand)

    def outcome(self, hand: PlayerHand, dealer: Cards) -> Outcome:
        if hand.status == "won":
            return "bonus" if self.bonus(hand) else "win"
        if hand.status == "rescued":
            return "rescue"
        return "blackjack" if hand.status == "blackjack" else super().outcome(hand, dealer)
