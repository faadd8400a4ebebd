import random
from dataclasses import replace

import pytest

from cutcard import CutcardError, cribbage, parse_cards
from cutcard.core.cards import short
from cutcard.cribbage.advice import coach
from cutcard.cribbage.evaluators import evaluator_for
from cutcard.cribbage.game.scorecard import Scorecard
from tests.cribbage.forms import FIVE_CARD, FOUR, THREE, discarded, each_new_form, laid

FIVE = "5H 7D 8C 9S KD"


@pytest.mark.parametrize("rules", [THREE, FOUR])
def test_a_five_goes_to_your_sides_crib_and_not_to_an_opponents(rules):
    five = "5H 7D 8C 8S 2D"
    own, theirs = (cribbage.rank_discards(five, mine, rules=rules) for mine in (True, False))
    assert [short(way.discard) for way in own].index("5H") < 2
    assert short(theirs[0].discard) != "5H"
    assert own[0].value == pytest.approx(own[0].hand_mean + own[0].crib_mean + own[0].pegging)
    assert own[0].win is None


def test_a_partners_crib_is_your_own():
    game = cribbage.new_game(1, rules=FOUR)
    assert "your crib" in coach.options(game.view(2))[0].reason
    assert "their crib" in coach.options(game.view(3))[0].reason


def test_five_card_counts_three_of_a_suit_among_the_points_kept():
    best = cribbage.rank_discards("2H 4H 8H KS QD", dealer=None, rules=FIVE_CARD)[0]
    assert (short(best.keep), best.points) == ("2H 4H 8H", 3)


@each_new_form
def test_pegging_out_is_certain(rules):
    scores = [rules.target - 2] * rules.layout.side_count
    kept = ["5D", "9H", "KS", "2C"][: rules.layout.kept]
    dealer = rules.players != 3
    best = cribbage.rank_plays(kept, "10H", dealer=dealer, scores=scores, rules=rules)[0]
    assert (str(best.card), best.win) == ("5D", pytest.approx(1))
    assert best.reason == "Fifteen two, and you are out."


def test_a_series_is_played_for_its_game_points():
    """The game is all but lost, and the most points in hand may pass the skunk line."""
    rules, five = replace(FOUR, series=7, scoring="home"), "5H 5D JC QS 2D"
    ways = cribbage.rank_discards(five, False, scores=(72, 108), rules=rules)
    assert short(ways[0].discard) == "2D"
    assert -2 < ways[-1].game_points < ways[0].game_points - 0.2 < -1
    game = cribbage.new_game(1, scores=(108, 72), rules=rules)
    view = replace(game.view(1), hand=parse_cards(five))
    assert [option.action.cards for option in coach.options(view)] == [way.discard for way in ways]


@each_new_form
def test_peg_finds_the_position_that_a_game_was_in(rules):
    chance = random.Random(1)
    for seed in range(2):
        game = cribbage.new_game(seed, rules=rules)
        while game.shuffles == 1:
            view = game.view(game.to_act)
            if view.phase == "play":
                played = [move.card for move in view.played]
                lays = cribbage.rank_plays(view.kept, played, dealer=view.owns_crib, rules=rules)
                counts = {
                    card: view.count + card.pips for action in view.legal for card in action.cards
                }
                assert {lay.card: lay.count for lay in lays} == counts
            game = game.apply(chance.choice(view.legal))


@each_new_form
def test_every_seat_has_a_chance_in_every_phase(rules):
    scores = [rules.target - 16] * rules.layout.side_count
    game = cribbage.new_game(2, scores=scores, rules=replace(rules, muggins=True))
    phases = set()
    while game.to_act is not None:
        if game.phase not in phases or game.phase == "show":
            phases.add(game.phase)
            assert all(0 <= coach.win_chance(game.view(s)) <= 1 for s in range(rules.players))
        game = game.apply(game.legal_actions()[0])
    assert phases == {"discard", "play", "show"}
    sides = rules.layout.sides
    chances = [coach.win_chance(game.view(seat)) for seat in range(rules.players)]
    assert chances == [side == sides[game.winner] for side in sides]


def test_a_go_is_remembered():
    hands = ("KC 9C 8C 7C 2C", "QD 9D 8D 7D 2D", "5H AS 2H 7H 3H")
    game = laid(discarded(THREE, hands, "3S 4S"), "KC QD 5H")
    view = game.view(2)
    assert view.next_to_answer is None
    assert not any("score on it" in option.reason for option in coach.options(view))
    # Neither of the others can lay again in this count, so the go is sure.
    assert all(value.pegging[0] >= 1 for value in evaluator_for(view).cards(view).values())


@each_new_form
def test_game_points_beyond_the_end_of_a_series_are_worth_nothing(rules):
    rules = replace(rules, series=9, scoring="home")
    scores = [rules.target - 1, *[5] * (rules.layout.side_count - 1)]
    view = cribbage.new_game(1, scores=scores, rules=rules).view(0)
    points = tuple(8 * (side == 0) for side in rules.layout.sides)
    one_short = replace(view, scorecard=Scorecard(points=points))
    assert coach.options(view)[0].game_points >= 1.99
    assert coach.options(one_short)[0].game_points == pytest.approx(1, abs=1e-3)


@each_new_form
def test_options_are_compared_and_twins_are_tied(rules):
    ways = cribbage.rank_discards("5 5 10 10 2", dealer=True, rules=rules)
    twins = [way for way in ways if sorted(way.keep) == sorted(ways[0].keep)]
    assert all(way.tied and "too close to call" in way.reason for way in twins[1:])
    assert not ways[-1].tied and ways[-1].loss > 1 and "is better: " in ways[-1].reason
    lays = cribbage.rank_plays(
        ["4C", "4D", "5H", "5S"][: rules.layout.kept], "", dealer=False, rules=rules
    )
    assert lays[1].tied
    # At five-card the pair's trap is the chief reason for the 4, so this hand has no pair.
    if rules is FIVE_CARD:
        lays = cribbage.rank_plays("4C 5H 8S", "", dealer=False, rules=rules)
    assert "can score on it" in lays[-1].reason.split(" is better:")[1]


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: cribbage.rank_discards(f"{FIVE} 2C", rules=THREE), "five cards, not 6"),
        (lambda: cribbage.rank_discards(FIVE), "six cards, not 5"),
        (lambda: cribbage.rank_discards(FIVE, scores=(1, 2), rules=THREE), "three numbers"),
        (lambda: cribbage.rank_discards(FIVE, scores=(61, 2), rules=FIVE_CARD), "0 to 60"),
        (lambda: cribbage.rank_discards(FIVE, position=1, rules=FOUR), "an opponent's"),
        (lambda: cribbage.rank_discards(FIVE, position=1, rules=FIVE_CARD), "three or four"),
        (lambda: cribbage.rank_discards(FIVE, target=61, rules=FOUR), "a game to 121"),
        (lambda: cribbage.rank_plays("2 3 4 5", dealer=True, rules=FIVE_CARD), "three cards"),
        (lambda: cribbage.rank_plays("2 3 4 5", dealer=True, rules=THREE), "another player's"),
        (lambda: cribbage.rank_plays("K 9 8", "K Q 9", dealer=False, rules=FIVE_CARD), "turn|over"),
        (lambda: cribbage.rank_plays("2 3 4 5", "K Q J", dealer=True, rules=THREE), "cannot have"),
    ],
)
def test_refusals(attempt, cause):
    with pytest.raises(CutcardError, match=cause):
        attempt()
