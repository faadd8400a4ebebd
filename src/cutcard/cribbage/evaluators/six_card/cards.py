"""Values the cards that a player could lay, by the engine's search."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

import numpy as np

from cutcard.core.cards import BARE_RANKS, Card
from cutcard.cribbage.answers import Rollout
from cutcard.cribbage.engine import tables
from cutcard.cribbage.engine.pegger import Pegger, Sight
from cutcard.cribbage.engine.position import needs_by_role
from cutcard.cribbage.engine.ranks import PONE
from cutcard.cribbage.engine.rollouts import model_cards, roll_out_cards
from cutcard.cribbage.engine.search import MERIT
from cutcard.cribbage.engine.trials import NET_PEGGING, PEGGED_OUT
from cutcard.cribbage.evaluators.six_card.objectives import objective_of, role_of
from cutcard.cribbage.evaluators.six_card.rollouts import summarise
from cutcard.cribbage.evaluators.values import WHOLE_DEAL, CardValuation, OptionValue, Par, Reach
from cutcard.cribbage.game.view import View
from cutcard.kernels.arrays import Floats, Ints

# A player who needs more than this hardly ever pegs out.
_WITHIN_PEGGING = 14
_TRIALS = 500


class SearchedCards(CardValuation):
    def __init__(self, view: View) -> None:
        self._view, self._objective = view, objective_of(view)
        self._ranks = [card.rank - 1 for card in view.playable]
        self.point_merit = self._objective.stakes.point_merit

    @cached_property
    def pegger(self) -> Pegger:
        view = self._view
        moves = tuple([(role_of(view, laid.seat), laid.card) for laid in view.played])
        own, turn = self._objective.role, role_of(view, view.waiting[0])
        sight = Sight(
            own, view.kept, view.hand, view.discarded, view.starter, moves, turn, view.pile
        )
        return Pegger(sight, self._objective.stakes, tables.load())

    def values(self) -> list[OptionValue]:
        values = []
        for merit, win, own, theirs in self._by_rank()[self._ranks].tolist():
            figures = self._objective.figures(merit - self.point_merit * (own - theirs), win)
            values.append(OptionValue(merit, own - theirs, *figures, pegging=(own, theirs)))
        return values

    def shares(self) -> dict[int, float]:
        by_rank = self._shares_by_rank() if len(set(self._ranks)) > 1 else {self._ranks[0]: 1.0}
        return {self._place_of(rank): share for rank, share in by_rank.items()}

    def _place_of(self, rank: int) -> int:
        """Of cards with the same rank, one takes the share of all."""
        return self._ranks.index(rank)

    def _shares_by_rank(self) -> dict[int, float]:
        merits = self._over_starters(lambda one: one.values)[self._ranks, MERIT]
        return {self._ranks[merits.argmax()]: 1.0}

    def point_merits(self, best: int) -> tuple[float, float]:
        own, theirs = self._over_starters(lambda one: np.array(one.point_merits())).tolist()
        return own, theirs

    def reach(self, place: int) -> Reach:
        needs, role = self._objective.needs, self._objective.role
        if needs is None or min(needs) > _WITHIN_PEGGING:
            return WHOLE_DEAL
        outs = self._endings[place][:, PEGGED_OUT:].mean(axis=0).tolist()
        return Reach(outs[role], outs[1 - role])

    @cached_property
    def _endings(self) -> list[Ints]:
        return model_cards(self.pegger, self._ranks, _TRIALS)

    def par(self) -> Par | None:
        return self._objective.par(self.pegger.dealt_at)

    def chance_of_holding(self, ranks: list[Card]) -> float:
        return self.pegger.chance_of_holding(ranks)

    def replies(self, card: Card) -> list[float]:
        return list(self.pegger.replies(card).tolist())

    def roll_out(self, order: list[int], trials: int) -> dict[int, Rollout]:
        """Cards of one rank share a rollout."""
        objective, lead = self._objective, self.pegger.evidence.lead
        ranks = list(dict.fromkeys(self._ranks[place] for place in order))
        pone, dealer = np.subtract(needs_by_role(lead), objective.stakes.needs)

        def net_points(endings: Ints) -> Floats:
            from_here: Floats = (endings[..., NET_PEGGING] - (pone - dealer)).astype(float)
            return from_here if objective.role == PONE else -from_here

        rolled = summarise(roll_out_cards(self.pegger, ranks, trials), objective, net_points)
        return {place: rolled[ranks.index(rank)] for place, rank in enumerate(self._ranks)}

    def _by_rank(self) -> Floats:
        return self._over_starters(Pegger.expected)

    @property
    def peggers(self) -> list[Pegger]:
        return [pegger for pegger, _ in self._by_starter]

    def _over_starters(self, figures: Callable[[Pegger], Floats]) -> Floats:
        if len(self._by_starter) == 1:
            return figures(self.pegger)
        peggers, copies = zip(*self._by_starter, strict=True)
        mean: Floats = np.average([figures(pegger) for pegger in peggers], 0, copies)
        return mean

    @cached_property
    def _by_starter(self) -> list[tuple[Pegger, int]]:
        """With scores and no starter, one for each that may have been cut, with its copies."""
        if self._view.starter or not self._view.scores:
            return [(self.pegger, 1)]
        sight, stakes = self.pegger.sight, self._objective.stakes
        return [
            (Pegger(replace(sight, starter=cut), stakes, tables.load()), copies)
            for cut in BARE_RANKS
            if (copies := 4 - sum(map(cut.matches, sight.seen)))
        ]
