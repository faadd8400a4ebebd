"""One hand against one upcard, valued on the cards that are left, however few they are."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from cutcard.blackjack.model.compositions import DEALT, HANDS, OPENING_OF, TEN, hand_of, rank_of
from cutcard.blackjack.model.moves import MOVES
from cutcard.blackjack.model.payoffs import FREE, REAL
from cutcard.blackjack.rules.hand import TWENTY_ONE
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.player_hand import PlayerHand
from cutcard.blackjack.solver.analysis import Analysis, Resplitting
from cutcard.blackjack.solver.plays import TIE
from cutcard.blackjack.solver.shoes import (
    DEALER_DRAWS,
    can_draw_last_card,
    full_shoe,
    hand_can_empty,
    hands_to_analyse,
    pips_in,
    split_can_empty,
    split_limit,
    tally,
)
from cutcard.core.cards import Card, Cards
from cutcard.kernels.arrays import Floats

Resplit = Literal["best", "always"]


class Values(NamedTuple):
    """Of some moves, in first bets."""

    of_move: dict[str, float]
    chance: float  # Of these ranks in one order, and of a peek that lets them be played.
    stop_at: int | None = None  # The hands at which to stop resplitting, if short of the limit.
    approximate: bool = False


@dataclass(frozen=True)
class HandPosition:
    """`hand` has a stake of 1, or what a double made of it. `held` is the seat's hands."""

    rules: Rules
    hand: PlayerHand
    upcard: Card
    seen: Cards
    held: int
    before_peek: bool
    resplit: Resplit

    def values(self, unseen: Floats, moves: tuple[str, ...]) -> Values:
        """A move that would soon need the discards is valued as if they were shuffled in."""
        cards = self.hand.cards
        room = TWENTY_ONE - int(HANDS.hard[hand_of(cards)]) if "hit" in moves else 0
        dealer_room = DEALER_DRAWS - self.upcard.pips
        if hand_can_empty(unseen, room, dealer_room):
            found = self._exact(self._refilled(), moves, seen=())
            if not hand_can_empty(unseen, 0, dealer_room):
                found.of_move.update(self._exact(unseen, ("stand",), self.seen).of_move)
            return found._replace(approximate=True)
        found = self._exact(unseen, moves, self.seen)
        if "split" not in moves:
            return found._replace(approximate=can_draw_last_card(unseen, room))
        rank, shoe = rank_of(cards[0]), unseen + tally(cards)
        pips = pips_in(shoe) + self.upcard.pips
        if hands_to_analyse(pips, rank, 2) < 2:
            found.of_move["split"] = self._exact(self._refilled(), moves, seen=()).of_move["split"]
        limit = split_limit(self.rules, shoe[rank], rank, self.held)
        return found._replace(approximate=split_can_empty(pips, limit))

    def insurance(self, unseen: Floats) -> float | None:
        if "insurance" not in self.rules.as_variant.offers(self.upcard):
            return None
        unseen = unseen if unseen.any() else self._refilled()
        return self.rules.as_variant.insurance_value(float(unseen[TEN] / unseen.sum()))

    @property
    def _stake(self) -> int:
        return FREE if self.hand.is_free else REAL

    def _refilled(self) -> Floats:
        return np.maximum(full_shoe(self.rules) - tally((*self.hand.cards, self.upcard)), 0)

    def _exact(self, unseen: Floats, moves: tuple[str, ...], seen: Cards) -> Values:
        cards, stop_at = self.hand.cards, None
        number, rank = hand_of(cards), rank_of(cards[0])
        alone = np.array([number], np.uint16)
        starts = DEALT[rank] if "split" in moves else alone
        analysis = Analysis(self.rules, unseen + tally(cards), rank_of(self.upcard), starts, seen)
        analysis.natural = analysis.model.naturals.pays((*seen, self.upcard), cards)
        style = analysis.legal.style_of(self._stake, rank if self.held > 1 else None)
        (plain,), (chance,), (lost,) = analysis.worth(
            alone, self.held > 1 or self.hand.is_free, style
        )
        values = dict(zip(MOVES, plain.tolist(), strict=True))
        if self.hand.doubled:
            values |= self._after_double(analysis, number)
        elif len(cards) == 3:
            values["stand"] += analysis.draws.extra_of(cards) * analysis.standing.chance[number]
        elif len(cards) == 2 and len(analysis.draws.first):
            values["hit"] += self._over_suits(
                analysis, analysis.suited_hit_gains()[OPENING_OF[rank, rank_of(cards[1])]]
            )
        if "split" in moves:
            values["split"], stop_at = self._split(analysis, rank)
        # Where the hole card must make a natural, there is no play after the peek to value.
        if not self.before_peek and not analysis.peek_must_end(number):
            chance, lost = analysis.standing.chance[number], 0.0
        return Values(
            {move: float((values[move] - lost) / chance) for move in moves}, chance, stop_at
        )

    def _after_double(self, analysis: Analysis, number: int) -> dict[str, float]:
        chance, values = analysis.standing
        stakes = (self.hand.stake, self.hand.free)[: len(values)]
        rescue = self.hand.stake * analysis.payoffs.rescue * chance[number]
        return {"stand": values[:, number] @ stakes, "rescue": rescue}

    def _split(self, analysis: Analysis, rank: int) -> tuple[float, int | None]:
        """The value, and the number of hands at which the seat should stop if that is early."""
        after_split, by_limit = analysis.best_after_split(), {}
        limit = max(2, split_limit(self.rules, analysis.shoe[rank], rank, self.held))
        for most in range(limit, 1 if self.resplit == "best" else limit - 1, -1):
            which = Resplitting([rank], self.held, self._stake, most)
            by_limit[most] = float(analysis.splits(after_split, which)[rank])
            if rank in analysis.draws.first:
                gains = analysis.suited_split_gains(after_split, which)[rank]
                by_limit[most] += self._over_suits(analysis, gains)
        best = max(by_limit, key=by_limit.__getitem__)
        if by_limit[best] - by_limit[limit] <= TIE * abs(
            analysis.standing.chance[DEALT[rank, rank]]
        ):
            return by_limit[limit], None
        return by_limit[best], self.held - 1 + best

    def _over_suits(self, analysis: Analysis, by_suiting: Floats) -> float:
        """The average over whatever suits are not known."""
        if not by_suiting.any():
            return 0.0
        return float(analysis.suits.chances(self.hand.cards, self.upcard) @ by_suiting)
