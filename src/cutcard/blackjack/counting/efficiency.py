"""How well a count's tags bet, play and insure. docs/methods/blackjack.md has the method."""

import math
from dataclasses import replace
from statistics import NormalDist

import numpy as np

from cutcard.blackjack.counting.count_model import centred_tags
from cutcard.blackjack.counting.counter import CardCounter
from cutcard.blackjack.counting.counts import CountLike, read_count
from cutcard.blackjack.counting.derivation import move_values, questions
from cutcard.blackjack.counting.index_plays import ANY_HAND
from cutcard.blackjack.model.compositions import RANKS, TEN
from cutcard.blackjack.model.model import model_of
from cutcard.blackjack.rules.house_rules import MAX_DECKS
from cutcard.blackjack.rules.reading import RulesLike, read_rules
from cutcard.blackjack.solver import basic_chart, effects_of_removal
from cutcard.blackjack.solver.shoes import full_shoe, without
from cutcard.kernels.arrays import Floats

# Playing efficiency is measured with this many cards left of one deck, for these rows of the chart.
_CARDS_LEFT = 20
_VARIED_ROWS = (ANY_HAND, "hard", "pair T")


def betting_correlation(
    rules: RulesLike = None, count: CountLike = "hi-lo", *, ace_side_count: bool = False
) -> float:
    """The correlation, over the cards of a deck, between the tags and the effects of removal."""
    rules = read_rules(rules)
    counter = CardCounter(rules, read_count(count), ace_side_count=ace_side_count)
    tags = centred_tags(counter.count, rules)
    tags[0] -= counter.ace_weight
    return _correlation(tags, np.array(effects_of_removal(rules)), full_shoe(rules))


def insurance_correlation(rules: RulesLike = None, count: CountLike = "hi-lo") -> float:
    """The same for insurance, which gains when any card but a ten is removed."""
    rules = read_rules(rules)
    effects = np.where(np.arange(RANKS) == TEN, 0.0, 1.0)
    return _correlation(centred_tags(read_count(count), rules), effects, full_shoe(rules))


def playing_efficiency(rules: RulesLike = None, count: CountLike = "hi-lo") -> float:
    """The share of a perfect player's gain from varying the play that the count also makes."""
    # The largest shoe shows each card's effect undisturbed by the cards in the hand.
    rules = replace(read_rules(rules), decks=MAX_DECKS, side_bets=())
    tags, shoe = centred_tags(read_count(count), rules), full_shoe(rules)
    shoes, chart = [shoe, *(without(shoe, rank) for rank in range(RANKS))], basic_chart(rules)
    deck = len(rules.as_variant.deck)
    # From the spread of one card's effects to the spread of a play's gain with few cards left.
    scale = (shoe.sum() - 1) * math.sqrt((deck - _CARDS_LEFT) / (deck - 1) / _CARDS_LEFT)
    by_count = perfect = 0.0
    for deals in model_of(rules).dealers.by_column:
        values = np.array([sum(move_values(rules, each, up) for up in deals) for each in shoes])
        for question in questions(chart, rules, deals[0]):
            if not question.row.startswith(_VARIED_ROWS):
                continue
            chances = question.chances(values)
            gains = question.gains(values).sum(axis=1) / chances
            effects = gains[1:] - gains[0]
            spread = scale * math.sqrt(np.cov(effects, aweights=shoe, ddof=0))
            seen = spread * abs(_correlation(tags, effects, shoe))
            perfect += chances[0] * _gain_from_switching(gains[0], spread)
            by_count += chances[0] * _gain_from_switching(gains[0], seen)
    return float(by_count / perfect)


def _gain_from_switching(mean: float, spread: float) -> float:
    """For a play whose gain is normally distributed, the worth of switching when its sign turns."""
    if spread == 0:
        return 0.0
    normal, margin = NormalDist(), abs(mean) / spread
    return spread * (normal.pdf(margin) - margin * normal.cdf(-margin))


def _correlation(tags: Floats, effects: Floats, shoe: Floats) -> float:
    (of_tags, together), (_, of_effects) = np.cov(tags, effects, aweights=shoe, ddof=0)
    return float(together / math.sqrt(of_tags * of_effects)) if together else 0.0
