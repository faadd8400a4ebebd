"""The starter as players mark it: `5H 5D 5C JS | 5S`, `(5S)` or `cut 5S`."""

import re

from cutcard.core.cards import Card, Cards
from cutcard.core.errors import InvalidError
from cutcard.core.parsing import MAX_LINE, CardsLike, count_cards, parse_card, parse_cards

_STARTER = r"(?:the |(?<=with )a )?(?:cut|starter|turn[ -]?up)(?: card)?(?: of| is)?"
_WORD_MARK = re.compile(rf"\b(?:(?:with )?{_STARTER}|with)\b[\s:=]*", re.IGNORECASE)
_SIGN = re.compile(r"[|+/()\[\]{}]")
_PUNCTUATION = " ,;:-–—."


def hand_and_starter(
    hand: CardsLike, starter: CardsLike | None = None
) -> tuple[Cards, Card | None]:
    """The hand, and the starter that is given or is marked among its cards. None if neither."""
    cards, marked = _split(hand) if isinstance(hand, str) else (parse_cards(hand), None)
    given = marked if starter is None else parse_card(starter, "starter")
    if marked and given != marked:
        raise InvalidError(f"there are two starters: {marked} and {given}")
    return cards, given


def _split(text: str) -> tuple[Cards, Card | None]:
    if len(text) > MAX_LINE or not (_SIGN.search(text) or _WORD_MARK.search(text)):
        return parse_cards(text), None
    pieces = (piece.strip(_PUNCTUATION) for piece in _SIGN.split(_WORD_MARK.sub("|", text)))
    groups = [group for group in map(parse_cards, pieces) if group]
    cards = tuple(card for group in groups for card in group)
    word = _WORD_MARK.search(text)
    place = _place_by_word(text, word, groups) if word else _place_of_lone_card(groups)
    if place is None:
        return cards, None
    return cards[:place] + cards[place + 1 :], cards[place]


def _place_of_lone_card(groups: list[Cards]) -> int | None:
    """Signs mark a starter only when they set exactly one card apart from the others."""
    sizes = [len(group) for group in groups]
    if sizes.count(1) != 1 or len(sizes) == 1:
        return None
    return sum(sizes[: sizes.index(1)])


def _place_by_word(text: str, word: re.Match[str], groups: list[Cards]) -> int | None:
    """A word marks the card that stands alone, or else the next card, or else the last."""
    if not groups:
        return None
    if len(groups) == 2 and (place := _place_of_lone_card(groups)) is not None:
        return place
    before = count_cards(_SIGN.sub(" ", text[: word.start()]).strip(_PUNCTUATION))
    return min(before, sum(map(len, groups)) - 1)
