from collections import Counter
from itertools import permutations

import numpy as np
import pytest

from cutcard.blackjack import Rules
from cutcard.blackjack.counting.options import make_system
from cutcard.blackjack.simulation.bands import NO_COUNT
from cutcard.blackjack.simulation.lookups import make_program
from cutcard.blackjack.simulation.memory_layout import TABLES, new_memory
from cutcard.blackjack.simulation.shoes import extend_shoe, start_shoes


def program_for(rules):
    return make_program(make_system(rules, chart="mimic-dealer"), NO_COUNT)


def drawn_from(pile, state, cards):
    generator, pile, drawn = np.random.SFC64(), sorted(pile), []
    generator.state = {**generator.state, "state": {"state": state}}
    while len(drawn) < cards:
        for half in divmod(int(generator.random_raw()), 2**32):
            drawn += [pile.pop(half * len(pile) >> 32)] if pile else []
    state[:] = generator.state["state"]["state"]
    return drawn


@pytest.mark.parametrize(
    "rules",
    [
        Rules(decks=1, penetration=0),
        Rules(decks=100, penetration=0.99),
        Rules(decks=2, variant="spanish-21"),
    ],
)
def test_cards_are_picked_from_those_left_by_the_words_of_numpys_generator(rules):
    program, size, discards = program_for(rules), rules.as_variant.shoe_size, 31
    memory = new_memory(program, 7, 0)
    states = memory["random"].T.copy()
    start_shoes(memory, TABLES)
    for shoe in (0, 100, TABLES - 1):
        memory["start"][shoe] += discards * TABLES
        while extend_shoe(memory, shoe):
            pass
        expected = drawn_from(program.shoe.tolist(), states[shoe], size)
        expected += drawn_from(expected[:discards], states[shoe], discards)
        assert memory["cards"][shoe::TABLES][: size + discards].tolist() == expected


def test_every_order_is_as_likely():
    program = program_for(Rules(decks=1))._replace(shoe=np.arange(6, dtype=np.uint8))
    memory, orders = new_memory(program, 1, 0), Counter()
    for _ in range(36_000 // 250):
        start_shoes(memory, 250)
        orders.update(map(tuple, memory["cards"].reshape(-1, TABLES)[:6, :250].T.tolist()))
    assert set(orders) == set(permutations(range(6)))
    # Chi-squared with 719 degrees of freedom has a standard deviation of 38.
    assert sum((seen - 50) ** 2 / 50 for seen in orders.values()) == pytest.approx(719, abs=130)
