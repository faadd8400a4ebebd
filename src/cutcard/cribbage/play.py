"""The play: whose turn it is, the go, and when a count starts again."""

from __future__ import annotations

from dataclasses import dataclass

from cutcard.core.cards import Card, Cards
from cutcard.cribbage.events import Event
from cutcard.cribbage.pegging import MAX_COUNT, count_of, fits, peg


@dataclass(frozen=True, slots=True)
class Laid:
    """A card on the table, and the count that it made."""

    seat: int
    card: Card
    count: int


@dataclass(frozen=True, slots=True)
class Play:
    """`hands` are the cards still held, and `pile` those of the current count."""

    hands: tuple[Cards, ...]
    turn: int
    pile: Cards = ()
    played: tuple[Laid, ...] = ()
    go_said: bool = False

    @property
    def count(self) -> int:
        return count_of(self.pile)

    @property
    def is_over(self) -> bool:
        return not any(self.hands)

    @property
    def playable(self) -> Cards:
        """The cards that the seat whose turn it is may lay."""
        return _fitting(self.hands[self.turn], self.count)

    def lay(self, card: Card) -> tuple[Play, list[Event]]:
        """The play after a playable card and any go that it forces, and what was called."""
        seat, other = self.turn, 1 - self.turn
        pile = (*self.pile, card)
        scored = peg(pile)
        held = list(self.hands[seat])
        held.remove(card)
        hands = with_hand(self.hands, seat, tuple(held))
        played = (*self.played, Laid(seat, card, scored.count))
        calls = [Event("play", seat, (card,), scored.total, scored.count, scored.items)]
        if _fitting(hands[other], scored.count):
            return Play(hands, other, pile, played), calls
        if scored.count < MAX_COUNT:
            if hands[other] and not self.go_said:
                calls.append(Event("go", other))
            if _fitting(hands[seat], scored.count):
                return Play(hands, seat, pile, played, go_said=True), calls
            calls.append(Event("go_point" if any(hands) else "last_card", seat, points=1))
        return Play(hands, other if hands[other] else seat, (), played), calls


def with_hand(hands: tuple[Cards, ...], seat: int, cards: Cards) -> tuple[Cards, ...]:
    return (cards, hands[1]) if seat == 0 else (hands[0], cards)


def _fitting(hand: Cards, count: int) -> Cards:
    return tuple([card for card in hand if fits(card, count)])
