import pytest

from cutcard import CutcardError, cribbage
from tests.reference import rows

KINDS = ("fifteens", "pairs", "runs", "flush", "nobs", "total")


def test_reference_hands():
    for row in rows("cribbage_hands"):
        show = cribbage.score(row["hand"], row["starter"] or None, row["is_crib"] == "1")
        assert [getattr(show, kind) for kind in KINDS] == [int(row[kind]) for kind in KINDS], row


def test_reference_pegging():
    for row in rows("cribbage_pegging"):
        peg = cribbage.score_play(row["sequence"])
        assert (peg.count, peg.total) == (int(row["count"]), int(row["total"])), row


@pytest.mark.parametrize(
    ("cards", "total"),
    [
        ("2C 4S 6S 8C", 0),
        ("2C 4S 6S 9C", 4),
        ("3H 3D 4C 8H", 6),
        ("4C 4D 4H 7D", 12),
        ("3D 7D 9D QD", 4),
        ("9D 10C JS QH", 4),
        ("4H 5H 6D 6H", 12),
        ("4C 4D 5H 5S 6C", 24),
        ("2C 4D 8H QS JS", 0),
        ("2H 4H 6H 8S QH", 0),
        ("2H 4H 6H 8H QS", 4),
        ("4H 5H 6H", 5),
        ("5 5 5 J 5", 28),
    ],
)
def test_hands(cards, total):
    assert cribbage.score(cards).total == total


@pytest.mark.parametrize(
    ("hand", "starter", "total"),
    [("4H 5H 6H", "9H", 11), ("4H 5H 6H", "9C", 10), ("2H 7H 9S", "KH", 0)],
)
def test_five_card_hands(hand, starter, total):
    assert cribbage.score(hand, starter).total == total


def test_a_crib_flush_needs_all_five():
    assert [cribbage.score("2H 4H 6H 8H", cut, crib=True).total for cut in ("QS", "QH")] == [0, 5]


@pytest.mark.parametrize(("cards", "total"), [("6 5 6 5", 0), ("4 6 5", 5), ("K 9 3 4 5", 5)])
def test_plays(cards, total):
    assert cribbage.score_play(cards).total == total


@pytest.mark.parametrize(
    ("cards", "spoken"),
    [
        ("7C 8D 6H 2S", "fifteen two, fifteen four, and a run of three is seven"),
        ("AC AD 2H 3S", "a pair is two, and two runs of three is eight"),
        ("2C 4S 6S 8C", "no score"),
    ],
)
def test_counting_aloud(cards, spoken):
    assert cribbage.score(cards).spoken == spoken


def test_bare_ranks_say_what_they_assume():
    assert "no flush or nobs" in cribbage.score("5 5 5 J").note
    assert cribbage.score("5C 5D 5H JS").note is None


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: cribbage.score("5H 5H 5C JS"), "5H is repeated"),
        (lambda: cribbage.score("5H 5D 5C JS", "5H"), "5H is repeated"),
        (lambda: cribbage.score("5 5 5 5 5"), "a deck has four"),
        (lambda: cribbage.score("5H 5D"), "not 2 cards"),
        (lambda: cribbage.score("A 2 3 4 5", "6"), "not 5 cards"),
        (lambda: cribbage.score("A 2 3 4", "5 6"), "starter must be one card"),
        (lambda: cribbage.score_play("K K K 2"), "cannot pass 31"),
        (lambda: cribbage.score_play("K go 5"), "go after K, at a count of 10"),
        (lambda: cribbage.score_play(""), "one to thirteen"),
    ],
)
def test_refusals(attempt, cause):
    with pytest.raises(CutcardError, match=cause):
        attempt()


@pytest.mark.parametrize(
    ("played", "count", "total"),
    [("K Q 5 go 8 7", 15, 2), ("9 K 6 A A go A", 28, 6), ("K Q 5 go 6 6 9", 15, 2)],
)
def test_with_a_go_the_cards_may_run_over_several_counts(played, count, total):
    scored = cribbage.score_play(played)
    assert (scored.count, scored.total) == (count, total)
