from collections import Counter

import numpy as np
import pytest

from cutcard.blackjack.simulation.shuffle import shuffle


@pytest.mark.parametrize("wanted", [0, 3, 8, 51, 52])
def test_it_is_fisher_yates_on_the_words_of_numpys_generator(wanted):
    generator = np.random.SFC64(7)
    cards = np.arange(52, dtype=np.uint8)
    shuffle(cards, wanted, generator.state["state"]["state"].copy())
    expected = list(range(52))
    for place in range(wanted):
        if place % 4 == 0:
            word = int(generator.random_raw())
        pick, word = divmod(word * (52 - place), 2**64)
        expected[place], expected[place + pick] = expected[place + pick], expected[place]
    assert cards.tolist() == expected


def test_every_order_is_as_likely():
    random, orders = np.random.SFC64(1).state["state"]["state"], Counter()
    for _ in range(36_000):
        cards = np.arange(6, dtype=np.uint8)
        shuffle(cards, 6, random)
        orders[cards.tobytes()] += 1
    assert len(orders) == 720
    # Chi-squared with 719 degrees of freedom has a standard deviation of 38.
    assert sum((seen - 50) ** 2 / 50 for seen in orders.values()) == pytest.approx(719, abs=130)
