"""How to play: its figures are the table's, and it fits a terminal."""

from itertools import product
from typing import get_args

import pytest

from cutcard import blackjack, cribbage
from cutcard.blackjack.rules.fields import HoleCard, Surrender
from cutcard.blackjack.rules.house_rules import PRESETS, VARIANTS
from cutcard.blackjack.rules.side_bets import SIDE_BETS
from cutcard.cli.terminal.teaching import rules_lines
from cutcard.core.errors import InvalidError
from cutcard.cribbage.rules.layouts import LAYOUTS
from cutcard.table.games import spec_of

BONUSES = {"7 7 7": 3, "suited 6 7 8": 2, "5 cards": 2, "suited blackjack": 2}


def told(rules):
    return spec_of(rules).study.how_to_play(rules)


def wordy_tables():
    wordy = {"double_on": "9-11", "double_after_split": False, "hit_soft_17": True}
    extras = [{}, {"charlie_cards": 6}, {"bonuses": BONUSES, "charlie_cards": 6}]
    for variant, hole_card, surrender, extra in product(
        VARIANTS, get_args(HoleCard), get_args(Surrender), extras
    ):
        chosen = {"variant": variant, "hole_card": hole_card, "surrender": surrender}
        try:
            yield blackjack.Rules(**chosen, **wordy, **extra, side_bets=list(SIDE_BETS))
        except InvalidError:
            continue
    for (form, players), target in product(LAYOUTS, (61, 121)):
        yield cribbage.Rules(target, True, True, players, form, series=21, scoring="home")


def test_every_table_fits_80_by_24_with_its_prompt():
    for rules in wordy_tables():
        lines = rules_lines(told(rules), 80)
        assert len(lines) <= 23, "\n".join(lines)
        assert max(map(len, lines)) < 80


@pytest.mark.parametrize(
    ("rules", "what", "figure"),
    [
        (PRESETS["standard"], "blackjack (21 as dealt)", "Wins 3 to 2"),
        (PRESETS["standard"], "the same total", "Comes back"),
        (PRESETS["six-to-five"], "blackjack (21 as dealt)", "Wins 6 to 5"),
        (PRESETS["vegas-strip"], "surrender", "Half is lost"),
        (PRESETS["kitchen-table"], "5 cards without a bust", "Wins 1 to 1"),
        (PRESETS["free-bet"], "a dealer's 22", "Comes back"),
        (PRESETS["spanish-21"], "21 against 21", "Wins 1 to 1"),
        (PRESETS["spanish-21"], "7 7 7 of spades", "Wins 3 to 1"),
        (PRESETS["spanish-21"], "six-card 21", "Wins 2 to 1"),
        (PRESETS["double-exposure"], "the same total", "Is lost"),
        (PRESETS["double-exposure"], "blackjack against blackjack", "Wins 1 to 1"),
        (blackjack.Rules(bonuses=BONUSES), "21 in 5 cards or more", "Wins 2 to 1"),
        (blackjack.Rules(bonuses=BONUSES), "blackjack (21 as dealt)", "Wins 3 to 2"),
    ],
)
def test_what_blackjack_pays(rules, what, figure):
    rows = told(rules).scoring
    assert [pay for pay, ways in rows if what in ways.lower().split("; ")] == [figure]


@pytest.mark.parametrize(
    ("hole_card", "words"),
    [
        ("peek", "ends the round before you play"),
        ("enhc", "takes all your stakes"),
        ("obo", "only your first bet"),
        ("bb+1", "one bet more if a hand is left"),
        ("obbo", "one bet from each hand"),
        ("exposed", "Both of the dealer's cards are face up"),
    ],
)
def test_each_way_of_taking_the_hole_card(hole_card, words):
    text = " ".join(told(blackjack.Rules(hole_card=hole_card)).paragraphs)
    assert words in text
    assert ("Insurance" in text) == (hole_card != "exposed")


@pytest.mark.parametrize(("form", "flush"), [("standard", "4 or 5"), ("five-card", "3 or 4")])
def test_what_cribbage_scores(form, flush):
    figures = [figure for figure, _ in told(cribbage.Rules(form=form)).scoring]
    assert figures == ["2", "2, 6, 12", "1 a card", "2", "1", flush, "5", "1", "2"]
