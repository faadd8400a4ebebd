"""The cards of one deal, from the shuffle to the show."""

from __future__ import annotations

from itertools import count
from typing import NamedTuple

from cutcard.core.cards import DECK, Card, Cards
from cutcard.core.shuffle import derive, shuffled, stacked
from cutcard.cribbage.play import Play, with_hand
from cutcard.cribbage.view import Turned


class Deal(NamedTuple):
    """By seat, `kept` is the six cards dealt and then the four kept. `stock` is the rest."""

    kept: tuple[Cards, ...] = ((), ())
    stock: Cards = ()
    discarded: tuple[Cards, ...] = ((), ())
    play: Play | None = None
    counted: int = 0

    def __repr__(self) -> str:
        return "<Deal>"

    @property
    def starter(self) -> Card | None:
        """The top of the stock, once both have discarded."""
        return self.stock[0] if self.play else None

    def held(self, seat: int) -> Cards:
        return self.play.hands[seat] if self.play else self.kept[seat]

    def discard(self, seat: int, cards: Cards) -> Deal:
        keep = tuple([card for card in self.kept[seat] if card not in cards])
        return self._replace(
            kept=with_hand(self.kept, seat, keep), discarded=with_hand(self.discarded, seat, cards)
        )

    def shows(self, dealer: int) -> tuple[Turned, ...]:
        """Pone's hand, the dealer's hand and the crib: the order in which they count."""
        pone, crib = 1 - dealer, tuple(sorted(self.discarded[0] + self.discarded[1]))
        return (
            Turned(pone, self.kept[pone], crib=False),
            Turned(dealer, self.kept[dealer], crib=False),
            Turned(dealer, crib, crib=True),
        )


def deal_cards(key: bytes, dealer: int, stack: Cards = ()) -> Deal:
    """Twelve cards in turn from pone. The thirteenth will be the starter."""
    deck = stacked(shuffled(DECK, key), stack)
    pone_six, dealer_six = tuple(sorted(deck[0:12:2])), tuple(sorted(deck[1:12:2]))
    return Deal((dealer_six, pone_six) if dealer == 0 else (pone_six, dealer_six), deck[12:])


def cut_for_deal(key: bytes) -> Cards:
    """A card for each seat, cut again until their ranks differ."""
    cuts = (shuffled(DECK, derive(key, f"cut {attempt}"))[:2] for attempt in count())
    return next(tuple(cards) for cards in cuts if cards[0].rank != cards[1].rank)
