import json

import pytest

from cutcard import blackjack
from cutcard.blackjack.simulation.tally import ShoeTally

GAME = "--decks 2 --min-bet 10 --seed 1 --rounds 2M"
PLAN = f"blackjack plan {GAME} --bankroll $20,000"


def test_json_is_the_functions_result(cutcard):
    printed = cutcard(f"{PLAN} --risk 2% --spread 1-12 --chip 10 --hours 9 --others 1 --json").json
    options = {"bankroll": 20_000, "risk": 0.02, "spread": 12, "chip": 10, "hours": 9, "others": 1}
    plan = blackjack.plan(blackjack.Rules(decks=2, min_bet=10), 2e6, seed=1, **options)
    assert printed == json.loads(json.dumps(plan.as_dict())) and printed["feasible"]


def test_text(cutcard):
    printed = cutcard(f"{PLAN} --sit-out --hands 3:2").out
    for words in ("sit out", "2 × ", "Win per hour", "Bankroll needed", "After 40 hours"):
        assert words in printed
    assert printed.count("Most players lose") == 1
    assert "is too small" in cutcard(f"blackjack plan {GAME} --bankroll 300").out


def test_ctrl_c_prints_the_plan_so_far(cutcard, monkeypatch):
    add = ShoeTally.add

    def add_and_interrupt(tally, sums):
        add(tally, sums)
        raise KeyboardInterrupt

    monkeypatch.setattr(ShoeTally, "add", add_and_interrupt)
    stopped = cutcard(f"{PLAN} --json")
    assert (stopped.status, stopped.json["rounds"]) == (130, 2**19)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (f"{PLAN} --risk 0", "no bankroll makes the risk of ruin 0"),
        (f"{PLAN} --risk 100%", "sets no limit"),
        (f"{PLAN} --max-bet 50 --spread 8", "the table forbids a spread of 8"),
        (f"{PLAN} --indices fab-4", "allow none of the plays"),
        (f"{PLAN} --indices famous-19", "illustrious-18, fab-4 or derived"),
        ("blackjack plan --bankroll lots", "--bankroll"),
        ("blackjack count red-nine", "unknown count"),
        ("blackjack count hi-lo --jsn", "No such option"),
        ("blackjack compare reno nowhere", "nowhere"),
        ("blackjack compare reno --cut-cards deep", "a cut card must be"),
    ],
)
def test_refusals(cutcard, command, cause):
    assert cutcard(command).is_refusal(cause)


def test_count_takes_tags_that_begin_with_a_minus(cutcard):
    named = cutcard("blackjack count hi-lo --json").json
    typed = cutcard("blackjack count -1 1 1 1 1 1 0 0 0 -1 --json").json
    assert typed == named | {"count": "own tags"}
    assert named["insurance_correlation"] == pytest.approx(52 / 4680**0.5)


def test_compare_crosses_games_with_cut_cards_and_flags(cutcard):
    flags = "--cut-cards 50%,80% --surrender late --rounds 1M --seed 1 --json"
    games = cutcard(f"blackjack compare {flags}", "2D H17", "six-to-five").json["games"]
    assert [game["name"] for game in games[:2]] == ["2D H17 at 80%", "2D H17 at 50%"]
    assert len(games) == 4 and {game["rules"]["surrender"] for game in games} == {"late"}


@pytest.mark.parametrize("command", ["count hi-lo", "plan --bankroll 9000 --rounds 100k"])
def test_a_perfect_bettor_gains_nothing_from_fresh_shoes(cutcard, command):
    asked = f"blackjack {command} --penetration 0 --perfect"
    assert "Too few of 2,000 shoes were favourable" in cutcard(asked).out
    assert cutcard(f"{asked} --json").json["perfect"]["gain"] == 0
