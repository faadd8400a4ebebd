import io
import re
import sys
from pathlib import Path

import pytest

from cutcard.cribbage.teaching.glossary import TERMS
from cutcard.table.records import read_record

# Whatever is asked, one of these answers it before long.
ANYTHING = ["1 2", "1", "2", "3", "4"] * 400
SIX = "AC 5C 2D 5D 3H JS 9S QH 10S 2C KD 7H 5S"


@pytest.fixture
def play(cutcard, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(flags, lines=(), *arguments):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        return cutcard(f"cribbage play --seed 1 {flags}", *arguments)

    return run


def test_a_discard_may_be_given_one_card_at_a_time(play):
    out = play("--first-dealer you --stack", ["AS", "1", "zz", "7h"], SIX).out
    assert "You do not hold AS" in out and "Discard 2C and which other card?" in out
    assert "Your hand: 5C 5D JS QH" in out


def test_nineteen_means_nothing_and_an_overclaim_is_a_mistake(play, cutcard):
    stack = "AC 2C 3D 4D 7H 6H 9S 8S 10S 9C KD KH QS"
    lines = ["9C KH", "1", "1", "1", "1", "?", "19", "29"]
    out = play("--first-dealer you --muggins --level greedy --stack", lines, stack).out
    assert re.findall(r"claim (\d+) ", out) == ["0", "19"]
    assert re.findall(r"You claimed (\d+)", out) == ["29"]
    claims = [d for d in cutcard("review --json").json["decisions"] if "claim" in d["played"]]
    assert {(d["played"], d["grade"]) for d in claims} == {
        ("claim 0", "best"),
        ("claim 29", "mistake"),
    }


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--players 3 --scores 110-100-90", "Club bot is on your left, and Club bot 2 on your"),
        ("--players 4 --scores 110-100*", "Your partner is Club bot 2."),
        ("--form five-card --first-dealer bot", "You peg three for last. (+3)"),
    ],
)
def test_each_form_is_played_recorded_and_reviewed(play, cutcard, flags, said):
    out = play(f"{flags} --record game.json", ["?", *ANYTHING]).out
    assert said in out and "to win" in out and "Game over." in out
    assert read_record("game.json").end().game.winner is not None
    (player,) = cutcard("review game.json --json").json["players"]
    assert player["rounds"] > 0


def test_a_series_goes_on_from_game_to_game_and_after_a_restart(play):
    first = play("--series 4 --scoring acc --target 61 --scores 60*-20", ANYTHING[:25]).out
    assert re.search(r"Game over. You won, 61 to 2\d. That is a skunk.", first)
    assert "In the series to 4, you lead 3 to 0." in first and "--resume" in first
    assert "Club bot deals." in first.split("Game over")[1]
    rest = play("--resume", ANYTHING).out
    assert re.search(r"Game 1: 61-2\d, a skunk. You \+3", rest) and " the series, " in rest


def test_a_rematch_is_at_the_same_table(play, cutcard):
    assert play("--rematch").is_refusal("no finished Cribbage game")
    assert "--rematch" in play("--target 61 --scores 60*-40", ANYTHING).out
    assert "After 2 games, " in play("--rematch", ANYTHING).out
    assert len(cutcard("history --json").json["games"]) == 1


def test_your_own_bot_plays_and_must_be_named_again(play):
    Path("mine.py").write_text("def last(view): return view.legal[-1]\ndef fails(view): 1 / 0\n")
    out = play("--level mine:last --record game.json", ["1 2"]).out
    assert "Own bot throws two cards" in out and "--resume --level mine:last" in out
    assert "mine" not in Path("game.json").read_text()
    assert play("--resume").is_refusal("name it again with --level")
    assert play("--resume --level mine:fails", ANYTHING).is_refusal("ZeroDivisionError")
    assert "Own bot plays" in play("--resume --level mine:last", ANYTHING[:5]).out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--players 4 --form five-card", "five-card Cribbage is for two players, not 4"),
        ("--scores 121-100", "a score must be a whole number from 0 to 120"),
        ("--players 3 --scores 10-20", "three numbers"),
        ("--scores 1*-2 --first-dealer bot", "disagree"),
        ("--scores lots", "like 80-75"),
        ("--series 7 --scoring club", "games, acc or home"),
        ("--level wizard", "random, greedy, club or expert"),
    ],
)
def test_refusals(play, flags, cause):
    assert play(flags).is_refusal(cause)


def test_a_hint_leads_with_the_move_and_has_the_rest_for_whoever_asks(play):
    out = play(
        "--first-dealer you --stack", ["?", "??"], "AC 2C 3D 4S 7H 6S 9S 8C 10S 8H KD 9C"
    ).out
    hint, in_full = (part.splitlines()[1:-1] for part in out.split("to your crib:")[1:3])
    assert hint[0].startswith("Throw 8C and 8H: your crib averages ") and len(hint) == 8
    assert hint[1].split() == ["Option", "Net", "points", "Chance", "to", "win"]
    assert "par" not in "".join(hint) and " par." in "".join(in_full)
    *in_full, starter, pegging, par = in_full
    assert [starter, pegging, par] == [f"  {TERMS[word]}" for word in ("starter", "pegging", "par")]
    assert in_full[0] == in_full[-1] == hint[0] and len(in_full) > 30
