"""What a dealer's natural takes where there is no hole card, short of everything."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from cutcard.blackjack.rules.player_hand import PlayerHand

Hands = Sequence[PlayerHand]


class Mercy(NamedTuple):
    """`takes` gives what each of a seat's beaten hands loses. The rest is handed back."""

    name: str
    sign: str
    takes: Callable[[Hands], list[int | Fraction]]
    # Even a bust and a Charlie stay on the table until the dealer's second card.
    keeps_every_hand: bool = False
    # What it takes from one hand depends on how the others ended.
    ties_hands: bool = False


def _first_bet(hand: PlayerHand) -> int | Fraction:
    return Fraction(hand.stake, 2) if hand.doubled else hand.stake


def _one_from_the_seat(hands: Hands) -> list[int | Fraction]:
    return [_first_bet(hand) * (place == 0) for place, hand in enumerate(hands)]


def _one_from_each(hands: Hands) -> list[int | Fraction]:
    return [*map(_first_bet, hands)]


MERCIES = {
    "obo": Mercy(
        "original bets only",
        "A dealer's blackjack takes only your first bet.",
        _one_from_the_seat,
        keeps_every_hand=True,
    ),
    "bb+1": Mercy(
        "busted bets plus one",
        "A dealer's blackjack takes your busted stakes, and one bet more if a hand is left.",
        _one_from_the_seat,
        ties_hands=True,
    ),
    "obbo": Mercy(
        "original and busted bets",
        "A dealer's blackjack takes your busted stakes, and one bet from each hand that is left.",
        _one_from_each,
    ),
}
