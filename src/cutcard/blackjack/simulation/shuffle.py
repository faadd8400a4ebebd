"""A quick shuffle. Each swap's address comes from registers alone, so no swap waits for memory."""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic
from numpy.typing import NDArray

from cutcard.core.jit import inline, kernel

Word = np.uint64
State = tuple[Word, Word, Word, Word]

_PICKS_PER_WORD = 4
_WORD, _WIDE = ir.IntType(64), ir.IntType(128)


def _define_wide_product(typing: Any, left: Any, right: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, words: Any) -> Any:
        product = builder.mul(*[builder.zext(word, _WIDE) for word in words])
        halves = [
            builder.trunc(half, _WORD) for half in (builder.lshr(product, _WIDE(64)), product)
        ]
        return context.make_tuple(builder, signature.return_type, halves)

    return types.UniTuple(types.uint64, 2)(types.uint64, types.uint64), generate


def _define_hidden(typing: Any, word: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, words: Any) -> Any:
        return builder.asm(ir.FunctionType(_WORD, [_WORD]), "", "=r,0", words, False)

    return types.uint64(types.uint64), generate


# The high and low words of a product: one instruction, for which Numba has no name.
_wide_product: Callable[[Word, Word], tuple[Word, Word]] = intrinsic(_define_wide_product)
# The same word, through empty assembly. Where LLVM sees a loop's counter, it turns the chain of
# products into polynomials, which need more registers than there are.
_hidden: Callable[[Word], Word] = intrinsic(_define_hidden)


@kernel
def shuffle(cards: NDArray[np.uint8], wanted: int, random: NDArray[np.uint64]) -> None:
    """Fisher–Yates from the top, until `wanted` cards are in place."""
    state = random[0], random[1], random[2], random[3]
    place, end = np.uint64(0), np.uint64(wanted - wanted % _PICKS_PER_WORD)
    while place < end:
        state = _pick_cards(cards, place, _PICKS_PER_WORD, state)
        place = _hidden(place + np.uint64(_PICKS_PER_WORD))
    state = _pick_cards(cards, place, wanted % _PICKS_PER_WORD, state)
    random[0], random[1], random[2], random[3] = state


@inline
def _next_word(state: State) -> tuple[Word, State]:
    """NumPy's SFC64 generator."""
    a, b, c, counter = state
    word = _hidden(a + b + counter)
    turned = (c << np.uint64(24)) | (c >> np.uint64(40))
    counter = _hidden(counter + np.uint64(1))
    return word, (b ^ (b >> np.uint64(11)), c * np.uint64(9), turned + word, counter)


@inline
def _pick_cards(cards: NDArray[np.uint8], first: Word, picks: int, state: State) -> State:
    """A word, as a fraction, times the cards left is a pick and a fraction for the next pick."""
    word, state = _next_word(state)
    left = _hidden(np.uint64(len(cards)) - first)
    for step in range(picks):
        place = first + np.uint64(step)
        pick, word = _wide_product(word, left - np.uint64(step))
        cards[place], cards[place + pick] = cards[place + pick], cards[place]
    return state
