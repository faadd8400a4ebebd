"""Every move's value against the dealer's upcards: the solver's kernels behind one plain class."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cutcard.blackjack.model.compositions import (
    DEALT,
    EVERY_HAND,
    HAND_COUNT,
    HANDS,
    OPENING_ORDERS,
    OPENINGS,
    PAIR_OPENINGS,
    PAIRS,
    RANKS,
    Numbers,
)
from cutcard.blackjack.model.dealer import NO_PEEK, Upcards
from cutcard.blackjack.model.model import model_of
from cutcard.blackjack.model.moves import HIT, MAY_HIT, SPLIT, MovePlan
from cutcard.blackjack.model.payoffs import REAL, early_pays
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.variant import DEALER_NATURAL
from cutcard.blackjack.solver.dealer import (
    blank_standing,
    count_ways,
    plain_scale,
)
from cutcard.blackjack.solver.first_moves import (
    Worth,
    blank_worth,
    choose_after_split,
    early_of,
    fill_worth,
)
from cutcard.blackjack.solver.plays import blank_play, follow_plan, value_standing
from cutcard.blackjack.solver.resplits import (
    EVERY_HEAD,
    FIRST,
    HEADS,
    Passes,
    passes_for,
)
from cutcard.blackjack.solver.scratch import scratch
from cutcard.blackjack.solver.shoes import limits_to_analyse, showing, upcards_from, without
from cutcard.blackjack.solver.splits import (
    FINDINGS,
    HITTING,
    PLANNED,
    TO_21,
    SplitJob,
    value_splits,
)
from cutcard.blackjack.solver.stages import dealer_odds
from cutcard.blackjack.solver.suits import SuitOdds, suit_odds
from cutcard.blackjack.solver.ties import TiedSplit, chance_all_gone
from cutcard.core.cards import Cards
from cutcard.kernels.arrays import Flags, Floats, Ints


class AfterSplit(NamedTuple):
    """How the hands of a split are played."""

    first_moves: Ints  # [style, the pair's rank, second rank], in mixed suits.
    plans: Sequence[MovePlan]  # By style, for hands of three cards or more.
    suited_hits: Flags  # [suiting, suit draw, suit]: held in that suit, it hits.
    # By rank, the heads of the hands that resplit when they may.
    resplitters: tuple[tuple[int, ...], ...] = (EVERY_HEAD,) * RANKS


class Resplitting(NamedTuple):
    """Which splits to value, and how far they may go."""

    ranks: Collection[int] = range(RANKS)
    held: int = 1  # The hands that the seat holds before this split.
    stake: int = REAL
    most: int | None = None  # The player stops at this many hands, even if the rules allow more.


_EVERY_PAIR = Resplitting()
_IN_MIXED_SUITS = np.zeros((len(HEADS), RANKS))


class Analysis:
    """The best play of every hand that `starts` can lead to, against the upcards.

    `shoe` lacks the upcards and `seen`, but still holds the player's cards. Its counts need not be
    whole. Values are multiplied by the chance of the hand's cards in one order, and a round that
    the peek ends counts as 0: divide by `standing.chance` for the value that a player is shown.
    `further` is for a hand that is tied to another of its seat's, which is left to the dealer.
    """

    def __init__(
        self,
        rules: Rules,
        shoe: Floats,
        upcards: Upcards,
        starts: Numbers = OPENINGS,
        seen: Cards = (),
        further: bool = False,
    ) -> None:
        self.rules, self.shoe, self.upcards, self._seen = rules, shoe, upcards, seen
        self.model = model = model_of(rules)
        self.legal, self.draws = model.legal[upcards.column], model.suit_draws
        self.natural = model.naturals.pays(seen)
        self._dealer = dealer_odds(model, shoe, upcards, np.empty(HAND_COUNT), further)
        self.payoffs = self._dealer.payoffs
        # The ties that a split must allow for.
        self.ties = None if further or upcards.hole == NO_PEEK else model.ties
        self.has_tied_suits = False  # Whether a split's value took its hands' suits as independent.
        count_ways(HANDS, shoe, self._dealer.hand_ways)
        scale = plain_scale(shoe)
        self._reciprocals = scale.of_mix
        self.standing = blank_standing(self.payoffs)
        room, every_stake = scratch(len(self.payoffs.most)), (1 << len(self.payoffs.bust)) - 1
        moves = self.legal.plans[0].moves
        count = value_standing(
            HANDS,
            self._dealer,
            scale,
            moves,
            REAL,
            every_stake,
            starts,
            EVERY_HAND,
            self.standing,
            room,
        )
        self._reached = room.reached[:count].copy()
        self.plays = [blank_play() for _ in self.legal.styles]
        self.play = self.plays[0]  # That of a hand as dealt.
        self.follow(self.legal.plans)

    def follow(self, plans: Sequence[MovePlan]) -> None:
        """Value everything for a player who keeps to each style's plan after the first move."""
        for style, plan, play in zip(self.legal.styles, plans, self.plays, strict=True):
            follow_plan(
                HANDS, self.payoffs, self.standing, self._reached, plan, style.stake, True, play
            )

    @cached_property
    def suits(self) -> SuitOdds:
        return suit_odds(self.model, self.shoe, self.upcards.cards, self._seen)

    def worth(self, hands: Numbers, was_split: bool = False, style: int = 0) -> Worth:
        early = early_of(self.model, self.upcards, self.legal.styles[style].stake, self.natural)
        given = HANDS, self._dealer, early, self._reciprocals, self.standing, self.plays[style]
        fill_worth(*given, np.array(hands, np.uint16), was_split, worth := blank_worth(len(hands)))
        return worth

    def peek_must_end(self, hand: int) -> bool:
        """Whether every card that is left would give the dealer a natural."""
        if self._dealer.peeks_for == NO_PEEK:
            return False
        unseen = (self.shoe - HANDS.counts[hand]).tolist()
        return bool(unseen[self._dealer.peeks_for] == sum(unseen))

    def opening_values(self, after_split: AfterSplit) -> Floats:
        """[opening, suiting, move] before the peek, legal or not."""
        mixed, _, lost_at_peek = self.worth(OPENINGS)
        mixed[PAIR_OPENINGS, SPLIT] = self.splits(after_split)
        values = (mixed - lost_at_peek[:, None])[:, None]
        if len(self.draws.first):
            values = values.repeat(len(self.suits.suits), axis=1)
            values[..., HIT] += self.suited_hit_gains()
            values[PAIR_OPENINGS, :, SPLIT] += self.suited_split_gains(after_split)
        return values

    @property
    def opening_orders(self) -> Floats:
        """[opening, suiting]: what to multiply its value by, to sum the value of a round."""
        return OPENING_ORDERS[:, None] * self.suits.shares

    def best_after_split(self) -> AfterSplit:
        """Each hand makes the legal move that is best for the same cards unsplit."""
        first_moves = np.zeros((len(self.plays), RANKS, RANKS), np.int32)
        for play, chosen in zip(self.plays, first_moves, strict=True):
            choose_after_split(self.legal.after_split, self.standing, play, chosen)
        plans = [MovePlan(*map(np.copy, play.choice)) for play in self.plays]
        hits = np.zeros(self.suits.hit_gain.shape, np.bool_)
        if hits.size:
            gains = self.suits.hit_gain * self.standing.values[-1, self.draws.completed, None]
            hits = gains >= self._costs_of_hitting(first_moves)[:, None]
        return AfterSplit(first_moves, plans, hits)

    def splits(
        self, after_split: AfterSplit, which: Resplitting = _EVERY_PAIR, only_declined: bool = False
    ) -> Floats:
        """By rank, the value of splitting that pair, with every bonus paid as for mixed suits.

        With `only_declined`, it is the part that comes from hands which could resplit and do not.
        """
        limits = self._limits(which)
        resplitters = after_split.resplitters
        passes = passes_for(
            self.rules, limits, which.stake, resplitters, only_declined=only_declined
        )
        found = self._run(passes, after_split, also=0)
        values = np.bincount(passes.rank, found[..., PLANNED].sum(axis=1), RANKS).astype(np.float64)
        for rank in np.unique(passes.rank).tolist() if self.ties and not only_declined else ():
            values[rank] += self._claim(after_split, rank, limits[rank], _IN_MIXED_SUITS)
        return values

    def suited_hit_gains(self) -> Floats:
        """[opening, suiting]: what the suits add to hitting."""
        gains, match = np.zeros(self.suits.shares.shape), self.suits.match
        suited = np.flatnonzero(match < self.suits.hit_gain.shape[2])
        by_draw = self.suits.hit_gain[suited, :, match[suited]]
        extras = self.standing.values[-1, self.draws.completed]
        gains[np.ix_(self.draws.openings, suited)] = (by_draw * extras).T
        return gains

    def suited_split_gains(
        self, after_split: AfterSplit, which: Resplitting = _EVERY_PAIR
    ) -> Floats:
        """[rank, suiting]: what the suits add to splitting that pair."""
        draws, suits = self.draws, self.suits
        limits = self._limits(which._replace(ranks={*which.ranks} & {*draws.first.tolist()}))
        passes = passes_for(self.rules, limits, which.stake, after_split.resplitters, by_head=True)
        by_head = np.zeros((RANKS, len(HEADS), RANKS, len(FINDINGS)))
        np.add.at(by_head, (passes.rank, passes.head), self._run(passes, after_split, MAY_HIT))
        found = by_head[draws.first, :, draws.second, :, None]  # [draw, head, finding, 1]
        by_hitting = suits.suited * (found[:, :, HITTING] - found[:, :, PLANNED])
        by_hitting += suits.split_gain * found[:, :, TO_21]
        by_draw = np.einsum("kdhs,kds->dk", by_hitting, after_split.suited_hits)
        gains = np.asarray(np.eye(RANKS)[:, draws.first] @ by_draw)
        for rank in np.unique(passes.rank).tolist() if self.ties else ():
            gains[rank] += self._suited_claims(after_split, rank, limits[rank])
        return gains

    def _claim(self, after_split: AfterSplit, rank: int, limit: int, hit_instead: Floats) -> float:
        """What a natural takes once from the whole split, beyond what it takes from each hand."""
        assert self.ties
        pair, hole = PAIRS[rank], self.upcards.hole
        rest = self.shoe - HANDS.counts[pair]
        chance = self._dealer.hand_ways[pair] * rest[hole] * self._reciprocals[3]
        style = self.legal.style_of(REAL, rank)
        limit = limit if FIRST in after_split.resplitters[rank] else 2
        moves = after_split.first_moves[style, rank], hit_instead, after_split.plans[style].moves
        split = TiedSplit(rank, limit, *moves, self.ties.is_left)
        gone = chance_all_gone(HANDS, split, without(rest, hole)) if chance else 0
        return float(chance * self.ties.claim * (1 - gone))

    def _suited_claims(self, after_split: AfterSplit, rank: int, limit: int) -> Floats:
        """By suiting, how that changes when hands hit only because they are of one suit."""
        draws, style = self.draws, self.legal.style_of(REAL, rank)
        differs = (draws.first == rank) & (
            after_split.first_moves[style, rank, draws.second] != HIT
        )
        by_draw = np.einsum("kdhs,kds->khd", self.suits.suited, after_split.suited_hits) * differs
        shares, places = np.unique(
            by_draw @ np.eye(RANKS)[draws.second], axis=0, return_inverse=True
        )
        if not shares.any():
            return np.zeros(len(by_draw))
        self.has_tied_suits = True
        mixed, *claims = (
            self._claim(after_split, rank, limit, s) for s in (_IN_MIXED_SUITS, *shares)
        )
        return np.asarray(np.array(claims)[places.ravel()] - mixed)

    def _costs_of_hitting(self, first_moves: Ints) -> Floats:
        """By suit draw, what a split hand in mixed suits would lose by it."""
        costs = np.full(len(self.draws.first), np.inf)
        for draw, (first, second) in enumerate(zip(*self.draws[:2], strict=True)):
            style, hand = self.legal.split_styles[REAL, first, 0], DEALT[first, second]
            play = self.plays[style]
            best = (play.stand, play.hit, play.double)[first_moves[style, first, second]]
            if self.legal.after_split[first, second, HIT]:
                costs[draw] = best[hand] - play.hit[hand]
        return costs

    def _limits(self, which: Resplitting) -> tuple[int, ...]:
        limits = limits_to_analyse(self.rules, self.shoe, self.upcards, which.held, which.most)
        return tuple([limit if rank in which.ranks else 0 for rank, limit in enumerate(limits)])

    def _run(self, passes: Passes, after_split: AfterSplit, also: int) -> Floats:
        stakes = np.array([style.stake for style in self.legal.styles], np.int64)
        plans = MovePlan(*map(np.array, zip(*after_split.plans, strict=True)))
        found = np.zeros((len(passes.rank), RANKS, len(FINDINGS)))
        first_moves = after_split.first_moves
        splits = SplitJob(passes, stakes, first_moves, plans, also, self._reciprocals, found)
        dealer = self._dealer
        if self.ties:
            dealer = dealer_odds(
                self.model, self.shoe, self.upcards, dealer.hand_ways, further=True
            )
        room = scratch(len(dealer.payoffs.most))
        value_splits(HANDS, dealer, splits, blank_standing(dealer.payoffs), blank_play(), room)
        return found


def each_upcard(rules: Rules, shoe: Floats, seen: Cards = ()) -> Iterator[tuple[float, Analysis]]:
    """The chance and the analysis of whatever the dealer can show, but for an `exposed_natural`."""
    for chance, upcards, rest in upcards_from(model_of(rules), shoe):
        yield chance, Analysis(rules, rest, upcards, seen=seen)


def exposed_natural(rules: Rules, shoe: Floats, seen: Cards = ()) -> float:
    """What the rounds that a dealer's face-up natural ends add to the value of a round."""
    if rules.as_variant.face_up < len(DEALER_NATURAL):
        return 0.0
    chance, rest = showing(shoe, DEALER_NATURAL)
    both = showing(rest, DEALER_NATURAL)[0]
    natural, other = model_of(rules).naturals.pays(seen), early_pays(rules.as_variant, "stood")
    return chance * (both * natural[1] + (1 - both) * other[1])
