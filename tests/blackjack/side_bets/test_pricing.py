from collections import Counter
from itertools import permutations

import numpy as np
import pytest

from cutcard import CutcardError, blackjack
from cutcard.blackjack import Hand, Rules
from cutcard.blackjack.rules.side_bets import SIDE_BETS
from cutcard.core.cards import DECK, SUITS
from cutcard.core.parsing import parse_cards
from tests.reference import rows, rules_of

# Eleven cards that can make every line of every bet, but for three suited sevens.
FEW = parse_cards("QH QH AS KH 7S 7S 7D 6S 8S QD 5S")


def all_but(cards, decks):
    return list((Counter(DECK * decks) - Counter(cards)).elements())


def chances(value):
    return {outcome.line: outcome.chance for outcome in value.outcomes}


@pytest.mark.parametrize("row", rows("blackjack_side_bets"), ids=lambda row: row["bet"])
def test_reference_values(row):
    pays = [int(odds) for odds in row["pays"].split()]
    value = blackjack.side_bet(row["bet"], rules_of(row), pays, row["seen"])
    assert value.ev == pytest.approx(float(row["ev"]), abs=1e-11)
    if pays != [9] * 5 and (pays, row["decks"]) not in (([11, 4], "2"), ([11, 4], "8")):
        assert blackjack.side_bet(row["bet"], rules_of(row), seen=row["seen"]).ev == value.ev


@pytest.mark.parametrize("name", SIDE_BETS)
def test_the_price_is_the_mean_of_settling_every_deal(name):
    table, settled = Rules(decks=2).pay_table(name), Counter()
    for *deal, hole in permutations(FEW, 4):
        settled[table.bet.lines_won(tuple(deal), Hand((deal[2], hole)).is_blackjack)] += 1
    value = blackjack.side_bet(name, Rules(decks=2), seen=all_but(FEW, 2))
    deals = settled.total()
    expected = {table.bet.called(won) or "lose": n / deals for won, n in settled.items()}
    assert {line: p for line, p in chances(value).items() if p} == pytest.approx(expected)
    assert value.ev == pytest.approx(sum(table.pays(won) * n for won, n in settled.items()) / deals)


@pytest.mark.parametrize("name", SIDE_BETS)
def test_a_bare_rank_is_the_mean_over_the_suits_it_could_have(name):
    rules, known = Rules(decks=2), ["QH", "7S", "7S", "AD"]

    def mean(suited, bare):
        if not bare:
            return blackjack.side_bet(name, rules, seen=suited).ev
        left = {bare[0] + suit: 2 - suited.count(bare[0] + suit) for suit in SUITS}
        values = [n * mean([*suited, card], bare[1:]) for card, n in left.items() if n]
        return sum(values) / sum(left.values())

    value = blackjack.side_bet(name, rules, seen=["Q", "7", *known, "7"])
    assert value.ev == pytest.approx(mean(known, "Q77"), abs=1e-12)
    assert value.cards_left == 97


def test_a_rank_that_has_all_gone_makes_no_line():
    value = blackjack.side_bet("lucky-ladies", Rules(decks=2), seen="Q " * 8)
    assert chances(value)["queens of hearts"] == 0 < chances(value)["matched 20"]


@pytest.mark.parametrize(
    "pays",
    ["30,10,5", "30 10 5", "30-10-5", "30/10/5", "30:1, 10 to 1, 5:1", np.array([30, 10, 5])],
)
def test_pay_tables_as_people_write_them(pays):
    assert blackjack.side_bet("Perfect Pairs", pays=pays).pays == (30, 10, 5)


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"name": "royal-match"}, "unknown side bet 'royal-match': choose 21"),
        ({"name": None}, "unknown side bet"),
        ({"pays": [9, 9]}, "takes 5 odds, for suited trips, .* and flush: 2 given"),
        ({"pays": []}, "0 given"),
        ({"pays": iter(int, 1)}, "more given"),
        ({"pays": 9}, "takes 5 odds"),
        ({"pays": "9,9,-9,9,9"}, "the odds for trips must be a number from 0"),
        ({"pays": [9, 9, 9, 9, float("nan")]}, "the odds for flush"),
        ({"seen": "AS " * 7}, "more of AS than the shoe holds: 7 seen, and it has 6"),
        ({"seen": "KS " + "K " * 24}, "more of K than"),
        ({"seen": "10", "rules": "spanish-21"}, "decks have no 10. Name jacks"),
        ({"seen": "10H", "rules": "spanish-21"}, "decks have no 10H"),
        ({"seen": "T " * 25}, "Name jacks, queens and kings"),
        ({"seen": all_but(FEW[:2], 6)}, "needs 3 cards, and the shoe has 2 left"),
    ],
)
def test_refusals(asked, cause):
    with pytest.raises(CutcardError, match=cause):
        blackjack.side_bet(**{"name": "21+3", **asked})
