import contextlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cutcard import Card, CutcardError, parse_cards
from cutcard.core.cards import DECK, SUIT_SYMBOLS, in_full, short


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        *[
            (spelling, "10H")
            for spelling in (
                *("10H", "th", "T♥", "♥10", "10 ♥", "10♡", "10❤️", "♥️ 10", "１０Ｈ", "10H."),
                *("ten of hearts", "10 OF HEARTS", "Ten-of-Hearts", "ten hearts", "\ufeff10h"),
                *("[10H]", "(10♥)", "'10H'", "H10", "ht", "🂺", "XH"),
            )
        ],
        ("5H5D5CJS", "5H 5D 5C JS"),
        ("5h,5d; 5c - js.", "5H 5D 5C JS"),
        ("5♥️\u00a05♦️\u202f5♣️\u200bJ♠️", "5H 5D 5C JS"),
        ("♥10♠5 ♦A", "10H 5S AD"),
        ("5 ♥ 6 ♦", "5H 6D"),
        ("A ♥10", "A 10H"),
        ("Ace, T, 10, 7", "A 10 10 7"),
        ("ace ac as", "A AC AS"),
        ("5 six seven", "5 6 7"),
        ("AK", "A K"),
        ("[5H] [5D],[JS]", "5H 5D JS"),
        ("['5H', '10D']", "5H 10D"),
        ("H5D5 SA cq", "5H 5D AS QC"),
        ("🂡🂽 🃍🃞🃛", "AS QH QD KC JC"),
        ("A+7", "A 7"),
        ("55XX", "5 5 10 10"),
        ("5H X", "5H 10"),
        (np.array([2, 10]), "2 10"),
        (np.array(["5H", "A"]), "5H A"),
        ("3 of Clubs, Queen of Clubs and 4D", "3C QC 4D"),
        ("", ""),
        ([2, 10, "A", Card(12, "C"), "5H 6H"], "2 10 A QC 5H 6H"),
        (Card(1, "S"), "AS"),
    ],
)
def test_spellings(text, cards):
    assert short(parse_cards(text)) == cards


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("5H 1H", "'1H'"),
        ("11", "'11'"),
        ("5H 5X 6D", "'5X'"),
        ("2.5", "'2.5'"),
        ("2x8", "'2x8'"),
        ("data", "'data'"),
        ("10 6 (K)", "'(K)'"),
        ("🂬", "'🂬'"),
        (np.ones((2, 2), int), "'[1 1]'"),
        ("aces", "'aces'"),
        ("ten of", "'of'"),
        ("♥", "'♥'"),
        ("\x1b[2J", r"'\x1b[2J'"),
        ([11], "'11'"),
        ([-5], "'-5'"),
        ([2.0], "'2.0'"),
        ([True], "'True'"),
        (None, "'None'"),
        ([10**5000], "huge"),
        (b"AS", "bytes"),
        ("A " * 2001, "2,000"),
        (" " * 50_001, "50,000"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_errors_name_the_cause(text, named):
    with pytest.raises(CutcardError) as refusal:
        parse_cards(text)
    assert named in str(refusal.value)


@given(st.lists(st.sampled_from(DECK), max_size=8), st.sampled_from(["", " ", ", ", ";", "-"]))
def test_printed_cards_read_back(cards, gap):
    suit_first = [f"{SUIT_SYMBOLS[card.suit]}{Card(card.rank)}" for card in cards]
    for text in (gap.join(map(str, cards)), in_full(cards), gap.join(suit_first)):
        assert list(parse_cards(text)) == list(parse_cards(text.lower())) == cards


@given(st.text() | st.text("AKT10 ofhearts♥,.-İ"))
def test_any_text_is_read_or_refused(text):
    with contextlib.suppress(CutcardError):
        assert all(isinstance(card, Card) for card in parse_cards(text))


def test_names():
    assert in_full(parse_cards("QC 4C A")) == "Queen of Clubs, 4 of Clubs, Ace"
