from dataclasses import replace
from functools import partial

import pytest

from cutcard import Card, CutcardError, parse_cards
from cutcard.blackjack import Rules
from cutcard.blackjack.charts.chart import ROWS, UPCARDS, Chart
from cutcard.blackjack.counting.index_plays import (
    IndexPlay,
    counter_move,
    index_plays_csv,
)
from cutcard.blackjack.counting.play_reading import read_index_plays

CELLS = {("hard", "16"): "Rh", ("hard", "20"): "S", ("pair", "8"): "P", ("pair", "T"): "S"}
CHART = Chart(
    **{
        kind: {hand: dict.fromkeys(UPCARDS, CELLS.get((kind, hand), "H")) for hand in hands}
        for kind, hands in ROWS.items()
    }
)
PLAYS = (
    IndexPlay("any", "A", 3, "insure", "decline"),
    IndexPlay("hard 16", "T", 0, "stand", "hit"),
    IndexPlay("hard 16", "9", -1, "surrender", "hit"),
    IndexPlay("hard 15", "T", 0, "surrender", "hit"),
    IndexPlay("hard 15", "T", 4, "stand", "hit"),
    IndexPlay("hard 10", "T", 4, "double", "hit"),
    IndexPlay("soft 19", "6", 1, "double", "stand"),
    IndexPlay("pair T", "6", 5, "split", "stand"),
)
HEADER = "hand,upcard,index,at_or_above,below\n"


def move(hand, upcard, count, legal=None):
    cards = parse_cards(hand)
    legal = legal or Rules(surrender="late").moves(cards)
    return counter_move(CHART, PLAYS, cards, parse_cards(upcard)[0], legal, count)


@pytest.mark.parametrize(
    ("hand", "upcard", "count", "expected"),
    [
        ("T 4 2", "K", 0, "stand"),
        ("T 4 2", "K", -1, "hit"),
        ("T 6", "K", 5, "surrender"),
        ("T 6", "9", -2, "hit"),
        ("8 8", "K", 5, "split"),
        ("8 8", "9", 5, "split"),
        ("T 5", "K", -1, "hit"),
        ("T 5", "K", 4, "surrender"),
        ("T 3 2", "K", 3, "hit"),
        ("T 3 2", "K", 4, "stand"),
        ("5 5", "K", 4, "double"),
        ("5 3 2", "K", 4, "hit"),
        ("A 8", "6", 0, "stand"),
        ("K Q", "6", 5, "split"),
        ("K Q", "6", 4, "stand"),
    ],
)
def test_each_question_goes_by_its_play_or_else_the_chart(hand, upcard, count, expected):
    assert move(hand, upcard, count) == expected


def test_offers():
    assert [move("T 9", "A", n, ("insure", "decline")) for n in (2, 3)] == ["decline", "insure"]
    early = ("surrender", "decline")
    assert [move("T 5", "T", n, early) for n in (-1, 0)] == ["decline", "surrender"]
    assert [move(hand, "9", 0, early) for hand in ("T 6", "8 8")] == ["surrender", "decline"]


def test_the_file_reads_back(tmp_path):
    (tmp_path / "plays.csv").write_text(index_plays_csv(PLAYS))
    assert read_index_plays(tmp_path / "plays.csv", CHART) == PLAYS


def test_a_file_from_a_spreadsheet(tmp_path):
    text = (
        "My plays\r\n\r\nIndex;Hand;Upcard;At or above;Below;Note\r\n+5,0;Pair 10;6.0;Split;STAND;x"
    )
    (tmp_path / "plays.csv").write_bytes(text.encode("utf-16"))
    assert read_index_plays(tmp_path / "plays.csv", CHART) == PLAYS[-1:]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hand,move\n", "no header"),
        (HEADER, "a header, but no index"),
        (HEADER + "hard 16,T,,stand,hit", "line 2: the cell under index is empty"),
        (HEADER + "hard 16,T,0.555,stand,hit", "two decimals"),
        (HEADER + "hard 26,T,0,stand,hit", "unknown hand"),
        (HEADER + "hard 16,Z,0,stand,hit", "unknown card"),
        (HEADER + "hard 16,T,0,fold,hit", "a move must be"),
        (HEADER + "hard 16,T,0,split,hit", "cannot be split"),
        (HEADER + "hard 16,T,0,hit,hit", "both moves"),
        (HEADER + "any,T,3,insure,decline", "insurance is"),
        (HEADER + "hard 16,T,0,stand,hit\nhard 16,10,1,stand,hit", "line 3: two plays"),
    ],
)
def test_refusals(tmp_path, text, cause):
    (tmp_path / "plays.csv").write_text(text)
    with pytest.raises(CutcardError, match=cause):
        read_index_plays(tmp_path / "plays.csv", CHART)


def test_a_cells_exceptions_and_a_free_hand_go_by_the_chart():
    chart = replace(CHART, hard={**CHART.hard, "15": dict.fromkeys(UPCARDS, "S4'")})
    hit_or_stand = partial(counter_move, chart, PLAYS, upcard=Card(10), legal=("hit", "stand"))
    hands = ("9 6", "7H 8S", "5 5 5", "7H 8H", "2 3 5 5")
    moves = [hit_or_stand(cards=parse_cards(hand), count=9) for hand in hands]
    assert moves == ["stand", "stand", "stand", "hit", "hit"]
    assert hit_or_stand(cards=parse_cards("9 6"), count=3) == "hit"
    assert hit_or_stand(cards=parse_cards("9 6"), count=3, free=True) == "stand"


def test_hands_as_players_name_them_and_fractional_indices(tmp_path):
    rows = '16,K,-0.5,stand,hit\nA8,6,1,double,stand\n"10,10",6,5,split,stand\n'
    (tmp_path / "plays.csv").write_text(f"{HEADER}{rows}Insurance,Ace,3,insure,decline\n")
    stand = IndexPlay("hard 16", "T", -0.5, "stand", "hit")
    assert read_index_plays(tmp_path / "plays.csv", CHART) == (stand, *PLAYS[-2:], PLAYS[0])
