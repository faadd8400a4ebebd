"""The play: what a card scores as it is laid."""

from collections.abc import Iterator
from dataclasses import dataclass

from cutcard.core.cards import Card, Cards
from cutcard.core.errors import InvalidError
from cutcard.core.reading import CardsLike, parse_cards
from cutcard.cribbage.cards import check_one_deck
from cutcard.cribbage.counting import Combination, count_aloud

MAX_COUNT = 31


@dataclass(frozen=True)
class Peg:
    """What the last card of a count scored, go and last card aside."""

    count: int
    items: tuple[Combination, ...]

    @property
    def total(self) -> int:
        return sum(item.points for item in self.items)

    @property
    def spoken(self) -> str:
        return count_aloud(self.items)

    def as_dict(self) -> dict[str, object]:
        """The answer as the command and the HTTP API give it."""
        return {key: getattr(self, key) for key in ("count", "total", "items", "spoken")}


def score_play(cards: CardsLike) -> Peg:
    """Score the last of these cards, which were laid in this order within one count."""
    pile = parse_cards(cards)
    if not 1 <= len(pile) <= 8:
        raise InvalidError(f"a count is one to eight cards, not {len(pile)}")
    check_one_deck(pile)
    if count_of(pile) > MAX_COUNT:
        raise InvalidError(f"these cards make {count_of(pile)}: a count cannot pass 31")
    return peg(pile)


def peg(pile: Cards) -> Peg:
    """`score_play` for cards that are known to be a count."""
    count = count_of(pile)
    return Peg(count, (*_on_the_count(pile, count), *_pair(pile), *_run(pile)))


def count_of(pile: Cards) -> int:
    return sum([card.pips for card in pile])


def fits(card: Card, count: int) -> bool:
    return count + card.pips <= MAX_COUNT


def _on_the_count(pile: Cards, count: int) -> Iterator[Combination]:
    if count == 15:
        yield Combination("fifteen", pile, 2)
    elif count == MAX_COUNT:
        yield Combination("thirty_one", pile, 2)


def _pair(pile: Cards) -> Iterator[Combination]:
    alike = 1
    while alike < len(pile) and pile[-1 - alike].rank == pile[-1].rank:
        alike += 1
    if alike > 1:
        yield Combination("pair", pile[-alike:], alike * (alike - 1))


def _run(pile: Cards) -> Iterator[Combination]:
    ranks = [card.rank for card in pile]
    for length in range(len(pile), 2, -1):
        last = ranks[-length:]
        if max(last) - min(last) == length - 1 and len(set(last)) == length:
            yield Combination("run", pile[-length:], length)
            return
