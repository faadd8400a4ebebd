"""Blackjack's practice questions.

A drill is given the player's house rules. Those for counters also read the key `system` among
them, which holds the keywords of `make_system`.
"""

from collections.abc import Mapping

from cutcard.blackjack.drills import counting, strategy
from cutcard.spec.drills import Drill

DRILLS: Mapping[str, Drill] = {
    "strategy": strategy.basic_strategy,
    "count": counting.running_count,
    "true-count": counting.true_count,
    "indices": counting.index_play,
}
