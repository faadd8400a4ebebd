"""The six-card game's last holes: each option's value against the equilibrium, and its share."""

from functools import cached_property
from heapq import nlargest
from math import log

import numpy as np

from cutcard.cribbage.engine import tables
from cutcard.cribbage.engine.deals import holding_of, odds_of, split_of
from cutcard.cribbage.engine.endgame import Estimates, play_keeps
from cutcard.cribbage.engine.equilibrium.network import covers
from cutcard.cribbage.engine.pegger import Pegger
from cutcard.cribbage.engine.players import DISCARD_BLUR
from cutcard.cribbage.engine.position import GO
from cutcard.cribbage.engine.search import MERIT, WIN
from cutcard.cribbage.engine.shares import Mix, mix, mix_cards
from cutcard.cribbage.engine.shows import CHOICES
from cutcard.cribbage.evaluators.six_card.cards import SearchedCards
from cutcard.cribbage.evaluators.six_card.evaluator import evaluator_with
from cutcard.cribbage.evaluators.six_card.keeps import WeighedKeeps
from cutcard.cribbage.evaluators.six_card.objectives import needs_of
from cutcard.cribbage.game.view import View
from cutcard.kernels.arrays import Floats

# The keeps' trials in each stage, and the samples of the opponent's hand in the play.
_STAGES, _SAMPLES = (46 * 5, 46 * 10, 46 * 15), 1_500
# So many keeps are in contention, if rated within this of the best, which is 6% in winning chances.
_MOST_CONTENDERS, _CONTENTION = 4, 1.2
# How far a rating may move a keep's value in an even game, beyond its sampling error.
_KEEP_LEEWAY = 0.03
# The least by which the merit of any other falls short.
_BEHIND = 1e-6


def is_in_last_holes(view: View) -> bool:
    return bool(view.scores) and covers(needs_of(view))


class MixedKeeps(WeighedKeeps):
    """Only the keeps that the network rates near the best are played out at length.

    Keeps that differ only in suits are played out once, and the one with most points has the share.
    """

    def best(self) -> int:
        return max(shares := self.shares(), key=shares.__getitem__)

    def shares(self) -> dict[int, float]:
        if len(self._contenders) == 1:
            return {self._contenders[0]: 1.0}
        shares = zip(self._contenders, self._mix.shares.tolist(), strict=True)
        return {choice: share for choice, share in shares if share}

    @cached_property
    def _played(self) -> Estimates:
        tried, changes = self._tried, self._mix.changes
        close = tried._replace(merits=tried.merits + changes, wins=tried.wins + changes)
        others = [choice for choice in self._ratings if choice not in self._contenders]
        rows = [(self._contenders + others).index(choice) for choice in self._best_alike]
        both = zip(close, self._outsiders(others, close), strict=True)
        return Estimates(*(np.concatenate(columns)[rows] for columns in both))

    def _outsiders(self, choices: list[int], close: Estimates) -> Estimates:
        """A short look at each, beside the best. Its luck may not lift one above a keep in use."""
        best, in_use = int(self._mix.shares.argmax()), self._mix.shares > 0
        rough = self._play([self._contenders[best], *choices], _STAGES[:1])
        gaps = rough.wins[1:] - rough.wins[0]
        nets = self.point_merit * self._nets
        least = (close.merits + nets[self._contenders])[in_use].min() - _BEHIND
        gaps = np.minimum(gaps, least - close.merits[best] - nets[choices])
        merits, wins = close.merits[best] + gaps, close.wins[best] + gaps
        return Estimates(merits, wins, np.zeros(len(choices)), rough.reaches[1:])

    @cached_property
    def _tried(self) -> Estimates:
        return self._play(self._contenders, _STAGES)

    def _play(self, choices: list[int], stages: tuple[int, ...]) -> Estimates:
        role, stakes = self.objective.role, self.objective.stakes
        return play_keeps(self.six, role, stakes, tables.load(), stages, choices)

    @cached_property
    def _best_alike(self) -> list[int]:
        """By choice: the best of those with the same ranks, and a flush or none alike."""
        splits = [split_of(holding_of(self.six, 0, choice)) for choice in range(CHOICES)]
        order = np.argsort(-self._nets, kind="stable").tolist()
        return [next(one for one in order if splits[one] == split) for split in splits]

    @cached_property
    def _ratings(self) -> dict[int, float]:
        odds = tables.load().odds(self.objective.role, self.objective.stakes.needs)
        return {
            choice: DISCARD_BLUR * log(odds_of(odds, holding_of(self.six, 0, choice)))
            for choice in sorted(set(self._best_alike))
        }

    @cached_property
    def _contenders(self) -> list[int]:
        least = max(self._ratings.values()) - _CONTENTION
        top = nlargest(_MOST_CONTENDERS, self._ratings, self._ratings.__getitem__)
        return sorted(choice for choice in top if self._ratings[choice] >= least)

    @cached_property
    def _mix(self) -> Mix:
        tried, choices = self._tried, self._contenders
        ratings = np.array([self._ratings[choice] for choice in choices])
        merits = tried.merits + self.point_merit * self._nets[choices]
        return mix(ratings, DISCARD_BLUR, merits, tried.wins, _KEEP_LEEWAY + tried.errors)


class MixedCards(SearchedCards):
    """Of cards with the same rank, the first takes the share of all."""

    def best(self) -> int:
        return max(shares := self.shares(), key=shares.__getitem__)

    def shares(self) -> dict[int, float]:
        if len(set(self._ranks)) == 1:
            return {0: 1.0}
        by_rank = self._mix.shares.tolist()
        return {self._ranks.index(rank): share for rank, share in enumerate(by_rank) if share}

    def _by_rank(self) -> Floats:
        values = self._searched.copy()
        values[:GO, [MERIT, WIN]] += self._mix.changes[:, None]
        return values

    @cached_property
    def _searched(self) -> Floats:
        return self._over_starters(lambda pegger: pegger.as_modelled(_SAMPLES))

    @cached_property
    def _mix(self) -> Mix:
        return mix_cards(self._over_starters(Pegger.ratings), self._searched)


def _cards(view: View) -> SearchedCards:
    """A deal that began before the last holes is played out as it began."""
    cards = MixedCards(view)
    return cards if all(pegger.model.mixes for pegger in cards.peggers) else SearchedCards(view)


EQUILIBRIUM = evaluator_with(MixedKeeps, _cards)
