"""Every card and every hand of the player's, numbered so that a draw is a look-up."""

from collections.abc import Collection, Hashable
from typing import NamedTuple

from cutcard.blackjack.rules.player_hand import PlayerHand
from cutcard.blackjack.rules.variant import Variant
from cutcard.core.cards import ACE, Card, Cards

_NO_CHOICE = ("stand",)
# The first two hands. Insurance is settled like a hand.
SURRENDERED, INSURANCE = 0, 1


class Deck:
    """A kernel's card is its place in `kinds`. A suit is kept only where a payout depends on it."""

    def __init__(self, deck: Cards, suited_pips: Collection[int]) -> None:
        alike = {card: Card(card.pips, card.suit * (card.pips in suited_pips)) for card in deck}
        self.kinds = sorted(set(alike.values()))
        self.kind_of = {card: self.kinds.index(kind) for card, kind in alike.items()}
        self.cards = [self.kind_of[card] for card in deck]


class Example(NamedTuple):
    """A hand that stands for all that play alike, with the status it has if it stops here."""

    hand: PlayerHand
    legal: tuple[str, ...] = _NO_CHOICE
    held: int = 1  # How many hands its seat holds.


class PlayerHands:
    """The hands, and which hand each deal, draw and split leads to. `rounds.py` has the shapes."""

    def __init__(self, variant: Variant, deck: Deck) -> None:
        self._variant, self.deck, self._kinds = variant, deck, deck.kinds
        self._numbers: dict[Hashable, int] = {}
        self._bonus_starts = {start for pips in variant.named_hands for start in _parts_of(pips)}
        bet = PlayerHand.of(())
        self.all = [Example(bet.holding((Card(10), Card(6))).ended("surrendered"))] * 2
        self.openings = self._deals(bet, held=1)
        self.after_draw: dict[str, list[list[int]]] = {"hit": [], "double": []}
        self.split_stakes: list[list[int]] = []
        self.after_split: list[list[list[list[int]]]] = []
        self.given_up: list[int] = []
        self._stakes: list[PlayerHand] = []
        for example in self.all:  # It lengthens until no move makes a new hand.
            rescued = Example(variant.finished(example.hand, "rescue"))
            self.given_up.append(self._add(rescued) if "rescue" in example.legal else SURRENDERED)
            for move, rows in self.after_draw.items():
                rows.append(self._draws(example, move))
            halves = variant.split(example.hand) if "split" in example.legal else ()
            self.split_stakes.append([self._stake(half) for half in halves] or [0, 0])

    def _deals(self, stake: PlayerHand, held: int) -> list[list[int]]:
        return [
            [self._number(stake.holding((first, second)), held) for second in self._kinds]
            for first in self._kinds
        ]

    def _draws(self, example: Example, move: str) -> list[int]:
        if move not in example.legal:
            return [0] * len(self._kinds)
        hand = self._variant.doubled(example.hand) if move == "double" else example.hand
        drawn = [hand.holding((*hand.cards, card)) for card in self._kinds]
        return [self._number(longer, example.held) for longer in drawn]

    def _stake(self, half: PlayerHand) -> int:
        """The number of this kind of stake. A new kind is dealt every two cards."""
        stake = half.holding(())
        if stake not in self._stakes:
            self._stakes.append(stake)
            most = self._variant.rules.max_split_hands
            self.after_split.append([self._deals(stake, held) for held in range(2, most + 1)])
        return self._stakes.index(stake)

    def _number(self, hand: PlayerHand, held: int) -> int:
        legal = self._variant.moves(hand, held)
        return self._add(Example(self._variant.finished(hand, held=held), legal, held))

    def _add(self, example: Example) -> int:
        number = self._numbers.setdefault(self.likeness(example), len(self.all))
        if number == len(self.all):
            self.all.append(example)
        return number

    def ending(self, hand: PlayerHand) -> Hashable:
        """All that bears on what a finished hand is paid."""
        total = hand.total if hand.status == "stood" else None
        natural = frozenset(hand.cards) if hand.status == "blackjack" else None
        return hand.status, hand.stake, hand.free, total, natural, self._variant.bonus(hand)

    def likeness(self, example: Example) -> Hashable:
        """All that bears on how a hand plays and pays from here on."""
        variant, (hand, legal, held), cards = self._variant, example, example.hand.cards
        stakes = hand.stake, hand.free
        if legal == _NO_CHOICE:
            return self.ending(hand)
        if hand.doubled:
            return legal, stakes, hand.total, hand.soft
        # Whether a longer hand may double can depend on its coming from a split, or from aces.
        origin = variant.rules.double_any_cards and held > 1 and (cards[0].rank == ACE,)
        shape = self._shape(cards)
        size = min(len(cards), variant.longest)
        return legal, stakes, hand.total, hand.soft, size, origin, shape

    def _shape(self, cards: Cards) -> Hashable:
        """Whether it is a pair, or else its very cards while they could make a named hand."""
        pips = tuple(sorted([card.pips for card in cards]))
        if pips in self._bonus_starts:
            return pips, len(cards) == 2 and cards[0].suit == cards[1].suit and cards[0].suit
        return len(cards) == 2 and pips[0] == pips[1]


def _parts_of(pips: tuple[int, ...]) -> set[tuple[int, ...]]:
    parts: set[tuple[int, ...]] = {()}
    for card in sorted(pips):
        parts |= {(*part, card) for part in parts}
    return parts
