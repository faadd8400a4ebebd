"""The play: whose turn it is, the go, and when a count starts again."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple, TypeVar

from cutcard.core.cards import Card, Cards
from cutcard.cribbage.game.events import Event
from cutcard.cribbage.rules.combinations import points_of
from cutcard.cribbage.rules.layouts import CLOCKWISE
from cutcard.cribbage.rules.pegging import MAX_COUNT, ROOM_FOR_ANY, peg_items

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Laid:
    """A card on the table, and the count that it made."""

    seat: int
    card: Card
    count: int


# There are only some thousands of these, and finding one is quicker than making it.
_laid = cache(Laid)


class Play(NamedTuple):
    """`hands` are the cards still held, and `played` all those laid in this deal.

    Of the current count, `pile` is the cards, `total` their sum, and `said_go` the seats that
    have been passed over. With `one_count`, the play ends when the first count does.
    """

    hands: tuple[Cards, ...]
    turn: int
    pile: Cards = ()
    played: tuple[Laid, ...] = ()
    total: int = 0
    said_go: tuple[int, ...] = ()
    one_count: bool = False

    @property
    def is_over(self) -> bool:
        if self.pile:
            return False
        return bool(self.played) if self.one_count else not any(self.hands)

    @property
    def playable(self) -> Cards:
        """The cards that the seat whose turn it is may lay."""
        return _fitting(self.hands[self.turn], self.total)

    def lay(self, card: Card) -> tuple[Play, list[Event]]:
        """The play after a playable card and any go that it forces, and what was called."""
        hands, seat, pile, played, count, said_go, one_count = self
        pile, count = (*pile, card), count + card.pips
        held = list(hands[seat])
        held.remove(card)
        hands, played = with_seat(hands, seat, tuple(held)), (*played, _laid(seat, card, count))
        items = peg_items(pile, count)
        calls = [Event("play", seat, (card,), points_of(items) if items else 0, count, items)]
        in_turn = CLOCKWISE[len(hands)][seat]
        if count < MAX_COUNT:
            for other in in_turn:
                if not hands[other] or other in said_go:
                    continue
                if _fitting(hands[other], count):
                    return Play(hands, other, pile, played, count, said_go, one_count), calls
                if other != seat:
                    said_go = (*said_go, other)
                    calls.append(Event("go", other))
            calls.append(Event("go_point" if any(hands) else "last_card", seat, points=1))
        leader = next((other for other in in_turn if hands[other]), seat)
        return Play(hands, leader, (), played, 0, (), one_count), calls


def with_seat(by_seat: tuple[T, ...], seat: int, new: T) -> tuple[T, ...]:
    changed = list(by_seat)
    changed[seat] = new
    return tuple(changed)


def _fitting(hand: Cards, count: int) -> Cards:
    if count <= ROOM_FOR_ANY:
        return hand
    return tuple([card for card in hand if count + card.pips <= MAX_COUNT])
