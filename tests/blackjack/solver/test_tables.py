from concurrent.futures import ThreadPoolExecutor
from itertools import groupby

import numpy as np
import pytest

from cutcard.blackjack import PRESETS, solve
from cutcard.blackjack.model.compositions import HAND_COUNT, HANDS, cards_of, hand_of
from cutcard.blackjack.model.model import model_of
from cutcard.blackjack.model.moves import MAY_HIT
from cutcard.blackjack.solver.scratch import scratch
from tests.reference import rows, rules_of


def test_every_hand_is_listed_once():
    assert (HANDS.size >= 2).sum() == 3072
    assert [hand_of(cards_of(hand)) for hand in range(HAND_COUNT)] == list(range(HAND_COUNT))


@pytest.mark.parametrize("preset", ["standard", "kitchen-table"])
def test_the_plan_allows_the_hits_that_the_rules_do(preset):
    rules, longer = PRESETS[preset], np.flatnonzero(HANDS.size > 2)
    expected = ["hit" in rules.moves(cards_of(hand)) for hand in longer]
    assert list(model_of(rules).legal[0].plans[0].moves[longer] & MAY_HIT > 0) == expected


def test_the_dealers_outcomes():
    names = ("17", "18", "19", "20", "21", "blackjack", "bust")
    for rules, group in groupby(rows("blackjack_dealer"), rules_of):
        outcomes = solve(rules).dealer
        for row in group:
            found = np.array([outcomes[row["upcard"]][name] for name in names])
            if row["conditioned_on_no_blackjack"] == "1":
                found[-2] = 0
                found /= found.sum()
            expected = [float(row["p" + name if name.isdigit() else "p_" + name]) for name in names]
            assert found == pytest.approx(expected, abs=1e-11)


def test_a_dealers_22_is_as_likely_as_is_published():
    """The Wizard of Odds' figure, for six decks and a dealer who hits soft 17."""
    outcomes = solve("free-bet").dealer
    chance = sum(row["22"] * (4 if upcard == "T" else 1) for upcard, row in outcomes.items()) / 13
    assert chance == pytest.approx(0.073536, abs=1e-6)


def test_the_scratch_room_grows_to_fit_the_pay_rows():
    def widths():
        return [len(scratch(rows).queues) for rows in (10, 50, 10)]

    with ThreadPoolExecutor(1) as new_thread:
        small, large, kept = new_thread.submit(widths).result()
    assert 10 <= small < 50 <= large == kept
