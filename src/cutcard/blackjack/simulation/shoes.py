"""Kernels that shuffle the pit's shoes and count them down."""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from llvmlite import ir
from numba.extending import intrinsic
from numpy.typing import NDArray

from cutcard.blackjack.simulation.pit import Pit
from cutcard.core.jit import F, inline, kernel

# A NumPy integer. Unsigned ones spare Numba its test for an index that counts from the end.
Int = Any

_PICKS_PER_WORD = 4


def lean_kernel(function: F) -> F:
    """A kernel that allocates nothing, and so need not count references to its arrays."""
    return kernel(function, _nrt=False)


def _wide_product_typing(context: Any, left: Any, right: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, words: Any) -> Any:
        word, wide = ir.IntType(64), ir.IntType(128)
        product = builder.mul(*[builder.zext(factor, wide) for factor in words])
        high, low = (
            builder.trunc(builder.lshr(product, wide(64)), word),
            builder.trunc(product, word),
        )
        # Empty assembly hides the low word from LLVM, which would "simplify" a chain of products
        # into polynomials that take twice the instructions.
        low = builder.asm(ir.FunctionType(word, [word]), "", "=r,0", [low], side_effect=False)
        return context.make_tuple(builder, signature.return_type, [high, low])

    return numba.types.UniTuple(numba.uint64, 2)(numba.uint64, numba.uint64), generate


# The high and low words of a product: one instruction, for which Numba has no name.
_wide_product: Callable[[Int, Int], tuple[Int, Int]] = intrinsic(_wide_product_typing)


@inline
def _next_word(state: tuple[Int, Int, Int, Int]) -> tuple[Int, tuple[Int, Int, Int, Int]]:
    """NumPy's SFC64 generator, with its state in registers."""
    a, b, c, counter = state
    word = a + b + counter
    turned = (c << np.uint64(24)) | (c >> np.uint64(40))
    return word, (b ^ (b >> np.uint64(11)), c * np.uint64(9), turned + word, counter + np.uint64(1))


@inline
def _pick(cards: NDArray[np.uint8], place: Int, word: Int) -> Int:
    """The word, as a fraction, times the cards left is a pick and a fraction for the next pick."""
    pick, rest = _wide_product(word, np.uint64(len(cards)) - place)
    cards[place], cards[place + pick] = cards[place + pick], cards[place]
    return rest


@lean_kernel
def shuffle(cards: NDArray[np.uint8], wanted: int, random: NDArray[np.uint64]) -> None:
    """Fisher–Yates from the top, until `wanted` cards are in place."""
    state = random[0], random[1], random[2], random[3]
    in_whole_words = wanted - wanted % _PICKS_PER_WORD
    for first in range(0, in_whole_words, _PICKS_PER_WORD):
        word, state = _next_word(state)
        for step in range(_PICKS_PER_WORD):
            word = _pick(cards, np.uint64(first + step), word)
    word, state = _next_word(state)
    for place in range(in_whole_words, wanted):
        word = _pick(cards, np.uint64(place), word)
    random[0], random[1], random[2], random[3] = state


@lean_kernel
def _count_down(pit: Pit, first: int, end: int) -> None:
    count = pit.running[first]
    for place in range(np.uint64(first), np.uint64(end)):
        count += pit.tags[pit.cards[place]]
        pit.running[place + np.uint64(1)] = count


@lean_kernel
def start_shoes(pit: Pit, tables: int) -> None:
    """Shuffle only as far as the last round is likely to reach. `extend_shoe` does the rest."""
    wanted = min(pit.shoe_size, pit.cut_card + 3 * pit.seats + 3)
    for table in range(tables):
        top = table * pit.room
        pit.shoe[table], pit.start[table], pit.bottom[table] = table, top, top + pit.shoe_size
        pit.cut[table], pit.ready[table] = top + pit.cut_card, top + wanted
        shuffle(pit.cards[top : top + pit.shoe_size], wanted, pit.random)
        if pit.has_count:
            pit.running[top] = pit.count_start
            _count_down(pit, top, top + wanted)


@lean_kernel
def extend_shoe(pit: Pit, table: int) -> bool:
    """Make more cards ready for a round that ran out: the rest of the shoe, then the discards.

    False if every card is on the table.
    """
    ready, bottom = np.int64(pit.ready[table]), np.int64(pit.bottom[table])
    top = bottom - pit.shoe_size
    discards = pit.start[table] - top
    if ready < bottom:
        end = bottom
    elif ready < bottom + discards:
        end = bottom + discards
        for place in range(discards):
            pit.cards[bottom + place] = pit.cards[top + place]
    else:
        return False
    shuffle(pit.cards[ready:end], end - ready, pit.random)
    if pit.has_count:
        _count_down(pit, ready, end)
    pit.ready[table] = end
    return True


@inline
def count_band(pit: Pit, table: Int, place: Int, hole_cards: int) -> Int:
    """The band of the count when the cards before `place` are dealt, with `hole_cards` unseen."""
    running = pit.running[place] - hole_cards * pit.hole_tag[table]
    unseen = np.int64(pit.bottom[table]) - np.int64(place)
    if unseen < 0:  # The discards are back in, so only the cards on the table count.
        running += pit.count_start - pit.running[pit.start[table]]
        unseen = max(0, pit.shoe_size - (np.int64(place) - np.int64(pit.start[table])))
    count = np.int64(np.floor(running / pit.divisors[np.uint64(unseen + hole_cards)]))
    within = min(max(count, pit.lowest_count), pit.highest_count)
    return pit.bands[np.uint64(within - pit.lowest_count)]
