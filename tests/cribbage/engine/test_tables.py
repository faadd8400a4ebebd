from dataclasses import fields

import numpy as np
import pytest

from cutcard.cribbage.engine import tables, training
from cutcard.cribbage.engine.ranks import DEALER, PONE


def test_the_tables_are_small():
    assert tables.FILE.stat().st_size < 5_000_000


def test_chances_add_up():
    learned = tables.load()
    assert learned.pegging.sum(axis=(2, 3)) == pytest.approx(1, abs=1e-5)
    assert learned.hands.sum(axis=2) == pytest.approx(1, abs=1e-5)


def test_the_board_agrees_with_what_players_know():
    pone = (1 + tables.load().wins[1:, 1:]) / 2
    assert 1 - pone[120, 120] == pytest.approx(0.56, abs=0.01)  # Colvert's figure for first deal
    assert pone[5, 5] > 0.5 > pone[0, 0]  # Pone shows first, but the dealer pegs first.
    assert np.diff(pone, axis=0).max() < 1e-4 and np.diff(pone, axis=1).min() > -1e-4


def test_experts_feed_their_own_crib_and_starve_the_other():
    throws, five, nine, king = tables.load().throws, 4, 8, 12
    assert throws[PONE, five, five] < 0.1 < 1 < throws[DEALER, five, five]
    assert throws[PONE, nine, king] > 2 * throws[DEALER, nine, king]


def test_a_short_training_makes_tables_of_the_same_form(tmp_path):
    training.train(rounds=((300, 30),)).save(tmp_path / "tables.npz")
    small, shipped = tables.load(tmp_path / "tables.npz"), tables.load()
    for field in fields(small):
        ours, theirs = getattr(small, field.name), getattr(shipped, field.name)
        assert (ours.shape, ours.dtype) == (theirs.shape, theirs.dtype)
        assert np.isfinite(ours).all()
    assert small.margin == pytest.approx(shipped.margin, abs=1.5)
