"""Match the Dealer's odds go by the shoe, and a stored game keeps its own."""

import json
from dataclasses import asdict

import pytest

from cutcard import CutcardError, blackjack
from cutcard.blackjack import Rules
from cutcard.study.grading.rounds import rules_from_json, rules_to_json
from cutcard.table.setup import Setup

MATCH = "match-the-dealer"


def paid_for_a_suited_match(rules):
    game = blackjack.new_game(rules, stack="9H 9H 7C KS").apply(f"side {MATCH} 1").apply("bet 10")
    return game.view(0).own.side_bets[0].net


@pytest.mark.parametrize(
    ("rules", "pays", "edge"),
    [
        ("2D", (19, 4), 3.31),
        ("4D", (12, 4), 4.84),
        ("5D", (15, 3), 4.76),
        ("6D", (11, 4), 4.06),
        ("8D", (14, 3), 3.67),
        ("double-exposure", (14, 3), 3.67),
        ("spanish-21", (9, 4), 3.06),
        (Rules(variant="spanish-21", decks=8), (12, 3), 2.99),
    ],
)
def test_the_usual_odds_for_each_shoe(rules, pays, edge):
    value = blackjack.side_bet(MATCH, rules)
    assert (value.pays, round(-100 * value.ev, 2)) == (pays, edge)


@pytest.mark.parametrize(
    "shoe", [{"decks": 1}, {"decks": 7}, {"decks": 2, "variant": "spanish-21"}]
)
def test_any_other_shoe_asks_for_odds(shoe):
    with pytest.raises(CutcardError, match="no usual odds"):
        blackjack.side_bet(MATCH, Rules(**shoe))
    with pytest.raises(CutcardError, match="no usual odds"):
        Rules(**shoe, side_bets=MATCH)
    assert blackjack.side_bet(MATCH, Rules(**shoe), pays="10,5").pays == (10, 5)
    assert blackjack.side_bet(MATCH, Rules(**shoe, side_bets=f"{MATCH}=10,5")).pays == (10, 5)


def test_a_new_game_pays_them_and_its_record_names_them():
    rules = Rules(decks=2, side_bets=MATCH)
    stored = json.loads(json.dumps(Setup(rules, 1).as_dict()))
    assert stored["rules"]["side_bets"] == [f"{MATCH}=19,4"]
    again = Setup.from_dict(stored).rules, rules_from_json("blackjack", rules_to_json(rules))
    assert [*map(paid_for_a_suited_match, (rules, *again))] == [19, 19, 19]


@pytest.mark.parametrize(
    ("decks", "variant", "odds"), [(2, "classic", 11), (3, "classic", 11), (8, "spanish-21", 9)]
)
def test_a_game_that_the_release_stored_keeps_its_odds(decks, variant, odds):
    rules = asdict(Rules(decks=decks, variant=variant)) | {"side_bets": [MATCH]}
    setup = Setup.from_dict(Setup(Rules(), 1).as_dict() | {"rules": rules})
    graded = rules_from_json("blackjack", json.dumps(rules))
    assert paid_for_a_suited_match(setup.rules) == paid_for_a_suited_match(graded) == odds
