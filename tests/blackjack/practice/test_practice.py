import io
import json
import shlex
import sys
from dataclasses import replace

import pytest

from cutcard import CutcardError, blackjack
from cutcard.blackjack import Rules
from cutcard.blackjack.counting.options import make_system
from cutcard.blackjack.practice.stored import read_system, stored
from cutcard.blackjack.spec import TableOptions
from cutcard.cli.blackjack.practice_flags import practice_command
from cutcard.study.practice import practice_at
from cutcard.table.records import read_record
from cutcard.table.setup import Setup

INDICES = "hand,upcard,index,at_or_above,below\nhard 16,T,0,stand,hit\nany,A,3,insure,decline\n"
# One deck. The first round leaves a running count of +2, and the second deals 16 against a ten.
STACK = "TS KD 6H 5D 5C 4C  TD TH 6C 9S KC"


@pytest.fixture
def play(cutcard, monkeypatch, tmp_path):
    (tmp_path / "mine.csv").write_text(INDICES)
    monkeypatch.chdir(tmp_path)

    def run(flags, *lines):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        result = cutcard("blackjack play", *shlex.split(flags))
        assert result.status == 0, result.err
        return result.out

    return run


SYSTEM = f"--decks 1 --indices mine.csv --ramp 1:1,2:4 --unit 10 --seed 1 --stack '{STACK}'"


def coach(rules=None, **system):
    return practice_at(Setup(rules or Rules(decks=1), 1, TableOptions(system=system)))


def test_the_coach_follows_the_count_the_indices_and_the_ramp(play):
    out = play(f"{SYSTEM} --ask-every 1", "", "h", "3", "two", "+2", "", "s")
    assert [line.split("(")[1].split(")")[0] for line in out.splitlines() if "bet? (" in line] == [
        "Enter for 10",
        "Enter for 40",
    ]
    assert out.index("(recommended: hit)") < out.index("(recommended: stand)")
    assert "count? 3\nThe running count is +2." in out and "count? +2\nRight." in out
    assert "followed your system in 4 of 4 decisions, and gave 1 of 2 counts rightly" in out


def test_review_grades_against_the_system_beside_the_exact_values(play, cutcard):
    out = play(f"{SYSTEM} --coach off --ask-every 0", "10", "h", "99999", "15", "h")
    assert "recommended" not in out and out.count("Your system says") == 2
    practice = cutcard("review --json").json["players"][0]["practice"]
    assert practice["bets"] == practice["plays"] == {"made": 2, "followed": 1}
    bet, move = practice["departures"]
    rules, seen = Rules(decks=1), "TS KD 6H 5D 5C 4C"
    edge = blackjack.solve(rules, [4, 4, 4, 3, 2, 3, 4, 4, 4, 14]).ev
    values = blackjack.advise("T 6", "T", rules, seen=seen).ev
    assert (bet["round"], bet["played"], bet["system"]) == (2, "bet 15", "bet 40")
    assert bet["cost"] == pytest.approx(25 * edge)
    assert (move["played"], move["system"], move["best"]) == ("hit", "stand", "hit")
    assert move["cost"] == pytest.approx(15 * (values["stand"] - values["hit"]))
    assert practice["system_cost"] == pytest.approx(-move["cost"])
    assert "You followed it in 1 of 2 bets and 1 of 2 plays." in cutcard("review").out


def test_a_game_keeps_its_system_without_the_files(play, cutcard, tmp_path):
    play(f"{SYSTEM} --chart mimic-dealer --record game.json", "", "h")
    (tmp_path / "mine.csv").unlink()
    assert json.loads((tmp_path / "game.json").read_text())["setup"]["system"]
    system = practice_at(read_record(tmp_path / "game.json").setup).system
    assert system.chart.pair["8"]["6"] == "H" and len(system.plays) == 2
    out = play("--resume")
    assert "The running count is +2 and the true count is +2." in out and "Enter for 40" in out
    assert cutcard("blackjack play --resume --count ko").is_refusal("keeps the system")


def test_the_stored_system_is_the_same_system():
    options = {
        "count": "hi-opt-2",
        "ace_side_count": True,
        "rounding": "round",
        "ramp": "-1:5,3:50",
    }
    system = make_system(Rules(decks=2), **options)
    assert read_system(system.rules, stored(system)) == system


def test_where_the_system_would_not_play_it_bets_the_minimum():
    view = blackjack.new_game(Rules(min_bet=5)).view(0)
    assert coach(view.rules, ramp="2:100", enter_at=2).guide(view).action == "bet 5"
    assert (
        coach(view.rules, ramp="2:100", enter_at=2, leave_below=0).guide(view).action == "bet 100"
    )


def test_a_bet_is_never_more_than_the_chips_held():
    view = blackjack.new_game(Rules(decks=1), bankroll=30).view(0)
    assert coach(ramp="0:100").guide(view).action == "bet 30"
    assert coach().guide(view).action is None


def test_an_unbalanced_count_has_no_true_count():
    readings = coach(Rules(), count="ko").guide(blackjack.new_game().view(0)).readings
    assert [(one.name, one.value) for one in readings] == [("running count", -20)]


@pytest.mark.parametrize(
    ("system", "cause"),
    [
        ({"cuont": "ko"}, "a system has no 'cuont'"),
        ({"indices": "mine.csv"}, "unknown index plays"),
        ({"indices": [{"hand": "hard 16"}]}, "an index play needs"),
        ({"chart": {"hard": {}}}, "chart"),
        ({"chart": {"hard": {}, "soft": {}, "pair": {}}}, "chart"),
        ({"rounding": ["floor"]}, "the rounding"),
        ({"ramp": "1:20000"}, "a bet at this table"),
    ],
)
def test_a_system_that_cannot_be(system, cause):
    with pytest.raises(CutcardError, match=cause):
        coach(**system)


def test_a_plans_command_practises_that_plan(play):
    rules = Rules(decks=2, double_after_split=False, min_bet=10)
    rules = replace(
        rules, side_bets="21+3=9,9,9,9,9 perfect-pairs", bonuses="7 7 7: 3; 5 cards: 3:2"
    )
    habits = {"count": "zen", "others": 2, "hands": {2: 2}, "sit_out_below": -2}
    command = practice_command(rules, habits, {-2: 10.0, 3: 80.0}, 5000.0)
    play(command.removeprefix("cutcard blackjack play") + " --record game.json")
    setup = read_record("game.json").setup
    assert (setup.rules, setup.seats, setup.options.bankroll) == (rules, 3, 5000)
    assert practice_at(setup).system == make_system(
        rules, count="zen", ramp="-2:10,3:80", sit_out_below=-2
    )
