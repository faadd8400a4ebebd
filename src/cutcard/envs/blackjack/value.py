"""The exact value of a policy. The solver values it as it would a chart, with two corrections.

A chart plays a pair alike whether or not it may resplit, and lets suits decide only whether to hit.
A policy need do neither, and the hands of a split are where that needs more than the solver gives.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from cutcard.blackjack.charts.chart import ChartQuestion, row_name
from cutcard.blackjack.model.compositions import PAIR_OPENINGS, RANKS, card_of
from cutcard.blackjack.model.moves import DOUBLE, MOVE_NUMBERS, SPLIT, STAND
from cutcard.blackjack.model.payoffs import REAL
from cutcard.blackjack.rules.reading import RulesLike
from cutcard.blackjack.solver.analysis import AfterSplit, Analysis, each_upcard, exposed_natural
from cutcard.blackjack.solver.basic import LEAST_COST, each_column
from cutcard.blackjack.solver.resplits import FIRST, LATER, SECOND
from cutcard.blackjack.solver.shoes import full_shoe
from cutcard.blackjack.solver.strategy import questions_for, round_value, strategy_of, values_under
from cutcard.envs.blackjack.lookups import hands_of
from cutcard.envs.blackjack.observations import UPCARD, Observation
from cutcard.envs.blackjack.policies import (
    Policy,
    actions_of,
    against,
    chart_policy,
    decisions,
    rules_for,
)
from cutcard.kernels.arrays import Floats, Ints


class Loss(NamedTuple):
    """A state in which a policy does worse than basic strategy."""

    observation: Observation
    hand: str
    dealer: str
    played: str
    best: str
    cost: float  # Per round, in first bets.

    def __str__(self) -> str:
        mistake = f"{self.hand} against {self.dealer} {self.observation}: {self.played}"
        return f"{mistake} for {self.best} costs {self.cost:.4%} of a bet"


def policy_value(policy: Policy, rules: RulesLike = None) -> float:
    """The mean reward of an episode under `policy(observation, mask) -> action`, exactly."""
    rules = rules_for(policy, rules)
    actions = actions_of(policy, rules)
    return exposed_natural(rules, full_shoe(rules)) + sum(
        chance * Column(analysis).value(actions)
        for chance, analysis in each_upcard(rules, full_shoe(rules))
    )


def policy_losses(policy: Policy, rules: RulesLike = None) -> list[Loss]:
    """The states where copying the policy would cost a player of basic strategy, worst first."""
    rules = rules_for(policy, rules)
    actions, best = actions_of(policy, rules), actions_of(chart_policy(rules), rules)
    losses = []
    for dealer, deals in each_column(rules, full_shoe(rules)):
        columns = [(chance, Column(analysis)) for chance, analysis in deals]
        value, shown = _value(columns, best), deals[0][1].upcards.column + 1
        for seen, asked in decisions(rules).items():
            if seen[UPCARD] == shown and actions[seen] != best[seen]:
                cost = value - _value(columns, best | {seen: actions[seen]})
                played, right = (_move(asked, chosen[seen]) for chosen in (actions, best))
                losses.append(Loss(seen, row_name(*asked.rows[0]), dealer, played, right, cost))
    return sorted((loss for loss in losses if loss.cost > LEAST_COST), key=lambda loss: -loss.cost)


def _value(columns: list[tuple[float, "Column"]], actions: Mapping[Observation, int]) -> float:
    return sum(chance * column.value(actions) for chance, column in columns)


def _move(asked: ChartQuestion, action: int) -> str:
    return next(move for move in asked.legal if MOVE_NUMBERS[move] == action)


class Column:
    """Values rounds against one upcard."""

    def __init__(self, analysis: Analysis) -> None:
        self._analysis, self._questions = analysis, questions_for(analysis)
        rules, upcard = analysis.rules, analysis.upcards.column + 1
        fields = hands_of(rules).fields
        self._observations = [against(fields.of(asked), upcard) for asked in self._questions.all]
        pairs = [(card_of(rank),) * 2 for rank in range(RANKS)]
        self._may_resplit = np.array(["split" in rules.moves(pair, 2) for pair in pairs])

    def value(self, actions: Mapping[Observation, int]) -> float:
        analysis, questions = self._analysis, self._questions
        # The solver also asks about hands that have no choice, or that cannot come up.
        moves = np.array([actions.get(seen, STAND) for seen in self._observations], np.int32)
        strategy = strategy_of(moves, analysis)
        resplits = np.where(self._may_resplit, moves[questions.resplit], SPLIT)
        after_split, by_suit = self._with_resplits(
            strategy.after_split, resplits, moves[questions.suited_after_split]
        )
        values = values_under(strategy._replace(after_split=after_split), analysis)
        values[PAIR_OPENINGS, :, SPLIT] += self._declining_gains(after_split, resplits)[:, None]
        values[PAIR_OPENINGS, :, SPLIT] -= self._not_hitting_losses(after_split, by_suit)
        return round_value(strategy, values, analysis)

    def _with_resplits(
        self, after_split: AfterSplit, resplits: Ints, by_suit: Ints
    ) -> tuple[AfterSplit, Ints]:
        """Say who resplits, and have every suited hand hit. Also returns the true moves by suit.

        `resplits` is the move on a pair that may be resplit: [first hand or the others, rank].
        """
        draws = self._analysis.draws
        resplitters = tuple(
            (*([FIRST] if first else []), *([SECOND, LATER] if others else []))
            for first, others in (resplits == SPLIT).T.tolist()
        )
        # Where no hand resplits, the limit is never reached, and its moves are never made.
        never = (resplits != SPLIT).all(axis=0)
        is_declined = (never[draws.first] & (draws.first == draws.second))[:, None]
        return (
            after_split._replace(
                first_moves=self._declining(after_split, np.where(never, resplits, SPLIT)),
                suited_hits=np.ones_like(after_split.suited_hits),
                resplitters=resplitters,
            ),
            np.where(is_declined, resplits[0, draws.first, None], by_suit),
        )

    def _declining(self, after_split: AfterSplit, resplits: Ints) -> Ints:
        """The first moves, with each pair making its move in `resplits`, if that is no split."""
        first_moves, styles = (
            after_split.first_moves.copy(),
            self._analysis.legal.split_styles[REAL],
        )
        for half, rank in np.argwhere(resplits != SPLIT):
            first_moves[styles[rank, half], rank, rank] = resplits[half, rank]
        return first_moves

    def _declining_gains(self, after_split: AfterSplit, resplits: Ints) -> Floats:
        """By rank, what it adds that a hand which declines to resplit makes a move of its own."""
        declining = after_split._replace(first_moves=self._declining(after_split, resplits))
        if (declining.first_moves == after_split.first_moves).all():
            return np.zeros(RANKS)
        own, usual = (
            self._analysis.splits(plays, only_declined=True) for plays in (declining, after_split)
        )
        return own - usual

    def _not_hitting_losses(self, after_split: AfterSplit, by_suit: Ints) -> Floats:
        """[rank, suiting]: what suited hands give up by standing or doubling, and not hitting."""
        analysis = self._analysis
        losses = np.zeros((RANKS, len(analysis.suits.suits)))
        for move in (STAND, DOUBLE):
            if (by_suit == move).any():
                instead = after_split._replace(
                    first_moves=np.full_like(after_split.first_moves, move),
                    suited_hits=np.broadcast_to(by_suit == move, after_split.suited_hits.shape),
                )
                losses += analysis.suited_split_gains(instead)
        return losses
