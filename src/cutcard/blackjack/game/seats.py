"""A seat at the table: its chips, and the hands it is playing."""

from __future__ import annotations

from fractions import Fraction
from typing import NamedTuple

from cutcard.blackjack.game.wager import Wager
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.player_hand import PlayerHand
from cutcard.core.actions import Action


class Seat(NamedTuple):
    """`bought` is the chips brought to the table, or None for no limit.

    `choices` are the legal actions of a seat that the dealer is waiting for.
    """

    bought: int | None
    winnings: Fraction = Fraction(0)
    watched_from: int = 0
    bet: int = 0
    insured: bool = False
    hands: tuple[PlayerHand, ...] = ()
    choices: tuple[Action, ...] = ()
    side_bets: tuple[Wager, ...] = ()
    insurance_net: float | None = None

    @property
    def open_side_bets(self) -> tuple[Wager, ...]:
        return tuple([wager for wager in self.side_bets if not wager.settled])

    @property
    def active(self) -> int | None:
        """Which hand is to be played next."""
        for place, hand in enumerate(self.hands):
            if hand.status == "playing":
                return place
        return None

    def can_afford(self, more: float) -> bool:
        if self.bought is None:
            return True
        staked = sum([hand.stake for hand in self.hands if hand.outcome is None])
        if self.side_bets:
            staked += sum([wager.stake for wager in self.open_side_bets])
        halves = int(2 * more) + 2 * (staked - self.bought) + self.insured * self.bet
        won, parts = self.winnings.as_integer_ratio()
        return halves * parts <= 2 * won

    def invited_to_bet(self, rules: Rules) -> Seat:
        """The table minimum stands for every bet, and one chip for every stake on a side bet."""
        choice = f"bet {rules.min_bet}" if self.can_afford(rules.min_bet) else "refill"
        if rules.side_bets and self.can_afford(rules.min_bet + 1):
            placed = {wager.name for wager in self.open_side_bets}
            sides = [Action(f"side {name} 1") for name in rules.pay_tables if name not in placed]
            return self._replace(choices=(Action(choice), *sides))
        return self._replace(choices=(Action(choice),))

    def moves(self, place: int, rules: Rules) -> tuple[Action, ...]:
        """What the rules allow this hand, less what the seat cannot pay for."""
        hand, variant = self.hands[place], rules.as_variant
        moves = variant.moves(hand, len(self.hands))
        if len(moves) > 1 and not self.can_afford(self.bet):
            moves = tuple(move for move in moves if not variant.cost(move, hand))
        return tuple([Action(move) for move in moves])
