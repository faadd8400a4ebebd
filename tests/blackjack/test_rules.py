import json
from dataclasses import asdict, replace

import numpy as np
import pytest

from cutcard import CutcardError
from cutcard.blackjack import PRESETS, Rules
from cutcard.blackjack.rules.reading import load_rules, make_rules, read_rules


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("decks", 0),
        ("decks", 10**9),
        ("decks", 1.5),
        ("double_on", "8-11"),
        ("max_split_hands", 0),
        ("surrender", ["late"]),
        ("blackjack_pays", float("nan")),
        ("blackjack_pays", -1),
        ("hole_card", "maybe"),
        ("charlie_cards", 2),
        ("penetration", 1.1),
        ("hit_soft_17", "no"),
        ("max_bet", 0),
    ],
)
def test_impossible_rules_are_named(name, value):
    with pytest.raises(CutcardError, match=name):
        Rules(**{name: value})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_rules_file_as_people_type_it(tmp_path, encoding):
    text = 'Decks = "2"\r\nhit-soft-17 = true\r\nsurrender = “Late”\r\nblackjack_pays = "6:5"\r\n'
    (tmp_path / "house.toml").write_bytes(text.encode(encoding))
    expected = Rules(decks=2, hit_soft_17=True, surrender="late", blackjack_pays=1.2)
    assert load_rules(str(tmp_path / "house.toml")) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("deck = 2", "did you mean decks"),
        ("decks =", "not valid TOML"),
        ("decks = 0", "decks"),
        ("", "no rules"),
    ],
)
def test_bad_rules_files(tmp_path, text, cause):
    (tmp_path / "house.toml").write_text(text)
    with pytest.raises(CutcardError, match=cause):
        load_rules(str(tmp_path / "house.toml"))


def test_presets():
    assert load_rules("Kitchen-Table") is PRESETS["kitchen-table"]
    with pytest.raises(CutcardError, match="kitchen-table"):
        load_rules("kitchen")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("6D H17 DAS LS RSA 3:2 75%", Rules(hit_soft_17=True, surrender="late", resplit_aces=True)),
        ("2 decks, s17, no DAS, 6 to 5", Rules(2, double_after_split=False, blackjack_pays=1.2)),
        ("8d/h17/nrsa/d9/es10", Rules(8, True, "9-11", surrender="early-ten")),
        ("SD 6/5 pen 0.5/1 SPL2", Rules(1, blackjack_pays=1.2, penetration=0.5, max_split_hands=3)),
        ("DD ENHC 5CC 62.5%", Rules(2, hole_card="enhc", charlie_cards=5, penetration=0.625)),
        ("6D 5/6", Rules(penetration=5 / 6)),
        ("6D 0.8", Rules(penetration=0.8)),
        ("Vegas Strip", PRESETS["vegas-strip"]),
        ("H17 Spanish 21", replace(PRESETS["spanish-21"], hit_soft_17=True)),
        ("free-bet 8D", replace(PRESETS["free-bet"], decks=8)),
        ("6D H17 6:5 $10", Rules(hit_soft_17=True, blackjack_pays=1.2, min_bet=10)),
        ("$10-$500 2D", Rules(decks=2, min_bet=10, max_bet=500)),
        ("2D, $25 – 5,000, 60%", Rules(decks=2, min_bet=25, max_bet=5000, penetration=0.6)),
        ("$100 to $2.5k", Rules(min_bet=100, max_bet=2500)),
        ("10-500€ 2D", Rules(decks=2, min_bet=10, max_bet=500)),
        ("£5 min, £200 max", Rules(min_bet=5, max_bet=200)),
        ("$10,8D,100%", Rules(decks=8, min_bet=10, penetration=1)),
    ],
)
def test_shorthand(text, expected):
    assert read_rules(text) == load_rules(text) == make_rules({"preset": text}) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("6D H18", "'h18'"),
        ("H17 S17", "both 'h17' and 's17'"),
        ("6D 8D", "both"),
        ("0D", "decks"),
        ("6D 175%", "penetration"),
        ("$10 $25", "both"),
        ("$500-$10", "max_bet"),
        ("$2.50", "whole number"),
        ("6D H17 0-00", "single quotes"),  # What a shell makes of "$10-$500".
        (" ", "empty"),
        ("DAS " * 200, "too long"),
    ],
)
def test_bad_shorthand(text, cause):
    with pytest.raises(CutcardError, match=cause):
        read_rules(text)


def test_rules_from_a_stranger_open_no_file(tmp_path):
    (tmp_path / "house.toml").write_text("decks = 2")
    with pytest.raises(CutcardError, match="unknown preset"):
        read_rules(str(tmp_path / "house.toml"))


def test_fields_take_odds_shares_and_numpy_numbers():
    typed = Rules(blackjack_pays="6:5", penetration="4.5/6")
    assert typed == Rules(blackjack_pays=1.2, penetration="75%") == Rules(blackjack_pays=1.2)
    numbers = Rules(np.int64(2), np.True_, blackjack_pays=np.float32(1.2), max_bet=np.uint8(200))
    expected = Rules(2, True, blackjack_pays=1.2, max_bet=200)
    assert json.dumps(asdict(numbers)) == json.dumps(asdict(expected))
