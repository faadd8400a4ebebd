"""Values the 15 keeps of six cards."""

from functools import cached_property

import numpy as np

from cutcard.cribbage.answers import Rollout
from cutcard.cribbage.engine import tables
from cutcard.cribbage.engine.board import HAND_SHOWS, POINT_MERIT, before_crib
from cutcard.cribbage.engine.endgame import DEALERS_PEGGING, Estimates, is_endgame, play_keeps
from cutcard.cribbage.engine.keeps import worth_of_keeps
from cutcard.cribbage.engine.position import before_lead
from cutcard.cribbage.engine.ranks import NUMBERED, PONE, card_numbers
from cutcard.cribbage.engine.rollouts import roll_out_discards
from cutcard.cribbage.engine.search import Outlook, point_merits
from cutcard.cribbage.engine.shows import CHOICES, split_six
from cutcard.cribbage.engine.trials import CRIB, HANDS, NET_PEGGING
from cutcard.cribbage.evaluators.six_card.objectives import objective_of
from cutcard.cribbage.evaluators.six_card.rollouts import summarise
from cutcard.cribbage.evaluators.values import WHOLE_DEAL, KeepValuation, OptionValue, Par, Reach
from cutcard.cribbage.game.view import View
from cutcard.cribbage.rules.show import BEST_HAND
from cutcard.kernels.arrays import Floats, Ints, Singles

_MOST_ROLLED_OUT = 5
_AT_RANDOM = np.ones((13, 13))
_NONE = np.zeros(CHOICES)


class WeighedKeeps(KeepValuation):
    def __init__(self, view: View, expert: bool) -> None:
        self.objective, self.six = objective_of(view), card_numbers(view.hand)
        self.splits = splits = split_six(self.six, self._throws() if expert else _AT_RANDOM)
        self.starters = tuple([NUMBERED[card] for card in splits.starters.tolist()])
        self.sure_points, self.hand_points = splits.alone.tolist(), splits.points
        self.hand_means, self.crib_means = splits.hand_means, splits.crib_means
        self.pegging = (
            tables.load().net_pegging[self.objective.role, splits.keeps] if expert else None
        )
        self.point_merit, self._view = POINT_MERIT if view.scores else 1, view

    def values(self) -> list[OptionValue]:
        played = self._played
        wins = played.wins if played else self._worth(self.objective.stakes.wins)
        values = []
        for choice, (merit, net) in enumerate(
            zip(self._merits.tolist(), self._nets.tolist(), strict=True)
        ):
            figures = self.objective.figures(float(self._on_board[choice]), wins[choice])
            error = float(played.errors[choice]) if played else 0
            values.append(OptionValue(merit, net, *figures, error))
        return values

    def reach(self, place: int) -> Reach:
        role, needs = self.objective.role, self.objective.needs
        if self._played:
            pone_out, dealer_out, dealers_hand, crib = self._played.reaches[place].tolist()
            if role == PONE:
                return Reach(pone_out, dealer_out, 1 - pone_out - dealer_out, crib)
            return Reach(dealer_out, pone_out, dealers_hand, crib)
        if needs is None or needs[role] > BEST_HAND + DEALERS_PEGGING:
            return WHOLE_DEAL
        # Before the endgame, only a great hand of one's own is likely to come before the crib.
        is_short = self.hand_points[place] + DEALERS_PEGGING < needs[role]
        return WHOLE_DEAL._replace(crib=float(is_short.mean()))

    def shares(self) -> dict[int, float]:
        return {int(self._merits.argmax()): 1.0}

    def par(self) -> Par | None:
        return self.objective.par(self.objective.needs)

    @cached_property
    def _nets(self) -> Floats:
        return self.totals(self._view)

    @cached_property
    def _merits(self) -> Floats:
        return self._on_board + self.point_merit * self._nets

    def _throws(self) -> Floats:
        other, needs = 1 - self.objective.role, self.objective.needs
        throws: Floats = tables.load().throws[other]
        return throws if needs is None else tables.load().tendencies(other, needs).throws

    @cached_property
    def _played(self) -> Estimates | None:
        if self.objective.needs is None or not is_endgame(self.objective.needs):
            return None
        return play_keeps(self.six, self.objective.role, self.objective.stakes, tables.load())

    @cached_property
    def _on_board(self) -> Floats:
        return self._played.merits if self._played else self._worth(self.objective.stakes.merits)

    def _worth(self, worth: Singles) -> Floats:
        if self.objective.needs is None:
            return _NONE
        return worth_of_keeps(
            self.splits, self.objective.role, self.objective.needs, worth, tables.load()
        )

    def point_merits(self, best: int) -> tuple[float, float]:
        role, needs, stakes = self.objective.role, self.objective.needs, self.objective.stakes
        if needs is None:
            return 0.0, 0.0
        merits = before_crib(stakes.merits, self.splits.cribs[best].mean(axis=0), needs[PONE])
        points = self.splits.points[best]
        own = np.bincount(points, minlength=HAND_SHOWS) / len(points)
        theirs = tables.load().hands[1 - role].mean(axis=0, dtype=float)
        lead = before_lead(*needs, 0)
        return point_merits(Outlook(role, 0, lead, merits, merits, 0.0, False), own, theirs)

    def roll_out(self, order: list[int], trials: int) -> dict[int, Rollout]:
        """The top keeps. Those that differ only in suits that cannot score share one rollout."""
        role, sign = self.objective.role, 1 if self.objective.role == PONE else -1
        kinds = [(self.splits.keeps[choice], round(self._nets[choice], 9)) for choice in order]
        top = list(dict.fromkeys(kinds))[:_MOST_ROLLED_OUT]
        choices = [order[kinds.index(kind)] for kind in top]

        def net_points(endings: Ints) -> Floats:
            pones = endings[..., NET_PEGGING] - endings[..., CRIB]
            return (endings[..., HANDS + role] + sign * pones).astype(float)

        batches = roll_out_discards(
            self.six, role, choices, self.objective.stakes, tables.load(), trials
        )
        by_kind = dict(zip(top, summarise(batches, self.objective, net_points), strict=True))
        return {
            choice: by_kind[kind] for choice, kind in zip(order, kinds, strict=True) if kind in top
        }
