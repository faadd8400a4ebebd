"""The board in zones. The models play alike from all the scores in one zone.

A score is kept as the points still needed, so that one table serves games of any length.
"""

import numpy as np

from cutcard.cribbage.engine.ranks import widen
from cutcard.kernels.jit import fast_step

MOST_NEEDED = 121

# The most that a player needs in each zone. Each of the last twelve holes is a zone by itself.
ZONE_ENDS = np.array(
    [*range(1, 13), *range(14, 21, 2), *range(23, 48, 3), 52, 57, 62, 68, 75, 85, 100, MOST_NEEDED]
)
ZONES = len(ZONE_ENDS)
ZONE_OF = ZONE_ENDS.searchsorted(np.arange(MOST_NEEDED + 1))
ZONE_MIDDLES = (np.append(0, ZONE_ENDS[:-1]) + ZONE_ENDS + 1) // 2

# A situation is a role, that player's zone and the opponent's.
SITUATIONS = 2 * ZONES * ZONES


@fast_step
def _zone(needs: int) -> int:
    return widen(ZONE_OF[np.uint64(max(0, min(needs, MOST_NEEDED)))])


@fast_step
def situation(role: int, needs: int, other_needs: int) -> int:
    return (role * ZONES + _zone(needs)) * ZONES + _zone(other_needs)
