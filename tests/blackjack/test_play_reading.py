"""Index plays as books and programs give them."""

from dataclasses import astuple

import pytest

from cutcard import CutcardError
from cutcard.blackjack.counting.play_reading import read_index_plays
from cutcard.blackjack.solver import basic_chart
from tests.reading.books import xlsx

UPCARDS = "2,3,4,5,6,7,8,9,10,A"
PLAYS = {
    ("hard 12", "3", 2, "stand", "hit"),
    ("hard 13", "2", -1, "stand", "hit"),
    ("hard 16", "T", 0, "stand", "hit"),
    ("hard 10", "A", 4, "double", "hit"),
    ("soft 19", "6", 1, "double", "stand"),
    ("pair T", "5", 5, "split", "stand"),
}


@pytest.fixture
def read(tmp_path):
    def read(content, rules="LS"):
        data = content if isinstance(content, bytes) else content.replace(" / ", "\n").encode()
        (tmp_path / "plays").write_bytes(data)
        return {*map(astuple, read_index_plays(tmp_path / "plays", basic_chart(rules)))}

    return read


@pytest.mark.parametrize(
    "content",
    [
        "Player Hand,Dealer Card,True Count,Move / 12,3,2,Stand / 13,2,-1,Stand / 16,10,0,Stand"
        " / 10,11,4,Double/Hit / A8,6,1,Double / TT,5,5,Split",
        "Play;Index;Basic;Deviation / 12 vs 3;+2;Hit;Stand / 13 vs 2;-1;Stand;Hit / "
        "16 v 10;0;Surrender;Stand / 10 vs. A;4;H;D / A,8 vs 6;1;S;Ds / 10,10 vs 5;5;Don't split;P",
        "hand,upcard,index,at_or_above,below / 12,3,2,S,H / 13,2,-1,S,H / 16,T,0,S,H / 10,A,4,D,H"
        " / S19,6,1,D,S / PT,5,5,P,S",
        "| # | Play | Index | / |--|--|--| / | 1 | 12 vs 3 | +2 | / | 2 | 13 vs 2 | −1 | / "
        "| 3 | 16 vs 10 | 0 | / | 4 | 10 vs A | +4 | / | 5 | A,8 vs 6 | +1 | / "
        "| 6 | 20 vs 5 (split) | +5 | / These are for six decks.",
        "Situation,Threshold,Deviation / 12v3,TC > 1,Stand / 13v2,TC <= -2,Hit / 16vT,< 0,Hit / "
        "10vA,≥ +4,Double / A8v6,1 or higher,Double if allowed / TTv5,5+,Split (not wise)",
        "type,total,dealer,tc,action / hard,12,3,2,S / hard,13,2,-1,H / hard,16,10,0,H / "
        "hard,10,1,4,D / soft,19,6,1,D / pair,10,5,5,Y",
        f"Hand,{UPCARDS} / 10,D,D,D,D,D,D,D,D,H,4+ / 12,,2,,,,,,,, / 13,-2-,S / 16,,,,,,,,,S 0+, / "
        "A8,,,,,1 / TT,-,-,-,5",
        "12 v 3: stand at 2 / 13 v 2: hit if < -1 / Hard 16 v T: stand at 0 or more, else hit / "
        "10 v A: double at +4 / A8 v 6: double at 1 / Pair T v 5: split at 5",
    ],
    ids=["one move", "two moves", "letters", "no move", "signs", "kinds", "grid", "sentences"],
)
def test_layouts(read, content):
    assert read(content) == PLAYS


def test_a_row_of_indices_is_not_taken_for_the_upcards(read):
    found = read(f",{UPCARDS} / 16,-9,-10,-11,-12,-14,9,7,5,0,8")
    assert [play[2] for play in sorted(found)] == [-9, -10, -11, -12, -14, 9, 7, 5, 8, 0]


def test_titles_and_sheets_say_what_a_bare_index_is_for(read):
    lists = "Play,Index / Insurance,3 / 15 vs 10,4 / Fab 4 / Play,Index / 15 vs 10,0"
    both = {("hard 15", "T", 4, "stand", "hit"), ("hard 15", "T", 0, "surrender", "hit")}
    assert read(lists) == both | {("any", "A", 3, "insure", "decline")}
    header = ["", *UPCARDS.split(",")]
    sheets = {"Hard": [15, *[None] * 8, 4], "Surrender": [15, *[None] * 8, 0], "Splits": [9, -2]}
    book = xlsx({name: [header, row] for name, row in sheets.items()})
    assert read(book) == both | {("pair 9", "2", -2, "split", "stand")}


def test_a_move_that_is_not_named_is_the_charts(read):
    table = "hand,dealer,index,move / A8,6,0,stand / 88,10,8,stand / 17,A,2,stand / 11,10,-4,hit"
    assert read(table, "H17") == {
        ("soft 19", "6", 0, "double", "stand"),
        ("pair 8", "T", 8, "stand", "split"),
        ("hard 17", "A", 2, "stand", "hit"),
        ("hard 11", "T", -4, "double", "hit"),
    }


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Play,Index", "a header, but no index"),
        (f"Hand,{UPCARDS} / 16,S,S,S,S,S,H,H,H,H,H", "a header, but no index"),
        ("Play,H17 index,S17 index / 11 vs A,-1,1", "could both be the index"),
        ("Play,Index / 11 vs A,1 or 2", "line 2: the index must be like"),
        ("Play,Index / 13 vs 2,(1)", "the index must be like"),
        ("Play,Index / 13 vs 2,1-", "the index must be like"),
        (f"Hand,{UPCARDS} / 13,-1,#REF!", "the index must be like"),
        ("Deviation,Play,Index / Fold,13 vs 2,1", "a move must be"),
        ("Play,Index / 16,0", "has no upcard"),
        ("Play,Index / 16 vs 10", "the cell under index is empty"),
        ("Play,Index / 15 vs 10,4 / 15 vs 10,0", "line 3: two plays"),
        ("Play,Index,Move / 9 vs 2,1,Hit", "name the other move"),
        ("Play;Index / 10,6 vs 10;0", "unknown hand"),
    ],
)
def test_what_is_unclear_is_refused_by_name(read, content, cause):
    with pytest.raises(CutcardError, match=cause):
        read(content)
