"""The main commands work in this environment. `.ci/check-versions` runs this in several."""

import json
import shlex
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.server.process import CUTCARD, ServerProcess

pytestmark = pytest.mark.timeout(900)  # Every kernel is compiled afresh.

BOT = Path(__file__).parents[2] / "examples" / "bot.py"


@pytest.fixture(autouse=True)
def outside_the_checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(command, typed=""):
    words = [*CUTCARD, *shlex.split(command)]
    done = subprocess.run(words, input=typed, capture_output=True, text=True)
    assert done.returncode == 0 and "Warning" not in done.stderr, done.stderr
    return done.stdout


@pytest.mark.parametrize(
    ("command", "key", "expected"),
    [
        ("blackjack score 2 A A --limit 25", "score", 24),
        ("blackjack advise 8 8 --dealer T", "best", "split"),
        ("blackjack edge --decks 2", "ev", pytest.approx(-0.001788599, abs=1e-9)),
        (
            "blackjack simulate --rounds 1M --seed 1",
            "ev",
            pytest.approx(-0.004, abs=0.005),
        ),
        ("cribbage score 5H 5D 5C JS 5S", "total", 29),
    ],
)
def test_answers(command, key, expected):
    assert json.loads(run(f"{command} --json"))[key] == expected


def test_cribbage_advice():
    assert "Throw 2C and 9H" in run("cribbage discard 5H 5D 5C JS 2C 9H --dealer")
    assert "Play 5D" in run("cribbage peg 4C 5D 9H KS --dealer --played 10H")


def test_a_game_is_played_and_reviewed():
    run("blackjack play --bet 10 --stack 10H,6S,10D,9C", typed="hit\nquit\n")
    assert json.loads(run("review --json"))["decisions"]


def test_a_second_run_compiles_nothing():
    run("blackjack edge")
    again = subprocess.run([*CUTCARD, "blackjack", "edge"], capture_output=True, text=True)
    assert again.stderr == ""


def test_the_server_serves_its_page_and_a_bot():
    with ServerProcess() as server:
        page = f"http://127.0.0.1:{server.port}"
        with build_opener(ProxyHandler({})).open(page, timeout=120) as answer:
            assert b"<html" in answer.read()
        for address in (page, f"127.0.0.1:{server.tcp_port}"):
            subprocess.run([sys.executable, BOT, address, "2"], check=True, capture_output=True)
        assert server.errors == ""


def test_the_learning_environments():
    import gymnasium
    from gymnasium.utils.env_checker import check_env
    from pettingzoo.test import api_test

    from cutcard import envs

    check_env(gymnasium.make("cutcard/Blackjack-v0").unwrapped)
    tables = gymnasium.make_vec("cutcard/Blackjack-v0", 4)
    tables.reset(seed=1)
    assert tables.step([0] * 4)[2].all()
    assert envs.policy_value(envs.chart_policy()) == pytest.approx(-0.004059, abs=1e-6)
    api_test(envs.cribbage_v0.env(), num_cycles=100)
