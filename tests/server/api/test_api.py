import shlex

import jsonschema
import pytest

from cutcard import blackjack, parse_cards
from cutcard.blackjack.charts.chart import UPCARDS

SAME_AS_COMMANDS = [
    ("blackjack/score", {"hand": "A A", "limit": 25}, "blackjack score A A --limit 25"),
    ("blackjack/score", {"hand": [10, "Q♥", 5]}, "blackjack score 10 QH 5"),
    ("blackjack/advise", {"hand": "T 6", "dealer": "T"}, "blackjack advise T 6 --dealer T"),
    (
        "blackjack/advise",
        {"hand": "8 8", "dealer": "A", "seen": "5 5", "after_split": True, "rules": {"decks": 1}},
        "blackjack advise 8 8 --dealer A --seen '5 5' --after-split --decks 1",
    ),
    (
        "blackjack/advise",
        {"hand": "K K", "dealer": 6, "hands": 2, "resplit": "always", "rules": "2D H17"},
        "blackjack advise K K v 6 --hands 2 --resplit always --decks 2 --hit-soft-17",
    ),
    (
        "blackjack/advise",
        {"hand": "soft 18", "dealer": 9, "free_hand": True, "rules": "free-bet"},
        "blackjack advise soft 18 vs 9 --free-hand --rules free-bet",
    ),
    (
        "blackjack/advise",
        {"hand": "6 5 2", "dealer": "K", "doubled": True, "rules": {"preset": "spanish-21"}},
        "blackjack advise 6 5 2 v K --doubled --rules spanish-21",
    ),
    (
        "blackjack/edge",
        {"rules": "spanish-21", "seen": "8S 8S"},
        "blackjack edge --rules spanish-21 --seen '8S 8S'",
    ),
    (
        "blackjack/chart",
        {"rules": "free-bet", "seen": "5 5"},
        "blackjack chart --rules free-bet --seen '5 5'",
    ),
    ("blackjack/edge", {"rules": {"preset": "reno"}}, "blackjack edge --rules reno"),
    (
        "blackjack/trip",
        {"bankroll": 100, "bet": 5, "rounds": 20, "rules": "reno"},
        "blackjack trip --bankroll 100 --bet 5 --rounds 20 --rules reno",
    ),
    ("blackjack/chart", {"rules": {"surrender": "late"}}, "blackjack chart --surrender late"),
    (
        "blackjack/side-bet",
        {"name": "perfect-pairs", "pays": [30, 10, 5], "seen": "QH 7", "rules": {"penetration": 0}},
        "blackjack side-bet perfect-pairs --pays 30,10,5 --seen 'QH 7' --penetration 0",
    ),
    ("cribbage/score", {"hand": "5H 5D 5C JS", "starter": "5S"}, "cribbage score 5H 5D 5C JS 5S"),
    ("cribbage/score-play", {"played": "4 6 5"}, "cribbage score --play 4 6 5"),
    ("cribbage/discard", {"hand": "2C 4S 6S 8C 8H 9C"}, "cribbage discard 2C 4S 6S 8C 8H 9C"),
    (
        "cribbage/discard",
        {"hand": "2 4 6 8 8 9", "dealer": False, "scores": [80, 75]},
        "cribbage discard 2 4 6 8 8 9 --pone --scores 80-75",
    ),
    (
        "cribbage/peg",
        {"kept": "4C 5H 6D JH", "played": "9S", "dealer": True},
        "cribbage peg 4C 5H 6D JH --played 9S --dealer",
    ),
    (
        "cribbage/peg",
        {"kept": "4 5 6 J", "dealer": False, "scores": [80, 75], "scoring": "home", "rollouts": 3},
        "cribbage peg 4 5 6 J --scores 80-75* --scoring home --rollouts 3",
    ),
]
# These sample, so tests/server/api/test_planner.py checks their answers.
PLANNING = ["blackjack/plan", "blackjack/summarize", "blackjack/reprice"]
NOT_SHARED = {"cribbage/discard": "best"}


@pytest.mark.parametrize(("path", "body", "command"), SAME_AS_COMMANDS)
def test_answers_are_the_commands_and_fit_the_schema(http, cutcard, path, body, command):
    answer = http.post(f"/api/{path}", json=body).json()
    spec = http.get("/openapi.json").json()
    described = spec["paths"][f"/api/{path}"]["post"]["responses"]["200"]["content"]
    jsonschema.validate(answer, spec | described["application/json"]["schema"])
    printed = cutcard("", *shlex.split(command), "--json").json
    for either in (answer, printed):
        either.pop(NOT_SHARED.get(path), None)
    assert answer == printed


def test_openapi_lists_only_the_public_routes_and_their_examples_work(http):
    spec = http.get("/openapi.json").json()
    names = dict.fromkeys([*(path for path, *_ in SAME_AS_COMMANDS), *PLANNING])
    routes, answer = [f"/api/{name}" for name in names], {}
    assert set(spec["paths"]) == {"/health", *routes}
    for path in routes:
        body = spec["paths"][path]["post"]["requestBody"]["content"]["application/json"]
        keys = spec["components"]["schemas"][body["schema"]["$ref"].split("/")[-1]]["properties"]
        example = {name: key["examples"][0] for name, key in keys.items() if "examples" in key}
        if path.endswith("reprice"):  # It prices what the route before it gave.
            example["summary"] = answer["summary"]
        response = http.post(path, json=example)
        assert response.status_code == 200, path
        answer = response.json()


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("blackjack/score", {"hand": "A Z"}, "unknown card 'Z'"),
        ("blackjack/score", {}, "the key 'hand' is missing"),
        ("blackjack/score", {"hand": "A", "limt": 2}, "unknown key 'limt'"),
        ("blackjack/score", {"hand": "A", "limit": "high"}, "'limit' is wrong"),
        ("blackjack/score", {"hand": {"A": 1}}, "'hand' is wrong"),
        ("blackjack/score", {"hand": "A " * 3000}, "the limit is 2,000"),
        ("blackjack/score", ["A"], "must be a JSON object"),
        ("blackjack/advise", {"hand": "K Q 5", "dealer": "2"}, "already bust"),
        ("blackjack/edge", {"rules": {"deks": 2}}, "did you mean decks?"),
        ("blackjack/edge", {"rules": {"decks": [2]}}, "decks must be a whole number"),
        (
            "blackjack/edge",
            {"rules": {"decks": 1}, "seen": "5 5 5 5 5"},
            "more 5s than the shoe holds",
        ),
        ("blackjack/chart", {"rules": {"decks": 1}, "seen": "6789TJQK" * 4}, "too few cards"),
        ("cribbage/score", {"hand": "5H 5H 6C 7C"}, "5H"),
        ("cribbage/discard", {"hand": "2C 4S"}, "six cards, not 2"),
        ("cribbage/discard", {"hand": "2 4 6 8 8 9", "dealer": True, "scores": [1]}, "scores"),
        ("cribbage/peg", {"kept": "4 5 6 J", "dealer": False, "rollouts": 1001}, "1000"),
        ("cribbage/peg", {"kept": "4 5 6 J"}, "the key 'dealer' is missing"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(http, path, body, cause):
    response = http.post(f"/api/{path}", json=body)
    assert response.status_code == 422
    assert cause in response.json()["message"] and "\n" not in response.json()["message"]


@pytest.mark.parametrize(
    ("content", "kind", "cause"),
    [
        ('{"hand":', "application/json", "not JSON"),
        ("[" * 100_000, "application/json", "JSON"),
        (b"\xff\xfe\xfd", "application/json", "JSON"),
        ('{"hand": "\\ud800"}', "application/json", "unknown card"),
        ('{"hand": "A"}', "application/x-www-form-urlencoded", "Content-Type: application/json"),
    ],
    ids=["cut off", "deep", "binary", "half a character", "a form"],
)
def test_a_body_that_cannot_be_read(http, content, kind, cause):
    response = http.post("/api/blackjack/score", content=content, headers={"content-type": kind})
    assert response.is_client_error and cause in response.json()["message"]


def test_a_wrong_address_or_method(http):
    assert "does not take GET" in http.get("/api/blackjack/edge").json()["message"]
    assert "/openapi.json" in http.get("/api/poker").json()["message"]
    lost = http.get("/poker", headers={"accept": "text/html"})
    assert (lost.status_code, lost.text) == (404, http.get("/").text)


@pytest.mark.parametrize("seen", ["5 5 5 5 4 4 6", "T T T J J Q Q K K A A A A", "8 8 2 2 2 2 3 9"])
def test_a_used_shoes_chart_agrees_with_the_advice_for_its_soft_hands_and_pairs(http, seen):
    """Each of these rows has one opening hand, so the exact advice is an independent answer."""
    rules, asked = blackjack.Rules(decks=1), {"rules": {"decks": 1}}
    full = http.post("/api/blackjack/chart", json=asked).json()
    chart = http.post("/api/blackjack/chart", json=asked | {"seen": seen}).json()
    hands = {("pair", rank): f"{rank} {rank}" for rank in UPCARDS}
    hands |= {("soft", str(11 + pips)): f"A {pips}" for pips in range(2, 10)}
    agreed = []
    for (kind, row), hand in hands.items():
        for upcard in UPCARDS:
            pips = [card.pips for card in parse_cards([seen, hand, upcard])]
            if any(pips.count(low) > 4 for low in range(1, 10)):
                assert chart[kind][row][upcard] == full[kind][row][upcard]
                continue
            ev = blackjack.advise(hand, upcard, rules, seen=seen).ev
            move = {"H": "hit", "S": "stand", "D": "double", "P": "split"}[
                chart[kind][row][upcard][0]
            ]
            agreed.append(max(ev.values()) - ev[move])
    # The chart plays on by totals, which is worth a little less than playing on by cards.
    assert chart != full and max(agreed) < 0.03
