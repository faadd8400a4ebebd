"""No file is misread in silence: it gives the right answers, or says what was passed over."""

import subprocess
import sys
import tracemalloc
from itertools import islice

import pytest

from cutcard.reading.hand_files.hand_file import HandFile


@pytest.fixture
def ask(cutcard, tmp_path):
    def ask(command, content):
        (tmp_path / "hands").write_text(content, "utf-8")
        return cutcard(f"{command} --json --file", tmp_path / "hands")

    return ask


@pytest.mark.parametrize(
    ("content", "remark"),
    [
        ("#,hand\n1,A K\n2,9 9\n3,A 5\n", "ignored column '#'"),
        ("#\thand\n1\tA K\n2\t9 9\n3\tA 5\n", "ignored column '#'"),
        ("#id,hand\n7,A K\n2,9 9\n3,A 5\n", "ignored column '#id'"),
        ("id,hand\n#1,A K\n#two,9 9\n# soft, this one\n3,A 5\n", "ignored column 'id'"),
        ("| id | hand |\n|--|--|\n| #1 | A K |\n| #2 | 9 9 |\n| 3 | A 5 |\n", "column 'id'"),
        (",hand\n0,A K\n2,9 9\n3,A 5\n", "ignored column 1 (untitled)"),
        ("Hand,Cards\n2,A K\n3,9 9\n4,A 5\n", "ignored column 'Hand'"),
        ("Hand #,Hand\n#1,A K\n#2,9 9\n#3,A 5\n", "ignored column 'Hand #'"),
        ("Player,Player's hand,Bet\nJ,A K,5\nQ,9 9,5\nK,A 5,5\n", "columns 'Player' and 'Bet'"),
        ("hand,card 1,card 2\n1,A,K\n2,9.0,9\n3,A,5\n", "ignored column 'hand'"),
        ("hand,,note\nA,K,x\n9 9,7,y\nA,5,z\n", "columns 2 (untitled) and 'note'"),
        ("hand,n\nA K,1\nn,hand\n2,9 9\n3,A 5\n", "ignored column 'n'"),
        ("hand  note\nA K   one hand\n9 9   hand\nA 5   x\n", "ignored column 'note'"),
        ("1,A K\n2,9 9\n3,A 5\n", "ignored column 1 (row numbers)"),
        ("     1\tA K\n     2\t9 9\n     3\tA 5\n", "row numbers"),
        ("Hands\n1 A K\n2 9 9\n3 A 5\n", "row numbers"),
        ("#1 A K\n#2 9 9\n3 A 5\n", "row numbers"),
        ("9,A,K\n10,9,9\n11,A,5\n", "row numbers"),
        ("A K\n#2 10 10\n9 9\nA 5\n", "skipped line 2"),
        ("K Q\nhand\nA K\n9 9\nA 5\n", "skipped line 1"),
        ("2. A K\n3) 9 9\n• A 5\n", ""),
        ("Hands\nPlayer,Ann\nDate,today\n\nhand,limit\nA K,N/A\n9 9,\nA 5,21.0\n", ""),
        ("# hand,limit\nA K,21\n#K Q,21\n9 9,21\nA 5,21\n", ""),
        ("# hand, then a remark\nA,K\n9,9\n# K Q\nA,5\n", ""),
        ("hand\n\"['A', 'K']\"\n\"(9, 9)\"\nA,5\n", ""),
        ("hand,,\nA K\n9,9,\nA 5\n", ""),
        ("c1,c2\nA,K\nc1,c2\n9,9\nA,5\n", ""),
        ("sep=;\nA;K\n9;9\nA;5\n", ""),
    ],
)
def test_only_cards_are_scored(ask, content, remark):
    result = ask("blackjack score", content)
    assert ([answer["score"] for answer in result.json_lines], result.status) == ([21, 18, 16], 0)
    assert remark in result.err and bool(remark) == bool(result.err)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("no,what I had\n2,9 9\n3,A 5\n", "line 1: none of the columns"),
        ("Hand,What I had\n1,A K\n2,9 9\n", "'Hand' holds row numbers"),
        ("2,9 9\n", "'2' beside '9 9' may not be a card"),
        ("9 9;10\n", "'10' beside '9 9' may not be a card"),
        ("hand,hand\nA K,9 9\n", "two columns"),
        ("hand\n#N/A\n", "line 2: unknown card '#N/A'"),
        ("hand  seen  limit\nA K         25\n", "2 cells under 3 columns"),
        ("hand\n# nothing\n", "holds no hands"),
    ],
)
def test_what_is_unclear_is_refused(ask, content, cause):
    result = ask("blackjack score", content)
    assert result.is_refusal(cause) and not result.out


def test_a_club_written_suit_first_is_no_title(ask):
    assert [answer["score"] for answer in ask("blackjack score", "3,A\n9,C2\n").json_lines] == [
        14,
        11,
    ]


def test_a_numbered_file_refuses_a_row_without_a_number(ask):
    result = ask("blackjack score", "".join(f"{n} A K\n" for n in range(1, 31)) + "9 9 2\n")
    assert len(result.json_lines) == 30 and "line 31: the other rows are numbered" in result.err


@pytest.mark.parametrize("title", ["cut", "Cut Card", "starter card", "turn-up", "Starter (cut)"])
def test_other_names_for_the_starter(ask, title):
    result = ask("cribbage score", f"My hand,{title}\n5H 5D 5C JS,5S\n")
    assert (result.json["total"], result.err) == (29, "")


@pytest.mark.parametrize(
    "header",
    [
        "hand,dealer,seen cards",
        "Player,Dealer's up card,Cards seen",
        "playerCards,dealerShows,removed",
        "cards,upcard,exposed",
    ],
)
def test_other_names_for_the_upcard_and_the_cards_seen(ask, header):
    result = ask("blackjack advise", f"{header}\nT 6,10.0,5 5\n")
    assert (result.json["best"], result.err) == ("stand", "")


def test_a_column_that_the_command_does_not_read_is_named(ask):
    result = ask("blackjack score", "hand,dealer,limit\nA K,5,21\n")
    assert result.err == "cutcard: ignored column 'dealer'\n"


@pytest.mark.parametrize("line", ["A\n", "🂡 A", "A,"], ids=["short", "endless", "one row"])
def test_memory_does_not_grow_with_the_file(tmp_path, line):
    (tmp_path / "hands").write_text(line * (20_000_000 // len(line.encode())), "utf-8")
    tracemalloc.start()
    try:
        assert list(islice(HandFile(tmp_path / "hands"), 10))
        assert tracemalloc.get_traced_memory()[1] < 15_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")
@pytest.mark.parametrize(
    ("words", "status", "out", "err"),
    [
        ("--file - <&-", 2, "", "cutcard: cannot read standard input: it is closed\n"),
        ("A K >&-", 0, "", ""),
        ("A Z 2>&-", 2, "", ""),
    ],
)
def test_a_closed_stream(words, status, out, err):
    command = f"'{sys.executable}' -m cutcard blackjack score {words}"
    result = subprocess.run(command, shell=True, capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr) == (status, out, err)


def test_a_role_says_whose_crib_it_is(ask):
    result = ask("cribbage discard", "Six cards,Role\n2C 4S 6S 8C 8H 9C,Pone\n")
    assert ([*result.json["best"]], result.err) == (["pone"], "")
