from collections import Counter
from itertools import combinations, groupby

import numpy as np
import pytest

from cutcard import CutcardError, cribbage, parse_cards
from cutcard.core.cards import DECK, short
from cutcard.cribbage.engine import tables
from tests.reference import rows

DEALS = {deal: list(ways) for deal, ways in groupby(rows("cribbage_discards"), lambda r: r["deal"])}


@pytest.mark.parametrize("deal", DEALS)
@pytest.mark.parametrize(("dealer", "sign"), [(True, 1), (False, -1)])
def test_reference_values(deal, dealer, sign):
    options = cribbage.rank_discards(deal, dealer, opponent="random")
    by_keep = {frozenset(option.keep): option for option in options}
    assert len(by_keep) == 15
    for row in DEALS[deal]:
        option = by_keep[frozenset(parse_cards(row["keep"]))]
        hand, crib = int(row["hand_sum_46"]) / 46, int(row["crib_sum_45540"]) / 45540
        assert set(option.discard) == set(parse_cards(row["discard"]))
        assert option.points == cribbage.score(option.keep).total
        assert (option.hand_min, option.hand_max) == (int(row["hand_min"]), int(row["hand_max"]))
        assert (option.hand_mean, option.crib_mean, option.value) == pytest.approx(
            (hand, crib, hand + sign * crib), abs=1e-12
        )
    values = [option.value for option in options]
    assert values == sorted(values, reverse=True)


SIX = "2C 4S 6S 8C 8H 9C"


def kept(option):
    return short(option.keep)


def test_the_spread_is_the_score_with_each_starter():
    for option in cribbage.rank_discards("JH 5H 6H 9H 5S JD"):
        totals = [cribbage.score(option.keep, cut).total for cut in option.starters]
        assert set(option.starters) == set(DECK) - set(option.keep + option.discard)
        assert list(option.hand_points) == totals
        assert option.spread == Counter(totals)


@pytest.mark.parametrize("dealer", [True, False])
def test_the_crib_is_weighted_by_what_an_expert_throws(dealer):
    six = parse_cards("JH 5H 6H 9H 5S 2D")
    unseen = [number for number, card in enumerate(DECK) if card not in six]
    cases = np.array(
        [(*two, cut) for cut in unseen for two in combinations(unseen, 2) if cut not in two]
    )
    liking = tables.load().throws[int(not dealer)][cases[:, 0] % 13, cases[:, 1] % 13]
    for option in cribbage.rank_discards(six, dealer):
        mine = np.tile([DECK.index(card) for card in option.discard], (len(cases), 1))
        cribs = cribbage.score_many(np.hstack([mine, cases]), crib=True)
        by_starter = np.average(cribs.reshape(46, -1), 1, liking.reshape(46, -1))
        assert option.crib_mean == pytest.approx(by_starter.mean(), abs=1e-9)
        crib = option.crib_mean if dealer else -option.crib_mean
        assert option.value == pytest.approx(option.hand_mean + crib + option.pegging)


def test_without_a_role_it_ranks_by_points():
    points = [option.points for option in cribbage.rank_discards("3H 3D 4C 8H 5S KD", None)]
    assert points == sorted(points, reverse=True)


def test_the_least_bad_discard_is_still_chosen():
    options = cribbage.rank_discards("2C 4D 6H 8S QC KD", dealer=False, opponent="random")
    assert 0 > options[0].value == max(option.value for option in options)


def test_bare_ranks_make_no_flush_or_nobs_and_say_so():
    best = cribbage.rank_discards("5 5 5 J 2 9", opponent="random")[0]
    assert (kept(best), best.hand_max) == ("5 5 5 J", 28)
    assert "no flush or nobs" in best.note
    assert cribbage.rank_discards(SIX)[0].note is None


def test_cards_with_suits_keep_their_flush_beside_bare_ones():
    best = cribbage.rank_discards("2H 4H 6H 8H Q K", None)[0]
    assert (kept(best), best.points, len(best.starters)) == ("2H 4H 6H 8H", 4, 46)
    assert sum(cut.suit == "H" for cut in best.starters) == 9


def test_a_dealer_who_must_peg_out_gives_up_a_big_hand():
    six = "AC 3D JH QS KC KD"
    assert kept(cribbage.rank_discards(six)[0]) == "JH QS KC KD"
    options = cribbage.rank_discards(six, scores=(118, 117))
    assert {"AC", "3D"} <= set(kept(options[0]).split())
    wins = [option.win for option in options]
    assert wins == sorted(wins, reverse=True)


def test_pone_counts_first():
    six = "5C 5D 5H JS 2C 9D"
    assert cribbage.rank_discards(six, False, scores=(110, 105))[0].win > 0.99
    assert cribbage.rank_discards(six, True, scores=(105, 119))[0].win < 0.02


def test_a_game_to_61_is_the_end_of_a_long_one():
    short_game = cribbage.rank_discards(SIX, scores=(40, 45), target=61, skunks=True)
    assert short_game == cribbage.rank_discards(SIX, scores=(100, 105), skunks=True)


@pytest.mark.parametrize(("theirs", "game_points"), [(50, 3), (91, 2)])
def test_a_skunk_is_three_game_points(theirs, game_points):
    best = cribbage.rank_discards("5C 5D 5H JS 2C 9D", False, scores=(115, theirs), skunks=True)[0]
    assert (best.win, best.game_points) == pytest.approx((1, game_points), abs=1e-3)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"six": "2C 4S 6S 8C 8H"}, "six cards, not 5"),
        ({"six": "2C 4S 6S 8C 8H 8H"}, "8H is repeated"),
        ({"six": "5 5 5 5 5 J"}, "a deck has four"),
        ({"opponent": "wizard"}, "random or expert"),
        ({"dealer": "pone"}, "true or false"),
        ({"scores": (121, 3)}, "from 0 to 120"),
        ({"scores": (70, 3), "target": 61}, "from 0 to 60"),
        ({"target": 100}, "121 or 61"),
        ({"scores": 80}, "two numbers"),
        ({"scores": "80-75"}, "two numbers"),
        ({"scores": (1, 2), "dealer": None}, "whose crib"),
        ({"skunks": True}, "scores"),
    ],
)
def test_refuses(arguments, cause):
    with pytest.raises(CutcardError, match=cause):
        cribbage.rank_discards(**{"six": SIX, **arguments})
