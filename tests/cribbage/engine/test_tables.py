import numpy as np
import pytest

from cutcard.cribbage.engine import tables
from cutcard.cribbage.engine.ranks import DEALER, PONE, WAYS_TO_KEEP, hand_number
from cutcard.cribbage.engine.training import rounds


def test_the_tables_are_small():
    assert tables.FILE.stat().st_size < 10_000_000


def test_chances_add_up():
    learned = tables.load()
    assert learned.pegging.sum(axis=(2, 3)) == pytest.approx(1, abs=1e-5)
    assert learned.results[1:, 1:].sum(axis=(2, 3)) == pytest.approx(1, abs=1e-5)
    assert learned.hands.sum(axis=2) == pytest.approx(1, abs=1e-5)


def test_the_board_agrees_with_what_players_know():
    pone = tables.load().results[1:, 1:, PONE].sum(axis=2)
    assert 1 - pone[120, 120] == pytest.approx(0.56, abs=0.01)  # Colvert's figure for first deal
    assert pone[5, 5] > 0.5 > pone[0, 0]  # Pone shows first, but the dealer pegs first.
    assert np.diff(pone, axis=0).max() < 1e-4 and np.diff(pone, axis=1).min() > -1e-4


def test_experts_feed_their_own_crib_and_starve_the_other():
    throws, five, nine, king = tables.load().throws, 4, 8, 12
    assert throws[PONE, five, five] < 0.1 < 1 < throws[DEALER, five, five]
    assert throws[PONE, nine, king] > 2 * throws[DEALER, nine, king]


@pytest.mark.parametrize("needs", [(121, 121), (2, 1), (9, 30)])
@pytest.mark.parametrize("role", [PONE, DEALER])
def test_tendencies_average_to_one(role, needs):
    keeps, throws = tables.load().tendencies(role, needs)
    assert np.average(throws, weights=16 - 4 * np.eye(13)) == pytest.approx(1)
    assert np.average(keeps[0], weights=WAYS_TO_KEEP.sum(axis=0)) == pytest.approx(1)


def test_the_opponent_keeps_to_the_score():
    courts, low_cards = hand_number([10, 11, 12, 12]), hand_number([0, 2, 5, 8])
    early, late = (
        tables.load().tendencies(DEALER, needs).keeps[0] for needs in [(90, 90), (21, 2)]
    )
    assert early[courts] > 5 * early[low_cards] and late[low_cards] > 5 * late[courts]


def test_in_the_last_holes_a_dealer_who_must_peg_keeps_low_cards():
    keeps = tables.load().tendencies(DEALER, (3, 2)).keeps[0]
    assert keeps[hand_number([0, 1, 2, 3])] > 5 * keeps[hand_number([10, 11, 12, 12])]


def test_a_short_training_makes_tables_of_the_same_form(tmp_path):
    rounds.train(rounds.Schedule(1, 20_000, 20, 100, 1, 2_000, 5)).save(tmp_path / "tables.npz")
    small, shipped = tables.load(tmp_path / "tables.npz"), tables.load()
    for name in tables.Tables.__annotations__:
        ours, theirs = getattr(small, name), getattr(shipped, name)
        assert (ours.shape, ours.dtype) == (theirs.shape, theirs.dtype)
        assert np.isfinite(ours).all()
    assert small.margin == pytest.approx(shipped.margin, abs=1.5)
