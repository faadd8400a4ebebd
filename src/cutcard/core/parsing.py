"""The one reader of cards, for every command, file and function."""

from collections.abc import Iterable
from numbers import Integral

from cutcard.core.cards import PRINTED, Card, Cards
from cutcard.core.errors import CutcardError, InvalidError, UnreadableError
from cutcard.core.spelling import ranks_and_suits, unknown_card

MAX_CARDS = 2_000
MAX_LINE = 50_000

CardsLike = str | int | Card | Iterable[str | int | Card]


def parse_cards(cards: CardsLike) -> Cards:
    """Read cards from text in any usual spelling, from `Card`s, or from a list of either."""
    if isinstance(cards, str | Card) or not isinstance(cards, Iterable):
        cards = [cards]
    elif isinstance(cards, bytes | bytearray):
        raise UnreadableError("cards must be text, not bytes")
    found: list[Card] = []
    for piece in cards:
        found.extend(_read(piece))
        if len(found) > MAX_CARDS:
            raise InvalidError(f"too many cards: the limit is {MAX_CARDS:,}")
    return tuple(found)


def parse_card(card: CardsLike, role: str = "card") -> Card:
    """Read exactly one card. `role` is what an error calls it."""
    cards = parse_cards(card)
    if len(cards) != 1:
        raise InvalidError(f"the {role} must be one card, not {len(cards)}")
    return cards[0]


def count_cards(text: str) -> int:
    """How many cards the text names, or 0 if it is not cards."""
    try:
        return len(parse_cards(text))
    except CutcardError:
        return 0


def _read(piece: object) -> Iterable[Card]:
    if isinstance(piece, Card):
        return (piece,)
    if isinstance(piece, str):
        return _read_text(piece)
    if isinstance(piece, Integral) and 2 <= int(piece) <= 10:
        return (Card(int(piece)),)
    raise unknown_card(piece)


def _read_text(text: str) -> Iterable[Card]:
    if len(text) > MAX_LINE:
        raise InvalidError(f"the text is too long: the limit is {MAX_LINE:,} characters")
    try:
        return [PRINTED[word] for word in text.split()]
    except KeyError:
        return (Card(rank, suit) for rank, suit in ranks_and_suits(text))
