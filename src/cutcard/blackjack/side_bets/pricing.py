"""The exact value of a side bet, for a shoe of which some cards have been seen."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.pay_tables import Pays, PayTable, find_side_bet, read_pays
from cutcard.blackjack.rules.reading import RulesLike, rules_with
from cutcard.blackjack.side_bets.answers import SideBetAnswer, SideBetCounter, SideBetLine
from cutcard.blackjack.side_bets.counter import CounterResult, perfect_counter
from cutcard.blackjack.side_bets.deals import RANKS, tally, winning_deals
from cutcard.core.answers import answer_from
from cutcard.core.cards import DECK, Card, Cards
from cutcard.core.errors import InvalidError
from cutcard.core.parsing import CardsLike, parse_cards
from cutcard.kernels.arrays import Floats
from cutcard.reading.options import takes

LOSS = "lose"
_TEN = Card(10)


@dataclass(frozen=True)
class Outcome:
    """One way for the bet to end. `pays` is the net on a stake of 1, so a loss pays −1."""

    line: str
    pays: float
    chance: float


@dataclass(frozen=True)
class SideBetValue:
    """`ev` is per unit staked. The outcomes exclude each other, and their chances sum to 1."""

    name: str
    ev: float
    outcomes: tuple[Outcome, ...]
    cards_left: int
    _table: PayTable = field(repr=False)
    _rules: Rules = field(repr=False)

    @property
    def pays(self) -> tuple[float, ...]:
        """The odds to 1 of each line of the pay table."""
        return tuple(map(float, self._table.odds))

    @property
    def sd(self) -> float:
        """The standard deviation of one bet."""
        return math.sqrt(sum(o.chance * (o.pays - self.ev) ** 2 for o in self.outcomes))

    @cached_property
    def counter(self) -> CounterResult:
        """What a perfect counter wins over whole shoes. It is estimated when first read."""
        rules = self._rules
        return perfect_counter(self._table, rules.as_variant.deck * rules.decks, rules.cut_card)

    def as_dict(self) -> SideBetAnswer:
        return SideBetAnswer(
            name=self.name,
            pays=self.pays,
            ev=self.ev,
            sd=self.sd,
            cards_left=self.cards_left,
            outcomes=[answer_from(SideBetLine, outcome) for outcome in self.outcomes],
            counter=answer_from(SideBetCounter, self.counter),
        )


@takes(Rules)
def side_bet(
    name: str,
    rules: RulesLike = None,
    pays: Pays | None = None,
    seen: CardsLike = (),
    **options: Any,
) -> SideBetValue:
    """Price a side bet on the next round, with `seen` taken out of the shoe.

    `pays` lists the odds to 1, from the highest line down. Without it, they are the table's if
    the rules offer this bet, and else the usual ones for the shoe. A card seen without its suit is
    as likely to have been any card of that rank that is not otherwise accounted for.
    """
    rules, bet = rules_with(rules, options), find_side_bet(name)
    if pays is None:
        table = rules.pay_tables.get(bet.name) or rules.pay_table(bet.name)
    else:
        table = PayTable(bet, read_pays(bet, pays))
    counts, bare = _take(tally(rules.as_variant.deck) * rules.decks, parse_cards(seen))
    return price(table, rules, counts, bare)


def price(
    table: PayTable, rules: Rules, unseen: Sequence[int] | Floats, bare: Floats | None = None
) -> SideBetValue:
    """The value for 52 counts of cards, from which `bare` of each rank have gone, suits unknown."""
    counts = np.asarray(unseen, np.float64)
    by_rank = counts.reshape(-1, RANKS).sum(axis=0)
    ranks_left = by_rank if bare is None else by_rank - bare
    left = int(ranks_left.sum())
    results, tables = winning_deals(table.bet)
    chances = np.zeros(len(results))
    for deals in tables:
        size = deals.cards.size
        if left < size:
            raise InvalidError(f"{table.bet.name} needs {size} cards, and the shoe has {left} left")
        ways = deals.orders * deals.cards.ways(counts)
        if bare is not None and bare.any():
            # Cards that leave with their suits unknown make their ranks rarer, and say nothing
            # about suits. So each deal keeps its share of the ways to draw its ranks.
            ways *= deals.ranks.ways(ranks_left) / np.maximum(deals.ranks.ways(by_rank), 1)
        chances += np.bincount(deals.results, ways, len(results)) / math.perm(left, size)
    outcomes = [
        Outcome(table.bet.called(won), float(table.pays(won)), float(chance))
        for won, chance in zip(results, chances, strict=True)
    ]
    outcomes.append(Outcome(LOSS, -1.0, max(0.0, 1 - float(chances.sum()))))
    ev = sum(outcome.pays * outcome.chance for outcome in outcomes)
    return SideBetValue(table.bet.name, ev, tuple(outcomes), left, table, rules)


def _take(shoe: Floats, seen: Cards) -> tuple[Floats, Floats]:
    """The shoe less the cards seen with their suits, and how many of each rank had none."""
    suited = tally(card for card in seen if card.suit)
    for place in np.flatnonzero(suited > shoe):
        raise _too_many(DECK[place], suited[place], shoe[place])
    named = np.bincount([card.rank - 1 for card in seen], minlength=RANKS)
    held = shoe.reshape(-1, RANKS).sum(axis=0)
    for place in np.flatnonzero(named > held):
        raise _too_many(Card(int(place) + 1), named[place], held[place])
    return shoe - suited, named - suited.reshape(-1, RANKS).sum(axis=0)


def _too_many(card: Card, named: float, held: float) -> InvalidError:
    # T stands for any ten-valued card elsewhere, but side bets tell the four ranks apart.
    hint = ". Name jacks, queens and kings as J, Q and K" if card is _TEN else ""
    if not held:
        return InvalidError(f"this game's decks have no {card}{hint}")
    return InvalidError(
        f"more of {card} than the shoe holds: {named:,.0f} seen, and it has {held:,.0f}{hint}"
    )
