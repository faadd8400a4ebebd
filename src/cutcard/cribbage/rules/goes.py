"""The cards of the play as players write them, with the word `go` among them."""

import re
from collections.abc import Iterable

from cutcard.core.cards import Card, Cards
from cutcard.core.errors import InvalidError
from cutcard.core.parsing import CardsLike, parse_cards

_GO = re.compile(r"""[(\["']?\bgo\b[.!]?[)\]"']?""", re.IGNORECASE)


def read_played(played: CardsLike | None) -> tuple[Cards, set[int]]:
    """The cards, and for each `go` among them, how many cards come before it."""
    if played is None:
        return (), set()
    is_list = isinstance(played, Iterable) and not isinstance(played, str | bytes | Card)
    cards, goes = parse_cards(()), set()
    for piece in played if is_list else [played]:  # type: ignore[union-attr]
        for place, part in enumerate(_GO.split(piece) if isinstance(piece, str) else [piece]):
            if place:
                goes.add(len(cards))
            cards = parse_cards([*cards, *parse_cards(part)])
    if 0 in goes:
        raise InvalidError("a go cannot come before the first card")
    return cards, goes


def no_go(pile: Cards) -> InvalidError:
    count = sum(card.pips for card in pile)
    return InvalidError(f"there cannot have been a go after {pile[-1]}, at a count of {count}")
