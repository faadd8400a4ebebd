"""The last holes, where best play mixes its choices."""

import random
from collections import Counter
from functools import cache

import numpy as np
import pytest

from cutcard import cribbage
from cutcard.core.cards import DECK
from cutcard.core.parsing import parse_cards
from cutcard.cribbage import Rules, bots
from cutcard.cribbage.advice import coach
from cutcard.cribbage.advice.scale import SCALE
from cutcard.cribbage.engine import deals, position, rank_sets, shares, tables, trials
from cutcard.cribbage.engine.board import TO_WIN
from cutcard.cribbage.engine.equilibrium.network import LAST_HOLES, UNIT
from cutcard.cribbage.engine.players import CARD_BLUR, NO_CHOICE, model_move
from cutcard.cribbage.engine.ranks import NUMBERED, PONE, card_number, card_numbers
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


def test_a_firm_network_is_followed_and_its_mix_has_one_value():
    wins = np.array([0.2, 0.4, 0.9, -0.5])
    mixed = shares.follow(np.array([0, -CARD_BLUR, -5, -5]), CARD_BLUR, wins, wins)
    first = np.e / (np.e + 1)
    assert mixed.shares == pytest.approx([first, 1 - first, 0, 0])
    assert mixed.wins == pytest.approx([0.4 - 0.2 * first] * 3 + [-0.5])
    assert (np.diff(mixed.merits) < 0).all()


@pytest.mark.parametrize(("other", "taken"), [(0.99, 0), (1, 1)])
def test_a_firm_network_gives_way_only_to_a_sure_win(other, taken):
    ratings, values = np.full(13, NO_CHOICE), np.full((14, 4), np.nan)
    ratings[:2], values[:2] = (5, 0), [[0.9], [other]]
    assert shares.mix_cards(ratings, values, True).shares[taken] == 1


def test_the_suit_that_is_led_from_a_pair_gives_nothing_away():
    throws = ("KC QD", "KD QD", "KH QD")
    leads = [
        cribbage.rank_plays("4C 4S 9D 9H", "", "7C", throw, False, (120, 120)) for throw in throws
    ]
    assert {str(lays[0].card) for lays in leads} == {"4C", "4S"}


@pytest.mark.parametrize(("scores", "lead"), [((117, 118), 1), ((116, 119), 3), ((119, 119), 2)])
def test_the_dealer_reads_a_lead_as_it_is_made(scores, lead):
    """The odds that it came from a pair, and the dealer's chance, against deals that led so."""
    six, starter = parse_cards("AS 5H 6C 9D QH KS"), parse_cards("8D")[0]
    needs, learned, cut = (121 - scores[0], 121 - scores[1]), tables.load(), card_number(starter)
    model, start = learned.pegger(needs), deals.after_cut(needs, cut)
    dealt = trials.deal_opponent(
        learned.odds(PONE, needs), card_numbers(six), PONE, 24_000, deals.dice_for(3)
    )
    dealt = dealt[(dealt[:, :6] != cut).all(axis=1) & (dealt[:, :4] % 13 == lead).any(axis=1)]
    dealt[:, 6:12], dealt[:, trials.STARTER] = card_numbers(six), cut

    def first_card(trial):
        pone = trials.holdings(trial)[PONE]
        hand, show = deals.keep_of(pone.kept), deals.hand_show(pone, cut)
        return model_move(model, start, hand, show, trial[trials.LUCK])

    led = dealt[[first_card(trial) == lead for trial in dealt]]
    ends = trials.model_endings(model, led, needs, np.array([lead]))
    won = (1 - learned.worth(TO_WIN)[ends[:, 0], ends[:, 1]].mean()) / 2
    paired = ((led[:, :4] % 13 == lead).sum(axis=1) > 1).mean()
    theirs = next(trial for trial in led if trial[0] % 13 == lead)
    stack = [
        card for two in zip(theirs[:6], six, strict=True) for card in (NUMBERED[two[0]], two[1])
    ]
    game = cribbage.new_game(0, stack=[*stack, starter], dealer=1, scores=scores)
    game = game.apply(f"discard {NUMBERED[theirs[4]]} {NUMBERED[theirs[5]]}").apply("discard QH KS")
    view = game.apply(f"play {NUMBERED[theirs[0]]}").view(1)
    assert len(led) > 1000
    believed = coach.valuation_of(view).chance_of_holding([NUMBERED[theirs[0]]])
    assert believed == pytest.approx(paired, abs=0.04)
    assert coach.win_chance(view) == pytest.approx(won, abs=0.04)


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
