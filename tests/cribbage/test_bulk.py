from itertools import chain, combinations

import numpy as np
import pytest

from cutcard import CutcardError, cribbage
from cutcard.core.cards import DECK
from tests.reference import rows


@pytest.mark.parametrize(("crib", "column"), [(False, "hand_count"), (True, "crib_count")])
def test_every_hand_there_is(crib, column):
    fives = np.fromiter(chain.from_iterable(combinations(range(52), 5)), np.uint8).reshape(-1, 5)
    counts = sum(
        np.bincount(cribbage.score_many(np.roll(fives, turn, axis=1), crib), minlength=30)
        for turn in range(5)
    )
    assert counts.sum() == 12_994_800
    assert counts.tolist() == [int(row[column]) for row in rows("cribbage_distribution")]


@pytest.mark.parametrize("crib", [False, True])
@pytest.mark.parametrize("deck", [52, 17])
def test_agrees_with_the_readable_scorer(crib, deck):
    hands = np.random.default_rng(1).random((1500, deck)).argsort()[:, :5]
    expected = [cribbage.score([DECK[card] for card in hand], crib=crib).total for hand in hands]
    assert cribbage.score_many(hands, crib).tolist() == expected


def test_takes_any_layout_of_whole_numbers():
    hands = np.array([[4, 17, 30, 49, 43], [0, 2, 4, 6, 8]], np.uint8)
    frozen = hands.copy()
    frozen.flags.writeable = False
    for same in (hands.tolist(), np.asfortranarray(hands), hands.astype(">i4"), frozen):
        assert cribbage.score_many(same).tolist() == [29, 9]
    assert cribbage.score_many(hands[:0]).shape == (0,)


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        (np.array([[0, 1, 2, 3, 4], [0, 1, 2, 3, 52]], np.uint8), "row 1: .* not 52"),
        (np.array([[255, 255, 2, 3, 4]], np.uint8), "row 0: .* not 255"),
        ([[0, 1, 2, 3, 260]], "not 260"),
        ([[0, 1, 2, 3, -1]], "not -1"),
        ([[0, 1, 2, 3, 4], [7, 1, 2, 3, 7]], "row 1: 8C is repeated"),
        ([[5, 5, 5, 3, 4]], "6C is repeated"),
        ([0, 1, 2, 3, 4], "shape"),
        ([[0, 1, 2, 3]], "shape"),
        ([[0, 1, 2, 3, 4], [0]], "shape"),
        ("5H 5D 5C JS 5S", "shape"),
        (np.ones((1, 5)), "whole numbers"),
    ],
)
def test_refuses(cards, cause):
    with pytest.raises(CutcardError, match=cause):
        cribbage.score_many(cards)
