"""The rules as arrays for the kernel. The variant fills them, and the simulator numbers them."""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cutcard.blackjack.rules.hand import is_natural
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.variant import Variant
from cutcard.blackjack.simulation.hands import DealerHands, Deck, Example, PlayerHands
from cutcard.blackjack.simulation.lookups import draw_limits_of, payouts_of
from cutcard.blackjack.simulation.memory_layout import SURRENDERED
from cutcard.core.cards import Card
from cutcard.envs.blackjack.observations import Fields, Observation, question_about

Numbers = NDArray[np.int32]


class EnvLookups(NamedTuple):
    """A card is its place in the variant's deck. Hands and dealer's hands have their numbers."""

    pips: Numbers  # [card]
    observations: Numbers  # [hand, field]
    openings: Numbers  # [first card, second card]
    after_draw: Numbers  # [0 for a hit or 1 for a double, hand, card]
    split_stakes: Numbers  # [hand, 0 or 1]: the kind of stake on each half.
    after_split: Numbers  # [kind of stake, hands held − 2, first card, second card]
    given_up: Numbers  # [hand]: what a surrender or a rescue makes of it.
    early_surrender: NDArray[np.bool_]  # [hand, upcard]
    draw_limits: Numbers  # [hand]: for this hand's sake, a dealer with a lower number draws.
    dealer_openings: Numbers  # [upcard]
    dealer_after_draw: Numbers  # [dealer's hand, card]
    payouts: NDArray[np.float64]  # [hand, dealer's hand], in first bets.
    dealer_natural: int
    peeks: bool


class ObservedHands(PlayerHands):
    """The simulator's hands, told further apart wherever an agent would see a difference."""

    def __init__(self, variant: Variant) -> None:
        self.fields, self.deck = Fields(variant), Deck(variant)
        super().__init__(variant, self.deck.kinds)

    def likeness(self, example: Example) -> Hashable:
        return super().likeness(example), self.observation(example)

    def observation(self, example: Example) -> Observation:
        return self.fields.of(question_about(example))


@lru_cache(maxsize=16)
def hands_of(rules: Rules) -> ObservedHands:
    return ObservedHands(rules.as_variant)


@lru_cache(maxsize=16)
def lookups_of(rules: Rules) -> EnvLookups:
    variant, hands = rules.as_variant, hands_of(rules)
    dealers, kinds = DealerHands(variant, hands.deck.kinds), hands.deck.cards

    def by_card(rows: object, *axes: int) -> Numbers:
        """The same table, with an entry for each card where it had one for each kind of card."""
        table = np.array(rows, np.int32)
        for axis in axes:
            table = table.take(kinds, axis)
        return table

    asks = ["surrender" in variant.offers(card) for card in variant.deck]
    is_asked = [variant.is_offered("surrender", example.hand) for example in hands.all]
    return EnvLookups(
        pips=by_card([card.pips for card in variant.deck]),
        observations=by_card([hands.observation(example) for example in hands.all]),
        openings=by_card(hands.openings, 0, 1),
        after_draw=by_card([hands.after_draw["hit"], hands.after_draw["double"]], 2),
        split_stakes=by_card(hands.split_stakes),
        after_split=by_card(hands.after_split or [[hands.openings]], 2, 3),
        given_up=by_card([hands.rescued.get(hand, SURRENDERED) for hand in range(len(hands.all))]),
        early_surrender=np.outer(is_asked, asks),
        draw_limits=by_card(draw_limits_of(variant, hands, dealers)),
        dealer_openings=by_card([dealers.number((Card(card.pips),)) for card in variant.deck]),
        dealer_after_draw=by_card(dealers.after_draw, 1),
        payouts=payouts_of(variant, hands, dealers) / variant.odds_denominator,
        dealer_natural=[*map(is_natural, dealers.all)].index(True),
        peeks=variant.peeks,
    )
