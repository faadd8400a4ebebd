"""Which four of six cards to keep."""

from collections import Counter
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from cutcard.core.cards import Cards
from cutcard.core.checks import check_choice, check_flag
from cutcard.core.errors import InvalidError
from cutcard.core.reading import CardsLike, parse_cards
from cutcard.cribbage.cards import check_one_deck
from cutcard.cribbage.engine.ranks import NUMBERED, card_numbers
from cutcard.cribbage.engine.shows import weigh_keeps

OPPONENTS = ("random",)
_AT_RANDOM = np.ones((13, 13))


@dataclass(frozen=True, slots=True)
class Discard:
    """One way to split six cards. `hand_points` goes with `starters`, card by card."""

    keep: Cards
    discard: Cards
    points: int
    hand_mean: float
    hand_min: int
    hand_max: int
    crib_mean: float
    value: float
    starters: Cards
    hand_points: tuple[int, ...]

    @property
    def spread(self) -> dict[int, int]:
        """How many of the 46 starters give each score."""
        return dict(sorted(Counter(self.hand_points).items()))

    @property
    def note(self) -> str | None:
        """What was assumed, when a card came without its suit."""
        if all(card.suit for card in self.keep + self.discard):
            return None
        return "Cards without suits are assumed to make no flush or nobs."

    def as_dict(self) -> dict[str, object]:
        """The option as the command and the HTTP API give it."""
        keys = "keep discard points hand_mean hand_min hand_max crib_mean value spread"
        return {key: getattr(self, key) for key in keys.split()}


def rank_discards(
    six: CardsLike, dealer: bool | None = True, opponent: str = "random"
) -> list[Discard]:
    """All 15 keeps, best first. With `dealer=None` they are ranked by the points in the four."""
    cards = parse_cards(six)
    if len(cards) != 6:
        raise InvalidError(f"a Cribbage deal is six cards, not {len(cards)}")
    check_one_deck(cards)
    check_choice("opponent", opponent, OPPONENTS)
    if dealer is not None:
        check_flag("dealer", dealer)
    cuts, alone, points, _, cribs = weigh_keeps(card_numbers(cards), _AT_RANDOM)
    starters = tuple([NUMBERED[card] for card in cuts.tolist()])
    sign = 0 if dealer is None else 1 if dealer else -1
    throws = reversed(list(combinations(cards, 2)))
    options = [
        Discard(
            keep,
            throw,
            held,
            sum(row) / 46,
            min(row),
            max(row),
            crib,
            sum(row) / 46 + sign * crib,
            starters,
            tuple(row),
        )
        for keep, throw, held, row, crib in zip(
            combinations(cards, 4),
            throws,
            alone.tolist(),
            points.tolist(),
            cribs.tolist(),
            strict=True,
        )
    ]
    return sorted(options, key=lambda o: (o.points * (dealer is None), o.value), reverse=True)
