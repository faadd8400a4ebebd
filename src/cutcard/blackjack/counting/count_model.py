"""What a count says about the shoe, and how often each count comes up.

A shoe's richness is its running count per deck unseen, with the tags shifted to sum to nothing.
For a balanced count that is the true count before any rounding.
"""

import math
from fractions import Fraction

import numpy as np

from cutcard.blackjack.counting.counter import CardCounter
from cutcard.blackjack.counting.counts import MAX_COUNT, Count
from cutcard.blackjack.model.compositions import HANDS, Numbers, rank_of
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.solver.shoes import full_shoe
from cutcard.core.cards import Cards
from cutcard.core.errors import InvalidError
from cutcard.kernels.arrays import Floats

# The shoes to solve, and the finer steps of richness at which values are interpolated.
_SHOES, _STEPS = 17, 129
# The richest shoe: in deviations of one tag (for Hi-Lo ±15.8), and as the most of a rank it lacks.
_WIDEST, _MOST_MISSING = 18, 0.75
_DEPTHS = 40
# Cards of the round that are seen by the time of a decision, and the fewest left unseen.
_ON_TABLE, _FEWEST_UNSEEN = 4, 8


def centred_tags(count: Count, rules: Rules) -> Floats:
    """The tags, all shifted alike so that the shoe sums to nothing."""
    if len(set(count.tags)) == 1:
        raise InvalidError("the tags are all the same, so the count says nothing about the shoe")
    return np.array(count.tags, np.float64) - float(np.average(count.tags, 0, full_shoe(rules)))


class CountModel:
    """Typical shoes from poor to rich, and how to turn values on them into values by count.

    The shoes have their full size, with fractions of cards moved between ranks in proportion to
    the tags. That is what the unseen cards average, at any depth, when the count is known.
    """

    def __init__(self, counter: CardCounter, fractional: bool) -> None:
        """With `fractional`, the counts that a player acts on are tenths, and not rounded."""
        self._counter, self._rules, self._parts = counter, counter.rules, 10 if fractional else 1
        rules = counter.rules
        self._tags, self._deck = centred_tags(counter.count, rules), len(rules.as_variant.deck)
        squares = float(full_shoe(rules) / rules.decks @ self._tags**2)
        self._deviation = math.sqrt(squares / self._deck)
        self._top = min(_WIDEST * self._deviation, _MOST_MISSING * squares / abs(self._tags).max())
        levels = np.linspace(-self._top, self._top, _SHOES)
        self.shoes = full_shoe(rules) * (1 - np.outer(levels, self._tags) / squares)
        self._steps = np.linspace(-self._top, self._top, _STEPS)
        self.counts, self._chances = self._joint_chances()

    def by_count(self, values: Floats, hands: Numbers, upcards: Cards) -> Floats:
        """Sum values [shoe, hand] for each of `counts`, times the chance of that count.

        A player's count includes the hand and the upcards, which those shoes still hold.
        """
        decks = self._rules.decks
        decks_unseen = decks - (HANDS.size[hands] + len(upcards)) / self._deck
        shown = HANDS.counts[hands] @ self._tags + self._tags[list(map(rank_of, upcards))].sum()
        before_deal = (np.outer(self._steps, decks_unseen) - shown) / decks
        lower, share = self._place(before_deal, _SHOES)
        columns = np.arange(len(hands))
        by_step = (1 - share) * values[lower, columns] + share * values[lower + 1, columns]
        return np.asarray(self._chances @ by_step.sum(axis=1))

    def _place(self, richness: Floats, points: int) -> tuple[np.ndarray, Floats]:
        """On a grid of so many points: the one below, and the share of the way to the next."""
        place = np.clip((richness / self._top + 1) / 2, 0, 1) * (points - 1)
        lower = np.minimum(place.astype(int), points - 2)
        return lower, place - lower

    def _joint_chances(self) -> tuple[Floats, Floats]:
        """The counts, and the chances [count, step] over all depths up to the cut card."""
        size = self._rules.as_variant.shoe_size
        starts = (np.arange(_DEPTHS) + 0.5) / _DEPTHS * self._rules.cut_card
        depths = np.minimum(starts.astype(int) + _ON_TABLE, size - _FEWEST_UNSEEN)
        counts, richness, weights = np.hstack([self._at_depth(n, size) for n in depths.tolist()])
        counts = np.clip(counts, -MAX_COUNT * self._parts, (MAX_COUNT - 1) * self._parts).astype(
            int
        )
        rows = counts - counts.min()
        chances = np.zeros((rows.max() + 2, _STEPS))
        lower, share = self._place(richness, _STEPS)
        np.add.at(chances, (rows, lower), weights * (1 - share) / _DEPTHS)
        np.add.at(chances, (rows, lower + 1), weights * share / _DEPTHS)
        return (counts.min() + np.arange(len(chances))) / self._parts, chances

    def _at_depth(self, seen: int, size: int) -> Floats:
        """For each likely running count: the count acted on, the richness, and the chance."""
        counter, unseen = self._counter, size - seen
        mean = counter.imbalance * seen / self._deck
        deviation = self._deviation * math.sqrt(seen * unseen / (size - 1))
        point = math.gcd(*(round(2 * tag) for tag in counter.count.tags)) / 2
        ends = math.floor((mean - 6 * deviation) / point), math.ceil((mean + 6 * deviation) / point)
        added = np.arange(ends[0], ends[1] + 1) * point
        weights = np.exp(-(((added - mean) / deviation) ** 2) / 2)
        # Counts are in halves, so this rounds exactly: a quotient of small whole numbers is safe.
        scale = Fraction(self._parts, 2) / counter.divisor(unseen)
        counts = 2 * (counter.start + added) * scale.numerator / scale.denominator
        rounded = counter.rounded if self._parts == 1 else math.floor
        acted_on = list(map(rounded, counts.tolist()))
        return np.array([acted_on, (added - mean) * self._deck / unseen, weights / weights.sum()])
