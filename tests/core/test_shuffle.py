from collections import Counter

import pytest

from cutcard import CutcardError, parse_cards
from cutcard.core.cards import DECK, short
from cutcard.core.shuffle import seed_key, shuffle_key, shuffled, stacked


def test_vectors_from_an_independent_implementation():
    assert shuffled(range(10), bytes(32)) == [1, 3, 8, 6, 0, 9, 4, 2, 7, 5]
    key = shuffle_key(seed_key(1), 0)
    assert key.hex() == "c643f554f78fa87052c0242338a1694ad031139f3baeaab6529950cd57001e82"
    assert short(shuffled(DECK, key)[:13]) == "2S AH QC 8D 2C 3C 6C 6D 9D 4S 3H 7S 7D"


def test_vector_in_which_many_words_are_rejected():
    assert shuffled(range(40_000), bytes(32))[:5] == [19389, 28797, 24143, 38549, 36798]


def chi_squared(counts, cells):
    expected = sum(counts.values()) / cells
    assert len(counts) == cells
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_every_order_of_four_is_as_likely():
    orders = Counter(tuple(shuffled("abcd", seed_key(seed))) for seed in range(24_000))
    assert chi_squared(orders, 24) < 49.7  # The 0.999 quantile for 23 degrees of freedom.


def test_every_card_is_as_likely_in_every_place():
    places = Counter()
    for seed in range(3_000):
        places.update(enumerate(shuffled(range(52), seed_key(seed))))
    assert 2_400 < chi_squared(places, 52 * 52) < 2_900  # 2,652 ± 74 is expected.


def test_without_a_seed_keys_differ():
    assert seed_key(None) != seed_key(None)


@pytest.mark.parametrize("seed", ["one", 1.5, 2**64, True])
def test_bad_seeds(seed):
    with pytest.raises(CutcardError, match="seed"):
        seed_key(seed)


def test_a_stack_moves_cards_and_adds_none():
    cards = stacked(DECK, parse_cards("A AC 5H"))
    assert short(cards[:3]) == "AD AC 5H"
    assert sorted(cards) == sorted(DECK)
    with pytest.raises(CutcardError, match="more of 5H"):
        stacked(DECK, parse_cards("5H 5H"))
