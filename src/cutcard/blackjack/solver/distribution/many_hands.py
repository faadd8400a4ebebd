"""The results of three hands or more, as if only the dealer's outcome tied them together.

Each hand keeps its own exact chances, and so the mean is exact.
"""

from collections.abc import Sequence

import numpy as np

from cutcard.blackjack.solver.distribution.endings import OUTCOMES, Endings
from cutcard.kernels.arrays import Floats, Ints

# A smaller chance than this may be only what is left of terms that cancel.
ROUNDING = 1e-15


def independent_results(hands: Sequence[Floats], endings: Endings) -> tuple[Ints, Floats]:
    """The seat's results in chips, and their chances. A hand's are by [ending, outcome]."""
    by_hand = np.array(hands)
    reached = np.flatnonzero(by_hand.any(axis=(0, 2)))
    further, leading = endings.further[reached], endings.leading[reached]
    outcomes = by_hand[0].sum(axis=0)
    outcomes *= outcomes > ROUNDING
    given = by_hand[:, reached] / np.where(outcomes, outcomes, np.inf)
    # Results are counted in the largest unit that they share, round a circle that holds them all.
    unit = np.gcd.reduce([further, leading], axis=None, initial=0) or 1
    lowest = (len(hands) * further.min(initial=0) + leading.min(initial=0)) // unit
    highest = (len(hands) * further.max(initial=0) + leading.max(initial=0)) // unit
    size = highest - lowest + 1
    turns = np.exp(-2j * np.pi * np.arange(size) / size)
    waves = np.arange(size // 2 + 1)

    def shifts(chips: Ints) -> Floats:
        return np.asarray(turns[chips[..., None] // unit * waves % size])

    # To multiply the hands' transforms is to add their results. This is for each ending in turn,
    # with no hand above it, so that a difference has that ending in the lead.
    up_to = np.cumsum(given[..., None] * shifts(further), axis=1).prod(axis=0)
    led = np.diff(up_to, axis=0, prepend=np.zeros((1, OUTCOMES, len(waves))))
    transform = (led * shifts(leading - lowest * unit) * outcomes[:, None]).sum(axis=(0, 1))
    return unit * np.arange(lowest, highest + 1), np.fft.irfft(transform, size)
