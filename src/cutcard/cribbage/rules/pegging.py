"""The play: what a card scores as it is laid."""

from dataclasses import dataclass

from cutcard.core.answers import answer_from
from cutcard.core.cards import Card, Cards
from cutcard.core.errors import InvalidError
from cutcard.core.parsing import CardsLike
from cutcard.cribbage.rules.answers import PegAnswer
from cutcard.cribbage.rules.cards import check_one_deck
from cutcard.cribbage.rules.combinations import Combination, Kind, count_aloud, points_of
from cutcard.cribbage.rules.goes import no_go, read_played

MAX_COUNT = 31
# Up to this count, every card fits.
ROOM_FOR_ANY = MAX_COUNT - 10
# Four aces, twos and threes and a four, which only four players can lay.
LONGEST_COUNT = 13
_ON_THE_COUNT: dict[int, Kind] = {15: "fifteen", MAX_COUNT: "thirty_one"}


@dataclass(frozen=True)
class Peg:
    """What the last card of a count scored, go and last card aside."""

    count: int
    items: tuple[Combination, ...]

    @property
    def total(self) -> int:
        return points_of(self.items)

    @property
    def spoken(self) -> str:
        return count_aloud(self.items)

    def as_dict(self) -> PegAnswer:
        return answer_from(PegAnswer, self)


def score_play(cards: CardsLike) -> Peg:
    """Score the last of these cards, which were laid in this order.

    They are one count, unless the word `go` stands among them.
    """
    laid, goes = read_played(cards)
    check_one_deck(laid)
    pile = _last_count(laid, goes) if goes else laid
    if not 1 <= len(pile) <= LONGEST_COUNT:
        raise InvalidError(f"a count is one to thirteen cards, not {len(pile)}")
    if count_of(pile) > MAX_COUNT:
        raise InvalidError(f"these cards make {count_of(pile)}: a count cannot pass 31")
    return peg(pile)


def _last_count(laid: Cards, goes: set[int]) -> Cards:
    """A card that fits must be laid, so a new count begins only with one that did not."""
    pile: Cards = ()
    for number, card in enumerate(laid, 1):
        pile = (*pile, card) if fits(card, count_of(pile)) else (card,)
        if number in goes and count_of(pile) <= ROOM_FOR_ANY:
            raise no_go(pile)
    return pile


def peg(pile: Cards) -> Peg:
    """`score_play` for cards that are known to be a count."""
    count = count_of(pile)
    return Peg(count, peg_items(pile, count))


def count_of(pile: Cards) -> int:
    return sum([card.pips for card in pile])


def fits(card: Card, count: int) -> bool:
    return count + card.pips <= MAX_COUNT


def peg_items(pile: Cards, count: int) -> tuple[Combination, ...]:
    """A card makes a pair or a run, but never both."""
    made: tuple[Combination, ...] = ()
    if (laid := len(pile)) > 1:
        gap = abs(pile[-1].rank - pile[-2].rank)
        if gap == 0:
            made = _pair(pile)
        elif laid > 2 and gap < laid:  # Most cards are too far from the last to share a run.
            made = _run(pile)
    if count in _ON_THE_COUNT:
        return (Combination(_ON_THE_COUNT[count], pile, 2), *made)
    return made


def _pair(pile: Cards) -> tuple[Combination, ...]:
    alike = 2
    while alike < len(pile) and pile[-1 - alike].rank == pile[-1].rank:
        alike += 1
    return (Combination("pair", pile[-alike:], alike * (alike - 1)),)


def _run(pile: Cards) -> tuple[Combination, ...]:
    ranks = [card.rank for card in pile]
    for length in range(len(pile), 2, -1):
        last = ranks[-length:]
        if max(last) - min(last) + 1 == length == len(set(last)):
            return (Combination("run", pile[-length:], length),)
    return ()
