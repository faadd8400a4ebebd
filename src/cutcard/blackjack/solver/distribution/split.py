"""The results of splitting one pair against one column. `resplits` has the terms for a split."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from cutcard.blackjack.model.compositions import DEALT, PAIR_OPENINGS, RANKS
from cutcard.blackjack.model.moves import HIT, SPLIT
from cutcard.blackjack.model.payoffs import REAL
from cutcard.blackjack.solver.distribution.column import ColumnRounds, Results
from cutcard.blackjack.solver.distribution.dealer import HAND_KEYS, RANK_KEYS
from cutcard.blackjack.solver.distribution.endings import OUTCOMES
from cutcard.blackjack.solver.distribution.many_hands import independent_results
from cutcard.blackjack.solver.distribution.suits import NO_CARD, Correction, SplitSuits
from cutcard.blackjack.solver.distribution.terms import HEAD_SUIT, OTHER_SUIT, Terms, joined
from cutcard.blackjack.solver.distribution.two_hands import joint_chances
from cutcard.blackjack.solver.resplits import FIRST, HEADS, final_hands
from cutcard.blackjack.solver.shoes import limits_to_analyse, pips_with, split_can_empty
from cutcard.kernels.arrays import Floats, Ints


class _Hand(NamedTuple):
    head: int
    unmatched: bool  # Its second card is known not to match the pair.


class _Half(NamedTuple):
    stake: int  # In `rounds`.
    style: int  # The solver's.


class _Play(NamedTuple):
    """A hand's terms, whose endings are here places in the two columns that follow."""

    terms: Terms
    endings: Ints
    corrected_by: Ints
    corrections: list[Correction]


class Split:
    def __init__(self, column: ColumnRounds, rank: int) -> None:
        self._column, self._rank, odds = column, rank, column.analysis.suits
        pair = PAIR_OPENINGS[rank]
        shares = odds.shares[pair] * (column.choices.opening[pair] == SPLIT)
        self._suits = SplitSuits(odds, rank, shares)
        rounds, card = column.rounds, column.endings.kinds[rank, HEAD_SUIT]
        stakes = rounds.split_stakes[rounds.openings[card, card]].tolist()
        styles = column.analysis.legal.split_styles[REAL, rank].tolist()
        self._halves = list(map(_Half, stakes, styles))  # The first hand's, and the others'.
        self._suit_draws = np.flatnonzero(column.analysis.draws.first == rank).tolist()
        self._plays: dict[tuple[_Half, bool], _Play] = {}
        self._suited: dict[_Hand, Floats] = {}
        self._chances: dict[tuple[_Hand, int], Floats] = {}

    def results(self) -> Iterator[Results]:
        """Two hands are exact, unless they could empty the shoe."""
        analysis, rank, endings = self._column.analysis, self._rank, self._column.endings
        limit = limits_to_analyse(analysis.rules, analysis.shoe, analysis.upcards)[rank]
        if limit < 2:  # The shoe has no such pair.
            return
        lasts = not split_can_empty(pips_with(analysis.shoe, analysis.upcards.cards), 2)
        resplitters = self._column.choices.after_split.resplitters[rank]
        heads_differ = bool(self._suit_draws) or self._halves[0] != self._halves[1]
        for hands, orders in _final_hands(limit, resplitters, heads_differ).items():
            if len(hands) == 2 and lasts:
                yield self._exactly(*hands)
                continue
            unmatched = sum(hand.unmatched for hand in hands)
            each = [self._among(hand, len(hands) - 1, unmatched - hand.unmatched) for hand in hands]
            chips, chances = independent_results(each, endings)
            yield Results(chips, chances * orders * self._suits.shares.sum(), estimated=True)

    def _exactly(self, *hands: _Hand) -> Results:
        (first, second), endings = map(self._play, hands), self._column.endings
        joint = joint_chances(first.terms, second.terms, self._column.dealer) * endings.played
        suits = self._suits.two(first.corrections, second.corrections)
        joint *= suits[np.ix_(first.corrected_by, second.corrected_by)][..., None]
        return Results(endings.together(first.endings, second.endings), joint)

    def _among(self, hand: _Hand, others: int, unmatched: int) -> Floats:
        """[ending, outcome] beside other hands, of which so many are known not to have matched.

        A card that does not match is any card at all, less one that does.
        """
        chances = [
            (-1) ** matches * math.comb(unmatched, matches) * self._beside(hand, others + matches)
            for matches in range(unmatched + 1)
        ]
        return np.asarray(np.sum(chances, axis=0))

    def _beside(self, hand: _Hand, cards: int) -> Floats:
        """[ending, outcome]: the chance of that, and of so many more cards of the pair's rank."""
        if (hand, cards) not in self._chances:
            play, column = self._play(hand), self._column
            hands, places, orders = play.terms
            if hand not in self._suited:
                self._suited[hand] = self._suits.one(play.corrections, hand.head)
            suits = self._suited[hand][play.corrected_by]
            found = column.dealer.chances(HAND_KEYS[hands] + cards * RANK_KEYS[self._rank])
            found *= (orders * suits[places])[:, None] * column.endings.played
            cells = play.endings[places, None] * OUTCOMES + np.arange(OUTCOMES)
            summed = np.bincount(cells.ravel(), found.ravel(), column.endings.further.size)
            self._chances[hand, cards] = summed.reshape(-1, OUTCOMES).astype(np.float64)
        return self._chances[hand, cards]

    def _play(self, hand: _Hand) -> _Play:
        key = self._halves[hand.head != FIRST], hand.unmatched
        if key not in self._plays:
            corrections, parts = zip(*self._parts(*key), strict=True)
            terms, count = joined(*parts), len(self._column.endings.further)
            part = np.repeat(np.arange(len(parts)), [len(one.hands) for one in parts])
            kept, places = np.unique(part * count + terms.endings, return_inverse=True)
            terms = terms._replace(endings=places)
            self._plays[key] = _Play(terms, kept % count, kept // count, list(corrections))
        return self._plays[key]

    def _parts(self, half: _Half, unmatched: bool) -> Iterator[tuple[Correction, Terms]]:
        """The terms in mixed suits, and then each correction."""
        column, rank, after = self._column, self._rank, self._column.choices.after_split
        rounds, kinds, draws = column.rounds, column.endings.kinds, column.analysis.draws
        plan, moves = after.plans[half.style], after.first_moves[half.style, rank]
        deals = rounds.after_split[half.stake, -1]  # Those of a seat that may split no more.
        hands, numbers = DEALT[rank], deals[kinds[rank, HEAD_SUIT], kinds[:, OTHER_SUIT]]
        play = column.player.play
        seconds = np.flatnonzero((np.arange(RANKS) != rank) | (not unmatched))
        mixed = Correction(NO_CARD, NO_CARD, NO_CARD, np.ones(len(self._suits.shares), np.bool_))
        yield mixed, play(plan, hands[seconds], numbers[seconds], moves[seconds])
        for draw in (draw for draw in self._suit_draws if draws.second[draw] in seconds):
            second, third = draws.second[draw], draws.third[draw]
            instead = play(plan, hands[second], numbers[second], [HIT, moves[second]], [1, -1])
            for suit, hits in enumerate(after.suited_hits[:, draw].T):
                if hits.any():
                    yield Correction(suit, second, NO_CARD, hits), instead
                    completions = column.completions(plan, deals, draw, suit, 1)
                    yield Correction(suit, second, third, hits), completions


@cache
def _final_hands(
    limit: int, resplitters: tuple[int, ...], heads_differ: bool
) -> Counter[tuple[_Hand, ...]]:
    """The hands that a split can leave, and in how many orders of events.

    Where the head makes no difference to a hand, all count as the first, and so share their work.
    """
    named = HEADS if heads_differ else [FIRST] * len(HEADS)
    return Counter(
        tuple(
            sorted(
                [_Hand(named[head], True) for head in hands.unmatched]
                + [_Hand(named[head], False) for head in (*hands.waiting, *hands.kept)]
            )
        )
        for hands in final_hands(limit, resplitters)
    )
