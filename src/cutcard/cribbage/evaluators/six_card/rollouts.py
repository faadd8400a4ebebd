"""What rollouts say of the top options: a figure for each, with its interval."""

from collections.abc import Callable, Iterable

import numpy as np

from cutcard.cribbage.answers import Measure, Rollout
from cutcard.cribbage.engine import tables
from cutcard.cribbage.engine.ranks import DEALER, PONE
from cutcard.cribbage.engine.rollouts import TrialBatch
from cutcard.cribbage.evaluators.six_card.objectives import Objective
from cutcard.kernels.arrays import Floats, Ints

# Turns endings by [option, trial, column] into figures by [option, trial].
Scorer = Callable[[Ints], Floats]
_STANDARD_ERRORS = 1.96


def summarise(
    batches: Iterable[TrialBatch], objective: Objective, net_points: Scorer
) -> list[Rollout]:
    """One for each option of the batches. Without scores, `net_points` gives the figure."""
    measure, score = _scorer(objective, net_points)
    changes, modelled = _Moments(), _Moments()
    for batch in batches:
        changes.add(score(batch.searched) - score(batch.modelled))
        modelled.add(score(batch.more_modelled))
    means = changes.means + modelled.means
    # The search may change only a rare deal, so one typical swing is added to those that it made.
    variances = (changes.variances + 4 * modelled.variances / changes.count) / changes.count
    margins = _STANDARD_ERRORS * np.sqrt(variances + modelled.variances / modelled.count)
    least, most = (0, 1) if measure == "win" else (-np.inf, np.inf)
    figures = np.stack([means[0], means[0] - margins[0], means[0] + margins[0]]).clip(least, most)
    gaps = np.stack([means[1], means[1] - margins[1], means[1] + margins[1]])
    return [
        Rollout(changes.count, measure, mean, (low, high), gap, (gap_low, gap_high))
        for mean, low, high, gap, gap_low, gap_high in np.vstack([figures, gaps]).T.tolist()
    ]


def _scorer(objective: Objective, net_points: Scorer) -> tuple[Measure, Scorer]:
    if objective.needs is None:
        return "value", net_points
    worth = tables.load().worth(objective.shown_prizes()) * (
        1.0 if objective.role == PONE else -1.0
    )
    figures = ((1 + worth) / 2 if objective.game_points is None else worth).astype(float)
    measure: Measure = "win" if objective.game_points is None else "game_points"
    return measure, lambda endings: figures[endings[..., PONE], endings[..., DEALER]]


class _Moments:
    """Running means and variances, by [the figure or its gap to the first option's, option]."""

    def __init__(self) -> None:
        self.count, self._sums, self._squares = 0, np.zeros(1), np.zeros(1)

    def add(self, figures: Floats) -> None:
        both = np.stack([figures, figures - figures[0]])
        self.count += figures.shape[1]
        self._sums = self._sums + both.sum(axis=2)
        self._squares = self._squares + np.square(both).sum(axis=2)

    @property
    def means(self) -> Floats:
        return self._sums / self.count

    @property
    def variances(self) -> Floats:
        variances: Floats = np.maximum(0, self._squares / self.count - np.square(self.means))
        return variances
