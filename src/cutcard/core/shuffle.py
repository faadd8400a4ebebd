"""The shuffle. Stored games replay through it, so its output must never change.

docs/records.md defines it in full.
"""

import hmac
import secrets
import struct
from collections.abc import Iterable, Iterator
from itertools import chain, count
from typing import TypeVar

from cutcard.core.cards import Card, Cards
from cutcard.core.checks import check_whole
from cutcard.core.errors import InvalidError

T = TypeVar("T")

KEY_BYTES = 32
MAX_SEED = 2**64 - 1
_WORD_VALUES = 1 << 16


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
    for word in chain.from_iterable(_blocks(key)):
        if choices < 2:
            break
        pick = word % choices
        # Words past the last whole multiple of `choices` would favour the low places.
        if word - pick + choices <= _WORD_VALUES:
            choices -= 1
            order[choices], order[pick] = order[pick], order[choices]
    return order


def stacked(cards: Iterable[Card], stack: Cards) -> Cards:
    """The same cards with `stack` brought to the top. A bare rank takes any suit that is left."""
    rest = list(cards)
    top = list(stack)
    for place in sorted(range(len(stack)), key=lambda place: not stack[place].suit):
        found = next((card for card in rest if stack[place].matches(card)), None)
        if found is None:
            raise InvalidError(f"the stack has more of {stack[place]} than the cards hold")
        rest.remove(found)
        top[place] = found
    return (*top, *rest)


def _blocks(key: bytes) -> Iterator[tuple[int, ...]]:
    for block in count():
        yield struct.unpack(">16H", hmac.digest(key, block.to_bytes(8, "big"), "sha256"))
