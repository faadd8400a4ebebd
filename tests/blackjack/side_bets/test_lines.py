from fractions import Fraction

import pytest

from cutcard import CutcardError
from cutcard.blackjack import Rules
from cutcard.blackjack.rules.pay_tables import read_offers
from cutcard.core.parsing import parse_cards


@pytest.mark.parametrize(
    ("name", "deal", "pays"),
    [
        ("21+3", "7S 7S 7S", 100),
        ("21+3", "QH AH KH", 40),
        ("21+3", "7S 7S 7D", 30),
        ("21+3", "3S AD 2S", 10),
        ("21+3", "KS AD 2S", -1),
        ("21+3", "KS KS 2S", 5),
        ("21+3", "KS QD 10S", -1),
        ("perfect-pairs", "KS KS 2D", 25),
        ("perfect-pairs", "KD KH 2D", 12),
        ("perfect-pairs", "KD KC 2D", 6),
        ("perfect-pairs", "KS QS KS", -1),
        ("lucky-ladies", "QH QH 5S", 125),
        ("lucky-ladies", "QD QD 5S", 19),
        ("lucky-ladies", "AD 9D 5S", 9),
        ("lucky-ladies", "QH QD 5S", 4),
        ("lucky-ladies", "9H 9H 2H", -1),
        ("lucky-lucky", "7S 7S 7S", 200),
        ("lucky-lucky", "8D 6D 7D", 100),
        ("lucky-lucky", "7S 7S 7D", 50),
        ("lucky-lucky", "8D 6D 7S", 30),
        ("lucky-lucky", "AH 4H 6H", 15),
        ("lucky-lucky", "AH KH QS", 3),
        ("lucky-lucky", "AH AS 8S", 2),
        ("lucky-lucky", "9H 6S 4S", 2),
        ("lucky-lucky", "9H 6S 7S", -1),
        ("match-the-dealer", "9H 9H 9H", 22),
        ("match-the-dealer", "9S 9H 9H", 15),
        ("match-the-dealer", "2H 9S 9H", 4),
        ("match-the-dealer", "KH KH QH", -1),
        ("21+3=5:2,5:2,5:2,5:2,5:2", "KS KS 2S", Fraction(5, 2)),
    ],
)
def test_what_a_deal_pays(name, deal, pays):
    table = Rules().pay_table(name)
    assert table.pays(table.bet.lines_won(parse_cards(deal), False)) == pays


@pytest.mark.parametrize(
    "offers",
    [
        ("21+3", "perfect-pairs=30,10,5"),
        ["21 + 3", "Perfect Pairs: 30-10-5"],
        "21+3,perfect-pairs=30,10,5",
        "21 3 perfect_pairs (30 to 1, 10 to 1, 5 to 1)",
        {"21+3": True, "perfect-pairs": [30, 10, 5.0]},
    ],
)
def test_offers_have_one_spelling(offers):
    assert read_offers(offers) == ("21+3", "perfect-pairs=30,10,5")


@pytest.mark.parametrize(
    ("offers", "cause"),
    [
        ("21+3, buster", "unknown side bet 'buster'"),
        ("9,9,9 21+3", "unknown side bet"),
        ("21+3 21+3", "twice"),
        ("lucky-lucky=1,2", "takes 8 odds"),
        (7, "must be a list of names"),
    ],
)
def test_offers_that_are_refused(offers, cause):
    with pytest.raises(CutcardError, match=cause):
        read_offers(offers)
