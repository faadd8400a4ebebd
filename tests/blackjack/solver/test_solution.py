import math
from concurrent.futures import ThreadPoolExecutor
from itertools import groupby
from random import Random

import numpy as np
import pytest

from cutcard import CutcardError
from cutcard.blackjack import Rules, solve, solve_many
from cutcard.blackjack.charts.chart import RANK_LABELS
from cutcard.blackjack.solver import effects_of_removal
from tests.blackjack.solver.cases import random_rules, shoe_of_few_ranks
from tests.blackjack.solver.plain import round_value
from tests.reference import rows, rules_of


@pytest.mark.parametrize("row", rows("blackjack_edge"), ids=lambda row: row["ev"])
def test_the_edge_of_a_full_shoe(row):
    solution = solve(rules_of(row))
    assert solution.ev == pytest.approx(float(row["ev"]), abs=1e-11)
    assert not solution.approximate
    if row["ev_basic"] and solution.rules.decks > 1:
        assert solution.ev_basic == pytest.approx(float(row["ev_basic"]), abs=1e-11)
    elif row["ev_basic"]:
        # For one deck the reference played a slightly different chart, which is worth less.
        assert 0 < solution.ev_basic - float(row["ev_basic"]) < 1e-4


def test_effects_of_removal():
    for rules, group in groupby(rows("blackjack_removal"), rules_of):
        expected = {row["removed_card"]: float(row["delta_ev"]) for row in group}
        effects = dict(zip(RANK_LABELS, effects_of_removal(rules), strict=True))
        assert effects == pytest.approx(expected, abs=1e-11)


@pytest.mark.parametrize("seed", range(10))
def test_best_play_and_the_chart_agree_with_plain_recursion(seed):
    random = Random(seed)
    rules = random_rules(random, max_split_hands=random.choice([1, 2, 3]))
    shoe = shoe_of_few_ranks(random, most=3)
    solution = solve(rules, shoe)
    assert not solution.approximate
    assert solution.ev == pytest.approx(round_value(rules, shoe), abs=1e-10)
    assert solution.ev_basic == pytest.approx(round_value(rules, shoe, solution.chart), abs=1e-10)


def test_thin_shoes_have_a_sane_value():
    random = Random(1)
    for _ in range(80):
        rules = random_rules(random)
        shoe = np.bincount(random.choices(range(10), k=random.randint(0, 14)), minlength=10)
        solution = solve(rules, shoe)
        assert math.isfinite(solution.ev) and -1 <= solution.ev <= 2
        assert solution.approximate or shoe.sum() > 3


def test_a_shoe_of_tens_always_pushes():
    assert solve(shoe=[0] * 9 + [60]).ev == pytest.approx(0, abs=1e-12)


def test_an_empty_shoe_is_valued_as_a_full_one():
    solution = solve(shoe=[0] * 10)
    assert (solution.ev, solution.approximate) == (solve().ev, True)


def test_the_largest_shoe_with_the_most_splits():
    evs = [solve(Rules(decks=100, max_split_hands=hands)).ev for hands in (4, 8)]
    assert -0.0052 < evs[0] < evs[1] < -0.005


def test_threads_do_not_disturb_each_other():
    games = [Rules(decks=decks) for decks in range(1, 9)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solve, games)) == list(map(solve, games))


@pytest.mark.parametrize(
    ("shoe", "cause"),
    [
        ([4] * 9, "ten counts"),
        ([4] * 13, "ten counts"),
        ("4444444444", "ten counts"),
        (52, "ten counts"),
        ([4] * 9 + [-1], "count of T"),
        ([1.5] + [4] * 9, "count of A"),
        ([1000] * 10, "too large"),
    ],
)
def test_a_bad_shoe_is_refused(shoe, cause):
    with pytest.raises(CutcardError, match=cause):
        solve(shoe=shoe)


def test_solve_many_gives_each_shoes_value_in_order():
    shoes = np.random.default_rng(1).integers(0, 9, (6, 10))
    shoes[2] = 0
    assert solve_many("free-bet", shoes).tolist() == [solve("free-bet", shoe).ev for shoe in shoes]
    assert solve_many(None, np.zeros((0, 10), int)).shape == (0,)


@pytest.mark.parametrize(
    ("shoes", "cause"),
    [([[4] * 10, [4] * 9], "row 1 of the shoes"), ([4] * 10, "row 0"), (7, "rows of ten counts")],
)
def test_solve_many_names_a_bad_row(shoes, cause):
    with pytest.raises(CutcardError, match=cause):
        solve_many(None, shoes)


def test_rules_must_be_rules():
    with pytest.raises(CutcardError, match="must be a Rules"):
        solve({"decks": 2})


@pytest.mark.parametrize("rules", ["1D H17 LS", "2D ENHC", "6D ES RSA"])
def test_the_single_kernel_agrees_with_the_analysis_and_keeps_nothing(rules, monkeypatch):
    shoes = np.random.default_rng(3).integers(0, 5, (6, 10)) + np.eye(10, dtype=int)[9] * 8
    at_once = solve_many(rules, shoes)
    monkeypatch.setattr("cutcard.blackjack.solver.solution.is_plain", lambda rules: False)
    assert at_once == pytest.approx(solve_many(rules, shoes), abs=1e-13)


@pytest.mark.parametrize("rules", ["1D H17 LS", "2D ENHC", "6D ES RSA", "double-exposure"])
def test_shoes_that_share_a_vector_are_each_played_their_own_way(rules):
    """Some lack a rank, some split less far than the rest, and the last vector is part full."""
    shoes = np.random.default_rng(4).integers(6, 40, (28, 10))
    shoes[2:11, 4], shoes[12, 7], shoes[20], shoes[21, :9] = 0, 3, 0, 1
    alone = [solve(rules, shoe).ev for shoe in shoes]
    assert solve_many(rules, shoes) == pytest.approx(alone, abs=1e-13)
