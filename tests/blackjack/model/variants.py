"""Variants that exist only in the tests."""

from fractions import Fraction
from functools import cache, cached_property

from cutcard.blackjack import Rules
from cutcard.blackjack.rules.hand import table_total
from cutcard.blackjack.rules.variant import Variant


@cache
def rules_with(variant, **fields):
    class OwnRules(Rules):
        @cached_property
        def as_variant(self):
            return variant(self)

    return OwnRules(**fields)


class SevenToFiveOnTwenty(Variant):
    def payout(self, hand, outcome):
        odds = Fraction(7, 5) if outcome == "win" and hand.total == 20 else 1
        return odds * super().payout(hand, outcome)


class JackOfSpades(Variant):
    def payout(self, hand, outcome):
        is_special = {str(card) for card in hand.cards} == {"AS", "JS"}
        return super().payout(hand, outcome) * (1 + is_special)


class ThreeSevensOfHearts(Variant):
    def payout(self, hand, outcome):
        is_special = [str(card) for card in hand.cards] == ["7H"] * 3
        return 50 * hand.stake if is_special else super().payout(hand, outcome)


class LongDealerBust(Variant):
    def settle(self, hands, dealer):
        times = 2 if len(dealer) >= 6 and table_total(dealer)[0] > 21 else 1
        return [(outcome, won * times) for outcome, won in super().settle(hands, dealer)]


class ThreeWinningHands(Variant):
    def settle(self, hands, dealer):
        pays = super().settle(hands, dealer)
        times = 2 if sum(won > 0 for _, won in pays) >= 3 else 1
        return [(outcome, won * times) for outcome, won in pays]


class WholeChips(Variant):
    def payout(self, hand, outcome):
        return int(super().payout(hand, outcome))


class DealerStandsOnFiveCards(Variant):
    def dealer_hits(self, cards):
        return len(cards) < 5 and super().dealer_hits(cards)


class NoDoubleOnRed(Variant):
    def moves(self, hand, held=1):
        is_red = hand.cards[0].suit in ("H", "D")
        return tuple(move for move in super().moves(hand, held) if move != "double" or not is_red)


class NoResplitOfTens(Variant):
    def moves(self, hand, held=1):
        is_closed = held > 1 and hand.cards[0].pips == 10
        return tuple(move for move in super().moves(hand, held) if move != "split" or not is_closed)
