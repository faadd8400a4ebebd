"""The network that rates a split of six cards. It adds up a keep's play, its show and the throw."""

from cutcard.cribbage.engine.discard_model import Split, twos_of
from cutcard.cribbage.engine.equilibrium.network import (
    LAST_HOLES,
    SCORES,
    Term,
    hole,
    rating_of,
    score_of,
    starts,
)
from cutcard.cribbage.engine.ranks import KEEPS, PAIRS
from cutcard.cribbage.engine.vectors import Rows
from cutcard.kernels.arrays import Singles
from cutcard.kernels.jit import fast_step

# A term's gates go by the role, by what each player needs, and by the whole score.
_, _BY_NEEDS, _BY_THEIR_NEEDS, _BY_SCORE, _GATES = starts(2, 2 * LAST_HOLES, 2 * LAST_HOLES, SCORES)
# Where each kind of row starts. In a row of SHOW_CHANCES, a lane is the chance of so many points.
PLAY_GATES, SHOW_GATES, THROW_GATES, SHOW_CHANCES, THROWS, FEATURES = starts(
    _GATES, _GATES, _GATES, 2 * KEEPS, 2 * PAIRS
)
_, _NEEDS, _THEIR_NEEDS, _KEEP, _FLUSH, _TWO_KEPT, ROWS = starts(
    FEATURES, 2 * LAST_HOLES, 2 * LAST_HOLES, 2 * KEEPS, 2 * 2, 2 * PAIRS
)


@fast_step
def _gates(first: int, role: int, needs: tuple[int, int]) -> Rows:
    own, theirs = needs[role], needs[1 - role]
    return (
        first + role,
        first + _BY_NEEDS + role * LAST_HOLES + hole(own),
        first + _BY_THEIR_NEEDS + role * LAST_HOLES + hole(theirs),
        first + _BY_SCORE + score_of(role, own, theirs),
    )


@fast_step
def split_terms(role: int, needs: tuple[int, int], split: Split) -> tuple[Term, Term, Term]:
    """`needs` are pone's and the dealer's."""
    features = twos_of(_TWO_KEPT + role * PAIRS, split.keep) + (  # noqa: RUF005
        _NEEDS + role * LAST_HOLES + hole(needs[role]),
        _THEIR_NEEDS + role * LAST_HOLES + hole(needs[1 - role]),
        _KEEP + role * KEEPS + split.keep,
        _FLUSH + role * 2 + split.is_flush,
    )
    return (
        Term(features, _gates(PLAY_GATES, role, needs)),
        Term(
            (SHOW_CHANCES + split.is_flush * KEEPS + split.keep,), _gates(SHOW_GATES, role, needs)
        ),
        Term((THROWS + role * PAIRS + split.throw,), _gates(THROW_GATES, role, needs)),
    )


@fast_step
def rate_split(network: Singles, role: int, needs: tuple[int, int], split: Split) -> float:
    play, show, throw = split_terms(role, needs, split)
    return rating_of(network, play) + rating_of(network, show) + rating_of(network, throw)
