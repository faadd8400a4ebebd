"""The six-card game's last holes: each option's value against the equilibrium, and its share."""

from collections import Counter
from functools import cached_property
from heapq import nlargest
from math import log

import numpy as np

from cutcard.cribbage.engine import tables
from cutcard.cribbage.engine.deals import holding_of, odds_of, split_of
from cutcard.cribbage.engine.endgame import Estimates, play_keeps
from cutcard.cribbage.engine.equilibrium.network import covers, is_firm
from cutcard.cribbage.engine.pegger import Pegger
from cutcard.cribbage.engine.players import DISCARD_BLUR
from cutcard.cribbage.engine.position import GO
from cutcard.cribbage.engine.ranks import card_number
from cutcard.cribbage.engine.search import MERIT, WIN
from cutcard.cribbage.engine.shares import (
    BEHIND,
    RARE_WHEN_FIRM,
    Mix,
    follow,
    mix,
    mix_cards,
    shares_by,
)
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
_CONTENTION = 4, 1.2
# When the network is firm, they are all those that it would take.
_FIRM_CONTENTION = CHOICES, -DISCARD_BLUR * log(RARE_WHEN_FIRM)
# How far a rating may move a keep's value in an even game, beyond half its sampling error.
_KEEP_LEEWAY = 0.005


def is_in_last_holes(view: View) -> bool:
    return bool(view.scores) and covers(needs_of(view))


class MixedKeeps(WeighedKeeps):
    """Only the keeps that the network rates near the best are played out at length.

    Keeps that differ only in suits are played out once, and the one with most points has the share.
    """

    def shares(self) -> dict[int, float]:
        if len(self._contenders) == 1:
            return {self._contenders[0]: 1.0}
        if self._is_firm:  # Then nothing need be played out.
            shares = shares_by(self._close_ratings, DISCARD_BLUR, RARE_WHEN_FIRM)
        else:
            shares = self._mix.shares
        by_choice = zip(self._contenders, shares.tolist(), strict=True)
        return {choice: share for choice, share in by_choice if share}

    @property
    def _is_firm(self) -> bool:
        return is_firm(self.objective.stakes.needs)

    @cached_property
    def _played(self) -> Estimates:
        for_points = self.point_merit * self._nets[self._contenders]
        close = self._tried._replace(merits=self._mix.merits - for_points, wins=self._mix.wins)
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
        least = (close.merits + nets[self._contenders])[in_use].min() - BEHIND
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
        """The best of some that are alike has the odds of them all."""
        odds = tables.load().odds(self.objective.role, self.objective.stakes.needs)
        return {
            choice: DISCARD_BLUR * log(alike * odds_of(odds, holding_of(self.six, 0, choice)))
            for choice, alike in Counter(self._best_alike).items()
        }

    @cached_property
    def _contenders(self) -> list[int]:
        most, reach = _FIRM_CONTENTION if self._is_firm else _CONTENTION
        least = max(self._ratings.values()) - reach
        top = nlargest(most, self._ratings, self._ratings.__getitem__)
        return sorted(choice for choice in top if self._ratings[choice] >= least)

    @property
    def _close_ratings(self) -> Floats:
        return np.array([self._ratings[choice] for choice in self._contenders])

    @cached_property
    def _mix(self) -> Mix:
        tried, ratings = self._tried, self._close_ratings
        merits = tried.merits + self.point_merit * self._nets[self._contenders]
        if self._is_firm:
            return follow(ratings, DISCARD_BLUR, merits, tried.wins)
        return mix(ratings, DISCARD_BLUR, merits, tried.wins, _KEEP_LEEWAY + tried.errors / 2)


class MixedCards(SearchedCards):
    def _shares_by_rank(self) -> dict[int, float]:
        return {rank: share for rank, share in enumerate(self._mix.shares.tolist()) if share}

    def _place_of(self, rank: int) -> int:
        """The hidden throw picks the suit. Were it always the lowest, a spade would deny a pair."""
        places = [place for place, held in enumerate(self._ranks) if held == rank]
        return places[sum(map(card_number, self._view.discarded)) % len(places)]

    def _by_rank(self) -> Floats:
        values = self._searched.copy()
        values[:GO, MERIT], values[:GO, WIN] = self._mix.merits, self._mix.wins
        return values

    @cached_property
    def _searched(self) -> Floats:
        return self._over_starters(lambda pegger: pegger.as_modelled(_SAMPLES))

    @cached_property
    def _mix(self) -> Mix:
        firm = all(pegger.model.firm for pegger in self.peggers)
        return mix_cards(self._over_starters(Pegger.ratings), self._searched, firm)


def _cards(view: View) -> SearchedCards:
    """A deal that began before the last holes is played out as it began."""
    cards = MixedCards(view)
    return cards if all(pegger.model.mixes for pegger in cards.peggers) else SearchedCards(view)


EQUILIBRIUM = evaluator_with(MixedKeeps, _cards)
