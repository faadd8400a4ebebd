"""What one seat sees of a Blackjack table."""

from dataclasses import dataclass
from typing import Literal

from cutcard.blackjack.game.events import called
from cutcard.blackjack.game.wager import Wager
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.player_hand import PlayerHand
from cutcard.blackjack.rules.why_not import reasons_against
from cutcard.core.actions import Action
from cutcard.core.cards import Cards, short
from cutcard.core.text import counted

Phase = Literal["bet", "shuffle", "surrender", "insurance", "play"]


@dataclass(frozen=True, slots=True)
class SeatView:
    """`bankroll` leaves out the round in play, and is None where chips have no limit.

    `insurance_net` is what insurance won or lost in the round just settled, if it was taken.
    """

    bankroll: float | None
    winnings: float
    bet: int
    insured: bool
    hands: tuple[PlayerHand, ...]
    active: int | None
    side_bets: tuple[Wager, ...] = ()
    insurance_net: float | None = None


@dataclass(frozen=True, slots=True)
class View:
    """While bets are placed, the hands are those of the round just settled.

    `unseen` counts the A, 2 … 9 and ten-valued cards that this seat has not seen since the
    shuffle, the hole card among them. Where suits matter, `unseen_cards` counts the same by card:
    the ace to the king of clubs, then of diamonds, hearts and spades. An empty seat is None.
    With `by_total`, only the hand's total is known, and its cards are one way to make it.
    """

    seat: int
    rules: Rules
    phase: Phase
    round: int
    seats: tuple[SeatView | None, ...]
    waiting: tuple[int, ...]
    dealer: Cards
    dealer_total: int
    hole_card: bool
    unseen: tuple[int, ...]
    cards_left: int
    shuffle_due: bool
    legal: tuple[Action, ...]
    unseen_cards: tuple[int, ...] = ()
    by_total: bool = False

    @property
    def own(self) -> SeatView | None:
        return self.seats[self.seat]

    @property
    def upcards(self) -> Cards:
        """The dealer's cards that were dealt face up: one, or two if the hole card is exposed."""
        return self.dealer[: self.rules.as_variant.face_up]

    @property
    def hand(self) -> PlayerHand | None:
        """The hand that this seat is to play."""
        own = self.own
        return None if own is None or own.active is None else own.hands[own.active]

    def why_not(self) -> dict[str, str]:
        """A refusal for a double or a split that the chips or a house rule forbid at this turn."""
        if not (self.own and self.hand and self.legal and self.phase == "play"):
            return {}
        closed = reasons_against(self.hand, len(self.own.hands), self.legal, self.rules)
        return {move: f"cannot {move} now: {why}" for move, why in closed.items()}


def situation(view: View) -> str:
    """The seat's decision in a few words, such as `10H 6S (16) against KD`."""
    if view.phase == "bet":
        return f"before the deal, {counted(view.cards_left, 'card')} left"
    hand = view.hand or (view.own.hands[0] if view.own else None)
    held = f"{short(hand.cards)} ({called(hand.total, hand.soft)})" if hand else ""
    if hand and view.by_total:
        held = f"{'soft' if hand.soft else 'hard'} {hand.total}"
    if hand and (hand.doubled or hand.is_free):
        held += ", doubled," if hand.doubled else ", on a free stake,"
    return f"{held} against {short(view.upcards)}"
