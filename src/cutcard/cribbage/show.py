"""The show: what a hand or a crib scores."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, groupby, product

from cutcard.core.cards import JACK, Card, Cards
from cutcard.core.errors import InvalidError
from cutcard.core.reading import CardsLike, parse_card, parse_cards
from cutcard.cribbage.cards import check_one_deck, note_on_suits
from cutcard.cribbage.counting import Combination, Kind, count_aloud

BEST_HAND = 29


@dataclass(frozen=True)
class Show:
    """A counted hand: every combination in it, in the order that players call them."""

    hand: Cards
    starter: Card | None
    crib: bool
    items: tuple[Combination, ...]

    @property
    def total(self) -> int:
        return sum(item.points for item in self.items)

    @property
    def fifteens(self) -> int:
        return self._points("fifteen")

    @property
    def pairs(self) -> int:
        return self._points("pair")

    @property
    def runs(self) -> int:
        return self._points("run")

    @property
    def flush(self) -> int:
        return self._points("flush")

    @property
    def nobs(self) -> int:
        return self._points("nobs")

    @property
    def spoken(self) -> str:
        return count_aloud(self.items)

    @property
    def note(self) -> str | None:
        return note_on_suits((*self.hand, self.starter) if self.starter else self.hand)

    def as_dict(self) -> dict[str, object]:
        """The answer as the command and the HTTP API give it."""
        keys = "hand starter crib total fifteens pairs runs flush nobs items spoken note"
        return {key: getattr(self, key) for key in keys.split()}

    def _points(self, kind: Kind) -> int:
        return sum(item.points for item in self.items if item.kind == kind)


def score(hand: CardsLike, starter: CardsLike | None = None, crib: bool = False) -> Show:
    """Count three or four cards, with or without a starter. Of five, the last is the starter."""
    cards = parse_cards(hand)
    cut = None if starter is None else parse_card(starter, "starter")
    if cut is None and len(cards) == 5:
        cards, cut = cards[:-1], cards[-1]
    if len(cards) not in (3, 4):
        raise InvalidError(
            f"a Cribbage hand is three or four cards and perhaps a starter, not {len(cards)} cards"
        )
    check_one_deck((*cards, cut) if cut else cards)
    return count_show(cards, cut, bool(crib))


def count_show(hand: Cards, starter: Card | None, crib: bool = False) -> Show:
    """`score` for cards that are known to be a hand."""
    cards = (*hand, starter) if starter else hand
    by_rank = [tuple(alike) for _, alike in groupby(sorted(cards, key=_rank), _rank)]
    items = (
        *_fifteens(cards),
        *_pairs(by_rank),
        *_runs(by_rank),
        *_flush(hand, starter, crib),
        *_nobs(hand, starter),
    )
    return Show(hand, starter, crib, items)


def _rank(card: Card) -> int:
    return card.rank


def _fifteens(cards: Cards) -> Iterator[Combination]:
    pips = [card.pips for card in cards]
    for size in range(2, len(cards) + 1):
        for values, some in zip(combinations(pips, size), combinations(cards, size), strict=True):
            if sum(values) == 15:
                yield Combination("fifteen", some, 2)


def _pairs(by_rank: list[Cards]) -> Iterator[Combination]:
    for alike in by_rank:
        for pair in combinations(alike, 2):
            yield Combination("pair", pair, 2)


def _runs(by_rank: list[Cards]) -> Iterator[Combination]:
    start = 0
    for end in range(1, len(by_rank) + 1):
        if end == len(by_rank) or by_rank[end][0].rank != by_rank[end - 1][0].rank + 1:
            if end - start >= 3:
                for run in product(*by_rank[start:end]):
                    yield Combination("run", run, len(run))
            start = end


def _flush(hand: Cards, starter: Card | None, crib: bool) -> Iterator[Combination]:
    suit = hand[0].suit
    if len(hand) < 4 or not suit or any(card.suit != suit for card in hand):
        return
    if starter and starter.suit == suit:
        yield Combination("flush", (*hand, starter), 5)
    elif not crib:
        yield Combination("flush", hand, 4)


def _nobs(hand: Cards, starter: Card | None) -> Iterator[Combination]:
    for card in hand:
        if card.rank == JACK and card.suit and starter and card.suit == starter.suit:
            yield Combination("nobs", (card,), 1)
