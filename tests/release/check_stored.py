"""What the release stored opens, whole, and plays on as it would have there."""

import json
import shutil
import subprocess

import pytest

from tests.release.installs import lost_keys

# Answers that do not suit a prompt are asked again, so one script serves any cards. A lone 1 lays
# the lowest card. At a discard the release refuses it and today's code waits for a second card,
# and both then throw the two cards of the next answer.
GAMES = {
    "blackjack": ("blackjack play --bet 10 --coach off", "--decks 1 --bots 2", "n\np\nh\ns\n"),
    "cribbage": ("cribbage play", "--level club", "1 2\n1\n1 2\n1\n"),
}
LATER_GAMES = {
    "spanish-21": (GAMES["blackjack"][0], "--rules spanish-21 --side match-the-dealer=5"),
    "two-deck match": (GAMES["blackjack"][0], "--decks 2 --side match-the-dealer=5"),
    "free-bet": (GAMES["blackjack"][0], "--rules free-bet --bots 1"),
    "a system": (GAMES["blackjack"][0], "--count zen --ramp 2:2,3:4 --unit 10 --ask-every 0"),
    "three": ("cribbage play", "--players 3 --level club"),
    "a series of four": ("cribbage play", "--players 4 --series 7 --scoring acc --level club"),
    "five-card": ("cribbage play", "--form five-card --series 3 --level club"),
}


def entries(path):
    return json.loads(path.read_text("utf-8"))["entries"]


def script(game, request):
    if game in GAMES:
        return GAMES[game]
    request.getfixturevalue("later_release")
    command, flags = LATER_GAMES[game]
    return command, flags, GAMES[command.split()[0]][2]


@pytest.mark.parametrize("game", [*GAMES, *LATER_GAMES])
def test_a_stored_game_and_its_record(release, today, game, home, tmp_path, monkeypatch, request):
    command, flags, answers = script(game, request)
    monkeypatch.chdir(tmp_path)
    release.cutcard(f"{command} {flags} --seed 7 --record begun.json", typed=answers * 7)
    reviewed, listed = release.json("review"), release.json("history")
    shutil.copytree(home, tmp_path / "copy")

    today.cutcard("verify begun.json")
    today.cutcard("history --export exported.json")
    assert entries(tmp_path / "exported.json") == entries(tmp_path / "begun.json")
    assert lost_keys(listed, today.json("history")) == []
    for review in (today.json("review"), today.json("review begun.json")):
        assert lost_keys(reviewed, review) == []
        assert review["players"][0]["result"] == reviewed["players"][0]["result"]
        played = [sorted(d["played"] for d in one["decisions"]) for one in (review, reviewed)]
        assert played[0] == played[1] != []

    today.cutcard(f"{command} --resume --record today.json", typed=answers * 7)
    monkeypatch.setenv("CUTCARD_HOME", str(tmp_path / "copy"))
    release.cutcard(f"{command} --resume --record release.json", typed=answers * 7)
    assert entries(tmp_path / "today.json") == entries(tmp_path / "release.json")
    assert len(entries(tmp_path / "today.json")) > len(entries(tmp_path / "begun.json"))


@pytest.mark.usefixtures("later_release")
def test_a_resumed_game_pays_a_match_at_the_odds_that_it_began_with(release, today):
    play = "blackjack play --bet 10 --side match-the-dealer=1"
    matches = "9H,9H,KC,KS,8D,8D,QC,QS,7C,7C,JD,JS,9S,9S,KD,KH"
    release.cutcard(f"{play} --decks 2 --stack {matches}", typed="s\nquit\n")
    before = today.json("review")["players"][0]["side_bets"]
    today.cutcard(f"{play} --resume", typed="s\nquit\n")
    after = today.json("review")["players"][0]["side_bets"]
    assert 0 < before["made"] < after["made"]
    assert (before["result"], after["result"]) == (11 * before["made"], 11 * after["made"])


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_deals_the_same_game(release, today, game, tmp_path):
    command, flags, answers = GAMES[game]
    for name, install in (("release", release), ("today", today)):
        install.cutcard(
            f"{command} {flags} --seed 3 --record {tmp_path / name}", typed=answers * 60
        )
    # The first release gave all bots of a level one name. Today a second one is numbered.
    for record in (tmp_path / "today", tmp_path / "release"):
        record.write_text(record.read_text("utf-8").replace("Basic bot 2", "Basic bot"), "utf-8")
    assert entries(tmp_path / "today") == entries(tmp_path / "release")
    assert len(entries(tmp_path / "today")) > 50


@pytest.mark.usefixtures("later_release")
def test_real_cards_and_drills_stay_in_progress(release, today, tmp_path):
    notes = tmp_path / "notes.csv"
    notes.write_text("hand,dealer,played\n10 6,10,stand\n8 8,6,hit\nA 7,9,stand\n10 2,4,stand\n")
    release.cutcard(f"review {notes}")
    release.cutcard("drill", typed="h\nh\n")
    released, current = release.json("stats"), today.json("stats")
    assert lost_keys(released, current) == []
    assert current["blackjack"]["decisions"] == released["blackjack"]["decisions"] == 4
    assert [one["decisions"] for one in today.json("history")["real_cards"]] == [4]
    notes.write_text(notes.read_text().replace("8 8,6,hit", "8 8,6,split"))
    assert today.json(f"review {notes}")["progress"]["outcome"] == "replaced"
    assert today.json("stats")["blackjack"]["decisions"] == 4


@pytest.mark.parametrize("game", GAMES)
def test_the_release_reads_todays_record_or_asks_for_an_upgrade(release, today, game, tmp_path):
    """A record names every rule, so this fails if one is added under a released version."""
    command, flags, answers = GAMES[game]
    today.cutcard(f"{command} {flags} --record {tmp_path / 'game.json'}", typed=answers * 3)
    verify = [release.python, "-m", "cutcard", "verify", tmp_path / "game.json"]
    done = subprocess.run(verify, capture_output=True, text=True)
    assert done.returncode == 0 or "upgrade cutcard" in done.stderr
