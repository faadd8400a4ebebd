import pytest

from cutcard import CutcardError, parse_cards
from cutcard.blackjack import Rules
from cutcard.blackjack.counting.counter import CardCounter
from cutcard.blackjack.counting.counts import COUNTS, read_count
from cutcard.blackjack.counting.derivation import every_play
from cutcard.blackjack.counting.named_plays import _in_list, named_plays

HI_LO = COUNTS["hi-lo"]


def counter(count="hi-lo", rules=Rules(), **habits):  # noqa: B008
    return CardCounter(rules, read_count(count), **habits)


def test_only_ko_is_unbalanced():
    assert [name for name in COUNTS if not counter(name).divides] == ["ko"]
    assert [counter("ko", Rules(decks)).start for decks in (1, 2, 6, 8)] == [0, -4, -20, -28]
    assert (counter().start, counter("ko", start_count=0).start) == (0, 0)


def test_spanish_decks_count_as_if_their_tens_had_been_seen():
    spanish = Rules(variant="spanish-21")
    hi_lo = counter(rules=spanish)
    assert (hi_lo.start, hi_lo.betting_count(spanish.as_variant.full_counts)) == (-24, -4)
    balanced = counter("-2 1 1 1 1 1 0 0 0 -1", spanish)
    assert (balanced.start, balanced.true_count(6, 96)) == (0, 3)


def test_cards_add_their_tags():
    assert HI_LO.sum(parse_cards("2 6 7 K A 5")) == 1
    assert COUNTS["halves"].sum(parse_cards("2 5 9 7 7")) == 2.5


@pytest.mark.parametrize(
    ("unseen", "decks"), [(0, 0.5), (1, 0.5), (38, 0.5), (39, 1), (298, 5.5), (299, 6), (312, 6)]
)
def test_decks_are_estimated_to_the_nearest_half(unseen, decks):
    assert counter().decks_left(unseen) == decks


def test_other_deck_estimates():
    estimates = [counter(deck_estimate=by).decks_left(117) for by in ("full", "quarter", "exact")]
    assert estimates == [2, 2.25, 2.25]
    assert counter(deck_estimate="exact").decks_left(118) * 52 == 118
    assert counter(deck_estimate="full").decks_left(5) == 1


@pytest.mark.parametrize(
    ("running", "unseen", "count"),
    [(5, 104, 2), (-1, 104, -1), (-4, 104, -2), (3, 1, 6), (0, 0, 0)],
)
def test_the_true_count_is_rounded_down(running, unseen, count):
    assert counter().true_count(running, unseen) == count


@pytest.mark.parametrize(
    ("rounding", "counts"),
    [("floor", [-2, -1, -1, 0, 1]), ("round", [-1, -1, 0, 1, 2]), ("truncate", [-1, -1, 0, 0, 1])],
)
def test_roundings(rounding, counts):
    rounder = counter(rounding=rounding)
    assert [rounder.true_count(running, 104) for running in (-3, -2, -1, 1, 3)] == counts


def test_a_side_count_bets_more_when_aces_are_spare():
    two_decks_with_ten_aces = [10, 8, 8, 8, 8, 8, 6, 8, 8, 32]
    plain, with_aces = (counter("hi-opt-ii", ace_side_count=side) for side in (False, True))
    assert plain.running_count(two_decks_with_ten_aces) == 2
    assert plain.betting_count(two_decks_with_ten_aces) == 1
    assert with_aces.betting_count(two_decks_with_ten_aces) == (2 + 2 * 2) / 2


@pytest.mark.parametrize(
    ("habits", "cause"),
    [
        ({"rounding": "up"}, "floor, round or truncate"),
        ({"deck_estimate": "third"}, "full, half, quarter or exact"),
        ({"start_count": 0.3}, "whole or a half"),
        ({"ace_side_count": True}, "adds nothing to Hi-Lo"),
    ],
)
def test_bad_habits_are_refused(habits, cause):
    with pytest.raises(CutcardError, match=cause):
        counter(**habits)


def test_an_unbalanced_count_is_the_running_count():
    assert counter("ko").true_count(-7, 200) == -7


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("HiLo", "hi-lo"),
        ("Hi-Opt I", "hi-opt-i"),
        ("hi-opt-2", "hi-opt-ii"),
        ("omega2", "omega-ii"),
    ],
)
def test_names_are_read_in_any_spelling(text, name):
    assert read_count(text) is COUNTS[name]


@pytest.mark.parametrize("tags", ["-1,1,1,1,1,1,0,0,0,-1", "−1 +1 1 1 1 1 0 0 0 −1.0", HI_LO.tags])
def test_own_tags(tags):
    assert read_count(tags).tags == HI_LO.tags


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("red-eight", "unknown count"),
        ("", "unknown count"),
        ("1,2,3", "ten tags"),
        ("0.3,1,1,1,1,1,0,0,0,-1", "whole or a half"),
        ("99,1,1,1,1,1,0,0,0,-1", "from -20 to 20"),
    ],
)
def test_refusals(text, cause):
    with pytest.raises(CutcardError, match=cause):
        read_count(text)


@pytest.mark.parametrize("rules", [Rules(surrender="late"), Rules(decks=1, hole_card="enhc")])
def test_a_list_derives_the_same_plays_alone_as_among_all(rules):
    counter = CardCounter(rules, read_count("hi-lo"))
    every = every_play(counter, False)
    listed = _in_list("illustrious-18", every) + _in_list("fab-4", every)
    assert len(listed) >= 17 and set(named_plays("i18, fab-4", counter)) == set(listed)
