import json
import sys

import pytest

from cutcard.blackjack import Rules, simulate
from cutcard.blackjack.charts.chart import chart_csv
from cutcard.blackjack.simulation.tally import ShoeTally
from cutcard.blackjack.solver import basic_chart

COMMAND = "blackjack simulate --seed 1"
COUNTER = f"{COMMAND} --rounds 3e6 --decks 2 --count hi-lo --ramp 1:1,2:2,3:4,4:8"


def test_json_is_the_functions_result(cutcard):
    printed = cutcard(f"{COUNTER} --unit 5 --bankroll 5000 --spread 6 --json").json
    ramp = {1: 1, 2: 2, 3: 4, 4: 8}
    result = simulate(Rules(decks=2), 3e6, seed=1, ramp=ramp, unit=5, bankroll=5000, spread=6)
    for key in ("rounds", "ev", "stderr", "variance", "risk_of_ruin"):
        assert printed[key] == getattr(result, key)
    assert printed["ramp"] == {str(count): bet for count, bet in result.ramp.items()}


@pytest.mark.parametrize("rounds", ["1", "1,000", "1_000", "1e3"])
def test_the_shortest_runs_are_valid_json(cutcard, rounds):
    printed = cutcard(f"{COMMAND} --spread 4 --bankroll 9 --json --rounds {rounds}").out
    assert json.loads(printed, parse_constant=pytest.fail)["rounds"] == (1000, 1)[rounds == "1"]


def test_text(cutcard):
    printed = cutcard(f"{COUNTER} --bankroll 500").out
    for words in ("3,000,000 rounds", "Hi-Lo", "≥ +10", "flat bet", "Risk of ruin", "--ramp"):
        assert words in printed


def test_own_chart(cutcard, tmp_path):
    text, file = chart_csv(basic_chart(Rules())), tmp_path / "chart.csv"
    file.write_text(text.replace(",", ";").lower(), "utf-16")
    command = f"{COMMAND} --rounds 1e4 --json"
    assert cutcard(command, "--chart", file).json == cutcard(command).json
    file.write_text(text.replace("hard 16,S", "hard 16,"))
    assert cutcard(command, "--chart", file).is_refusal("hard 16 against 2 is missing")


def test_ctrl_c_prints_what_there_is(cutcard, monkeypatch):
    add = ShoeTally.add

    def add_and_interrupt(tally, sums):
        add(tally, sums)
        raise KeyboardInterrupt

    monkeypatch.setattr(ShoeTally, "add", add_and_interrupt)
    stopped = cutcard(f"{COMMAND} --rounds 1e12 --json")
    assert (stopped.status, stopped.json["rounds"]) == (130, 2**19)
    assert "stopped early" in stopped.err


def test_plot(cutcard, tmp_path):
    assert cutcard(f"{COUNTER} --bankroll 500 --plot", tmp_path / "plot.svg").status == 0
    picture = (tmp_path / "plot.svg").read_text("utf-8")
    assert "Edge by count" in picture and "Bankroll paths" in picture


def test_plot_without_matplotlib(cutcard, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    assert cutcard(f"{COMMAND} --plot plot.png").is_refusal("cutcard[plot]")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--ramp 1:1,2", "'2' is not count:bet"),
        ("--ramp 1:x", "the ramp '1:x': a bet must be a number, not 'x'"),
        ("--ramp 1:-2", "a bet must be"),
        ("--ramp 1:2,1:3", "given twice"),
        ("--ramp 1.5:2", "must be whole"),
        ("--rounds 0", "rounds must be"),
        ("--rounds 1e30", "rounds must be"),
        ("--rounds nan", "rounds must be"),
        ("--rounds lots", "rounds must be"),
        ("--seats 8", "seats must be"),
        ("--threads 0", "threads must be"),
        ("--scheduler 127.0.0.1", "tcp://HOST:8786"),
        ("--count red", "unknown count"),
        ("--chart timid", "unknown chart"),
        ("--indices missing.csv", "cannot read"),
        ("--min-bet 10 --unit 5", "the unit"),
        ("--plot plot.txt", "must end in"),
        ("--plot missing/plot.png", "its folder does not exist"),
    ],
)
def test_refusals(cutcard, flags, cause):
    assert cutcard(f"{COMMAND} {flags}").is_refusal(cause)


def test_the_table_shows_bets_in_money(cutcard):
    shown = cutcard("blackjack simulate --rounds 1e5 --seed 1 --min-bet 10 --ramp 1:$25,3:$150").out
    bets = {words[0]: words[1] for words in map(str.split, shown.splitlines()) if len(words) > 1}
    assert (bets["0"], bets["+3"]) == ("25", "150")
