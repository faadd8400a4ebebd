"""Whatever a command prints or writes of a chart or its plays is read back as the same."""

import random
from types import SimpleNamespace

import pytest

from cutcard import blackjack
from cutcard.blackjack.charts.chart import ROWS, Chart, chart_columns, chart_csv
from cutcard.blackjack.charts.reading import read_chart
from cutcard.blackjack.counting.index_plays import HANDS, MOVES, IndexPlay, index_plays_csv
from cutcard.blackjack.counting.options import make_system
from cutcard.blackjack.counting.play_reading import read_index_plays
from cutcard.blackjack.rules.reading import read_rules
from cutcard.blackjack.solver import basic_chart
from cutcard.cli.blackjack import indices

GAMES = ["vegas-strip", "spanish-21", "free-bet", "double-exposure"]


@pytest.fixture
def outputs(cutcard, tmp_path):
    def outputs(command):
        files = [tmp_path / name for name in ("written.csv", "printed.txt", "printed.json")]
        assert cutcard(f"{command} --out", files[0]).status == 0
        files[1].write_text(cutcard(command).out, "utf-8")
        files[2].write_text(cutcard(f"{command} --json").out, "utf-8")
        return files

    return outputs


@pytest.mark.parametrize("game", [*GAMES, "kitchen-table"])
def test_a_chart(outputs, game):
    basic = basic_chart(game)
    for file in outputs(f"blackjack chart --rules {game}"):
        assert read_chart(file, read_rules(game)) == basic, file.name


def test_a_counters_chart_gives_both_its_chart_and_its_plays(outputs):
    system = make_system("vegas-strip", indices="i18,fab-4")
    for file in outputs("blackjack chart --rules vegas-strip --indices i18,fab-4"):
        again = make_system("vegas-strip", chart=file, indices=file)
        assert (again.chart, {*again.plays}) == (system.chart, {*system.plays}), file.name


def test_derived_plays(outputs):
    files = outputs("blackjack indices --rules vegas-strip --fractional")
    written, *printed = (read_index_plays(file, basic_chart()) for file in files)
    assert len(written) > 20 and printed == [written, written]


@pytest.mark.parametrize("game", GAMES)
def test_any_chart_and_any_plays(game, tmp_path, capsys):
    dice, rules, file = random.Random(game), read_rules(game), tmp_path / "both.csv"
    tables, columns = basic_chart(rules).as_dict(), chart_columns(rules)
    for kind, hands in ROWS.items():
        cells = ["H", "S", "Dh", "Ds", "Rh", "Rs", *(["P", "Rp"] if kind == "pair" else [])]
        tables[kind] |= {hand: {up: dice.choice(cells) for up in columns} for hand in hands[:-1]}
    plays = tuple(
        IndexPlay(hand, up, dice.randint(-999, 999) / 100, *dice.sample(moves, 2))
        for hand in HANDS
        for moves in [[move for move in MOVES if move != "split" or "pair" in hand]]
        for up in dice.sample(columns, 3)
    )
    file.write_text(chart_csv(chart := Chart(**tables)) + index_plays_csv(plays))
    assert (read_chart(file, rules), read_index_plays(file, chart)) == (chart, plays)
    indices._show([SimpleNamespace(play=play, gain=0.001) for play in plays], "true count")
    file.write_text(capsys.readouterr().out)
    assert read_index_plays(file, chart) == plays


def test_an_upcard_of_11_or_1_is_an_ace(cutcard, tmp_path):
    (tmp_path / "hands.csv").write_text("hand,dealer\n15,A\n15,11\n15,1\n15,11.0\n15 v 11,\n")
    lines = cutcard("blackjack advise --file", tmp_path / "hands.csv").out
    assert lines.count("hard 15 against A") == 5
    assert blackjack.advise("0D 5", 11, decks=2) == blackjack.advise("10D 5", "A", "2D")


def test_no_file_is_written_that_has_no_plays_to_read_back(cutcard, tmp_path):
    refused = cutcard("blackjack indices --rules CSM --decks 100 --out", tmp_path / "plays.csv")
    assert refused.is_refusal("nothing to write")
    assert not (tmp_path / "plays.csv").exists()
