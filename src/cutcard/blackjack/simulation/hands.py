"""Every card and every hand, the player's or the dealer's, numbered so that a draw is a look-up."""

from collections.abc import Hashable
from itertools import combinations
from typing import NamedTuple

from cutcard.blackjack.rules.hand import is_natural, table_total
from cutcard.blackjack.rules.player_hand import PlayerHand
from cutcard.blackjack.rules.variant import Variant
from cutcard.core.cards import ACE, Card, Cards

_NO_CHOICE = ("stand",)


class Deck:
    """A kernel's card is its place in `kinds`. A suit is kept only where a payout depends on it."""

    def __init__(self, variant: Variant) -> None:
        suited = {pips for hand in variant.suited_hands for pips in hand}
        alike = [Card(card.pips, card.suit if card.pips in suited else "") for card in variant.deck]
        self.kinds = sorted(set(alike))
        self.cards = [self.kinds.index(card) for card in alike]


class Example(NamedTuple):
    """A hand that stands for all that play alike, with the status it has if it stops here."""

    hand: PlayerHand
    legal: tuple[str, ...] = _NO_CHOICE
    held: int = 1  # How many hands its seat holds.


class PlayerHands:
    """The hands, and which hand each deal, draw and split leads to. `Lookups` gives the shapes."""

    def __init__(self, variant: Variant, kinds: list[Card]) -> None:
        self._variant, self._kinds = variant, kinds
        self._numbers: dict[Hashable, int] = {}
        self._bonus_starts = {
            two for three in variant.suited_hands for two in combinations(sorted(three), 2)
        }
        bet = PlayerHand.of((), variant.odds_denominator)
        # The first two are the kernels' SURRENDERED and INSURANCE.
        self.all = [Example(bet.ended("surrendered"))] * 2
        self.openings = self._deals(bet, held=1)
        self.after_draw: dict[str, list[list[int]]] = {"hit": [], "double": []}
        self.split_stakes: list[list[int]] = []
        self.after_split: list[list[list[list[int]]]] = []
        self.rescued: dict[int, int] = {}
        self._stakes: list[PlayerHand] = []
        for number, example in enumerate(self.all):  # It lengthens until no move makes a new hand.
            if "rescue" in example.legal:
                self.rescued[number] = self._add(Example(example.hand.ended("rescued")))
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
        return self._add(Example(hand.ended(self._variant.status(hand, held)), legal, held))

    def _add(self, example: Example) -> int:
        number = self._numbers.setdefault(self.likeness(example), len(self.all))
        if number == len(self.all):
            self.all.append(example)
        return number

    def likeness(self, example: Example) -> Hashable:
        """All that bears on how a hand plays and pays from here on."""
        variant, (hand, legal, held), cards = self._variant, example, example.hand.cards
        stakes = hand.stake, hand.free
        if legal == _NO_CHOICE:
            return hand.status, stakes, hand.status == "stood" and hand.total, variant.bonus(hand)
        if hand.doubled:
            return legal, stakes, hand.total, hand.soft
        # Whether a longer hand may double can depend on its coming from a split, or from aces.
        origin = variant.rules.double_any_cards and held > 1 and (cards[0].rank == ACE,)
        shape = self._two_card_likeness(*cards) if len(cards) == 2 else None
        return (
            legal,
            stakes,
            hand.total,
            hand.soft,
            min(len(cards), variant.longest),
            origin,
            shape,
        )

    def _two_card_likeness(self, first: Card, second: Card) -> Hashable:
        pips = min(first.pips, second.pips), max(first.pips, second.pips)
        if pips in self._bonus_starts:
            return pips, first.suit == second.suit and first.suit
        return first.pips == second.pips


class DealerHands:
    """In the order: a lone ace or ten, the other hands that draw, and those that do not.

    So a player's hand keeps the dealer drawing while the dealer's number is below some limit.
    """

    def __init__(self, variant: Variant, kinds: list[Card]) -> None:
        upcards = [(Card(pips),) for pips in range(ACE, 11)]
        checking = [up for up in upcards if any(is_natural((*up, card)) for card in kinds)]
        drawing: list[Cards] = [*checking, *(up for up in upcards if up not in checking)]
        found = {_dealer_likeness(cards): cards for cards in drawing}
        for cards in drawing:
            for longer in [(*cards, card) for card in kinds]:
                is_new = found.setdefault(_dealer_likeness(longer), longer) is longer
                if is_new and variant.dealer_hits(longer):
                    drawing.append(longer)
        self.all = drawing + [cards for cards in found.values() if cards not in drawing]
        self._numbers = {_dealer_likeness(cards): place for place, cards in enumerate(self.all)}
        # By the dealer's duty to a hand, the first dealer that need not draw.
        self.draw_limits = {"nothing": 0, "check": len(checking), "play": len(drawing)}
        self.after_draw = [[self.number((*cards, card)) for card in kinds] for cards in drawing]

    def number(self, cards: Cards) -> int:
        return self._numbers[_dealer_likeness(cards)]


def _dealer_likeness(cards: Cards) -> Hashable:
    return table_total(cards), len(cards) == 1, is_natural(cards)
