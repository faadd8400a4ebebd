"""Shoes as ten counts, and how thin one may get before the mathematics stops being exact."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Set
from functools import lru_cache

import numpy as np

from cutcard.blackjack.charts.chart import RANK_LABELS
from cutcard.blackjack.model.compositions import ACE, RANKS, rank_of
from cutcard.blackjack.model.dealer import Upcards
from cutcard.blackjack.model.model import Model, model_of
from cutcard.blackjack.rules.hand import TWENTY_ONE
from cutcard.blackjack.rules.house_rules import MAX_DECKS, MAX_SPLIT_HANDS, Rules
from cutcard.core.cards import DECK, Card, Cards
from cutcard.core.checks import check_whole
from cutcard.core.errors import InvalidError
from cutcard.core.text import quoted
from cutcard.kernels.arrays import Floats

MAX_SHOE = MAX_DECKS * len(DECK)
# The most pips on which the dealer can still draw, and with which a hand can go bust.
DEALER_DRAWS = 16
_WORST_BUST = TWENTY_ONE + 9
_RANK_NAMES = ("aces", *(f"{pips}s" for pips in range(2, 10)), "ten-valued cards")
_PIPS = np.arange(1, RANKS + 1)


def tally(cards: Iterable[Card]) -> Floats:
    counts = np.zeros(RANKS)
    for card in cards:
        counts[rank_of(card)] += 1
    return counts


def full_shoe(rules: Rules) -> Floats:
    return np.array(rules.as_variant.full_counts, np.float64)


def read_shoe(shoe: Iterable[int] | None, rules: Rules) -> Floats:
    """A caller's ten counts, checked. None is the full shoe."""
    if shoe is None:
        return full_shoe(rules)
    shape = "a shoe is ten counts, of A, 2 … 9 and the ten-valued cards"
    if isinstance(shoe, str | bytes | Mapping | Set) or not np.iterable(shoe):
        raise InvalidError(f"{shape}, not {quoted(shoe)}")
    counts = [count for count, _ in zip(shoe, range(RANKS + 1), strict=False)]
    if len(counts) != RANKS:
        raise InvalidError(f"{shape}, not {len(counts) if len(counts) < RANKS else 'more'}")
    for label, count in zip(RANK_LABELS, counts, strict=True):
        check_whole(f"the shoe's count of {label}", count, 0, MAX_SHOE)
    checked = np.array(counts, np.float64)
    if checked.sum() > MAX_SHOE:
        raise InvalidError(f"the shoe is too large: the limit is {MAX_SHOE:,} cards")
    return checked


def take(rules: Rules, shoe: Iterable[int] | None, cards: Cards) -> Floats:
    """A caller's shoe less these cards, which must be in it."""
    counts, taken = read_shoe(shoe, rules), tally(cards)
    for rank in np.flatnonzero(taken > counts):
        raise InvalidError(
            f"more {_RANK_NAMES[rank]} than the shoe holds: "
            f"{taken[rank]:,.0f} are named, and it has {counts[rank]:,.0f}"
        )
    # Ten counts say nothing of suits, so there they are checked only if the game pays for them.
    if shoe is None or model_of(rules).suited_pips:
        _check_copies(rules, cards)
    return counts - taken


def _check_copies(rules: Rules, cards: Cards) -> None:
    for card, named in Counter([card for card in cards if card.suit]).items():
        if card not in rules.as_variant.deck:
            raise InvalidError(f"a {rules.as_variant.title} shoe has no {card.name}")
        if named > rules.decks:
            raise InvalidError(
                f"the {card.name} is named {named:,} times, and the shoe has {rules.decks}"
            )


def without(shoe: Floats, rank: int) -> Floats:
    rest = shoe.copy()
    rest[rank] -= 1
    return rest


def upcards_from(model: Model, shoe: Floats) -> Iterator[tuple[float, Upcards, Floats]]:
    """Whatever the dealer can show for a round that is played: its chance, and the shoe left."""
    for upcards in model.dealers.deals:
        chance, rest = showing(shoe, upcards.cards)
        if chance > 0:
            yield chance, upcards, rest


def showing(shoe: Floats, cards: Cards) -> tuple[float, Floats]:
    """The chance that the dealer is dealt these ranks, in either order, and the shoe left."""
    chance, rest, size = float(len({*cards})), shoe.copy(), float(shoe.sum())
    for dealt, rank in enumerate(map(rank_of, cards)):
        chance *= rest.item(rank) / (size - dealt)
        rest[rank] -= 1
    return chance, rest


def pips_in(shoe: Floats) -> float:
    return float(shoe @ _PIPS)


def pips_to_deal(rules: Rules, shoe: Floats) -> float:
    """Before a round. Two upcards can take more pips than a dealer who must draw ever holds."""
    return pips_in(shoe) - max(0, 10 * rules.as_variant.face_up - DEALER_DRAWS)


def pips_with(shoe: Floats, upcards: Cards) -> float:
    """The same, for a shoe that lacks these upcards."""
    return pips_in(shoe) + min(sum([card.pips for card in upcards]), DEALER_DRAWS)


def split_limit(rules: Rules, cards: float, rank: int, held: int = 1) -> int:
    """How many hands a pair can become, when there are so many cards of its rank, its own too."""
    limit = min(rules.max_split_hands - held + 1, math.ceil(cards))
    return limit if rank != ACE or rules.resplit_aces else min(limit, 2)


def split_limits(rules: Rules, shoe: Floats) -> list[int]:
    return [split_limit(rules, cards, rank) for rank, cards in enumerate(shoe.tolist())]


def split_can_empty(pips: float, hands: int) -> bool:
    """Whether that many hands could empty a shoe whose pips include the pair and the upcard."""
    return pips <= hands * _WORST_BUST + DEALER_DRAWS


def hands_to_analyse(pips: float, rank: int, limit: int) -> int:
    """The limit, lowered until the split's formula never asks for a card that is not there.

    It deals one hand, the dealer's, a pair card for each other hand, and all but one of their
    second cards. Below 2, the split cannot be valued on this shoe.
    """
    spare = pips - TWENTY_ONE - DEALER_DRAWS
    while limit > 1 and spare <= (limit - 1) * (rank + 1) + (limit - 2) * 10:
        limit -= 1
    return limit


def limits_to_analyse(
    rules: Rules, shoe: Floats, upcards: Upcards, held: int = 1, most: int | None = None
) -> tuple[int, ...]:
    """By rank, the hands that the pair may become. `shoe` lacks the upcards."""
    counts = shoe.tolist()
    if min(counts) >= MAX_SPLIT_HANDS:  # Then the shoe sets no limit, and needs no more thought.
        return _limits_by_rule(rules, held, most)
    pips = pips_with(shoe, upcards.cards)
    return tuple(
        hands_to_analyse(pips, rank, min(limit, math.ceil(counts[rank])))
        for rank, limit in enumerate(_limits_by_rule(rules, held, most))
    )


@lru_cache(maxsize=256)
def _limits_by_rule(rules: Rules, held: int, most: int | None) -> tuple[int, ...]:
    cards = most or MAX_SPLIT_HANDS
    return tuple(split_limit(rules, cards, rank, held) for rank in range(RANKS))


def can_draw_last_card(unseen: Floats, player_room: int) -> bool:
    """Whether the player could want a card when only the hole card is left."""
    return pips_in(unseen) - int(_PIPS[unseen > 0].max(initial=0)) < player_room


def hand_can_empty(unseen: Floats, player_room: int, dealer_room: int) -> bool:
    """Whether the cards can be shared out so that the dealer still wants one.

    A room is how many more pips can be taken: by the player without busting, and by the dealer
    without standing.
    """
    pips = int(pips_in(unseen))
    if pips > player_room + dealer_room:
        return False
    sums = {0}
    for card in np.repeat(_PIPS, unseen.astype(int)).tolist():
        sums |= {taken + card for taken in sums}
    return any(pips - dealer_room <= taken <= player_room for taken in sums)
