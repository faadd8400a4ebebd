"""Every deal that wins a side bet, and the number of ways in which a shoe can give it.

A card is its place in `DECK` here, and a shoe is the 52 counts of those cards.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np

from cutcard.blackjack.rules.hand import Hand
from cutcard.blackjack.rules.side_bets import SideBet
from cutcard.core.cards import ACE, BARE_RANKS, DECK, SUITS, Card, Cards
from cutcard.kernels.arrays import Floats, Ints

Won = tuple[int, ...]

PLACES = {card: place for place, card in enumerate(DECK)}
RANKS = len(BARE_RANKS)


class Draws:
    """Sets of cards, one to a row, that are drawn from a shoe without being put back."""

    def __init__(self, cards: Ints) -> None:
        self.cards = cards
        self.size: int = cards.shape[1]
        # How many copies of each card the row has already drawn.
        self.copies_gone = np.stack(
            [(cards[:, :n] == cards[:, [n]]).sum(axis=1) for n in range(self.size)], axis=1
        )

    def ways(self, counts: Floats) -> Floats:
        """The ways to draw each row in order. `counts` is one shoe, or a column for each shoe."""
        ways = np.ones((len(self.cards), *counts.shape[1:]))
        for cards, gone in zip(self.cards.T, self.copies_gone.T, strict=True):
            ways *= (counts[cards].T - gone).T
        return ways


@dataclass(frozen=True, eq=False)
class Deals:
    """Winning deals of one size: three cards, or four where the hole card matters.

    A shoe gives the same cards as often in one order as in another. So a row stands for all the
    `orders` of its cards that have one result, and `results` is that result's place in a list.
    """

    cards: Draws
    ranks: Draws
    orders: Floats
    results: Ints


@cache
def winning_deals(bet: SideBet) -> tuple[list[Won], list[Deals]]:
    """Each way to win, as the lines that it is paid for, and the deals that lead to them."""
    found: dict[int, dict[Won, list[Ints]]] = defaultdict(lambda: defaultdict(list))
    rank_kinds = _kinds(BARE_RANKS, lambda deal: _rank_tests(bet, deal))
    suit_kinds = _kinds([Card(ACE, suit) for suit in SUITS], lambda deal: _suit_tests(bet, deal))
    for ranks, suits in product(rank_kinds, suit_kinds):
        deals = (ranks[:, None] + RANKS * suits[None]).reshape(-1, 3)
        example = tuple(DECK[place] for place in deals[0])
        if bet.waits_for_dealer(example):
            for place, hole in enumerate(DECK):
                won = bet.lines_won(example, Hand((example[-1], hole)).is_blackjack)
                found[4][won].append(np.column_stack([deals, np.full(len(deals), place)]))
        else:
            found[3][bet.lines_won(example, False)].append(deals)
    wins = {won for by_result in found.values() for won in by_result if won}
    results = sorted(wins, key=lambda won: (-len(won), won))
    return results, [_merged(by_result, results) for by_result in found.values()]


def tally(cards: Iterable[Card]) -> Floats:
    """Cards with suits as the 52 counts."""
    return np.bincount([PLACES[card] for card in cards], minlength=len(DECK)).astype(np.float64)


def _kinds(cards: Iterable[Card], tests: Callable[[Cards], Hashable]) -> list[Ints]:
    """Every three of these cards, as places among them, grouped by which tests they pass."""
    kinds = defaultdict(list)
    for three in product(enumerate(cards), repeat=3):
        places, deal = zip(*three, strict=True)
        kinds[tests(deal)].append(places)
    return [np.array(kind, np.intp) for kind in kinds.values()]


def _rank_tests(bet: SideBet, deal: Cards) -> Hashable:
    passed = tuple([line.ranks(cards) for cards in bet.judged_as(deal) for line in bet.lines])
    # Which hole cards make a natural depends on the upcard.
    needs_hole = any(line.needs_dealer_natural and line.ranks(deal) for line in bet.lines)
    return passed, deal[-1].pips if needs_hole else None


def _suit_tests(bet: SideBet, deal: Cards) -> Hashable:
    return tuple([line.suits(cards) for cards in bet.judged_as(deal) for line in bet.lines])


def _merged(by_result: dict[Won, list[Ints]], results: list[Won]) -> Deals:
    rows, orders, places = [], [], []
    for place, won in enumerate(results):
        if won in by_result:
            deals = np.sort(np.concatenate(by_result[won]), axis=1)
            numbered = deals @ len(DECK) ** np.arange(deals.shape[1])
            _, first, count = np.unique(numbered, return_index=True, return_counts=True)
            rows.append(deals[first])
            orders.append(count.astype(np.float64))
            places.append(np.full(len(first), place))
    cards = np.concatenate(rows)
    return Deals(Draws(cards), Draws(cards % RANKS), np.concatenate(orders), np.concatenate(places))
