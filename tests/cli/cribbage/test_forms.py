"""`discard` and `peg` in the forms that deal five cards."""

import pytest

from cutcard import cribbage
from cutcard.cribbage.rules.standings import read_scores
from tests.cribbage.forms import FIVE_CARD, THREE

FIVE = "4H 5H 6H JS 2C"


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        ("80-75", ((80, 75), None)),
        ("119*-117", ((119, 117), 0)),
        (" 80 to *75 ", ((80, 75), 1)),
        ("1, 2, 3*", ((1, 2, 3), 2)),
    ],
)
def test_scores_as_players_write_them(text, scores):
    assert read_scores(text) == scores


def test_a_star_gives_the_role_and_the_position(cutcard):
    answer = cutcard(f"cribbage discard {FIVE} --players 3 --scores 100-110*-90 --json").json
    ways = cribbage.rank_discards(FIVE, False, scores=(100, 110, 90), rules=THREE, position=2)
    assert [way["win"] for way in answer["options"]] == [way.win for way in ways]
    assert list(answer["best"]) == ["pone"]


def test_five_card_is_to_61_unless_told(cutcard):
    answer = cutcard("cribbage peg 5 9 K --form Five-Card --played 10 --scores 59*-50 --json").json
    assert answer["options"][0]["win"] == pytest.approx(1)
    assert len(cribbage.rank_discards(FIVE, rules=FIVE_CARD)) == 10


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (f"discard {FIVE} 3C --players 4", "a four-player deal is five cards, not 6"),
        (f"discard {FIVE} --players 4 --form five-card", "for two players, not 4"),
        (f"discard {FIVE} --form five-card --dealer --scores 61-2", "from 0 to 60, not '61'"),
        (f"discard {FIVE} --players 3 --dealer --scores 1-2*-3", "disagree about who deals"),
        ("peg 4 5 9 K --players 3 --pone --discarded 2,3", "a discard is one card, not 2"),
        ("match club greedy --players 5", "from 2 to 4"),
    ],
)
def test_refusals(cutcard, command, cause):
    assert cutcard(f"cribbage {command}").is_refusal(cause)


def test_a_written_go_must_be_possible(cutcard):
    peg = "cribbage peg 2 3 A 9 --players 3 --dealer --played"
    assert cutcard(peg, "K Q").status == 0
    assert cutcard(peg, "K go Q").is_refusal("go after K, at a count of 10")
    assert cutcard(peg, "K Q 2 go 4").status == 0


@pytest.mark.parametrize("command", ["discard 5 5 X 2 3 --players 3", "peg 5 X 2 3 --players 3"])
def test_advice_says_how_it_read_an_x(cutcard, command):
    assert "X is counted as a 10" in cutcard(f"cribbage {command} --pone").err
