"""What splitting is worth, with every resplit, for the cost of playing one hand twice.

A split is worth the sum of its hands, and each is played without regard to the others. All that
the others do to it is to take cards: those of the pair's rank that head them, and the second cards
that were seen not to match. Summing over those cases changes the scale of a chance, not its ways.
"""

from collections import Counter
from functools import cache

import numpy as np

from cutcard.blackjack.solver.dealer import SPAN, Dealer, Scale
from cutcard.blackjack.solver.hands import EMPTY, RANKS, Floats, Hands, Ints
from cutcard.blackjack.solver.plays import play_hands
from cutcard.core.jit import kernel

UNMATCHED, MATCHED = 0, 1


@cache
def split_cases(limit: int) -> Floats:
    """Count the hands that splitting to at most `limit` can leave, over every order of events.

    The result is indexed by whether the hand's second card matches the pair, by the number of
    other hands, and by how many of those are known to have a second card that does not match.
    """
    cases = np.zeros((2, limit, limit))
    orders = Counter({(2, 0): 1})
    for hands in range(2, limit + 1):
        for unmatched in range(hands + 1):
            count = orders[hands, unmatched]
            if unmatched < hands < limit:
                orders[hands + 1, unmatched] += count
                orders[hands, unmatched + 1] += count
                continue
            if unmatched > 0:
                cases[UNMATCHED, hands - 1, unmatched - 1] += count * unmatched
            if unmatched < hands:  # At the limit, the hands still waiting take any card.
                cases[:, hands - 1, unmatched] += count * (hands - unmatched)
    return cases


@kernel
def split_value(
    hands: Hands,
    dealer: Dealer,
    reciprocals: Floats,
    rank: int,
    cases: Floats,
    plan: Ints,
    charlie: int,
) -> float:
    """The value of splitting the pair by the plan, times the chance of being dealt it."""
    seconds = hands.after[hands.after[EMPTY, rank]]
    unmatched = np.empty(RANKS - 1, np.int32)
    for place in range(RANKS - 1):
        unmatched[place] = seconds[place + (place >= rank)]
    value = 0.0
    for kind, starts in enumerate((unmatched, seconds[rank : rank + 1])):
        scale = _split_scale(dealer.shoe, reciprocals, rank, cases[kind])
        play = play_hands(hands, dealer, scale, plan, starts, charlie)
        for hand in starts:
            value += play.best[hand]
    return value


@kernel
def _split_scale(shoe: Floats, reciprocals: Floats, rank: int, cases: Floats) -> Scale:
    """The scale that also deals, in each case, the cards that the other hands take."""
    unlike = -shoe[rank]
    for count in shoe:
        unlike += count
    # [n, others]: the ways to deal n more cards that do not match, when so many are out.
    misses = np.ones((len(cases), SPAN))
    for n in range(1, len(cases)):
        for others in range(SPAN):
            misses[n, others] = misses[n - 1, others] * (unlike - others - n + 1)
    table = np.zeros((SPAN // (rank + 1) + 2, SPAN))
    for same in range(len(table)):
        heads = 1.0
        for siblings in range(1, len(cases)):
            heads *= shoe[rank] - same - siblings + 1
            for n in range(siblings + 1):
                ways, taken = cases[siblings, n] * heads, np.uint64(same + siblings + n)
                for others in range(SPAN if ways else 0):
                    table[same, others] += (
                        ways * misses[n, others] * reciprocals[taken + np.uint64(others)]
                    )
    return Scale(rank, table)
