import numpy as np
import pytest

from cutcard.cribbage.engine import tables
from cutcard.cribbage.engine.optimism import (
    AT_DISCARD,
    STRETCH,
    allowance_at,
    calibrated,
    place_of,
)
from cutcard.cribbage.engine.ranks import DEALER, PONE
from cutcard.cribbage.engine.training.allowances import Claims, fit


def test_a_fit_finds_a_planted_optimism_and_leaves_the_other_role_alone():
    random, needs = np.random.default_rng(1), (3, 2)
    claimed = random.uniform(-0.9, 0.9, 20_000)
    chances = (1 + np.tanh(0.8 * np.arctanh(claimed) - 0.1)) / 2
    won = np.where(random.random(len(claimed)) < chances, 1.0, -1.0)
    place = place_of(AT_DISCARD, PONE, needs)
    allowances = fit(Claims(np.tile(place, (len(claimed), 1)), claimed, won))
    assert allowances[place] == pytest.approx([-0.2, -0.1], abs=0.04)
    assert not allowances[AT_DISCARD, DEALER].any()


def test_no_allowance_reorders_chances_or_touches_a_certainty_or_the_early_game():
    allowances = tables.load().allowances
    assert allowances[..., STRETCH].min() > -1
    for allowance in allowances.reshape(-1, 2)[::37]:
        assert calibrated(np.array([-1.0, 1.0]), allowance).tolist() == [-1, 1]
    assert not allowances[place_of(AT_DISCARD, PONE, (40, 21))].any()


@pytest.mark.parametrize("role", [PONE, DEALER])
def test_no_allowance_is_made_while_either_player_is_far_from_the_end(role):
    allowances, third_card = tables.load().allowances, 2
    assert allowance_at(allowances, third_card, role, (14, 22)).any()
    assert not allowance_at(allowances, third_card, role, (18, 33)).any()
    assert not allowance_at(allowances, third_card, role, (33, 18)).any()
