"""The show: what a hand or a crib scores."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations, count, product, takewhile
from operator import attrgetter, itemgetter

from cutcard.core.answers import answer_from
from cutcard.core.cards import JACK, SUITS, Card, Cards
from cutcard.core.errors import InvalidError
from cutcard.core.parsing import CardsLike
from cutcard.cribbage.rules.answers import ShowAnswer
from cutcard.cribbage.rules.cards import check_one_deck, note_on_suits
from cutcard.cribbage.rules.combinations import Combination, Kind, count_aloud, points_of
from cutcard.cribbage.rules.starter import hand_and_starter

BEST_HAND = 29
# No hand makes 19, so players say it for a hand that scores nothing.
NOTHING = 19

_JACKS = {suit: Card(JACK, suit) for suit in SUITS}
_rank, _pips = attrgetter("rank"), attrgetter("pips")

# Takes some of a hand's cards, by their places in it.
_Pick = Callable[[Sequence[Card]], Cards]


@dataclass(frozen=True)
class Show:
    """A counted hand: every combination in it, in the order that players call them."""

    hand: Cards
    starter: Card | None
    crib: bool
    items: tuple[Combination, ...]

    @property
    def total(self) -> int:
        return points_of(self.items)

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

    def as_dict(self) -> ShowAnswer:
        return answer_from(ShowAnswer, self)

    def _points(self, kind: Kind) -> int:
        return sum(item.points for item in self.items if item.kind == kind)


def score(hand: CardsLike, starter: CardsLike | None = None, crib: bool = False) -> Show:
    """Count three or four cards, with or without a starter. Of five, the last is the starter."""
    cards, cut = hand_and_starter(hand, starter)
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
    return Show(hand, starter, crib, show_items(hand, starter, crib))


def show_items(hand: Cards, starter: Card | None, crib: bool) -> tuple[Combination, ...]:
    cards = (*hand, starter) if starter else hand
    items = [Combination("fifteen", pick(cards), 2) for pick in _fifteens(*map(_pips, cards))]
    in_order = sorted(cards, key=_rank)
    for kind, pick, points in _pairs_and_runs(*map(_rank, in_order)):
        items.append(Combination(kind, pick(in_order), points))
    return (*items, *_flush(hand, starter, crib), *_nobs(hand, starter))


# Hands that are alike but for their suits make the same fifteens, pairs and runs. There are only
# some thousands of such patterns, so each is worked out once.
@lru_cache(maxsize=8192)
def _fifteens(*pips: int) -> tuple[_Pick, ...]:
    return tuple(
        _pick(places)
        for size in range(2, len(pips) + 1)
        for places, chosen in zip(
            combinations(range(len(pips)), size), combinations(pips, size), strict=True
        )
        if sum(chosen) == 15
    )


@cache
def _pairs_and_runs(*ranks: int) -> tuple[tuple[Kind, _Pick, int], ...]:
    """For ranks from the lowest up: the kind, the cards and the points of each."""
    places: dict[int, list[int]] = {}
    for place, rank in enumerate(ranks):
        places.setdefault(rank, []).append(place)
    found: list[tuple[Kind, _Pick, int]] = [
        ("pair", _pick(pair), 2) for alike in places.values() for pair in combinations(alike, 2)
    ]
    for low in places:
        if low + 1 in places and low + 2 in places:
            stretch = takewhile(bool, (places.get(rank, []) for rank in count(low)))
            found += [("run", _pick(run), len(run)) for run in product(*stretch)]
            break  # Five cards have room for only one stretch of three ranks or more.
    return tuple(found)


@cache
def _pick(places: tuple[int, ...]) -> _Pick:
    return itemgetter(*places)


def sure_points(keep: Cards) -> int:
    """What the kept cards score whatever the starter is."""
    points = count_show(keep, None).total
    return points + 3 if len(keep) == 3 and _is_one_suit(keep) else points


def _flush(hand: Cards, starter: Card | None, crib: bool) -> list[Combination]:
    """Three cards are a whole hand, and so can be a flush, only at five-card with its starter."""
    least = 3 if starter and not crib else 4
    if len(hand) < least or not _is_one_suit(hand):
        return []
    if starter and starter.suit == hand[0].suit:
        return [Combination("flush", (*hand, starter), len(hand) + 1)]
    return [] if crib else [Combination("flush", hand, len(hand))]


def _is_one_suit(hand: Cards) -> bool:
    """For three or four cards."""
    return "" != hand[0].suit == hand[1].suit == hand[2].suit == hand[-1].suit


def _nobs(hand: Cards, starter: Card | None) -> list[Combination]:
    jack = _JACKS.get(starter.suit) if starter else None
    return [Combination("nobs", (jack,), 1)] if jack and jack in hand else []
