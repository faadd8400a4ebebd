"""The release's imports, flags and JSON keys still work."""

import doctest
import json
import re
from pathlib import Path

import pytest

from tests.release.installs import lost_keys
from tests.test_docs import blocks

COMMANDS = [
    *(f"blackjack {name}" for name in ("score", "advise", "edge", "chart", "play")),
    *(f"blackjack {name}" for name in ("simulate", "indices")),
    *(f"cribbage {name}" for name in ("score", "discard", "peg", "play", "match")),
    *("review", "history", "verify", "serve", "join"),
]
QUESTIONS = [
    "blackjack score 2 A A --limit 25",
    "blackjack advise 8 8 --dealer A --surrender late --seen '5 5'",
    "blackjack edge --rules reno",
    "blackjack chart --decks 2",
    "blackjack indices --top 3",
    "blackjack simulate --rounds 1e6 --seed 1 --ramp 1:1,2:4 --spread 8 --bankroll 10000",
    "cribbage score 5H 5D 5C JS 5S",
    "cribbage score --play 4 6 5",
    "cribbage discard 2C 4S 6S 8C 8H 9C",
    "cribbage discard 2C 4S 6S 8C 8H 9C --dealer --scores 80-75 --skunks",
    "cribbage peg 4C 5D 9H KS --dealer --played 10H --scores 100-90",
    "cribbage match club greedy --games 4 --seed 1 --jobs 1",
]
LATER_COMMANDS = [
    *(f"blackjack {name}" for name in ("side-bet", "count", "plan", "compare")),
    *("stats", "drill", "player export", "player delete"),
]
LATER_QUESTIONS = [
    "blackjack edge --rules spanish-21",
    "blackjack chart --rules free-bet",
    "blackjack side-bet 21+3 --seen '5H 5D'",
    "blackjack count hi-lo",
    "blackjack plan --bankroll 20000 --risk 5% --spread 8 --rounds 2M --seed 1",
    "blackjack compare 6D 2D --rounds 2M --seed 1",
    "cribbage discard 5H 7D 8C 8S KD --players 3 --pone --scores 100-90-80",
    "cribbage discard 5H 7D 8C 8S KD --form five-card --dealer",
    "cribbage discard AC 4D 4H 6S 7C KD --pone --scores 80-90 --rollouts 10",
    "cribbage peg 4C 5D 9H KS --players 4 --pone --played '7H 3S'",
    "stats",
]
# A seed's simulation may give other digits from one release to the next.
SAMPLED = {"simulation.md"}
# Results that no manual has a program build, and the field that each now needs. See CHANGELOG.md.
GAINED = {
    "cutcard.blackjack.planning:Compared": "loss_per_hour",
    "cutcard.blackjack.planning:Summary": "tape",
}


def test_functions_take_the_arguments_that_they_did(release, today):
    script = Path(__file__).with_name("surface.py")
    released, current = (json.loads(install.run(script)) for install in (release, today))
    assert released.keys() <= current.keys()
    for name, before in released.items():
        if before is None:
            continue
        by_place = [one["name"] for one in before if one["kind"].startswith("POSITIONAL")]
        now = {one["name"]: one for one in current[name]}
        assert [key for key in now if now[key]["kind"].startswith("POSITIONAL")][
            : len(by_place)
        ] == by_place, name
        assert {one["name"] for one in before} <= now.keys(), name
        required = {key for key in now if now[key]["required"] and "VAR" not in now[key]["kind"]}
        required.discard(GAINED.get(name))
        assert required <= {one["name"] for one in before if one["required"]}, name


def test_the_released_manuals_python_examples_still_run(checkout, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    for page in [checkout / "README.md", *checkout.glob("docs/**/*.md")]:
        text = "\n".join(blocks(page, "pycon"))
        examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
        if page.name in SAMPLED:
            for example in examples.examples:
                example.want = re.sub(r"0\.\d+", "0...", example.want)
        runner.run(examples)
    assert runner.tries > 30
    assert runner.failures == 0


def test_the_released_manuals_commands_still_run(checkout, today, tmp_path):
    pages = [checkout / "README.md", *checkout.glob("docs/**/*.md")]
    shown = "".join(block for page in pages for block in blocks(page, "console"))
    commands = re.findall(r"^\$ cutcard (.*)", shown, re.M)
    for command in commands:
        assert today.cutcard(command, cwd=tmp_path), command
    assert len(commands) > 5


@pytest.mark.parametrize("command", COMMANDS + LATER_COMMANDS)
def test_flags(release, today, command, monkeypatch, request):
    if command in LATER_COMMANDS:
        request.getfixturevalue("later_release")
    monkeypatch.setenv("COLUMNS", "400")
    released, current = (
        set(re.findall(r"(?<![\w-])--[a-z][\w-]*", install.cutcard(f"{command} --help")))
        for install in (release, today)
    )
    assert "--help" in released
    assert released - current == set()


@pytest.mark.parametrize("question", QUESTIONS + LATER_QUESTIONS)
def test_json_keys(release, today, question, request):
    if question in LATER_QUESTIONS:
        request.getfixturevalue("later_release")
    assert lost_keys(release.json(question), today.json(question)) == []


def test_a_lost_or_retyped_key_is_noticed():
    released = {"ev": 1, "options": [{"win": None, "keep": "5H"}]}
    assert lost_keys(released, {"ev": 0.5, "options": [{"win": 1, "keep": "", "new": 1}]}) == []
    assert lost_keys(released, {"ev": "1", "options": [{"keep": ""}]}) == [
        ".ev: number",
        ".options[].win",
    ]
