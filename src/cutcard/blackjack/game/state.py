"""Everything that there is to know about a game, secrets included."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cutcard.blackjack.game.events import Event
from cutcard.blackjack.game.seats import Seat
from cutcard.blackjack.game.shoe import Shoe
from cutcard.blackjack.game.view import Phase
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.core.cards import Card, Cards


@dataclass(frozen=True, slots=True)
class State:
    """The data of a `Game`. `size` is the number of seats, and `events` those of the last step."""

    rules: Rules
    size: int
    bankroll: int | None
    stack: Cards = field(repr=False)
    key: bytes | None = field(default=None, repr=False)
    seats: Mapping[int, Seat] = field(default_factory=dict, hash=False)
    waiting: tuple[int, ...] = ()
    shoe: Shoe = Shoe((), 0, b"")  # noqa: RUF009
    phase: Phase = "bet"
    dealer: Cards = ()
    hole: Card | None = field(default=None, repr=False)
    round: int = 0
    shuffles: int = 0
    shuffle_due: bool = True
    events: tuple[Event, ...] = field(default=(), repr=False)
