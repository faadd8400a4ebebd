"""The cards whose suits are paid for, and what those suits add."""

from collections import Counter
from itertools import permutations
from typing import NamedTuple

import numpy as np

from cutcard.blackjack.model.compositions import DEALT, HANDS, OPENING_OF, Numbers, card_of, hand_of
from cutcard.blackjack.model.payoffs import early_pays, suit_extras
from cutcard.blackjack.rules.variant import Variant
from cutcard.core.cards import ACE, SUITS, Card, Cards
from cutcard.kernels.arrays import Floats, Ints

_NATURAL_PIPS = (ACE, 10)


class Naturals:
    """What a natural is paid as usual, and against the dealer's own."""

    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        pays = [
            [early_pays(variant, "blackjack", cards=(Card(ACE, a), Card(10, b))) for b in SUITS]
            for a in SUITS
        ]
        self._pays, self._plain = np.array(pays), pays[0][1]  # [the ace's suit, the ten's suit]
        self.suited_pips = _NATURAL_PIPS if (self._pays != self._plain).any() else ()

    def pays(self, seen: Cards = (), own: Cards = ()) -> tuple[float, float]:
        """The average over the suits that are left, where its `own` cards do not give them."""
        if not self.suited_pips:
            return self._plain
        usual, against_natural = np.tensordot(self.suits(seen, own), self._pays).tolist()
        return usual, against_natural

    def suits(self, seen: Cards = (), own: Cards = ()) -> Floats:
        """[the ace's suit, the ten's suit]: the chance that a natural has them."""
        aces, tens = (self._shares(pips, seen, own) for pips in _NATURAL_PIPS)
        return np.outer(aces, tens)

    def _shares(self, pips: int, seen: Cards, own: Cards) -> Floats:
        def by_suit(cards: Cards) -> Counter[str]:
            return Counter([card.suit for card in cards if card.pips == pips and card.suit])

        full = by_suit(self._variant.deck * self._variant.rules.decks)
        counts = by_suit(own) or full - by_suit(seen) or full
        return np.array([counts[suit] / counts.total() for suit in SUITS])


class SuitDraws(NamedTuple):
    """Two cards that one more could make into a hand that pays more in one suit, as columns.

    Both orders of two ranks are listed, since either may head a split.
    """

    first: Ints
    second: Ints
    third: Ints
    extra: Floats  # [draw, suit]: what that suit adds to all three, in units of the last stake.

    @property
    def openings(self) -> Ints:
        return np.asarray(OPENING_OF[self.first, self.second])

    @property
    def completed(self) -> Numbers:
        return HANDS.after[DEALT[self.first, self.second], self.third]

    def cards(self, draw: int, suit: int) -> Cards:
        ranks = self.first[draw], self.second[draw]
        return tuple(Card(card_of(rank).rank, SUITS[suit]) for rank in ranks)

    def extra_of(self, cards: Cards) -> float:
        """The `extra` of a finished hand that was not doubled."""
        is_draw, suits = self.completed == hand_of(cards), {card.suit for card in cards}
        if not is_draw.any() or len(suits) > 1 or "" in suits:
            return 0.0
        return float(self.extra[is_draw.argmax(), SUITS.index(cards[0].suit)])


def suit_draws(variant: Variant) -> SuitDraws:
    def shares(pips: tuple[int, ...]) -> Floats:
        by_suit = suit_extras(variant, tuple(map(Card, pips))).sum(axis=1)
        return np.asarray(by_suit / (by_suit.max() or 1))

    orders = sorted({order for pips in variant.suited_hands for order in permutations(pips)})
    extra = list(map(shares, orders))
    first, second, third = np.array(orders, np.int32).reshape(-1, 3).T - 1
    return SuitDraws(first, second, third, np.array(extra).reshape(-1, len(SUITS)))
