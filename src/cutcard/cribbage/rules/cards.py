"""Cribbage has one deck, so no card comes twice."""

from collections import Counter

from cutcard.core.cards import Card, Cards
from cutcard.core.errors import InvalidError


def check_one_deck(cards: Cards) -> None:
    for card, copies in Counter(cards).items():
        if copies > 1 and card.suit:
            raise InvalidError(f"{card} is repeated: a deck has one {card.name}")
    for rank, copies in Counter(card.rank for card in cards).items():
        if copies > 4:
            raise InvalidError(f"{copies} cards of rank {Card(rank)}: a deck has four")


def without(hand: Cards, cards: Cards) -> Cards:
    """Each card is taken out once, since bare ranks may repeat."""
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return tuple(rest)


def note_on_suits(cards: Cards) -> str | None:
    """What was assumed, when a card came without its suit."""
    if all(card.suit for card in cards):
        return None
    return "Cards without suits are assumed to make no flush or nobs."
