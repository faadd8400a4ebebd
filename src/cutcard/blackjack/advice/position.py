"""One hand against the upcards, valued on the cards that are left, however few they are."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from cutcard.blackjack.advice.fields import Resplit
from cutcard.blackjack.answers import THIN_SHOE, TIED_HANDS, TIED_SUITS
from cutcard.blackjack.model.compositions import DEALT, HANDS, OPENING_OF, TEN, hand_of, rank_of
from cutcard.blackjack.model.model import model_of
from cutcard.blackjack.model.moves import MOVES
from cutcard.blackjack.model.payoffs import FREE, REAL, stakes_of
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
    pips_with,
    split_can_empty,
    split_limit,
    tally,
)
from cutcard.blackjack.solver.ties import is_exact
from cutcard.core.cards import Cards
from cutcard.kernels.arrays import Floats


class Values(NamedTuple):
    """Of some moves, in first bets."""

    of_move: dict[str, float]
    chance: float  # Of these ranks in one order, and of a peek that lets them be played.
    stop_at: int | None = None  # The hands at which to stop resplitting, if short of the limit.
    caveat: str | None = None


@dataclass(frozen=True)
class HandPosition:
    """`hand` has a stake of 1, or what a double made of it. `held` is the seat's hands."""

    rules: Rules
    hand: PlayerHand
    upcards: Cards
    seen: Cards
    held: int
    before_peek: bool
    resplit: Resplit
    other_stands: bool  # Another of the seat's hands is left to the dealer.

    def values(self, unseen: Floats, moves: tuple[str, ...]) -> Values:
        """A move that would soon need the discards is valued as if they were shuffled in."""
        cards = self.hand.cards
        room = TWENTY_ONE - int(HANDS.hard[hand_of(cards)]) if "hit" in moves else 0
        dealer_room = max(0, DEALER_DRAWS - sum([card.pips for card in self.upcards]))
        if hand_can_empty(unseen, room, dealer_room):
            found = self._exact(self._refilled(), moves, seen=())
            if not hand_can_empty(unseen, 0, dealer_room):
                found.of_move.update(self._exact(unseen, ("stand",), self.seen).of_move)
            return found._replace(caveat=THIN_SHOE)
        found = self._exact(unseen, moves, self.seen)
        if "split" not in moves:
            return found._replace(caveat=THIN_SHOE) if can_draw_last_card(unseen, room) else found
        rank, shoe = rank_of(cards[0]), unseen + tally(cards)
        pips = pips_with(shoe, self.upcards)
        if hands_to_analyse(pips, rank, 2) < 2:
            found.of_move["split"] = self._exact(self._refilled(), moves, seen=()).of_move["split"]
        limit = split_limit(self.rules, shoe[rank], rank, self.held)
        return found._replace(caveat=THIN_SHOE) if split_can_empty(pips, limit) else found

    def insurance(self, unseen: Floats) -> float | None:
        if "insurance" not in self.rules.as_variant.offers(self.upcards[0]):
            return None
        unseen = unseen if unseen.any() else self._refilled()
        return self.rules.as_variant.insurance_value(float(unseen[TEN] / unseen.sum()))

    @property
    def _stake(self) -> int:
        return FREE if self.hand.is_free else REAL

    def _refilled(self) -> Floats:
        return np.maximum(full_shoe(self.rules) - tally((*self.hand.cards, *self.upcards)), 0)

    def _exact(self, unseen: Floats, moves: tuple[str, ...], seen: Cards) -> Values:
        cards, stop_at, caveat = self.hand.cards, None, None
        number, rank = hand_of(cards), rank_of(cards[0])
        alone = np.array([number], np.uint16)
        starts = DEALT[rank] if "split" in moves else alone
        shoe, upcards = unseen + tally(cards), model_of(self.rules).dealers.upcards(self.upcards)
        analysis = Analysis(self.rules, shoe, upcards, starts, seen, self.other_stands)
        analysis.natural = analysis.model.naturals.pays((*seen, *self.upcards), cards)
        style = analysis.legal.style_of(self._stake, rank if self.held > 1 else None)
        (plain,), (chance,), (lost,) = analysis.worth(
            alone, self.held > 1 or self.hand.is_free, style
        )
        values = dict(zip(MOVES, plain.tolist(), strict=True))
        if self.hand.doubled:
            values |= self._after_double(analysis, number)
        elif len(cards) == 3:
            values["stand"] += analysis.draws.extra_of(cards) * analysis.standing.values[-1, number]
        elif len(cards) == 2 and len(analysis.draws.first):
            values["hit"] += self._over_suits(
                analysis, analysis.suited_hit_gains()[OPENING_OF[rank, rank_of(cards[1])]]
            )
        if "split" in moves:
            values["split"], stop_at = self._split(analysis, rank)
            is_estimate = analysis.ties and not is_exact(self._limit(analysis, rank))
            caveat = TIED_SUITS if analysis.has_tied_suits else TIED_HANDS if is_estimate else None
        # Where the hole card must make a natural, there is no play after the peek to value.
        is_peeked = self.rules.as_variant.peeks and not self.before_peek
        if is_peeked and not analysis.peek_must_end(number):
            chance, lost = analysis.standing.chance[number], 0.0
        return Values(
            {move: float((values[move] - lost) / chance) for move in moves}, chance, stop_at, caveat
        )

    def _after_double(self, analysis: Analysis, number: int) -> dict[str, float]:
        chance, values = analysis.standing
        stakes = stakes_of(self.rules.as_variant, analysis.payoffs, self.hand)
        rescue = self.hand.stake * analysis.payoffs.rescue * chance[number]
        return {"stand": values[:, number] @ stakes, "rescue": rescue}

    def _limit(self, analysis: Analysis, rank: int) -> int:
        return max(2, split_limit(self.rules, analysis.shoe[rank], rank, self.held))

    def _split(self, analysis: Analysis, rank: int) -> tuple[float, int | None]:
        """The value, and the number of hands at which the seat should stop if that is early."""
        after_split, by_limit = analysis.best_after_split(), {}
        limit = self._limit(analysis, rank)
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
        return float(analysis.suits.chances(self.hand.cards, self.upcards) @ by_suiting)
