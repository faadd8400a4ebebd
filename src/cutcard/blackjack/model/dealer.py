"""The dealer's hands, numbered so that a draw is a look-up."""

from collections.abc import Hashable
from itertools import combinations_with_replacement, groupby
from operator import attrgetter
from typing import NamedTuple

from cutcard.blackjack.rules.hand import is_natural, table_total
from cutcard.blackjack.rules.variant import Variant
from cutcard.core.cards import ACE, Card, Cards

_RANKS = [Card(pips) for pips in range(ACE, 11)]

NO_PEEK = -1


class Upcards(NamedTuple):
    """The dealer's cards that are dealt face up, as bare ranks."""

    cards: Cards
    column: int
    hole: int  # The rank of the second card that would make a natural, or NO_PEEK.


class DealerHands:
    """In the order: a lone ace or ten, the other hands that draw, and those that do not.

    So a player's hand keeps the dealer drawing while the dealer's number is below some limit.
    A *column* is what the players see of the deal: its place in `shown`. One card starts at
    the ace. Two are in the order of their hard totals, their soft totals and a natural.
    """

    def __init__(self, variant: Variant) -> None:
        upcards = [(card,) for card in _RANKS]
        checking = [up for up in upcards if any(is_natural((*up, card)) for card in _RANKS)]
        drawing: list[Cards] = [*checking, *(up for up in upcards if up not in checking)]
        found = {_likeness(cards): cards for cards in drawing}
        for cards in drawing:
            for longer in [(*cards, card) for card in _RANKS]:
                is_new = found.setdefault(_likeness(longer), longer) is longer
                if is_new and variant.dealer_hits(longer):
                    drawing.append(longer)
        self.all = drawing + [cards for cards in found.values() if cards not in drawing]
        self._numbers = {_likeness(cards): place for place, cards in enumerate(self.all)}
        self.drawing, self._face_up = drawing, variant.face_up
        # By the dealer's duty to a hand, the first dealer that need not draw.
        self.draw_limits = {"nothing": 0, "check": len(checking), "play": len(drawing)}
        deals = list(combinations_with_replacement(_RANKS, variant.face_up))
        if variant.face_up > 1:
            deals.sort(key=lambda cards: table_total(cards)[::-1])
        shown = {_likeness(cards): cards for cards in deals}
        self.shown = list(shown.values())
        self._columns = {likeness: place for place, likeness in enumerate(shown)}
        # Every set of ranks that the players can be shown and then play against.
        self.deals = [self.upcards(cards) for cards in deals if not is_natural(cards)]
        self.by_column = [[*alike] for _, alike in groupby(self.deals, attrgetter("column"))]

    def upcards(self, shown: Cards) -> Upcards:
        cards = tuple([Card(card.pips) for card in shown])
        holes = (rank for rank, card in enumerate(_RANKS) if is_natural((*cards, card)))
        return Upcards(cards, self.column(cards), next(holes, NO_PEEK))

    def number(self, cards: Cards) -> int:
        """Cards that the dealer never holds come after the last."""
        return self._numbers.get(_likeness(cards), len(self.all))

    def column(self, dealt: Cards) -> int:
        return self._columns[_likeness(dealt[: self._face_up])]

    def hits(self, cards: Cards) -> bool:
        return self.number(cards) < len(self.drawing)


def _likeness(cards: Cards) -> Hashable:
    return table_total(cards), len(cards) == 1, is_natural(cards)
