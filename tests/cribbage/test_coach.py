from dataclasses import replace
from statistics import fmean

import pytest

from cutcard import cribbage
from cutcard.cribbage import bots
from cutcard.cribbage.advice import coach
from cutcard.cribbage.advice.claims import true_claim
from cutcard.cribbage.game.game import undealt
from cutcard.cribbage.rules.house_rules import Rules

# In a single game, a skunk may decide between chances of winning that are this close.
SKUNK_WEIGHT = 0.005


def positions(game, level="club"):
    while game.to_act is not None:
        yield game
        game = game.apply(bots.bot(level)(game.view(game.to_act)))
    yield game


@pytest.mark.parametrize("rules", [Rules(), Rules(target=61, muggins=True)])
def test_advice_covers_every_legal_action_in_every_phase(rules):
    for game in positions(cribbage.new_game(seed=5, rules=rules)):
        for view in map(game.view, (0, 1)):
            options = coach.options(view)
            assert sorted(option.action for option in options) == sorted(view.legal)
            assert 0 <= coach.win_chance(view) <= 1
            if options:
                wins = [option.win for option in options]
                assert wins == pytest.approx(sorted(wins, reverse=True), abs=SKUNK_WEIGHT)
                assert coach.win_chance(view) == wins[0]
                assert bots.bot("expert")(view) in [one.action for one in options if one.share]
                assert all(option.reason for option in options)
    assert coach.win_chance(game.view(game.winner)) == 1
    assert coach.win_chance(game.view(1 - game.winner)) == 0


def test_a_discard_is_worth_what_was_promised_for_it():
    game = cribbage.new_game(seed=2, scores=(70, 64))
    option = coach.options(game.view(1))[6]
    assert coach.win_chance(game.apply(option.action).view(1)) == pytest.approx(option.win)


def test_chances_before_a_deal_are_the_mean_of_those_after_it():
    scores = (96, 100)
    before = coach.win_chance(undealt(Rules(), None, 0, scores).view(0))
    games = [cribbage.new_game(seed=seed, scores=scores) for seed in range(300)]
    after = [coach.win_chance(game.view(0)) + 1 - coach.win_chance(game.view(1)) for game in games]
    assert fmean(after) / 2 == pytest.approx(before, abs=0.04)
    assert coach.win_chance(undealt(Rules(), None, None).view(0)) == 0.5


def test_muggins_prices_a_short_claim_twice():
    game = cribbage.new_game(seed=1, rules=Rules(muggins=True))
    view = next(game for game in positions(game) if game.phase == "show").view(1)
    by_claim = {option.action.amount: option for option in coach.options(view)}
    count = true_claim(view).amount
    assert by_claim[count].value - by_claim[count - 2].value == 4
    assert by_claim[count].win > by_claim[count - 2].win
    lenient = coach.options(replace(view, rules=Rules(count_yourself=True)))
    assert lenient[0].action.amount == count
    assert {option.value for option in lenient} == {count}


def test_the_deal_is_worth_about_six_points():
    dealer, pone = (coach.expected_margin(cribbage.new_game(1).view(seat)) for seat in (0, 1))
    assert dealer == -pone
    assert 5.5 < dealer < 6.5
