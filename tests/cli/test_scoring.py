import subprocess
import sys

import pytest

TABLE = [["Hand", "Starter", "Crib"], ["5H 5D 5C JS", "5S", ""], ["2h 4h 6h 8h", "qs", "TRUE"]]


def table(delimiter=",", above="", newline="\n"):
    return above + "".join(delimiter.join(row) + newline for row in TABLE)


def test_blackjack_score(cutcard):
    expected = {"score": 24, "totals": [4, 14, 24], "soft": True, "bust": False, "blackjack": False}
    assert cutcard("blackjack score 2 A A --limit 25 --json").json.items() >= expected.items()
    assert cutcard("blackjack score 4C JH 10D").out == "4C JH 10D: bust at 24\n"


def test_cribbage_score(cutcard):
    answer = cutcard("cribbage score 4C 4D 5H 5S --starter 6C --json").json
    assert (answer["total"], answer["runs"], len(answer["items"])) == (24, 12, 10)
    assert cutcard("cribbage score --play 4 6 5 --json").json["total"] == 5
    assert "no flush or nobs" in cutcard("cribbage score 5 5 5 J").out


def test_scoring_imports_nothing_heavy():
    program = (
        "import sys; from cutcard.cli.main import main; main('blackjack score A K'.split());"
        "main('cribbage score 5 5 5'.split()); "
        "print({'numpy', 'numba', 'chardet', 'python_calamine', 'psutil'} & {*sys.modules})"
    )
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert output.startswith("A K: 21, blackjack") and output.endswith("set()\n")


@pytest.mark.parametrize(
    "content",
    [
        table().encode(),
        table(";", newline="\r\n").encode("utf-8-sig"),
        table("\t", newline="\r\n").encode("utf-16"),
        table("\t").encode("utf-16-le"),
        table(";", above="Mains du café;;\n;;\n\n").encode("cp1252"),
        table(", ", newline="\r\r").upper().encode(),
        b'note,crib,hand\n"a, b",0,"5H,5D,5C,JS,5S"\n,,\n,yes,2H 4H 6H 8H QS',
        b'note,hand,crib\n"two\nlines",5H 5D 5C JS 5S,\n5" nail,2H 4H 6H 8H QS,x\n',
        b"```\n| hand | crib |\n|---|:-:|\n| 5H 5D 5C JS 5S | no |\n| 2H 4H 6H 8H QS | yes |\n```",
        b"Hand\n5H,5D,5C,JS,5S\n2C;4S;6S;8C\n",
        b'# two hands\n"5H, 5D, 5C, JS, 5S"\n\n2C\t4S\t6S\t8C\n',
        b"Club night\n\n5H 5D 5C JS 5S\n2C 4S 6S 8C\n",
    ],
)
def test_files_as_people_save_them(cutcard, tmp_path, content):
    (tmp_path / "hands").write_bytes(content)
    result = cutcard("cribbage score --json --file", tmp_path / "hands")
    assert [answer["total"] for answer in result.json_lines] == [29, 0]
    assert result.status == (2 if content.startswith(b"Club") else 0)


def test_bad_rows_are_reported_and_good_ones_answered(cutcard, tmp_path):
    (tmp_path / "hands").write_text(
        f"Title\nhand,limit\nA K,\n\nA Z,\n{'A' * 60_000}\nA A,25\nA,x\n"
    )
    result = cutcard("blackjack score --json --file", tmp_path / "hands")
    assert ([answer["score"] for answer in result.json_lines], result.status) == ([21, 22], 2)
    assert [line.split(": ")[1] for line in result.err.splitlines()] == [
        "line 5",
        "line 6",
        "line 8",
    ]


def test_a_cell_of_two_lines_does_not_shift_the_line_numbers(cutcard, tmp_path):
    (tmp_path / "hands").write_text('hand,note\nA K,"two\nlines"\nZ,\n')
    result = cutcard("blackjack score --file", tmp_path / "hands")
    complaints = [line.split(": ")[1] for line in result.err.splitlines()]
    assert (complaints, result.status) == (["line 4", "ignored column 'note'"], 2)


def test_standard_input():
    command = [sys.executable, "-m", "cutcard", "blackjack", "score", "--file", "-"]
    assert subprocess.check_output(command, input="K 5\n".encode("utf-16")).strip() == b"K 5: 15"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("blackjack score A Z", "unknown card 'Z'"),
        ("blackjack score", "give the cards"),
        ("blackjack score --file nowhere.csv", "No such file"),
        ("blackjack score --file .", "cannot read"),
        ("blackjack score A --limit x", "--limit"),
        ("blackjack play --decks 0", "decks must be"),
        ("blackjack play --rules nowhere.toml", "No such file"),
        ("blackjack play --bet 3 --min-bet 5", "--bet"),
        ("blackjack play --decks 1 --stack AS,AS", "more of AS"),
        ("blackjack play --record nowhere/game.json", "folder does not exist"),
        ("blackjack play --resume", "no unfinished Blackjack game"),
        ("cribbage play --level grandmaster", "random, greedy"),
        ("cribbage score 5H 5H 6D 7D", "5H is repeated"),
        ("poker", "No such command"),
    ],
)
def test_bad_input_gets_one_line(cutcard, command, cause):
    assert cutcard(command).is_refusal(cause)


def test_a_score_that_depends_on_which_ten_card_x_is_says_so(cutcard):
    assert cutcard("cribbage score 5 5 six X").err == ""
    assert "X is counted as a 10" in cutcard("cribbage score 5 5 X X").err
