"""The orders in which a pair can be resplit, counted, and the passes that value them.

A split is worth the sum of its hands, and each is played without regard to the others. All that
the others do to it is to take cards: the ones of the pair's rank that *head* them, and the second
cards that were seen not to match. A *case* is one number of each. A *pass* values some hands of a
split over all their cases at once.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from cutcard.blackjack.model.model import model_of
from cutcard.blackjack.rules.house_rules import MAX_SPLIT_HANDS, Rules
from cutcard.kernels.arrays import Floats, Ints

# Which card heads a hand: the pair's first, its second, or one that came later.
HEADS = FIRST, SECOND, LATER = range(3)
EVERY_HEAD = tuple(HEADS)
# A hand's second card does not match the pair, or it matches at the limit of hands, or it matches
# below the limit and the player declines to resplit.
UNMATCHED, MATCHED, DECLINED = range(3)


class SplitHands(NamedTuple):
    """The heads of a split's hands, by what is known of their second cards."""

    waiting: tuple[int, ...]  # Not yet dealt. At the limit of hands they take any card.
    unmatched: tuple[int, ...]
    kept: tuple[int, ...]  # They would not resplit, so they took any card.


_JUST_SPLIT = SplitHands((FIRST, SECOND), (), ())


class Passes(NamedTuple):
    """Columns by pass."""

    rank: Ints
    matched: Ints  # It is for the hands whose second card matches the pair, or for the others.
    style: Ints
    limit: Ints  # The hands that the pair may become.
    head: Ints  # The earliest of the heads that it is for.
    cases: Floats  # [pass, other hands, how many of those are known not to have matched]


@lru_cache(maxsize=256)
def passes_for(
    rules: Rules,
    limits: tuple[int, ...],
    stake: int,
    resplitters: tuple[tuple[int, ...], ...],
    by_head: bool = False,
    only_declined: bool = False,
) -> Passes:
    """The passes for pairs on that kind of stake. `limits` and `resplitters` are by rank.

    Heads of one style share their passes, unless they are wanted apart.
    """
    rows, cases = [], []
    for rank, (first, others) in enumerate(model_of(rules).legal[0].split_styles[stake].tolist()):
        groups: list[tuple[int, ...]] = [(head,) for head in HEADS]
        if not by_head:
            groups = [EVERY_HEAD] if first == others else [(FIRST,), (SECOND, LATER)]
        for heads in groups if limits[rank] > 1 else ():
            counts = _count_cases(limits[rank], resplitters[rank])[list(heads)].sum(axis=0)
            by_match = {UNMATCHED: counts[UNMATCHED], MATCHED: counts[MATCHED] + counts[DECLINED]}
            for matched, own in (
                {MATCHED: counts[DECLINED]} if only_declined else by_match
            ).items():
                if own.any():
                    style = first if FIRST in heads else others
                    rows.append((rank, matched, style, limits[rank], heads[0]))
                    cases.append(own)
    ranks, kinds, styles, most, first_heads = np.array(rows, np.int64).reshape(-1, 5).T.copy()
    stacked = np.array(cases).reshape(-1, MAX_SPLIT_HANDS, MAX_SPLIT_HANDS)
    return Passes(ranks, kinds, styles, most, first_heads, stacked)


@cache
def _count_cases(limit: int, resplitters: tuple[int, ...]) -> Floats:
    """Count the hands that splitting to at most `limit` can leave, over every order of events.

    The result is indexed by the hand's head, by whether its second card matches the pair, by the
    number of other hands, and by how many of those are known to have one that does not match.
    """
    cases = np.zeros((len(HEADS), DECLINED + 1, MAX_SPLIT_HANDS, MAX_SPLIT_HANDS))
    for waiting, unmatched, kept in final_hands(limit, resplitters):
        others = len(waiting) + len(unmatched) + len(kept) - 1
        for head in unmatched:
            cases[head, UNMATCHED, others, len(unmatched) - 1] += 1
        for head in waiting:
            cases[head, [UNMATCHED, MATCHED], others, len(unmatched)] += 1
        for head in kept:
            cases[head, [UNMATCHED, DECLINED], others, len(unmatched)] += 1
    return cases


def final_hands(
    limit: int, resplitters: tuple[int, ...], so_far: SplitHands = _JUST_SPLIT
) -> Iterator[SplitHands]:
    """The hands that splitting to at most `limit` leaves, once for each order of events."""
    waiting, unmatched, kept = so_far
    if not waiting or sum(map(len, so_far)) == limit:
        yield so_far
        return
    head, rest = waiting[0], waiting[1:]  # It gets its second card.
    sequels = [SplitHands(rest, unmatched, (*kept, head))]
    if head in resplitters:
        resplit = SplitHands((head, LATER, *rest), unmatched, kept)
        sequels = [resplit, SplitHands(rest, (*unmatched, head), kept)]
    for sequel in sequels:
        yield from final_hands(limit, resplitters, sequel)
