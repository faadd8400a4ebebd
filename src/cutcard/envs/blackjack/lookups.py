"""The model of the rules, with what an agent is shown of each hand."""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cutcard.blackjack.model.compositions import Numbers
from cutcard.blackjack.model.model import Model, model_of
from cutcard.blackjack.model.player import Example, PlayerHands
from cutcard.blackjack.model.rounds import RoundTables, round_tables
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.envs.blackjack.observations import Fields, Observation, question_about
from cutcard.kernels.arrays import Ints

# The kernel indexes by these, which is quicker when they are unsigned.
_INDICES = ("dealer_openings", "columns", "openings", "after_draw", "dealer_after_draw")


class EnvLookups(NamedTuple):
    """A card is its place in the variant's deck, and the model knows only its kind."""

    rounds: RoundTables
    kinds: Numbers  # [card]
    pips: Numbers  # [card]
    observations: Ints  # [hand, field]


class ObservedHands(PlayerHands):
    """The model's hands, told further apart wherever an agent would see a difference."""

    def __init__(self, model: Model) -> None:
        self.fields = Fields(model)
        super().__init__(model.variant, model.deck)

    def likeness(self, example: Example) -> Hashable:
        return super().likeness(example), self.observation(example)

    def observation(self, example: Example) -> Observation:
        return self.fields.of(question_about(example))


@lru_cache(maxsize=16)
def hands_of(rules: Rules) -> ObservedHands:
    return ObservedHands(model_of(rules))


@lru_cache(maxsize=16)
def lookups_of(rules: Rules) -> EnvLookups:
    model, hands = model_of(rules), hands_of(rules)
    model.audit()
    rounds = round_tables(model.variant, hands, model.dealers)
    return EnvLookups(
        rounds._replace(**{name: getattr(rounds, name).astype(np.uint16) for name in _INDICES}),
        kinds=np.array(model.deck.cards, np.uint16),
        pips=np.array([card.pips for card in model.variant.deck], np.uint16),
        observations=np.array(list(map(hands.observation, hands.all)), np.int32),
    )
