"""The ways that people write cards. This turns text into ranks and suits, and knows no `Card`."""

import re
import unicodedata
from collections.abc import Iterator

from cutcard.core.errors import UnreadableError
from cutcard.core.text import quoted

_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_WORDS = {word: rank for rank, word in enumerate(_RANK_WORDS.split(), 1)} | {"deuce": 2}
_LETTERS = {letter: rank for rank, letter in enumerate("a23456789tjqk", 1)} | {"10": 10, "x": 10}
_RANKS = _WORDS | _LETTERS | {"0": 10}
_SYMBOLS = dict(zip("♣♧♦♢♥♡❤♠♤", "CCDDHHHSS", strict=True))

_WORD = "|".join(_WORDS)
_LETTER = "|".join(_LETTERS)
_RANK = f"{_WORD}|{_LETTER}"
_SUIT_WORD = "clubs?|diamonds?|hearts?|spades?"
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
        r"(?<!\d)(?P<rank>0)(?P<suit>[cdhs])",  # Programs that give each card two characters.
        # H5. The rest of the word must be like it, or "data" would be DA, 10 and A.
        rf"(?=(?:[cdhs](?:{_LETTER})){{1,52}}+\b)(?P<suit>[cdhs])(?P<rank>{_LETTER})",
    )
]
_GAP = re.compile(r"""(?:[\s,;+&'"‘’“”\-‐‑‒–—]|\band\b)*+""")
# Brackets may go around the whole hand or around every card. Around some, they mean something.
_BRACKETED = re.compile(r"(?:[\[({<]++[^\[\](){}<>]*+[\])}>]++[\s,;]*+)++")
_BRACKETS = str.maketrans("[](){}<>", " " * 8)
# Among cards with suits, 5X is more likely a slip than two cards. 2x8 may mean two eights.
_X_AFTER_RANK = re.compile(r"\b(?:10|[2-9atjqk])x\b", re.IGNORECASE)
_X_AS_TIMES = re.compile(r"\b\d+x\d+\b")
# Unicode has a row of 16 for each suit, with a knight between the jack and the queen.
_PICTURES = {
    0x1F0A0 + 16 * row + place: f" {rank}{suit} "
    for row, suit in enumerate("SHDC")
    for place, rank in enumerate("A23456789TJ?QK", 1)
    if rank != "?"
}
# Emoji selectors, zero-width spaces and direction marks come along with pasted text.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069]")


def ranks_and_suits(text: str) -> list[tuple[int, str]]:
    """The rank and suit of each card in the text. A bare rank has the suit ""."""
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).translate(_PICTURES)
    text = text.strip().removesuffix(".")
    if _BRACKETED.fullmatch(text):
        text = text.translate(_BRACKETS)
    found = list(_scan(text))
    has_suits = any(suit for _, suit in found)
    if unclear := _X_AS_TIMES.search(text) or (has_suits and _X_AFTER_RANK.search(text)):
        raise unknown_card(unclear[0])
    return found


def has_any_ten(text: str) -> bool:
    """Whether these cards include an X, which stands for any ten-card and is read as a 10."""
    return "x" in text.lower().replace("six", "")


def unknown_card(piece: object) -> UnreadableError:
    return UnreadableError(
        f"unknown card {quoted(piece)}: write cards like A, 7, 10H, QS or 'ten of hearts'"
    )


def _scan(text: str) -> Iterator[tuple[int, str]]:
    lower = "".join(char.lower() if char.isascii() else char for char in text)
    position = word_start = _skip_gap(lower, 0)
    while position < len(lower):
        match = next(filter(None, (s.match(lower, position) for s in _SPELLINGS)), None)
        if match is None:
            raise unknown_card(re.split(r"[\s,;]", text[word_start:])[0])
        suit = match["suit"][:1]
        yield _RANKS[match["rank"]], _SYMBOLS.get(suit, suit.upper())
        position = _skip_gap(lower, match.end())
        if position > match.end():
            word_start = position


def _skip_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position
