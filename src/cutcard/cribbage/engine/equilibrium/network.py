"""What the two networks share. A network is a table, and a rating is worked out from some rows.

The rows of an option's features are summed, and lanes below zero are cut off. What is left is
weighted by the sum of the gates, which say what each lane is worth at this score.
"""

from itertools import accumulate
from typing import NamedTuple

from cutcard.cribbage.engine.vectors import Rows
from cutcard.kernels.arrays import Singles
from cutcard.kernels.jit import fast_step
from cutcard.kernels.vectors import loader, total, where_positive

# The equilibrium covers the deals that start with neither player needing more than this.
LAST_HOLES = 20
# Within this many it is firm: the networks' odds are the shares, and the search only values them.
# Only then do the chances come true hand by hand. Further back, that would lose too many games.
FIRM_HOLES = 5
SCORES = 2 * LAST_HOLES * LAST_HOLES
# A rating of one, on the scale of -1 to 1. That is 5% in the chance of winning.
UNIT = 0.1
LANES = 64

load = loader(LANES)


class Term(NamedTuple):
    features: Rows
    gates: Rows


def covers(needs: tuple[int, int]) -> bool:
    return max(needs) <= LAST_HOLES


def is_firm(needs: tuple[int, int]) -> bool:
    return max(needs) <= FIRM_HOLES


def starts(*sizes: int) -> list[int]:
    """Where each of these kinds of row starts, and then the number of rows."""
    return list(accumulate(sizes, initial=0))


@fast_step
def hole(needs: int) -> int:
    """Counted back from the last, which is 0."""
    return max(1, min(needs, LAST_HOLES)) - 1


@fast_step
def score_of(role: int, needs: int, other_needs: int) -> int:
    return (role * LAST_HOLES + hole(needs)) * LAST_HOLES + hole(other_needs)


@fast_step
def rating_of(network: Singles, term: Term) -> float:
    features = load(network, term.features)
    return total(where_positive(features, features) * load(network, term.gates))
