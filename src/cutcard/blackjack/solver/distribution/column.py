"""The results of the rounds in which the dealer shows one thing."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from cutcard.blackjack.model.compositions import (
    ACE,
    HANDS,
    NATURAL,
    OPENING_OF,
    OPENINGS,
    PAIR_OPENINGS,
    RANKS,
    TEN,
)
from cutcard.blackjack.model.moves import HIT, MOVES, SPLIT, STAND, SURRENDER, MovePlan
from cutcard.blackjack.solver.analysis import AfterSplit, Analysis
from cutcard.blackjack.solver.distribution.dealer import HAND_KEYS, DealerChances
from cutcard.blackjack.solver.distribution.endings import endings_of
from cutcard.blackjack.solver.distribution.suits import chance_of_suits
from cutcard.blackjack.solver.distribution.terms import (
    HEAD_SUIT,
    OTHER_SUIT,
    HandPlayer,
    Terms,
    joined,
)
from cutcard.core.cards import SUITS
from cutcard.kernels.arrays import Flags, Floats, Ints

# By opening, its lower rank and its higher.
_LOW, _HIGH = (HANDS.counts[OPENINGS] > 0).argmax(axis=1), HANDS.top[OPENINGS]


class Choices(NamedTuple):
    """All that a player does against one column."""

    opening: Ints  # [opening, suiting] → move
    after_split: AfterSplit


class Results(NamedTuple):
    """Some net results in the model's chips, and their chances. One result may come many times."""

    chips: Ints
    chances: Floats
    estimated: bool = False


class ColumnRounds:
    """The player and the dealer, for the shoe and the column of one analysis."""

    def __init__(self, analysis: Analysis, choices: Choices) -> None:
        self.analysis, self.choices = analysis, choices
        model, shoe = analysis.model, analysis.shoe
        self.rounds, self.endings = model.rounds, endings_of(model)
        self.player, self.dealer = (
            HandPlayer(model, shoe),
            DealerChances(model, analysis.upcards.column, shoe),
        )

    @property
    def split_ranks(self) -> list[int]:
        splits = self.analysis.suits.shares * (self.choices.opening == SPLIT)
        return np.flatnonzero(splits[PAIR_OPENINGS].any(axis=1)).tolist()

    def unsplit(self, natural_suits: Floats) -> Iterator[Results]:
        """The rounds in which no pair is split, with all those that the peek ends."""
        moves, plan = self.choices.opening, self.choices.after_split.plans[0]
        # [opening, move]
        orders = np.einsum("os,osm->om", self.analysis.opening_orders, np.eye(len(MOVES))[moves])
        kinds, natural = self.endings.kinds, OPENING_OF[ACE, TEN]
        shares = orders[natural].sum() * natural_suits
        naturals = self.player.play(plan, NATURAL, self.endings.naturals, STAND, shares)
        orders[natural] = 0
        mixed = self.rounds.openings[kinds[_LOW, HEAD_SUIT], kinds[_HIGH, OTHER_SUIT]]
        opening, move = np.nonzero(orders)
        hands, numbers, orders = OPENINGS[opening], mixed[opening], orders[opening, move]
        unplayed = np.where(move == SURRENDER, SURRENDER, STAND)
        peeked = self.player.play(plan, hands, numbers, unplayed, orders)
        yield self._alone(joined(naturals, peeked), ~self.endings.played)
        starts = (column[move != SPLIT] for column in (hands, numbers, move, orders))
        played = joined(naturals, self.player.play(plan, *starts), *self._suited_hits(plan))
        yield self._alone(played, self.endings.played)

    def completions(
        self, plan: MovePlan, deals: Ints, draw: int, suit: int, orders: float
    ) -> Terms:
        """What changes when all three cards of a suit draw have the suit.

        `deals` is [card, card] → hand, in `rounds`, for the hand's stake.
        """
        draws, kinds = self.analysis.draws, self.endings.kinds
        ranks = [draws.first[draw], draws.second[draw], draws.third[draw]]
        cards = kinds[ranks, [[suit] * 3, [HEAD_SUIT, OTHER_SUIT, OTHER_SUIT]]]
        numbers = self.rounds.after_draw[0, deals[cards[:, 0], cards[:, 1]], cards[:, 2]]
        return self.player.play(plan, draws.completed[draw], numbers, STAND, [orders, -orders])

    def _suited_hits(self, plan: MovePlan) -> Iterator[Terms]:
        draws, odds = self.analysis.draws, self.analysis.suits
        for draw in np.flatnonzero(draws.first <= draws.second).tolist():
            opening, ranks = draws.openings[draw], np.array([one[draw] for one in draws[:3]])
            hits = self.analysis.opening_orders[opening] * (self.choices.opening[opening] == HIT)
            for suit in range(len(SUITS)):
                held = np.bincount(ranks[:2], minlength=RANKS)[:, None] * np.eye(len(SUITS))[suit]
                third = chance_of_suits(odds.pool - held, ranks[2:], np.array([suit]))
                if orders := hits @ (third * (odds.match == suit)):
                    yield self.completions(plan, self.rounds.openings, draw, suit, orders)

    def _alone(self, terms: Terms, outcomes: Flags) -> Results:
        chances = terms.orders[:, None] * self.dealer.chances(HAND_KEYS[terms.hands])
        return Results(self.endings.alone(terms.endings)[:, outcomes], chances[:, outcomes])
