"""What a Blackjack hand is worth."""

from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce

from cutcard.core.cards import ACE, Card, Cards
from cutcard.core.checks import check_whole
from cutcard.core.multivalue import MultiValue
from cutcard.core.parsing import CardsLike, parse_cards

TWENTY_ONE = 21
MAX_LIMIT = 10**9
_NOTHING = MultiValue({0})


def worth(card: Card) -> MultiValue[int]:
    return MultiValue({1, 11} if card.rank == ACE else {card.pips})


def totals(cards: CardsLike) -> tuple[int, ...]:
    """Every total that the cards can make, ascending, whether bust or not."""
    return tuple(sorted(sum(map(worth, parse_cards(cards)), _NOTHING)))


def score(cards: CardsLike, limit: int = TWENTY_ONE) -> int | None:
    """The highest total within the limit: None when bust, 0 for no cards."""
    check_whole("the limit", limit, 1, MAX_LIMIT)

    def draw(so_far: MultiValue[int], card: Card) -> MultiValue[int]:
        return (so_far + worth(card)).filter(lambda total: total <= limit)

    return max(reduce(draw, parse_cards(cards), _NOTHING), default=None)


@dataclass(frozen=True, init=False)
class Hand:
    """Cards held against a bust limit."""

    cards: Cards
    limit: int

    def __init__(self, cards: CardsLike = (), limit: int = TWENTY_ONE) -> None:
        limit = check_whole("the limit", limit, 1, MAX_LIMIT)
        object.__setattr__(self, "cards", parse_cards(cards))
        object.__setattr__(self, "limit", limit)

    @cached_property
    def totals(self) -> tuple[int, ...]:
        """Every total that it can make, ascending, whether bust or not."""
        return totals(self.cards)

    @cached_property
    def score(self) -> int | None:
        return score(self.cards, self.limit)

    @property
    def is_bust(self) -> bool:
        return self.score is None

    @property
    def is_soft(self) -> bool:
        """Whether the score counts an ace as 11."""
        return self.score is not None and self.score > self.totals[0]

    @property
    def is_blackjack(self) -> bool:
        return len(self.cards) == 2 and self.score == TWENTY_ONE


def table_total(cards: Cards) -> tuple[int, bool]:
    """The total that a dealer calls (the lowest one when bust), and whether it is soft."""
    low, has_ace = 0, False
    for card in cards:
        low += card.pips
        has_ace |= card.rank == ACE
    return _table_total(low, has_ace)


def is_natural(cards: Cards) -> bool:
    """For a hand that did not come from a split."""
    return len(cards) == 2 and table_total(cards)[0] == TWENTY_ONE


@lru_cache(maxsize=128)
def _table_total(low: int, has_ace: bool) -> tuple[int, bool]:
    """Within 21, only one ace can count high."""
    one_ace = worth(Card(ACE)) + (low - 1) if has_ace else MultiValue({low})
    total = max(one_ace.filter(lambda total: total <= TWENTY_ONE), default=low)
    return total, total > low
