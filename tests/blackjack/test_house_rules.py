"""The rules without a hole card, the exposed hole card and bonuses: as read, and at the table."""

import json
from dataclasses import asdict

import pytest

from cutcard import CutcardError
from cutcard.blackjack import PRESETS, Rules, new_game
from cutcard.blackjack.rules.reading import describe, load_rules, make_rules, read_rules
from cutcard.core.voice import Voice

BONUSES = {"7 7 7": 3, "suited 6 7 8": 2, "5 cards": 1.5, "suited blackjack": 2}


def played(rules, stack, *moves):
    game = new_game(rules, stack=stack).apply("bet 10")
    for move in moves:
        game = game.apply(move)
    assert game.phase == "bet"
    return game


def told(game):
    return [event.narrate(Voice(["Ann"], 0)) for event in game.events]


@pytest.mark.parametrize(
    ("hole_card", "one_bust", "both_stand"),
    [("obo", -10, -10), ("bb+1", -20, -10), ("obbo", -20, -20), ("enhc", -30, -30)],
)
def test_what_a_natural_takes_from_a_split(hole_card, one_bust, both_stand):
    rules, start = Rules(hole_card=hole_card), ("split", "double")
    assert played(rules, "8 K 8 3 9 6 Q A", *start, "hit").scores[0] == one_bust
    assert played(rules, "8 K 8 6 Q 3 9 A", "split", "hit", "double").scores[0] == one_bust
    assert played(rules, "8 K 8 3 9 Q A", *start, "stand").scores[0] == both_stand


@pytest.mark.parametrize(
    ("rule", "all_bust", "doubled_bust", "charlie"),
    [
        ("OBO", -10, -10, -10),
        ("BB+1", -20, -20, 10),
        ("OBBO", -20, -20, 10),
        ("ENHC", -20, -20, 10),
    ],
)
def test_only_obo_keeps_a_bust_and_a_charlie_on_the_table(rule, all_bust, doubled_bust, charlie):
    assert played(rule, "8 K 8 6 Q 7 J A", "split", "hit", "hit").scores[0] == all_bust
    assert played(rule, "8 K 4 Q A", "double").scores[0] == doubled_bust
    assert played(f"{rule} 3CC", "2 K 3 4 A", "hit").scores[0] == charlie
    assert played(f"{rule} LS", "9 K 7 A", "surrender").scores[0] == -10
    assert played(f"{rule} ES", "9 K 7 A", "surrender").scores[0] == -5
    assert played(rule, "A K Q A").scores[0] == 0


def test_a_stake_that_is_handed_back_is_told():
    game = played("BB+1", "8 K 8 3 9 Q A", "split", "double", "stand")
    assert [hand.handed_back for hand in game.view(0).own.hands] == [10, 10]
    assert "You lose 10 on hand 1, and 10 is handed back." in told(game)
    assert "You lose nothing on hand 2, and 10 is handed back." in told(game)


def test_an_exposed_hole_card_is_seen_and_nothing_is_offered():
    game = new_game("exposed", stack="9 A 7 5").apply("bet 10")
    view = game.view(0)
    assert (view.phase, view.hole_card, view.dealer_total) == ("play", False, 16)
    assert len(view.upcards) == 2 and sum(view.unseen) == 308
    assert any(line.endswith("(soft 16).") for line in told(game))
    assert played("exposed", "9 A 7 K").scores[0] == -10
    assert played("exposed", "A A K K").scores[0] == 0


@pytest.mark.parametrize(
    ("stack", "moves", "won"),
    [
        ("K K 9 9", ["stand"], -10),
        ("K K 5 5 6 6", ["hit"], -10),
        ("K K Q 9", ["stand"], 10),
        ("A A K K", [], 10),
        ("A 9 K 9", [], 10),
    ],
)
def test_double_exposure(stack, moves, won):
    assert played("double-exposure", stack, *moves).scores[0] == won


@pytest.mark.parametrize(
    ("stack", "moves", "won"),
    [
        ("7 K 7 5 7 6", ["hit"], 30),  # The dealer would have made 21 too.
        ("7 K 7 8 7", ["double"], 20),
        ("7 K 7 8 7 7 K", ["split", "hit", "stand"], 30 - 10),
        ("6H K 7H 8 8H", ["hit"], 20),
        ("6H K 7H 8 8S", ["hit"], 10),
        ("2 K 3 8 4 5 7", ["hit"] * 3, 15),
        ("2 K 3 8 2 2 5 7", ["hit"] * 4, 15),
        ("2 K 3 8 4 5 6", ["hit"] * 3 + ["stand"], 10),
        ("AS 9 KS 8", [], 20),
        ("AS 9 KH 8", [], 15),
        ("AS K KS A", [], 0),
        ("AS 9 AH 8 KS KH", ["split"], 20),
    ],
)
def test_bonuses(stack, moves, won):
    assert played(Rules(bonuses=BONUSES), stack, *moves).scores[0] == won


def test_only_the_highest_bonus_is_paid_and_none_against_a_natural():
    both = Rules(bonuses={"7 7 7": 3, "suited 7 7 7": 5, "3 cards": 4}, hole_card="enhc")
    game = played(both, "7S K 7S 7S 9", "hit")
    assert "You win 50 with a bonus: suited 7 7 7." in told(game)
    assert played(both, "7S K 7S 7H 9", "hit").scores[0] == 40
    assert played(both, "7S K 7S 7S A", "hit").scores[0] == -10
    charlie = Rules(bonuses={"4 cards": 2}, charlie_cards=4, hole_card="enhc")
    won = [played(charlie, f"2 K 4 5 K {last}", "hit", "hit").scores[0] for last in "9A"]
    assert won == [20, 10]


def test_bonuses_are_the_same_however_they_are_written(tmp_path):
    rules = Rules(bonuses=BONUSES)
    assert rules.bonuses == ("5 cards: 3:2", "suited blackjack: 2", "suited 6 7 8: 2", "7 7 7: 3")
    typed = "777 = 3 to 1, 8-7-6 Suited: 2; 5+ cards: 3/2;suited BJ pays 2:1"
    for written in (typed, ",".join(rules.bonuses), list(rules.bonuses)):
        assert Rules(bonuses=written) == rules and hash(Rules(bonuses=written)) == hash(rules)
    assert Rules(**json.loads(json.dumps(asdict(rules)))) == rules
    lines = ["[bonuses]", *(f'"{hand}" = {odds}' for hand, odds in BONUSES.items())]
    (file := tmp_path / "rules.toml").write_text("\n".join(lines))
    assert load_rules(str(file)) == rules
    assert "5 cards pays 3 to 2" in describe(rules)


def test_shorthand_and_presets():
    hole_cards = [read_rules(f"6D {term} DAS").hole_card for term in ("OBO", "BB+1", "obbo")]
    assert hole_cards == ["obo", "bb+1", "obbo"]
    assert read_rules("CSM") == Rules(penetration=0)
    assert read_rules("8D D9 NRS BB+1") == PRESETS["australian"]
    assert read_rules("Double Exposure").hole_card == Rules(variant="double-exposure").hole_card
    assert "busted bets plus one" in describe(PRESETS["australian"])
    assert "hole card exposed" in describe(read_rules("exposed"))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"bonuses": {"7 7 6": 3}}, "'7 7 6' is no 21: its cards make 20"),
        ({"bonuses": {"7 7 8": 3}}, "is no 21"),
        ({"bonuses": {"lucky": 3}}, "'lucky' is no hand"),
        ({"bonuses": {"A K": 3}}, "cannot be solved exactly"),
        ({"bonuses": {"blackjack": 3}}, "blackjack_pays"),
        ({"bonuses": {"7S 7S 7S": 3}}, "name no suit"),
        ({"bonuses": {"suited 5 cards": 3}}, "cannot be solved exactly"),
        ({"bonuses": {"suited 2 3 6 10": 3}}, "cannot be solved exactly"),
        ({"bonuses": {"2 cards": 3}}, "from 3 to 21"),
        ({"bonuses": {"7 7 7": 0.5}}, "the odds for 7 7 7"),
        ({"bonuses": {"7 7 7": True}}, "the odds for 7 7 7"),
        ({"bonuses": {"7 7 7": 1.2345}}, "must be simple"),
        ({"bonuses": "678: 2; 8 7 6: 3"}, "6 7 8 twice"),
        ({"bonuses": "7 7 7"}, "write bonuses like"),
        ({"bonuses": 7}, "must map hands"),
        ({"bonuses": {"suited A 5 5": 2}, "charlie_cards": 5}, "a Charlie rule and the bonus"),
        ({"preset": "spanish-21", "bonuses": {"7 7 7": 5}}, "spanish-21 .* bonuses"),
        ({"preset": "free-bet", "bonuses": {"7 7 7": 5}}, "free-bet .* bonuses"),
        ({"preset": "spanish-21 OBBO"}, "spanish-21 .* hole_card obbo"),
        ({"preset": "free-bet exposed"}, "free-bet .* hole_card exposed"),
        ({"preset": "double-exposure BB+1"}, r"double-exposure .* hole_card bb\+1"),
        ({"preset": "double-exposure peek"}, "double-exposure has no peek"),
        ({"preset": "exposed ES"}, "early surrender and an exposed hole card"),
        ({"preset": "BB+1", "bonuses": {"suited 5 6 10": 3}}, "and the bonus suited 5 6 10"),
        ({"preset": "CSM 75%"}, "both 'csm' and '75%'"),
    ],
)
def test_what_is_not_supported_is_refused_in_one_line(fields, cause):
    with pytest.raises(CutcardError, match=cause) as refusal:
        make_rules(fields)
    assert "\n" not in str(refusal.value)
