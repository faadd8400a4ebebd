"""What suits change in a split, where three cards of one suit pay more.

A hand's terms are first those of mixed suits. A *correction* is the further terms of a hand whose
first two or three cards are of one suit. Given the ranks, the suits are independent of all else, so
a correction only needs weighing by the chance of its suits.
"""

from typing import NamedTuple

import numpy as np

from cutcard.blackjack.solver.resplits import FIRST, LATER
from cutcard.blackjack.solver.suits import SuitOdds
from cutcard.core.cards import SUITS
from cutcard.kernels.arrays import Flags, Floats, Ints

NO_CARD = -1


class Correction(NamedTuple):
    suit: int  # That of the hand's head too. With NO_CARD, these are the terms of mixed suits.
    second: int  # The ranks that must come in that suit, or NO_CARD.
    third: int
    hits: Flags  # By suiting: the player would hit the two cards in that suit.


class SplitSuits:
    """The chances of the corrections in a split of one rank, which some suitings make."""

    def __init__(self, odds: SuitOdds, rank: int, shares: Floats) -> None:
        self._rank, self.shares, self._heads = rank, shares, odds.suits[:, 1:3]
        self._pool = odds.pool.copy()
        for head in self._heads.T:
            self._pool[:, rank] -= head[:, None] == np.arange(len(SUITS))

    def one(self, corrections: list[Correction], head: int) -> Floats:
        """By correction, for a hand with that head, given that the pair is split."""
        if len(corrections) == 1:  # Only the terms of mixed suits, which always apply.
            return np.ones(1)
        applies, ranks, suits = self._needs(corrections, head)
        chances = applies * chance_of_suits(self._pool, ranks, suits)
        return np.asarray(self.shares @ chances / self.shares.sum())

    def two(self, firsts: list[Correction], seconds: list[Correction]) -> Floats:
        """[the first hand's correction, the second's], times the chance that the pair is split."""
        if len(firsts) == len(seconds) == 1:
            return np.full((1, 1), self.shares.sum())
        (one, *first), (other, *second) = (
            self._needs(corrections, head) for head, corrections in enumerate((firsts, seconds))
        )
        ranks, suits = (
            np.concatenate(np.broadcast_arrays(own[:, None], others), axis=-1)
            for own, others in zip(first, second, strict=True)
        )
        chances = chance_of_suits(self._pool, ranks, suits)
        return np.asarray(np.einsum("s,sa,sb,sab->ab", self.shares, one, other, chances))

    def _needs(self, corrections: list[Correction], head: int) -> tuple[Flags, Ints, Ints]:
        """[suiting, correction]: whether it can apply. [correction, card]: what must be drawn."""
        suit, second, third, hits = map(np.array, zip(*corrections, strict=True))
        applies, cards = hits.T, [second, third]
        if head == LATER:
            cards.append(np.where(suit == NO_CARD, NO_CARD, self._rank))
        else:
            applies = applies & ((suit == NO_CARD) | (suit == self._heads[:, [head - FIRST]]))
        return applies, np.transpose(cards), np.transpose([suit] * len(cards))


def chance_of_suits(pool: Floats, ranks: Ints, suits: Ints) -> Floats:
    """[suiting, …]: that cards of those ranks have those suits. Their last axis is the cards."""
    chances = np.ones((len(pool), *ranks.shape[:-1]))
    for card in range(ranks.shape[-1] if (ranks != NO_CARD).any() else 0):
        rank, suit = ranks[..., card], suits[..., card]
        same_rank = ranks[..., :card] == rank[..., None]
        same_card = same_rank & (suits[..., :card] == suit[..., None])
        wanted = np.maximum(pool[:, rank, suit] - same_card.sum(axis=-1), 0)
        left = np.maximum(pool.sum(axis=2)[:, rank] - same_rank.sum(axis=-1), 1)
        chances *= np.where(rank == NO_CARD, 1, wanted / left)
    return chances
