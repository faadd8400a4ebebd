import subprocess
import sys

import pytest

from cutcard.blackjack import Rules, advise, solve
from cutcard.blackjack.charts.chart import chart_csv
from cutcard.blackjack.charts.reading import read_chart
from cutcard.blackjack.counting.play_reading import read_index_plays
from cutcard.blackjack.solver import basic_chart


def test_advise_ranks_the_moves(cutcard):
    lines = cutcard("blackjack advise 8 8 --dealer A").out.splitlines()
    assert lines[0] == "8 8 (hard 16) against A: split"
    assert lines[1].startswith("Split: two hands starting with 8 do better. On average you lose ")
    assert [line.split()[0] for line in lines[2:]] == [
        "Move",
        "split",
        "hit",
        "stand",
        "double",
        "insurance",
    ]


def test_advise_as_json(cutcard):
    found = cutcard("blackjack advise 8 3 --dealer A --decks 2 --after-split --json --seen", "5 K")
    assert found.json == advise("8 3", "A", Rules(decks=2), seen="5 K", after_split=True).as_dict()
    assert {"best", "ev", "insurance"} <= found.json.keys()
    assert "insurance" not in cutcard("blackjack advise 8 3 --dealer 9 --json").json


def test_advise_answers_the_good_rows_of_a_file(cutcard, tmp_path):
    file = tmp_path / "hands.csv"
    file.write_text("Hand;Dealer;Seen;After split\nT 6;;5 5;\nT 9 9;6;;\nA 5;6;;yes\n")
    result = cutcard("blackjack advise --dealer T --json --file", file)
    assert result.is_refusal("line 3: the hand is already bust")
    assert [list(line["ev"]) for line in result.json_lines] == [
        ["hit", "stand", "double"],
        ["stand"],
    ]
    assert result.json_lines[0]["best"] == "stand"


@pytest.mark.parametrize("words", ["16 v 10", "16v10", "hard 16 vs. K", "16 against ten", "16vT"])
def test_advise_as_players_type_it(cutcard, words):
    lines = cutcard(f"blackjack advise {words}").out.splitlines()
    assert lines[0].startswith("hard 16 against") and lines[0].endswith(": hit")
    assert lines[-1] == "  The total stands for 10 6 and 9 7, each weighted by its chance."


def test_advise_says_where_to_stop_resplitting(cutcard):
    assert "stopping at 3 hands" in cutcard("blackjack advise K K v T --hands 2").out
    assert "stopping" not in cutcard("blackjack advise K K v T --resplit always").out


@pytest.mark.parametrize(
    "text", ["16 v 10\nsoft 18 vs 9\n8 8 v A\n", "hand,dealer\n16,10\nsoft 18,9\n8 8,A\n"]
)
def test_a_file_of_totals(cutcard, tmp_path, text):
    (tmp_path / "hands.csv").write_text(text)
    found = cutcard("blackjack advise --json --file", tmp_path / "hands.csv").json_lines
    assert found == [advise(*ask).as_dict() for ask in [(16, 10), ("soft 18", 9), ("8 8", "A")]]


def test_a_file_sets_the_options_for_splits_and_free_hands(cutcard, tmp_path):
    file = tmp_path / "hands.csv"
    file.write_text("Hand,Dealer,Split hands,Resplit,Free hand\nK K,6,2,Always,\n9 8,7,,,yes\n")
    assert cutcard("blackjack advise --rules free-bet --json --file", file).json_lines == [
        advise("K K", "6", "free-bet", hands=2, resplit="always").as_dict(),
        advise("9 8", "7", "free-bet", free_hand=True).as_dict(),
    ]


def test_the_edge_of_a_used_shoe(cutcard):
    command = "blackjack edge --rules 1D --penetration 60% --seen 5555"
    found = cutcard(f"{command} --json").json
    assert found["ev"] == solve("1D", [4, 4, 4, 4, 0, 4, 4, 4, 4, 16]).ev
    assert found["removal"][0] == solve("1D", seen="5 5 5 5 A").ev - found["ev"]
    assert found["removal"][4] is None and "5" not in found["dealer"]
    assert found["dealer"]["A"]["blackjack"] == pytest.approx(16 / 47)
    text = cutcard(f"{command} --removal --dealer").out
    assert "with 4 cards seen" in text and "5  none is left" in text and "34.04%" in text


def test_what_a_chart_of_ones_own_costs(cutcard, tmp_path):
    basic = chart_csv(basic_chart())
    own = basic.replace("hard 11,Dh,", "hard 11,H,").replace("hard 12,H,H,", "hard 12,H,S,")
    (tmp_path / "own.csv").write_text(own)
    found = cutcard("blackjack edge --json --chart", tmp_path / "own.csv").json
    cells = [
        (cell["hand"], cell["dealer"], cell["played"], cell["best"]) for cell in found["cells"]
    ]
    assert cells == [("hard 11", "2", "H", "Dh"), ("hard 12", "3", "S", "H")]
    # Cells against different upcards cannot affect each other.
    costs = sum(cell["cost"] for cell in found["cells"])
    assert found["ev_basic"] - found["ev_chart"] == pytest.approx(costs, abs=1e-14)
    assert "Your chart" in cutcard("blackjack edge --chart", tmp_path / "own.csv").out


def test_the_chart_of_a_used_shoe(cutcard):
    assert cutcard("blackjack chart --json --seen 5555544444").json["hard"]["16"]["T"] == "S"


def test_edge(cutcard):
    found = cutcard("blackjack edge --decks 2 --json").json
    assert (found["ev"], found["ev_basic"]) == pytest.approx((-0.001788599055, -0.001925149003))
    assert "-0.4029%" in cutcard("blackjack edge").out


def test_chart_as_json_and_as_csv_agree(cutcard, tmp_path):
    found = cutcard("blackjack chart --json --out", tmp_path / "chart.CSV").json
    assert found == read_chart(tmp_path / "chart.CSV", Rules()).as_dict()


def test_chart_is_coloured_only_on_a_terminal(cutcard, monkeypatch):
    plain = cutcard("blackjack chart").out
    assert " 8 8  P   P" in plain and "\x1b" not in plain
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert ";48;" in cutcard("blackjack chart").out


@pytest.mark.parametrize(("name", "start"), [("a.html", "<!doctype"), ("a.svg", "<svg")])
def test_chart_as_a_page(cutcard, tmp_path, name, start):
    assert name in cutcard("blackjack chart --out", tmp_path / name).out
    assert (tmp_path / name).read_text("utf-8").startswith(start)


def test_indices_are_written_as_the_simulator_reads_them(cutcard, tmp_path):
    found = cutcard("blackjack indices --top 5 --json --out", tmp_path / "plays.csv").json
    plays = read_index_plays(tmp_path / "plays.csv", basic_chart())
    written = [(play.hand, play.index) for play in plays]
    assert written == [(play["hand"], play["index"]) for play in found["plays"]]
    assert len(written) == 5 and found["betting_correlation"] > 0.95


def test_indices_as_a_table(cutcard):
    assert "insurance  A" in cutcard("blackjack indices --top 3 --count zen").out


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("advise T 6", "give --dealer"),
        ("advise T 6 --dealer Z", "unknown card 'Z'"),
        ("advise 16 v 10 --dealer 9", "given twice"),
        ("advise 16 v", "give --dealer"),
        ("edge --rules spanish-21 --hole-card enhc", "spanish-21 cannot be played with"),
        ("edge --decks 1 --seen 55555", "more 5s"),
        ("edge --decks 0", "decks must be"),
        ("chart --out chart.pdf", "must end in .csv"),
        ("chart --out no/such/folder.csv", "cannot write"),
        ("indices --count lucky", "unknown count"),
    ],
)
def test_refusals(cutcard, command, cause):
    assert cutcard(f"blackjack {command}").is_refusal(cause)


def test_an_error_spells_a_rule_as_it_was_given(cutcard, tmp_path):
    file = tmp_path / "rules.toml"
    file.write_text("max_bet = 0", "utf-8")
    for flags, error in (
        (["--max-bet", "max_bet"], "cutcard: --max-bet must be a whole number, not 'max_bet'"),
        (["--min-bet", 50, "--max-bet", 10], "cutcard: --max-bet must be a whole number from 50"),
        (["--rules", file], "rules.toml': max_bet must be"),
    ):
        assert error in cutcard("blackjack edge", *flags).err


def test_advice_on_one_hand_loads_neither_whole_rounds_nor_counting_systems():
    program = (
        "import sys; from cutcard.cli.main import main; main('blackjack advise 8 8 v T'.split());"
        "names = 'solver.analysis', 'solver.solution', 'counting.system';"
        "print([name for name in names if f'cutcard.blackjack.{name}' in sys.modules])"
    )
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert output.endswith("['solver.analysis']\n")
