"""The shuffle. Stored games replay through it, so its output must never change.

docs/reference/records.md defines it in full.
"""

import hashlib
import hmac
import secrets
import struct
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TypeVar

from cutcard.core.cards import Card, Cards
from cutcard.core.checks import check_whole
from cutcard.core.errors import InvalidError

T = TypeVar("T")

KEY_BYTES = 32
MAX_SEED = 2**64 - 1
_WORD_VALUES = 1 << 16
_BLOCK_WORDS, _SPARE_WORDS = 16, 4


def fresh_key() -> bytes:
    return secrets.token_bytes(KEY_BYTES)


def seed_key(seed: int | None) -> bytes:
    """The key from which a game's shuffles derive: the seed's, or else the operating system's."""
    if seed is None:
        return fresh_key()
    check_whole("the seed", seed, -MAX_SEED, MAX_SEED)
    return derive(b"cutcard seed", str(int(seed)))


def shuffle_key(game_key: bytes, number: int) -> bytes:
    """The key of a game's shuffle, counting from 0."""
    return derive(game_key, f"shuffle {number}")


def derive(key: bytes, purpose: str) -> bytes:
    """A further key, which tells nothing about `key` or about the keys for other purposes."""
    return hmac.digest(key, purpose.encode(), "sha256")


def shuffled(things: Iterable[T], key: bytes) -> list[T]:
    """Fisher–Yates from the last place down, for up to 65,536 things."""
    order = list(things)
    choices = len(order)
    always_fair = _WORD_VALUES - choices
    for word in chain.from_iterable(_runs_of_words(key, choices + _SPARE_WORDS)):
        if choices < 2:
            break
        pick = word % choices
        # Words past the last whole multiple of `choices` would favour the low places.
        if word <= always_fair or word - pick + choices <= _WORD_VALUES:
            choices -= 1
            order[choices], order[pick] = order[pick], order[choices]
    return order


def stacked(cards: Iterable[Card], stack: Cards) -> Cards:
    """The same cards with `stack` brought to the top. A bare rank takes any suit that is left."""
    if not stack:
        return tuple(cards)
    rest = list(cards)
    top = list(stack)
    for place in sorted(range(len(stack)), key=lambda place: not stack[place].suit):
        found = next((card for card in rest if stack[place].matches(card)), None)
        if found is None:
            raise InvalidError(f"the stack has more of {stack[place]} than the cards hold")
        rest.remove(found)
        top[place] = found
    return (*top, *rest)


def _runs_of_words(key: bytes, wanted: int) -> Iterator[tuple[int, ...]]:
    """The stream whose block n is the HMAC of n in eight bytes. The first two runs mostly do.

    One round of PBKDF2, salted with four zero bytes, is that stream from block 1 on, in one call.
    """
    yield struct.unpack(">16H", hmac.digest(key, bytes(8), "sha256"))
    given, wanted = 0, max(1, wanted - _BLOCK_WORDS)
    while True:
        stream = hashlib.pbkdf2_hmac("sha256", key, bytes(4), 1, 2 * wanted)
        yield struct.unpack_from(f">{wanted - given}H", stream, 2 * given)
        given, wanted = wanted, 2 * wanted
