"""Advice that depends on the board: the endgame, skunks, reasons, ties and rollouts."""

import random
from dataclasses import replace
from statistics import fmean

import pytest

from cutcard import CutcardError, cribbage, parse_cards
from cutcard.core.actions import Action, find_legal
from cutcard.core.cards import short
from cutcard.cribbage.advice import coach
from cutcard.cribbage.advice.scale import SCALE
from cutcard.cribbage.game.scorecard import Scorecard
from cutcard.spec.grading import ERRORS, cost_of

COLVERT = "AC 4D 4H 6S 7C KD"
NEAR_THE_SKUNK_LINE = "8S 5C 9H 10S 4C 9C"
SIX = "2C 4S 6S 8C 8H 9C"


def by_keep(options):
    return {short(option.keep): option for option in options}


def pones_view(six, scores, **rules):
    hands = parse_cards(six), parse_cards("2D 3D 3H 3S QH QS")
    stack = [card for two in zip(*hands, strict=True) for card in two]
    return cribbage.new_game(1, stack, 1, scores, cribbage.Rules(**rules)).view(0)


def grade_of(view, action):
    options = coach.options(view)
    chosen = find_legal(Action(action), view.legal)
    return SCALE.grade(next(one for one in options if one.action == chosen), options[0])


def test_pone_keeps_a_lead_that_is_hard_to_score_on():
    ways = cribbage.rank_discards("JH 7D 2H 7H 5S 10D", dealer=False, scores=(119, 120))
    assert "2H" in short(ways[0].keep) and 0.2 < ways[0].win < 0.36
    assert by_keep(ways)["JH 7D 7H 5S"].win < 0.12


def test_colverts_keep_is_no_error():
    assert grade_of(pones_view(COLVERT, (117, 118)), "discard AC 6S") not in ERRORS


@pytest.mark.parametrize("scores", [(118, 119), (119, 120)])
def test_chances_in_the_last_holes_come_true(scores):
    """The two claims at the lead are each the chance of what follows, so they add up to one."""
    totals = []
    for seed in range(40):
        game = cribbage.new_game(seed, dealer=1, scores=scores)
        while game.phase == "discard":
            game = game.apply(coach.best_action(game.view(game.to_act)))
        totals.append(sum(coach.win_chance(game.view(seat)) for seat in (0, 1)))
    assert fmean(totals) == pytest.approx(1, abs=0.08)


def test_a_lost_game_is_played_to_escape_the_skunk():
    best = cribbage.rank_discards(NEAR_THE_SKUNK_LINE, dealer=False, scores=(83, 114))[0]
    assert best.win < 0.005 and best.points >= 6
    assert grade_of(pones_view(NEAR_THE_SKUNK_LINE, (83, 114)), "discard 9H 9C") in ERRORS


def test_a_game_that_is_decided_is_played_for_points():
    ways = cribbage.rank_discards(SIX, dealer=True, scores=(100, 5))
    assert ways[0].value == max(way.value for way in ways)
    assert ways[0].board.stance == "neither"


@pytest.mark.parametrize(("scoring", "points"), [("games", 1), ("acc", 3), ("home", 4)])
def test_a_series_is_played_for_its_game_points(scoring, points):
    view = pones_view("5C 5D 5H JS 2C 9D", (115, 30), series=9, scoring=scoring)
    assert coach.options(view)[0].game_points == pytest.approx(points, abs=1e-3)
    one_short = replace(view, scorecard=Scorecard(points=(8, 0)))
    assert coach.options(one_short)[0].game_points == pytest.approx(1, abs=1e-3)


def test_a_game_to_61_has_no_double_skunk():
    rules = cribbage.Rules(61, series=9, scoring="home")
    best = cribbage.rank_discards("5C 5D 5H JS 2C 9D", False, scores=(60, 0), rules=rules)[0]
    assert best.game_points == pytest.approx(2, abs=1e-3)


def test_the_board_says_whether_to_play_on_or_off():
    def board(dealer, scores):
        return cribbage.rank_discards(SIX, dealer, scores=scores)[0].board

    assert (board(False, (117, 118)).stance, board(True, (117, 116)).stance) == ("off", "on")
    assert board(True, (80, 75)).par - board(True, (72, 75)).par == 8
    assert board(True, (0, 0)).par > 0 > board(False, (0, 0)).par
    assert "holes ahead of par" in board(True, (80, 75)).words
    assert cribbage.rank_discards(SIX)[0].board is None


def test_reasons_compare_the_best_with_the_next():
    lays = cribbage.rank_plays("4C 5D 9H KS", dealer=False)
    assert "It beats the" in lays[0].reason
    assert f"The {lays[0].card} is better: they can score on it" in lays[-1].reason
    ways = cribbage.rank_discards(SIX)
    assert "It beats keeping 6S 8C 8H 9C: your crib averages" in ways[0].reason


def test_a_lead_for_the_next_count_says_so():
    for lay in cribbage.rank_plays("KC QD 9H 8S", "10C KC 7D", dealer=True):
        assert lay.reason.startswith("Leads the next count")


def test_options_too_close_to_call_are_no_error():
    first, second, *_, last = coach.options(pones_view("5C 5D 6H 7S QC KD", (0, 0)))
    assert (first.tied, last.tied) == (False, False)
    twin = replace(second, tied=True, value=first.value - 1, win=first.win - 0.02)
    assert (SCALE.grade(twin, first), cost_of(twin, first)) == ("best", 0)
    ways = cribbage.rank_discards("5C 6D 7H 7S KC KD", dealer=False, scores=(60, 60))
    assert not any(way.tied for way in ways[1:] if ways[0].win - way.win > 0.01)
    ways = cribbage.rank_discards("5 5 10 10 10 2", dealer=True)
    assert ways[1].tied and "too close to call" in ways[1].reason


def test_every_reason_is_whole_at_any_score():
    chance = random.Random(5)
    for seed in range(12):
        game = cribbage.new_game(seed, scores=[chance.randint(75, 120) for _ in range(2)])
        while game.to_act is not None and game.shuffles == 1:
            view = game.view(game.to_act)
            options = coach.options(view)
            assert options[0].action == coach.best_action(view)
            assert all(one.reason.endswith(".") and "nan" not in one.reason for one in options)
            assert all(one.loss >= 0 and 0 <= one.win <= 1 for one in options)
            game = game.apply(chance.choice(view.legal))


def test_rollouts_of_discards_bracket_the_engines_figures():
    ways = cribbage.rank_discards(SIX, False, scores=(111, 108), rollouts=46)
    rolled = [way for way in ways if way.rollout]
    assert rolled == ways[: len(rolled)] and 5 <= len(rolled) < 15
    assert (rolled[0].rollout.gap, rolled[0].rollout.measure) == (0, "win")
    for way in rolled:
        low, high = way.rollout.interval
        assert way.rollout.trials == 46 and low - 0.05 < way.win < high + 0.05 < low + 0.5


@pytest.mark.parametrize("known", [{}, {"starter": "2C", "discarded": "8S QD"}])
def test_rollouts_of_cards_without_scores_give_net_points(known):
    lays = cribbage.rank_plays("4C 5D 9H KS", "10H", dealer=True, rollouts=30, **known)
    for lay in lays:
        low, high = lay.rollout.interval
        assert lay.rollout.measure == "value" and low < lay.value < high < low + 2.5
    assert lays == cribbage.rank_plays("4C 5D 9H KS", "10H", dealer=True, rollouts=30, **known)


def test_a_forced_ending_rolls_out_exactly():
    played = "10C KC JD QD 2H 9H 3S"
    (only,) = cribbage.rank_plays("KC QD 9H 6S", played, dealer=True, rollouts=5)
    assert only.rollout.interval == (1, 1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"rollouts": -1}, "from 0 to 100,000"),
        ({"rollouts": 9, "dealer": None}, "as dealer or as pone"),
        ({"rollouts": 9, "opponent": "random"}, "against an expert"),
        ({"rollouts": 9, "rules": cribbage.Rules(players=3)}, "two players"),
    ],
)
def test_rollouts_are_refused(arguments, cause):
    with pytest.raises(CutcardError, match=cause):
        cribbage.rank_discards(SIX, **arguments)


@pytest.mark.parametrize("played", ["KC 10D 9D go", "KC 10D 9D (Go)", ["KC", "10D", "9D", "go"]])
def test_a_go_may_stand_among_the_cards_played(played):
    plain = cribbage.rank_plays("KC 9D AH 2S", "KC 10D 9D", dealer=False)
    assert cribbage.rank_plays("KC 9D AH 2S", played, dealer=False) == plain


@pytest.mark.parametrize(("played", "cause"), [("KC go 10D", "count of 10"), ("go", "first card")])
def test_an_impossible_go_is_refused(played, cause):
    with pytest.raises(CutcardError, match=cause):
        cribbage.rank_plays("KC 9D AH 2S", played, dealer=False)
