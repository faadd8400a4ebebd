import json
import multiprocessing
import shlex
import sys
from multiprocessing.connection import wait
from pathlib import Path

import psutil
import pytest

from cutcard import CutcardError
from cutcard.cribbage.arena import run
from cutcard.cribbage.arena.results import MatchResult
from cutcard.cribbage.arena.run import play_match
from cutcard.table.records import read_record
from tests.cribbage.forms import FOUR, each_new_form

PROGRAM = """
import json, os, sys, time
open("pid", "w").write(str(os.getpid()))
for line in sys.stdin:
    state = json.loads(line)
    reply = {"type": "act", "seq": state["seq"], "action": state["legal"][0]}
    if state["seq"] == 2:
        %s
    print(json.dumps(reply), flush=True)
"""
MODULE = """
import os
def first(view):
    print("thinking")
    return view.legal[0]
def raises(view): return 1 / 0
def exits(view): os._exit(3)
def forgets(view): pass
def hangs(view):
    while view.phase == "play": pass
    return view.legal[0]
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("my_bots.py").write_text(MODULE)


def program(second_move="pass"):
    Path("my bot.py").write_text(PROGRAM % second_move)
    return shlex.join([sys.executable, "my bot.py"])


def program_has_ended():
    return not psutil.pid_exists(int(Path("pid").read_text()))


def test_equal_players_split_every_pair():
    result = play_match("greedy", "greedy", 9, seed=1, jobs=1)
    assert (result.games, result.wins, result.margin) == (10, (5, 5), 0)
    assert len(set(result.rotations)) == 5


def test_the_result_depends_on_the_seed_and_not_on_the_jobs():
    done = []
    alone = play_match("greedy", "random", 12, seed=4, jobs=1)
    shared = play_match("greedy", "random", 12, seed=4, jobs=2, progress=done.append)
    assert shared.as_dict() == alone.as_dict()
    assert done == [2, 4, 6, 8, 10, 12]
    assert alone.wins[0] > alone.wins[1]
    assert play_match("greedy", "random", 12, seed=5, jobs=1).rotations != alone.rotations


def test_a_program_and_a_function_that_choose_alike_tie(capfd):
    result = play_match(program(), "my_bots:first", 4, seed=1, jobs=1)
    assert (result.forfeit, result.wins, result.margin) == (None, (2, 2), 0)
    assert capfd.readouterr().out == ""
    assert program_has_ended()


def test_a_program_is_told_what_happened_since_its_last_move():
    play_match(program('open("state", "w").write(line)'), "greedy", 2, seed=1, jobs=1)
    state = json.loads(Path("state").read_text())
    assert (state["type"], state["view"]["seat"], state["view"]["phase"]) == ("state", 0, "play")
    assert [event["kind"] for event in state["events"]] == ["discard", "starter", "play"]


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("time.sleep(600)", "made no move within 1 s"),
        ("sys.exit(7)", "exited with status 7"),
        ("os.close(1); time.sleep(600)", "closed its output"),
        ("reply['action'] = 'play ' + state['view']['starter']", "you do not hold"),
        ("reply['action'] = 'dance'", "illegal move 'dance'"),
        ("reply['seq'] = 1", "answered state 2 with an act for '1'"),
        ("reply['action'] = 5", "not an act"),
        ("print('\\033[2Jhello')", "wrote '\\x1b[2Jhello'"),
        ("print('[' * 10**6)", "not an act"),
    ],
)
def test_a_faulty_program_forfeits(fault, reason):
    forfeit = play_match("random", program(fault), 2, seed=1, jobs=1, timeout=1).forfeit
    assert forfeit.player == 1
    assert reason in forfeit.reason
    assert program_has_ended()


@pytest.mark.parametrize(
    ("function", "reason"),
    [
        ("raises", "ZeroDivisionError: division by zero (my_bots.py:6)"),
        ("exits", "exited with status 3"),
        ("forgets", "illegal move 'None'"),
        ("hangs", "made no move"),
    ],
)
def test_a_faulty_function_forfeits(function, reason):
    forfeit = play_match(f"my_bots:{function}", "random", 2, seed=1, jobs=1, timeout=1).forfeit
    assert forfeit.player == 0
    assert reason in forfeit.reason


def test_a_forfeit_stops_every_worker():
    result = play_match(program("sys.exit(1)"), "random", 10_000, seed=1, jobs=2)
    assert (result.forfeit.player, result.games) == (0, 0)
    assert program_has_ended()


def test_an_interrupted_match_keeps_the_games_played():
    def press_ctrl_c(games):
        if games == 4:
            raise KeyboardInterrupt

    result = play_match(program(), "random", 100, seed=1, jobs=1, progress=press_ctrl_c)
    assert (result.interrupted, result.games) == (True, 4)
    assert program_has_ended()


@each_new_form
def test_equal_players_take_an_even_share_in_every_form(rules):
    result = play_match("greedy", "greedy", 5, seed=1, jobs=1, rules=rules)
    assert (result.games, result.win_rate) == (6, result.even_share)
    assert result.margin == pytest.approx(0)


def test_partners_are_separate_programs():
    tell = 'open("seats", "a").write(f"{os.getpid()} {state[\'view\'][\'seat\']} ")'
    play_match(program(tell), "greedy", 2, seed=1, jobs=1, rules=FOUR)
    assert len(set(Path("seats").read_text().split()[::2])) == 2


@pytest.mark.parametrize("flags", ["--target 61", "--players 3 --target 61"])
def test_a_match_writes_its_games_as_records(cutcard, flags):
    command = f"cribbage match greedy random --games 6 --seed 1 --jobs 1 {flags} --records games"
    wins = cutcard(command, "--json").json["wins"]
    ends = [read_record(f"games/game-{number}.json").end() for number in range(1, 7)]
    winners = [end.players[end.game.winner].name for end in ends]
    assert [winners.count("greedy"), winners.count("random")] == wins
    assert cutcard(command).is_refusal("already holds")


def test_more_pipes_than_windows_can_wait_on(monkeypatch):
    def wait_as_windows_does(pipes, timeout=None):
        assert len(pipes) <= 63
        return wait(pipes, timeout)

    monkeypatch.setattr(run, "wait", wait_as_windows_does)
    readers, writers = zip(*(multiprocessing.Pipe(duplex=False) for _ in range(130)), strict=True)
    writers[129].send("done")
    assert run._ready(list(readers)) == [readers[129]]


def test_the_interval_counts_pairs_and_not_games():
    won, lost = (121, 100), (90, 121)
    pairs = ((won, won),) * 299 + ((won, lost),) * 500 + ((lost, lost),) * 199
    result = MatchResult(("a", "b"), 0, pairs, None)
    assert result.interval == pytest.approx((0.55 - 0.0217, 0.55 + 0.0217), abs=1e-4)
    assert result.skunks == (0, 898)
    assert MatchResult(("a", "b"), 0, ((won, won),) * 3, None).interval[0] < 0.5


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"first": "wizard"}, "unknown player 'wizard'"),
        ({"first": ""}, "unknown player"),
        ({"first": "bot 'x"}, "unclosed quote"),
        ({"second": "no_such_module:f"}, "No module named"),
        ({"second": "my_bots:missing"}, "no attribute 'missing'"),
        ({"second": "my_bots:os"}, "not a function"),
        ({"games": 0}, "number of games"),
        ({"jobs": 0}, "number of jobs"),
        ({"timeout": float("nan")}, "timeout"),
        ({"seed": 2**70}, "seed"),
    ],
)
def test_refuses(arguments, cause):
    with pytest.raises(CutcardError, match=cause):
        play_match(**{"first": "random", "second": "random", "games": 2, **arguments})
