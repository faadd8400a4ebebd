"""What a system does at a count that is given, and the shoe that such a count stands for."""

from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from cutcard.blackjack.counting.count_model import centred_tags
from cutcard.blackjack.counting.counter import CardCounter
from cutcard.blackjack.counting.index_plays import counter_move, plays_for
from cutcard.blackjack.counting.system import System
from cutcard.blackjack.counting.wording import count_name, index_rule, signed
from cutcard.blackjack.rules.player_hand import PlayerHand
from cutcard.core.cards import Cards
from cutcard.kernels.arrays import Floats

# Past this, a count that could hardly arise would leave none of some rank.
_MOST_MISSING = 0.9
_DEPTHS, _FEWEST_LEFT = 40, 8


@dataclass(frozen=True)
class SystemMove:
    move: str
    reason: str


def system_move(
    system: System, hand: PlayerHand, upcards: Cards, legal: Collection[str], count: float
) -> SystemMove:
    """The move among the legal ones, and the index play that decides it."""
    count = count if system.has_fractions else system.counter.rounded(Fraction(count))
    move = counter_move(system.chart, system.plays, hand.cards, upcards, legal, count, hand.is_free)
    for play in plays_for(system.plays, hand.cards, upcards):
        decides = play.move(count) == move or (move == "decline" != play.move(count))
        if play.question in legal and decides:
            told = f"The {count_name(system.counter)} is {signed(count)}."
            return SystemMove(move, f"{told} {index_rule(play)}")
    return SystemMove(move, f"No index applies, and your chart says {move}.")


def shoe_at(system: System, count: float, unseen: Floats) -> Floats:
    """These cards, with fractions moved between ranks until they are typical of that count."""
    counter, rules = system.counter, system.rules
    deck = len(rules.as_variant.deck)
    tags = centred_tags(counter.count, rules)
    cards = _cards_left(counter, count, tags)
    middle = count if count % 1 or system.has_fractions else _middle(counter, count)
    running = middle * cards / deck if counter.divides else count
    at_the_end = counter.start + counter.imbalance * rules.decks
    wanted = (at_the_end - running) / cards - counter.imbalance / deck
    mean = np.average(tags, weights=unseen)
    variance = np.average((tags - mean) ** 2, weights=unseen)
    if not variance:
        return unseen
    moved = (tags - mean) * (wanted - mean) / variance
    return np.asarray(unseen * (1 + moved / max(1, -moved.min() / _MOST_MISSING)))


def _cards_left(counter: CardCounter, count: float, tags: Floats) -> float:
    """A running count says most late in the shoe, so each depth weighs by the count's chance."""
    rules, variant = counter.rules, counter.rules.as_variant
    size = variant.shoe_size
    seen = np.linspace(1, min(rules.cut_card, size - _FEWEST_LEFT), _DEPTHS).clip(1)
    if counter.divides:
        return float(size - seen.mean())
    usual = counter.start + counter.imbalance * seen / len(variant.deck)
    variance = np.average(tags**2, weights=variant.full_counts) * seen * (size - seen) / size
    surprise = ((count - usual) ** 2 / variance + np.log(variance)) / 2
    return float(1 / np.average(1 / (size - seen), weights=np.exp(surprise.min() - surprise)))


def _middle(counter: CardCounter, count: float) -> float:
    """Of all the true counts that are rounded to this one."""
    away = {"floor": 1, "round": 0, "truncate": (count > 0) - (count < 0)}
    return count + away[counter.rounding] / 2
