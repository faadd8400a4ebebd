"""The shuffle, for many shoes at once. Each loop over the shoes compiles to vector instructions.

No card is moved. A shoe is only counts of the cards that are left in it, as if they lay sorted.
A *pick* is a random place among those, and the card at that place comes next.
"""

import numpy as np

from cutcard.blackjack.simulation.memory_layout import KINDS_AT_ONCE, TABLES, Memory
from cutcard.kernels.jit import Int, step

_HALF = np.uint64(32)


@step
def shuffle(memory: Memory, first: Int, end: Int, top: int, bottom: int, left: int) -> None:
    """Fill the depths from `top` to `bottom`, in the shoes from `first` to `end`.

    Each has so many cards `left`. They come two at a time, so an odd number must empty the shoe.
    """
    for depth in range(top, bottom, 2):
        _pick(memory, first, end, np.uint32(left + top - depth))
        for kind in range(0, memory.kinds - 1, KINDS_AT_ONCE):
            _take(memory, first, end, np.uint64(kind))
        for card in range(2):
            row = np.uint64((depth + card) * TABLES)
            for shoe in range(first, end):
                memory.cards[row + shoe] = memory.taken[card, shoe]


@step
def _pick(memory: Memory, first: Int, end: Int, left: Int) -> None:
    """Each half of a random word, as a fraction, times the cards that are left."""
    then_left = np.uint32(left - 1)
    for shoe in range(first, end):
        word = _next_word(memory, shoe)
        memory.picks[0, shoe] = (word >> _HALF) * np.uint64(left) >> _HALF
        memory.picks[1, shoe] = np.uint64(np.uint32(word)) * np.uint64(then_left) >> _HALF
        memory.taken[0, shoe] = memory.taken[1, shoe] = 0


@step
def _next_word(memory: Memory, shoe: Int) -> Int:
    """NumPy's SFC64 generator."""
    random = memory.random
    a, b, c, counter = random[0, shoe], random[1, shoe], random[2, shoe], random[3, shoe]
    word = a + b + counter
    random[0, shoe] = b ^ (b >> np.uint64(11))
    random[1, shoe] = c + (c << np.uint64(3))
    random[2, shoe] = ((c << np.uint64(24)) | (c >> np.uint64(40))) + word
    random[3, shoe] = counter + np.uint64(1)
    return word


@step
def _take(memory: Memory, first: Int, end: Int, lowest: Int) -> None:
    """A card is the number of kinds that end before its pick. The kinds after it move up."""
    for shoe in range(first, end):
        pick, next_pick = memory.picks[0, shoe], memory.picks[1, shoe]
        card, next_card = memory.taken[0, shoe], memory.taken[1, shoe]
        for kind in range(KINDS_AT_ONCE):
            row = lowest + np.uint64(kind)
            kind_end, card = _pass(memory.kind_ends[row, shoe], pick, card)
            memory.kind_ends[row, shoe], next_card = _pass(kind_end, next_pick, next_card)
        memory.taken[0, shoe], memory.taken[1, shoe] = card, next_card


@step
def _pass(kind_end: Int, pick: Int, card: Int) -> tuple[Int, Int]:
    moves_up = np.int16(pick < kind_end)
    return np.int16(kind_end - moves_up), np.int16(card + 1 - moves_up)
