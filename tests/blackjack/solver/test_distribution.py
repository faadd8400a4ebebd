"""The distribution of a round, against an independent program and a plain recursion."""

from dataclasses import replace
from itertools import groupby
from random import Random

import pytest

from cutcard.blackjack import PRESETS, Rules, simulate, solve
from cutcard.blackjack.solver import basic_chart
from tests.blackjack.solver.cases import random_rules
from tests.blackjack.solver.plain_rounds import plain_distribution
from tests.blackjack.solver.test_variants import random_variant, scrambled, small_shoe
from tests.reference import rows, rules_of

BONUSES = {"7 7 7": 3, "suited 6 7 8": 2, "5 cards": 2, "suited blackjack": 2}


def assert_alike(found, expected, within):
    nets = {*found, *expected}
    assert {n: found.get(n, 0) for n in nets} == pytest.approx(
        {n: expected.get(n, 0) for n in nets}, abs=within
    )


def test_the_reference_distributions():
    for _, group in groupby(rows("blackjack_distribution"), lambda row: [*row.values()][:4]):
        group = list(group)
        expected = {float(row["net"]): float(row["chance"]) for row in group}
        first = group[0]
        rules = replace(
            rules_of(first),
            surrender="late" if first["late_surrender"] == "1" else "none",
            max_split_hands=2,
        )
        found = solve(rules).distribution
        assert list(found) == list(expected) and found.estimated == 0
        assert_alike(found, expected, 1e-12)


@pytest.mark.parametrize(
    ("seed", "variant", "ranks", "fields"),
    [
        (0, "spanish-21", (6, 7, 8), {}),
        (1, "spanish-21", (7,), {}),
        (2, "free-bet", (1, 4), {}),
        (3, "classic", (2, 8), {"hole_card": "enhc", "surrender": "early"}),
        (4, "classic", (1, 3), {"surrender": "early-ten", "charlie_cards": 3}),
        (5, "classic", (1, 8), {"hole_card": "obo"}),
        (6, "classic", (1, 5), {"hole_card": "bb+1"}),
        (7, "classic", (1, 9), {"hole_card": "obbo"}),
        (8, "classic", (1, 6), {"hole_card": "exposed"}),
        (9, "double-exposure", (1, 8), {"hole_card": "exposed"}),
        (10, "classic", (6, 7, 8), {"bonuses": {"7 7 7": 3, "suited 6 7 8": 5}}),
    ],
)
def test_one_split_is_exact(seed, variant, ranks, fields):
    random = Random(seed)
    rules = random_variant(random, variant, max_split_hands=2, **fields)
    shoe, seen = small_shoe(random, rules, ranks, 3 + len(ranks))
    solution, chart = solve(rules, seen=seen), scrambled(basic_chart(rules), random)
    found = solution.distribution_chart(chart)
    assert found.estimated == 0
    assert_alike(found, plain_distribution(rules, shoe, chart), 1e-12)


def assert_means_hold(solution, within=1e-11):
    for found, ev in (
        (solution.distribution, solution.ev),
        (solution.distribution_basic, solution.ev_basic),
    ):
        assert found.mean == pytest.approx(ev, abs=within), solution
        assert found.win + found.push + found.lose == pytest.approx(1, abs=1e-12)
        assert min(found.values()) > 0


@pytest.mark.parametrize("seed", range(8))
def test_the_mean_is_the_solvers_on_used_and_thin_shoes(seed):
    random = Random(seed)
    rules = random_rules(random)
    shoe = [random.randint(0, 1 + seed // 2) for _ in range(9)] + [random.randint(1, 2 + 3 * seed)]
    assert_means_hold(solve(rules, shoe))


def test_the_mean_is_the_solvers_where_suits_and_free_stakes_count():
    # Few small cards leave few long hands, which keeps this quick.
    seen = " ".join(rank + suit for rank in "2345" for suit in "SHD") + " AS AH 7S 8H KD"
    for rules in (PRESETS["spanish-21"], PRESETS["free-bet"], Rules(bonuses=BONUSES)):
        assert_means_hold(solve(replace(rules, decks=1), seen=seen))


def test_resplits_are_estimated_closely_even_in_a_tiny_shoe():
    random = Random(1)
    rules = Rules(decks=2, max_split_hands=3, hole_card="obbo")
    shoe, seen = small_shoe(random, rules, (8,), 5)
    solution = solve(rules, seen=seen)
    found, plain = solution.distribution_basic, plain_distribution(rules, shoe, solution.chart)
    assert 0 < found.estimated < 0.05
    assert found.mean == pytest.approx(sum(net * p for net, p in plain.items()), abs=1e-12)
    assert sum(abs(found.get(net, 0) - plain[net]) for net in {*found, *plain}) < found.estimated


def test_the_variance_with_resplits_is_the_simulators():
    rules = Rules(decks=2, resplit_aces=True, penetration=0)
    found = solve(rules).distribution_basic
    assert found.sd**2 == pytest.approx(simulate(rules, 2e7, seed=1).variance, rel=0.002)
