"""The model of the rules, with what an agent is shown of each hand."""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cutcard.blackjack.model.model import Model, model_of
from cutcard.blackjack.model.player import Example, PlayerHands
from cutcard.blackjack.model.rounds import RoundTables, round_tables
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.envs.blackjack.observations import Fields, Observation, question_about
from cutcard.kernels.arrays import Ints


class EnvLookups(NamedTuple):
    """A card is its place in the variant's deck, and the model knows only its kind."""

    rounds: RoundTables
    kinds: Ints  # [card]
    pips: Ints  # [card]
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
    return EnvLookups(
        round_tables(model.variant, hands, model.dealers),
        kinds=np.array(model.deck.cards, np.int32),
        pips=np.array([card.pips for card in model.variant.deck], np.int32),
        observations=np.array(list(map(hands.observation, hands.all)), np.int32),
    )
