"""What suits add to a hand, where a variant pays more for three cards of one suit.

The kernels know only ranks, and pay such a hand as if its suits were mixed. Given the ranks, the
suits are independent of all else, so the rest is worked out here. A *suiting* is one choice of
suits for the upcards and the player's two cards: the lower rank first, or a pair as dealt.
"""

import math
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from cutcard.blackjack.model.compositions import (
    OPENING_OF,
    OPENINGS,
    RANKS,
    cards_of,
    rank_of,
)
from cutcard.blackjack.model.model import Model
from cutcard.blackjack.model.suits import SuitDraws
from cutcard.blackjack.solver.resplits import FIRST, HEADS, LATER, SECOND
from cutcard.core.cards import SUITS, Cards
from cutcard.kernels.arrays import Floats, Ints

_SUITS = len(SUITS)
MIXED = _SUITS
_SAME = np.eye(_SUITS)
# [first or second, opening]
_OPENING_RANKS = np.array([list(map(rank_of, cards_of(hand))) for hand in OPENINGS.tolist()]).T


class SuitOdds(NamedTuple):
    """For one upcard. A game in which suits count for nothing has a single suiting."""

    suits: Ints  # [suiting]: of the upcard, the two cards, and any other upcard. MIXED is any.
    shares: Floats  # [opening, suiting]: the chance of the suiting, given the ranks.
    pool: Floats  # [suiting, rank, suit]: the cards that the player's suits are drawn from.
    # The rest begin [suiting, draw]. A gain is an extra pay times the chance of the suits for it.
    hit_gain: Floats  # [suit]: for hitting that draw, held in that suit.
    suited: Floats  # [head, suit]: the chance that a hand of the pair's split is the draw so held.
    split_gain: Floats  # [head, suit]: for hitting it then, times that chance.

    @property
    def match(self) -> Ints:
        """By suiting, the suit that the player's two cards share, or MIXED."""
        return np.where(self.suits[:, 1] == self.suits[:, 2], self.suits[:, 1], MIXED)

    def chances(self, cards: Cards, upcards: Cards) -> Floats:
        """By suiting, its chance given two cards and the upcards, whose suits may be known."""
        first, second = sorted(cards, key=rank_of)
        chances = self.shares[OPENING_OF[rank_of(first), rank_of(second)]].copy()
        for column, card in zip(
            self.suits.T, (upcards[0], first, second, *upcards[1:]), strict=True
        ):
            if card.suit:
                chances *= (column == SUITS.index(card.suit)) | (column == MIXED)
        return np.asarray(chances / chances.sum())


_NO_SUITS = SuitOdds(
    np.full((1, 3), MIXED, np.int32),
    np.ones((len(OPENINGS), 1)),
    np.zeros((1, RANKS, _SUITS)),
    np.zeros((1, 0, _SUITS)),
    np.zeros((1, 0, len(HEADS), _SUITS)),
    np.zeros((1, 0, len(HEADS), _SUITS)),
)


def suit_odds(model: Model, shoe: Floats, upcards: Cards, seen: Cards) -> SuitOdds:
    """The shoe lacks the upcards and `seen`. Its other cards are any of the rules' decks.

    A card that was seen without its suit changes nothing: it is as likely as any to have had each.
    """
    ranks = set(model.suit_draws.first.tolist())
    if not ranks:
        return _NO_SUITS
    known = sorted(card for card in seen if card.suit and rank_of(card) in ranks)
    # A caller's own shoe may be larger than the rules' decks.
    out, decks = list(map(rank_of, (*upcards, *known))), model.variant.rules.decks
    in_deck = [count / decks for count in model.variant.full_counts]
    copies = max(decks, *(math.ceil((shoe[n] + out.count(n)) / in_deck[n]) for n in ranks))
    shown = tuple(rank if rank in ranks else None for rank in map(rank_of, upcards))
    return _suit_odds(model, copies, tuple(known), shown)


@lru_cache(maxsize=64)
def _suit_odds(model: Model, copies: int, known: Cards, shown: tuple[int | None, ...]) -> SuitOdds:
    """Arrays here start with an axis for the suiting. A pool counts cards by rank and suit."""
    draws, variant, any_suit = model.suit_draws, model.variant, range(_SUITS)
    upcard, *others = ([MIXED] if rank is None else any_suit for rank in shown)
    suits = np.array([*product(upcard, any_suit, any_suit, *others)])
    each, (up, first, second, *other_up) = np.arange(len(suits)), suits.T
    by_rank = copies * np.array(variant.full_counts) / (_SUITS * variant.rules.decks)
    pool = np.tile(by_rank[:, None], (len(suits), 1, _SUITS))
    for card in known:
        pool[:, rank_of(card), SUITS.index(card.suit)] -= 1
    shares = np.ones(len(suits))
    for rank, suit in zip(shown, (up, *other_up), strict=True):
        if rank is not None:
            shares *= _share(pool[:, rank], 0)[each, suit]
            pool[each, rank, suit] -= 1
    shares = shares * _opening_shares(pool, first, second)
    # The cards of the third's rank that the hand already holds.
    held = _alike(draws.third, draws.first) + _alike(draws.third, draws.second)
    hit_gain = draws.extra * _share(pool[:, draws.third], held)
    suited, completed = _split_shares(pool, first, second, draws)
    split_gain = completed * draws.extra[:, None]
    return SuitOdds(suits.astype(np.int32), shares, pool, hit_gain, suited, split_gain)


def _opening_shares(pool: Floats, first: Ints, second: Ints) -> Floats:
    """[opening, suiting]: the chance that its two cards have those suits."""
    each, (low, high) = np.arange(len(pool)), _OPENING_RANKS
    twin = (low == high)[:, None] * _SAME[first, None]
    of_first = _share(pool[:, low], 0)[each, :, first]
    of_second = _share(pool[:, high] - twin, 0)[each, :, second]
    return np.asarray((of_first * of_second).T)


def _split_shares(
    pool: Floats, first: Ints, second: Ints, draws: SuitDraws
) -> tuple[Floats, Floats]:
    """[suiting, draw, head, suit]: the chances that a split hand has two, and three, of the suit.

    Both cards of the pair are out, and a later head is one more card to be dealt.
    """
    pair = (_SAME[first] + _SAME[second])[:, None]
    second_pairs, third_pairs = _alike(draws.second, draws.first), _alike(draws.third, draws.first)
    seconds = pool[:, draws.second] - second_pairs[:, None] * pair
    thirds = pool[:, draws.third] - third_pairs[:, None] * pair
    later = _share(pool[:, draws.first] - pair, 0)
    two, three = np.zeros((2, len(pool), len(draws.first), len(HEADS), _SUITS))
    for head, share in {
        FIRST: _SAME[first, None],
        SECOND: _SAME[second, None],
        LATER: later,
    }.items():
        dealt = int(head == LATER)
        two[:, :, head] = share * _share(seconds, dealt * second_pairs)
        held = dealt * third_pairs + _alike(draws.third, draws.second)
        three[:, :, head] = two[:, :, head] * _share(thirds, held)
    return two, three


def _alike(ranks: Ints, others: Ints) -> Ints:
    """1 where they are equal, and otherwise 0."""
    return np.equal(ranks, others).astype(np.int32)


def _share(cards: Floats, gone: Ints | int) -> Floats:
    """By suit, the chance that the next of these cards has it, once `gone` of that suit are out."""
    out = np.asarray(gone)[..., None]
    left = np.maximum(cards.sum(axis=-1, keepdims=True) - out, 1)
    return np.asarray(np.maximum(cards - out, 0) / left)
