"""Room for the kernels to work in. Each thread keeps its own, since fresh pages are slow to touch.

Nothing in it outlasts one call of a kernel.
"""

import threading
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cutcard.blackjack.model.compositions import HAND_COUNT, RANKS, Numbers
from cutcard.blackjack.rules.house_rules import MAX_SPLIT_HANDS
from cutcard.blackjack.solver.vectors import vectors
from cutcard.kernels.arrays import Floats

# More pips, and so more cards, than a hand and the dealer's draws can hold together.
SPAN = 44
_THREAD = threading.local()


class Scratch(NamedTuple):
    # The hands that wait to face the dealer, by pay row, and how many those are.
    queues: Numbers
    queued: Numbers
    # These four are tables of vectors, with a lane for each hand or shoe that faces the dealer.
    left: Floats  # By rank, the cards that the hand leaves in the shoe. A last row is all ones.
    ways: Floats  # Of the dealer's stages. The first row is all ones.
    scales: Floats  # By the mix of the dealer's draws, the scale of those and the hand together.
    total: Floats
    packed: NDArray[np.uint64]  # One vector more: each hand's counts, in a word.
    # How each hand is reached (all 0 between passes), and a list of those that are.
    how: Numbers
    reached: Numbers
    stakes: Numbers  # By hand, as bits, the kinds of stake on which it may have to stand.
    # A split's two-card hands, its scale, and a factor of that.
    starts: Numbers
    split_scale: Floats
    misses: Floats


def scratch(pay_rows: int) -> Scratch:
    """This thread's room, enlarged if it is too small for that many pay rows."""
    if not hasattr(_THREAD, "scratch") or len(_THREAD.scratch.queued) < pay_rows:
        left, ways = vectors(RANKS + 1), vectors(HAND_COUNT)
        left[-1] = ways[0] = 1
        _THREAD.scratch = Scratch(
            queues=np.zeros((pay_rows, HAND_COUNT), np.uint16),
            queued=np.zeros(pay_rows, np.uint16),
            left=left,
            ways=ways,
            scales=vectors(SPAN * SPAN),
            total=vectors(1),
            packed=vectors(1).view(np.uint64),
            how=np.zeros(HAND_COUNT, np.uint16),
            reached=np.zeros(HAND_COUNT, np.uint16),
            stakes=np.zeros(HAND_COUNT, np.uint16),
            starts=np.zeros(RANKS, np.uint16),
            split_scale=np.zeros(SPAN * SPAN),
            misses=np.ones((MAX_SPLIT_HANDS, SPAN)),
        )
    room: Scratch = _THREAD.scratch
    return room
