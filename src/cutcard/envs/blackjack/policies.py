"""Policies on the default observation: asking one about every state, and basic strategy as one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cutcard.blackjack.charts.chart import ChartQuestion, column_label
from cutcard.blackjack.model.model import model_of
from cutcard.blackjack.model.moves import MOVE_NUMBERS, STAND
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.reading import RulesLike, describe, read_rules
from cutcard.blackjack.solver.basic import basic_chart
from cutcard.core.errors import InvalidError
from cutcard.core.text import quoted
from cutcard.envs.blackjack.lookups import hands_of, lookups_of
from cutcard.envs.blackjack.observations import (
    ACTIONS,
    MOVES,
    UPCARD,
    Observation,
    mask_of,
    question_about,
)
from cutcard.envs.checks import check_action

Policy = Callable[[Observation, NDArray[np.int8]], Any]


@dataclass(frozen=True)
class ChartPolicy:
    rules: Rules

    @cached_property
    def actions(self) -> dict[Observation, int]:
        return _chart_actions(self.rules)

    def __call__(self, observation: Observation, mask: NDArray[np.int8]) -> int:
        """It passes over the counts that `observe` may add, and never guesses at a hand."""
        seen = tuple(observation[:-1] if np.ndim(observation[-1]) else observation)
        if seen[MOVES] and seen not in self.actions:
            raise self.refusal(f"the observation {tuple(map(int, seen))}")
        return self.actions.get(seen, STAND)

    def refusal(self, met: str) -> InvalidError:
        return InvalidError(
            f"this policy was made for other rules ({describe(self.rules)}), and not for {met}: "
            "give chart_policy the same rules"
        )


def chart_policy(rules: RulesLike = None) -> Policy:
    """Basic strategy for these rules. It refuses to be played or valued as that of another game."""
    return ChartPolicy(read_rules(rules))


def rules_for(policy: Policy, given: RulesLike) -> Rules:
    """The rules to value a policy under. A chart's own are the default."""
    if not isinstance(policy, ChartPolicy):
        return read_rules(given)
    rules = policy.rules if given is None else read_rules(given)
    if policy.actions != _chart_actions(rules):
        raise policy.refusal(describe(rules))
    return rules


def actions_of(policy: Policy, rules: Rules) -> dict[Observation, int]:
    """What the policy does in each state with a choice. An illegal action stands, as in play."""
    if not callable(policy):
        raise InvalidError(
            f"a policy must be a function of an observation and a mask, not {quoted(policy)}"
        )
    actions = {}
    for observation in decisions(rules):
        mask = mask_of(observation)
        chosen = policy(observation, np.array(mask, np.int8))
        try:
            action = check_action(chosen, len(ACTIONS))
        except InvalidError as error:
            raise InvalidError(f"for the observation {observation}, {error}") from None
        actions[observation] = action if mask[action] else STAND
    return actions


@lru_cache(maxsize=16)
def decisions(rules: Rules) -> dict[Observation, ChartQuestion]:
    """Every observation that offers a choice, with the question that it puts to a chart."""
    hands, is_early = hands_of(rules), lookups_of(rules).rounds.early_surrender
    dealt = {hand: hands.all[hand] for hand in np.unique(hands.openings).tolist()}
    questions = [*map(question_about, hands.all)]
    found = {}
    for upcard in range(1, len(model_of(rules).dealers.by_column) + 1):
        early = [
            example._replace(legal=(*example.legal, "surrender"))
            for hand, example in dealt.items()
            if is_early[hand, upcard - 1]
        ]
        for asked in (*questions, *map(question_about, early)):
            if len(asked.legal) > 1:
                found[against(hands.fields.of(asked), upcard)] = asked
    return found


def against(observation: Observation, upcard: int) -> Observation:
    return (*observation[:UPCARD], upcard, *observation[UPCARD + 1 :])


@lru_cache(maxsize=16)
def _chart_actions(rules: Rules) -> dict[Observation, int]:
    chart = basic_chart(rules)
    columns = [partial(chart.cell, upcard=column_label(up)) for up in model_of(rules).dealers.shown]
    return {
        observation: MOVE_NUMBERS[asked.answer(columns[observation[UPCARD] - 1])]
        for observation, asked in decisions(rules).items()
    }
