"""SplitMix64: random words from a state of one word."""

import numpy as np

from cutcard.kernels.jit import Int, step

# The state grows by this before each word.
STRIDE = np.uint64(0x9E3779B97F4A7C15)


@step
def word_of(state: Int) -> Int:
    word = (state ^ state >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    word = (word ^ word >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return word ^ word >> np.uint64(31)
