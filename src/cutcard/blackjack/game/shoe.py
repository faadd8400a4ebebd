"""The shoe, from one shuffle to the next."""

from __future__ import annotations

from struct import Struct
from typing import NamedTuple

from cutcard.blackjack.rules.house_rules import Rules
from cutcard.core.cards import BARE_RANKS, DECK, Card, Cards
from cutcard.core.shuffle import derive, shuffled, stacked

# A tally is the counts of A, 2 … ten-valued as one number, with 16 bits for each.
_COUNTS = Struct("<10H")
_TALLY_OF = {card: 1 << 16 * (card.pips - 1) for card in (*DECK, *BARE_RANKS)}


class OutOfCards(Exception):
    """Every card is on the table."""


class Shoe(NamedTuple):
    """Cards in dealing order: the discards, then those on the table, then those to come.

    `to_come` is the tally of the last, since counting them again for each view is slow.
    """

    cards: Cards
    to_come: int
    key: bytes
    dealt: int = 0
    discards: int = 0
    ran_dry: bool = False

    def __repr__(self) -> str:
        return f"<Shoe, {self.left} of {len(self.cards)} cards left>"

    @property
    def left(self) -> int:
        return len(self.cards) - self.dealt

    def draw(self) -> tuple[Card, Shoe]:
        cards, to_come, key, dealt, discards, ran_dry = self
        card = cards[dealt]
        return card, Shoe(cards, to_come - _TALLY_OF[card], key, dealt + 1, discards, ran_dry)

    def cleared(self) -> Shoe:
        """With the cards on the table moved to the discards."""
        return Shoe(self.cards, self.to_come, self.key, self.dealt, discards=self.dealt)

    def refilled(self) -> Shoe:
        """An empty shoe with its discards shuffled back in. The cards on the table stay out."""
        if not self.discards:
            raise OutOfCards
        on_table = self.cards[self.discards :]
        back = tuple(shuffled(self.cards[: self.discards], derive(self.key, "discards")))
        return Shoe(on_table + back, _tally(back), self.key, dealt=len(on_table), ran_dry=True)

    def unseen(self, watched_from: int) -> list[int]:
        """Counts of A, 2 … ten-valued, for someone who saw the cards dealt from that place on."""
        tally = self.to_come + _tally(self.cards[:watched_from])
        return list(_COUNTS.unpack(tally.to_bytes(_COUNTS.size, "little")))

    def unseen_cards(self, watched_from: int) -> Cards:
        """The same cards, with their suits."""
        return self.cards[:watched_from] + self.cards[self.dealt :]


def fresh_shoe(rules: Rules, key: bytes, stack: Cards = ()) -> Shoe:
    cards = stacked(shuffled(rules.as_variant.deck * rules.decks, key), stack)
    return Shoe(cards, _tally(cards), key)


def _tally(cards: Cards) -> int:
    return sum(map(_TALLY_OF.__getitem__, cards))
