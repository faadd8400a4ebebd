"""A working copy of a game, on which cards and chips are moved for the length of one step."""

from typing import Any, Generic, TypeVar

from cutcard.blackjack.game.events import Event, Kind
from cutcard.blackjack.game.state import State
from cutcard.blackjack.game.view import Phase
from cutcard.blackjack.rules.hand import table_total
from cutcard.blackjack.rules.player_hand import PlayerHand
from cutcard.core.cards import Card

G = TypeVar("G", bound=State)


class Tabletop(Generic[G]):
    """It decides nothing. A `number` is a seat's, and a `place` is a hand's among that seat's."""

    def __init__(self, game: G) -> None:
        self.game = game
        self.rules = game.rules
        self.variant = game.rules.as_variant
        self.seats = dict(game.seats)
        self.shoe = game.shoe
        self.phase: Phase = game.phase
        self.cards = game.dealer
        self.hole = game.hole
        self.round = game.round
        self.shuffles = game.shuffles
        self.shuffle_due = game.shuffle_due
        self.events: list[Event] = []

    def _as_game(self) -> G:
        game = self.game
        return type(game)(
            rules=game.rules,
            size=game.size,
            bankroll=game.bankroll,
            stack=game.stack,
            key=game.key,
            waiting=self._waiting(),
            seats=self.seats,
            shoe=self.shoe,
            phase=self.phase,
            dealer=self.cards,
            hole=self.hole,
            round=self.round,
            shuffles=self.shuffles,
            shuffle_due=self.shuffle_due,
            events=tuple(self.events),
        )

    def _waiting(self) -> tuple[int, ...]:
        return tuple([number for number, seat in self.seats.items() if seat.choices])

    def _draw(self) -> Card:
        if not self.shoe.left:
            self.shoe = self.shoe.refilled()
            self._restart_watching()
            self.events.append(Event("reshuffle"))
        card, self.shoe = self.shoe.draw()
        return card

    def _draw_to(self, number: int, place: int, hand: PlayerHand) -> None:
        self._put(number, place, hand.holding((*hand.cards, self._draw())))
        self._tell("draw", number, place)

    def _turn_hole_card(self) -> None:
        if self.hole:
            self._take("reveal", self.hole)
            self.hole = None

    def _take(self, kind: Kind, card: Card) -> None:
        self.cards = (*self.cards, card)
        self._tell_own(kind)

    def _restart_watching(self) -> None:
        for number in self.seats:
            self._set(number, watched_from=0)

    def _put(self, number: int, place: int, *replacements: PlayerHand) -> None:
        hands = self.seats[number].hands
        self._set(number, hands=(*hands[:place], *replacements, *hands[place + 1 :]))

    def _set(self, number: int, **changes: Any) -> None:
        self.seats[number] = self.seats[number]._replace(**changes)

    def _tell(self, kind: Kind, number: int, place: int, amount: float = 0, free: int = 0) -> None:
        hand = self.seats[number].hands[place]
        self.events.append(self._about(kind, number, place, hand, amount, free))

    def _tell_own(self, kind: Kind) -> None:
        self.events.append(Event(kind, None, None, self.cards, *table_total(self.cards)))

    def _about(
        self, kind: Kind, number: int, place: int, hand: PlayerHand, amount: float, free: int
    ) -> Event:
        which = place if len(self.seats[number].hands) > 1 else None
        cards = hand.cards, hand.total, hand.soft
        event = Event(kind, number, which, *cards, amount, hand.outcome, free=free)
        event.bonus, event.handed_back = hand.bonus, hand.handed_back
        return event
