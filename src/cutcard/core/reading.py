"""The one reader of cards, for every command, file and function."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from cutcard.core.cards import DECK, RANKS, SUIT_NAMES, Card, Cards
from cutcard.core.errors import InvalidError, UnreadableError
from cutcard.core.text import quoted

MAX_CARDS = 2_000
MAX_LINE = 50_000

CardsLike = str | int | Card | Iterable[str | int | Card]

_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_WORDS = {word: rank for rank, word in enumerate(_RANK_WORDS.split(), 1)} | {"deuce": 2}
_LETTERS = {text.lower(): rank for rank, text in enumerate(RANKS, 1)} | {"t": 10}
_RANKS = _WORDS | _LETTERS
_SYMBOLS = dict(zip("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS", strict=True))
_PRINTED = {str(card): card for card in DECK} | {text: Card(n) for n, text in enumerate(RANKS, 1)}

_WORD = "|".join(_WORDS)
_LETTER = "|".join(_LETTERS)
_RANK = f"{_WORD}|{_LETTER}"
_SUIT_WORD = "|".join(f"{name.lower()}?" for name in SUIT_NAMES.values())
_SYMBOL = f"[{''.join(_SYMBOLS)}]"
# Tried in this order, so that "ace" is never AC and a stray E.
_SPELLINGS = [
    re.compile(spelling)
    for spelling in (
        rf"(?P<rank>{_RANK})[\s_-]*+(?:of[\s_-]*+)?(?P<suit>{_SUIT_WORD})",
        rf"(?P<rank>{_RANK})(?:\s++of\s*+)?(?P<suit>{_SYMBOL})",
        rf"(?P<rank>{_RANK})\s++(?P<suit>{_SYMBOL})(?!\w)",
        rf"(?P<suit>{_SYMBOL})\s*+(?P<rank>{_RANK})",
        rf"(?P<rank>{_WORD})(?P<suit>)",
        rf"(?P<rank>{_LETTER})(?P<suit>[cdhs]?)",
    )
]
_GAP = re.compile(r"(?:[\s,;\-‐‑‒–—]|\band\b)*+")
# Emoji selectors, zero-width spaces and direction marks come along with pasted text.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069]")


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


def _read(piece: object) -> Iterable[Card]:
    if isinstance(piece, Card):
        return (piece,)
    if isinstance(piece, str):
        return _read_text(piece)
    if hasattr(piece, "__index__") and piece in range(2, 11):
        return (Card(piece.__index__()),)
    raise _unknown(piece)


def _read_text(text: str) -> Iterable[Card]:
    if len(text) > MAX_LINE:
        raise InvalidError(f"the text is too long: the limit is {MAX_LINE:,} characters")
    try:
        return [_PRINTED[word] for word in text.split()]
    except KeyError:
        plain = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
        return _scan(plain.strip().removesuffix("."))


def _scan(text: str) -> Iterator[Card]:
    lower = "".join(char.lower() if char.isascii() else char for char in text)
    position = word_start = _skip_gap(lower, 0)
    while position < len(lower):
        match = next(filter(None, (s.match(lower, position) for s in _SPELLINGS)), None)
        if match is None:
            raise _unknown(re.split(r"[\s,;]", text[word_start:])[0])
        suit = match["suit"][:1]
        yield Card(_RANKS[match["rank"]], _SYMBOLS.get(suit, suit.upper()))
        position = _skip_gap(lower, match.end())
        if position > match.end():
            word_start = position


def _skip_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _unknown(piece: object) -> UnreadableError:
    return UnreadableError(
        f"unknown card {quoted(piece)}: write cards like A, 7, 10H, QS or 'ten of hearts'"
    )
