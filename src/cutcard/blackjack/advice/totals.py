"""A hand named by its total, as in `16` or `soft 18`, and the cards that it stands for."""

import re
from itertools import combinations_with_replacement
from numbers import Integral
from typing import NamedTuple

from cutcard.blackjack.rules.hand import TWENTY_ONE, is_natural, table_total
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.core.cards import Card, Cards, short
from cutcard.core.errors import InvalidError
from cutcard.core.parsing import CardsLike, parse_card, parse_cards
from cutcard.core.text import quoted

_TOTAL = re.compile(r"(hard|soft|h|s|)[ -]?([0-9]{1,2})(?: (hard|soft))?")
# An ace comes last, so that after a split it is not taken for the card that was split.
_TWO_CARDS = list(combinations_with_replacement([Card(pips) for pips in range(10, 0, -1)], 2))


class Total(NamedTuple):
    total: int
    soft: bool

    def __str__(self) -> str:
        return f"{'soft' if self.soft else 'hard'} {self.total}"

    @property
    def hands(self) -> list[Cards]:
        """The two cards that make it. A pair has moves of its own, so it counts only if alone."""
        hands: list[Cards] = [cards for cards in _TWO_CARDS if table_total(cards) == self]
        if not hands:
            raise InvalidError(f"no two cards make {self}: give the cards themselves")
        return [cards for cards in hands if cards[0] != cards[1]] or hands


def read_total(hand: object) -> Total | None:
    """The total that this names, or None if it is to be read as cards, as `88` is."""
    if not isinstance(hand, str | Integral):
        return None
    named = _TOTAL.fullmatch(" ".join(str(hand).lower().split()))
    if named is None:
        return None
    kind = named[1] or named[3] or ""
    if not kind and int(named[2]) > TWENTY_ONE:
        return None
    return Total(int(named[2]), kind.startswith("s"))


def with_aces(text: str) -> str:
    """Where cards are given by their values, an ace is 11 or 1."""
    return re.sub(r"(?<![\w.])11?(?![\w.])", "A", text)


def read_upcards(dealer: CardsLike, rules: Rules) -> Cards:
    """The dealer's upcard, or both cards where the hole card is exposed."""
    valued = with_aces(str(dealer)) if isinstance(dealer, str | Integral) else dealer
    if rules.as_variant.face_up == 1:
        return (parse_card(valued, "dealer's upcard"),)
    cards = () if read_total(dealer) else parse_cards(valued)
    if len(cards) != 2:
        given = quoted(short(cards) or str(dealer))
        raise InvalidError(
            f"the hole card is exposed: give both of the dealer's cards, like '10 8', not {given}"
        )
    if is_natural(cards):
        raise InvalidError("the dealer's natural ends the round at once: there is no hand to play")
    return cards
