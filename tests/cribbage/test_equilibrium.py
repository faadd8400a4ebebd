"""The last holes, where best play mixes its choices."""

import random
from collections import Counter
from functools import cache

import numpy as np
import pytest

from cutcard import cribbage
from cutcard.core.cards import DECK
from cutcard.cribbage import Rules, bots
from cutcard.cribbage.advice import coach
from cutcard.cribbage.advice.scale import SCALE
from cutcard.cribbage.engine import position, rank_sets, shares
from cutcard.cribbage.engine.equilibrium.network import LAST_HOLES, UNIT
from cutcard.cribbage.engine.players import CARD_BLUR
from cutcard.cribbage.game.game import undealt
from cutcard.cribbage.rules.pegging import peg
from cutcard.spec.grading import cost_of, win_cost_of


@cache
def decisions():
    """Each view of some seeded games from 110 up, with its options."""
    chance, found = random.Random(25), []
    for seed in range(14):
        game = cribbage.new_game(seed, scores=[chance.randint(110, 120) for _ in range(2)])
        while game.to_act is not None:
            view = game.view(game.to_act)
            found.append((view, coach.options(view)))
            game = game.apply(bots.expert(view))
    return found


def mixed(phase):
    return [
        (view, options)
        for view, options in decisions()
        if view.phase == phase and options[0].share < 0.8
    ]


def pone_wins(pone, dealer):
    return coach.win_chance(undealt(Rules(), None, 1, (pone, dealer)).view(0))


@pytest.mark.parametrize(
    ("pone", "dealer", "reference"), [(120, 120, 0.356), (119, 120, 0.311), (119, 119, 0.367)]
)
def test_pones_chance_is_that_found_by_regret_minimisation(pone, dealer, reference):
    assert pone_wins(pone, dealer) == pytest.approx(reference, abs=0.01)


@pytest.mark.parametrize("other", range(101, 118, 4))
def test_the_hand_over_leaves_no_step(other):
    edge = 121 - LAST_HOLES
    for chance in (lambda own: pone_wins(own, other), lambda own: pone_wins(other, own)):
        before, across, after = np.diff([chance(own) for own in range(edge - 2, edge + 2)])
        assert across == pytest.approx((before + after) / 2, abs=0.01)


def test_shares_add_up_and_fall_with_the_chances():
    for view, options in decisions():
        taken = [option for option in options if option.share]
        assert sum(option.share for option in options) == pytest.approx(1)
        assert taken[0] is options[0] and options[0].action == coach.best_action(view)
        assert [one.share for one in taken] == sorted((one.share for one in taken), reverse=True)
        assert options[0].win - taken[-1].win < 0.015
        assert all(0 <= option.win <= options[0].win + 0.001 for option in options)


@pytest.mark.parametrize("phase", ["discard", "play"])
def test_a_move_that_is_mixed_in_costs_nothing_and_the_hint_says_to_mix(phase):
    assert mixed(phase)
    for _, (best, *others) in mixed(phase):
        assert "Best play mixes here" in best.reason
        assert ("mixes" in best.summary) == (max(one.share for one in others) >= 0.25)
        for option in (one for one in others if one.share):
            assert cost_of(option, best) == win_cost_of(option, best) == 0
            assert SCALE.grade(option, best) == SCALE.grade(best, best)


def test_the_expert_draws_by_the_shares_and_alike_for_one_seed():
    view, options = min(mixed("play"), key=lambda found: len(found[0].hand))
    drawn = Counter(bots.bot("expert", seed)(view) for seed in range(300))
    for option in options:
        assert drawn[option.action] / 300 == pytest.approx(option.share, abs=0.09)
        assert option.share or option.action not in drawn
    assert len({bots.expert(view) for _ in range(5)}) == 1


@pytest.mark.parametrize("rules", [Rules(), Rules(players=3), Rules(form="five-card")])
def test_before_the_last_holes_the_best_option_has_the_whole_share(rules):
    game = cribbage.new_game(3, rules=rules)
    while game.view(0).deal == 1:
        options = coach.options(game.view(game.to_act))
        assert [option.share for option in options] == [1] + [0] * len(options[1:])
        game = game.apply(options[0].action)
    exact = cribbage.rank_discards("AC 4D 4H 6S 7C KD", opponent="random")
    assert [way.as_dict()["share"] for way in exact] == [1] + [0] * 14


def test_a_card_that_wins_is_never_mixed_with_another():
    lays = cribbage.rank_plays("5C 5D 9H KS", "KD", "2C", "3C 7D", True, (119, 119))
    assert [(lay.win, lay.share) for lay in lays[:3]] == [(1, 1), (1, 0), (1, 0)]
    assert lays[3].win < 1 and not lays[3].tied


@pytest.mark.parametrize("scores", [(119, 118), (101, 101), (105, 102), (101, 120)])
def test_a_question_without_the_starter_or_the_suits_has_shares(scores):
    lays = cribbage.rank_plays("4 4 6 7", dealer=False, scores=scores)
    ways = cribbage.rank_discards("4 4 6 7 J J", False, scores=scores)
    for options in (lays, ways):
        assert sum(one.share for one in options) == pytest.approx(1)
        assert options[0].share == max(one.share for one in options)


def shares_of(ratings, wins):
    wins = np.array(wins, float)
    return shares.mix(np.array(ratings) / UNIT, CARD_BLUR, wins, wins, np.full(2, 0.02)).shares


def test_a_rating_stands_unless_the_value_is_clearly_otherwise():
    odds = np.exp(0.005 / (UNIT * CARD_BLUR))
    assert shares_of([0.005, 0], [0, 0.004])[0] == pytest.approx(odds / (1 + odds), abs=0.001)
    assert shares_of([0.005, 0], [0, 0.1]).tolist() == [0, 1]


def test_the_set_of_scoring_ranks_agrees_with_the_rules():
    chance, low = random.Random(2), [card for card in DECK if card.rank <= 7]
    for _ in range(1500):
        cards = chance.sample(chance.choice([DECK, low]), chance.randrange(7))
        count, pile = sum(card.pips for card in cards), 0
        for card in cards:
            pile = position.piled(pile, card.rank - 1)
        if count < 31:
            ranks = rank_sets.scoring(pile, count)
            assert [card for card in DECK[:13] if rank_sets.copies_in(ranks, card.rank - 1)] == [
                card for card in DECK[:13] if count + card.pips <= 31 and peg((*cards, card)).total
            ]
