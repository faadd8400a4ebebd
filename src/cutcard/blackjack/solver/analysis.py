"""Every move's value against one upcard: the solver's kernels behind one plain class."""

from collections.abc import Iterable, Iterator

import numpy as np

from cutcard.blackjack.rules import Rules
from cutcard.blackjack.solver.dealer import NO_PEEK, SPAN, Scale, seat_dealer
from cutcard.blackjack.solver.hands import (
    ACE,
    DEALT,
    HANDS,
    NATURAL,
    OPENING_ORDERS,
    OPENINGS,
    PAIRS,
    RANKS,
    TEN,
    Floats,
    Ints,
)
from cutcard.blackjack.solver.plays import (
    DOUBLE,
    MOVES,
    SPLIT,
    STAND,
    SURRENDER,
    blank_play,
    follow_plan,
    play_hands,
)
from cutcard.blackjack.solver.shoes import hands_to_analyse, pips_in, split_limit, without
from cutcard.blackjack.solver.splits import plan_splits, value_splits
from cutcard.blackjack.solver.tables import dealer_endings, legal_moves

_HOLE_FOR_NATURAL = {ACE: TEN, TEN: ACE}
_STEPS = np.arange(3 * SPAN)
_CARDS_IN_ALL = np.add.outer(np.arange(SPAN // 10 + 2), np.arange(SPAN))
PAIR_OPENINGS = np.searchsorted(OPENINGS, PAIRS)


class Analysis:
    """The best play of every hand that `starts` can lead to, against one upcard.

    `shoe` lacks the upcard but still holds the player's cards. Its counts need not be whole.
    Values are multiplied by the chance of the hand's cards in one order, and a round that
    the peek ends counts as 0: divide by `play.stake` for the value that a player is shown.
    """

    def __init__(self, rules: Rules, shoe: Floats, upcard: int, starts: Ints = OPENINGS) -> None:
        self.rules, self.shoe, self.upcard = rules, shoe, upcard
        self.legal = legal_moves(rules)
        self._hole = _HOLE_FOR_NATURAL.get(upcard, NO_PEEK)
        peeks_for = self._hole if rules.hole_card == "peek" else NO_PEEK
        self._dealer = seat_dealer(dealer_endings(rules, upcard), shoe, peeks_for)
        self._reciprocals = _reciprocals(round(shoe.sum()))
        scale = Scale(TEN, self._reciprocals[_CARDS_IN_ALL])
        self._charlie, self.play = int(rules.charlie_cards), blank_play()
        play_hands(HANDS, self._dealer, scale, self.legal.plan, starts, self._charlie, self.play)

    def chance(self, hands: Ints) -> Floats:
        """Of each hand's cards, in one order."""
        return self._dealer.hand_ways[hands] * self._reciprocals[HANDS.size[hands]]

    def lost_at_peek(self, hands: Ints, was_split: bool = False) -> Floats:
        """What to subtract from a value for the value before the peek. A natural only pushes."""
        lost = self.chance(hands) - self.play.stake[hands]
        return lost if was_split else np.where(hands == NATURAL, 0, lost)

    def peek_must_end(self, hand: int) -> bool:
        """Whether every card that is left would give the dealer a natural."""
        unseen = self.shoe - HANDS.counts[hand]
        return self._dealer.peeks_for != NO_PEEK and bool(unseen[self._hole] == unseen.sum())

    def values(self, hands: Ints, was_split: bool = False) -> Floats:
        """[hand, move], legal or not, with the split left at 0."""
        chance, natural = self.chance(hands), self._dealer_natural(hands)
        values = np.zeros((len(hands), len(MOVES)))
        for move, of_hand in enumerate(self._plain_moves()):
            values[:, move] = of_hand[hands]
        if not was_split:
            paid = self.rules.blackjack_pays * (chance - natural)
            values[:, STAND] = np.where(hands == NATURAL, paid, values[:, STAND])
        kept_by_dealer = 0 if self.rules.surrender == "early" else natural
        values[:, SURRENDER] = self.lost_at_peek(hands) - (chance + kept_by_dealer) / 2
        return values

    def opening_values(self, splits: Floats) -> Floats:
        """[opening, move], given each pair's split. An illegal move is worth −∞."""
        values = self.values(OPENINGS)
        values[PAIR_OPENINGS, SPLIT] = splits
        return np.where(self.legal.opening, values, -np.inf)

    def best_after_split(self) -> Ints:
        """[the pair's rank, second rank]: the legal move that is best for those cards unsplit."""
        legal = self.legal.after_split[..., : DOUBLE + 1]
        values = np.stack([of_hand[DEALT] for of_hand in self._plain_moves()], axis=2)
        return np.asarray(np.where(legal, values, -np.inf).argmax(axis=2), np.int32)

    def splits(
        self, first_moves: Ints, ranks: Iterable[int] = range(RANKS), held: int = 1
    ) -> Floats:
        """By rank, the value of splitting that pair when the seat holds `held` hands.

        Each new hand makes its move of `first_moves`, and then plays on as it would unsplit.
        """
        limits, pips = np.zeros(RANKS, np.int32), pips_in(self.shoe) + self.upcard + 1
        for rank in ranks:
            limit = split_limit(self.rules, self.shoe, rank, held)
            limits[rank] = hands_to_analyse(pips, rank, limit)
        splits = plan_splits(limits, 1 << first_moves, self._reciprocals)
        plan = self.play.choice.copy()
        value_splits(HANDS, self._dealer, splits, plan, self._charlie, blank_play())
        return splits.values

    def follow(self, plan: Ints) -> None:
        """Value everything again for a player who keeps to this plan after the first move."""
        follow_plan(HANDS, plan, self.play)

    def round_value(self, openings: Floats) -> float:
        """The value of a round against this upcard, given that of each opening."""
        return float(OPENING_ORDERS @ (openings - self.lost_at_peek(OPENINGS)))

    def _plain_moves(self) -> tuple[Floats, Floats, Floats]:
        return self.play.stand, self.play.hit, self.play.double

    def _dealer_natural(self, hands: Ints) -> Floats:
        if self._hole == NO_PEEK:
            return np.zeros(len(hands))
        holes: Floats = self.shoe[self._hole] - HANDS.counts[hands, self._hole]
        return self._dealer.hand_ways[hands] * holes * self._reciprocals[HANDS.size[hands] + 1]


def each_upcard(rules: Rules, shoe: Floats) -> Iterator[tuple[float, Analysis]]:
    """The chance and the analysis of every upcard that the shoe holds."""
    for upcard, chance in enumerate((shoe / shoe.sum()).tolist()):
        if chance > 0:
            yield chance, Analysis(rules, without(shoe, upcard), upcard)


def _reciprocals(cards: int) -> Floats:
    """By n, one over the ways to deal n of so many cards. 0 where there are too few."""
    result = np.zeros(len(_STEPS) + 1)
    result[0] = 1
    result[1 : cards + 1] = np.cumprod(1 / (cards - _STEPS[:cards]))
    return result
