"""The shoe, from one shuffle to the next."""

from __future__ import annotations

from typing import NamedTuple

from cutcard.blackjack.rules.house_rules import Rules
from cutcard.core.cards import Card, Cards
from cutcard.core.shuffle import derive, shuffled, stacked


class OutOfCards(Exception):
    """Every card is on the table."""


class Shoe(NamedTuple):
    """Cards in dealing order: the discards, then those on the table, then those to come."""

    cards: Cards
    pips: bytes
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
        cards, pips, key, dealt, discards, ran_dry = self
        return cards[dealt], Shoe(cards, pips, key, dealt + 1, discards, ran_dry)

    def cleared(self) -> Shoe:
        """With the cards on the table moved to the discards."""
        return Shoe(self.cards, self.pips, self.key, self.dealt, discards=self.dealt)

    def refilled(self) -> Shoe:
        """An empty shoe with its discards shuffled back in. The cards on the table stay out."""
        if not self.discards:
            raise OutOfCards
        on_table = self.cards[self.discards :]
        cards = (*on_table, *shuffled(self.cards[: self.discards], derive(self.key, "discards")))
        return Shoe(cards, _pips(cards), self.key, dealt=len(on_table), ran_dry=True)

    def unseen(self, watched_from: int) -> list[int]:
        """Counts of A, 2 … ten-valued, for someone who saw the cards dealt from that place on."""
        others = self.pips[:watched_from] + self.pips[self.dealt :]
        return list(map(others.count, range(1, 11)))

    def unseen_cards(self, watched_from: int) -> Cards:
        """The same cards, with their suits."""
        return self.cards[:watched_from] + self.cards[self.dealt :]


def fresh_shoe(rules: Rules, key: bytes, stack: Cards = ()) -> Shoe:
    cards = stacked(shuffled(rules.as_variant.deck * rules.decks, key), stack)
    return Shoe(cards, _pips(cards), key)


def _pips(cards: Cards) -> bytes:
    return bytes([card.pips for card in cards])
