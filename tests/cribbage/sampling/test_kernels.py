"""The kernels and the exact values, against the rules and against brute force."""

import random
from dataclasses import replace
from functools import reduce
from itertools import combinations
from statistics import fmean

import numpy as np
import pytest

from cutcard import cribbage, parse_cards
from cutcard.core.cards import DECK
from cutcard.cribbage.engine.position import peg_points, piled
from cutcard.cribbage.engine.ranks import UNKNOWN, card_numbers
from cutcard.cribbage.evaluators.sampling import pegging, playouts, race
from cutcard.cribbage.evaluators.sampling.forecast import Forecaster
from cutcard.cribbage.evaluators.sampling.hidden import before_discards, deal_samples
from cutcard.cribbage.evaluators.sampling.players import DEALT, trained
from cutcard.cribbage.rules.layouts import CLOCKWISE
from cutcard.cribbage.rules.pegging import count_of, peg
from tests.cribbage.forms import FIVE_CARD, FOUR, THREE, each_new_form

PLACES = {card: place for place, card in enumerate(DECK)}


def packed(pile):
    return reduce(piled, (card.rank - 1 for card in pile), 0)


def plain_score(hand, starter):
    """A five-card hand, counted without any of the project's scoring."""
    cards = (*hand, starter)
    subsets = [chosen for size in (2, 3, 4) for chosen in combinations(cards, size)]
    fifteens = sum(sum(card.pips for card in chosen) == 15 for chosen in subsets)
    pairs = sum(one.rank == other.rank for one, other in combinations(cards, 2))
    ranks = [sorted(card.rank for card in chosen) for chosen in subsets if len(chosen) > 2]
    runs = [len(run) for run in ranks if run == list(range(run[0], run[0] + len(run)))]
    flush = 3 + (starter.suit == hand[0].suit) if len({card.suit for card in hand}) == 1 else 0
    nobs = sum(card.rank == 11 and card.suit == starter.suit for card in hand)
    return 2 * (fifteens + pairs) + (4 if 4 in runs else sum(runs)) + flush + nobs


def test_five_card_scores_equal_a_plain_count():
    chance, few = random.Random(1), [card for card in DECK if card.suit in "HS"]
    for cards in (chance.sample(deck, 4) for deck in (DECK, few) for _ in range(1_500)):
        assert cribbage.score(cards[:3], cards[3]).total == plain_score(cards[:3], cards[3]), cards


@pytest.mark.parametrize(
    ("rules", "five"),
    [(THREE, "5H JH 6H 7H 5S"), (FOUR, "AC JD JS 4D KD"), (FIVE_CARD, "5H JH 6H 7H JS")],
)
def test_exact_discards_equal_brute_force(rules, five):
    unseen = [card for card in DECK if card not in parse_cards(five)]
    rests = np.array(list(combinations(map(PLACES.get, unseen), 5 - rules.layout.thrown)), np.uint8)
    for way in cribbage.rank_discards(five, dealer=False, opponent="random", rules=rules):
        hands = [cribbage.score(way.keep, starter).total for starter in unseen]
        thrown = np.tile(
            np.array([PLACES[card] for card in way.discard], np.uint8), (len(rests), 1)
        )
        # Each card of the rest takes its turn as the starter.
        crib = fmean(
            cribbage.score_many(np.hstack([thrown, np.roll(rests, turn, axis=1)]), crib=True).mean()
            for turn in range(rests.shape[1])
        )
        assert list(way.hand_points) == hands
        assert (way.crib_mean, way.value) == pytest.approx((crib, fmean(hands) - crib), abs=1e-9)


def test_the_kernel_pegs_as_the_rules_do():
    chance, low = random.Random(2), [card for card in DECK if card.rank < 8]
    for _ in range(1_500):
        pile = tuple(chance.sample(chance.choice([DECK, low]), chance.randint(1, 9)))
        if count_of(pile) <= 31:
            points = peg_points(packed(pile[:-1]), count_of(pile[:-1]), pile[-1].rank - 1)
            assert points == peg(pile).total, pile


@each_new_form
@pytest.mark.filterwarnings("ignore:overflow")  # Outside a kernel, NumPy warns of the hashing.
def test_a_playout_scores_as_the_game_does_when_the_same_cards_are_laid(rules):
    layout, chance = rules.layout, random.Random(3)
    seats = CLOCKWISE[layout.players][0]
    for seed in range(60):
        scores = [rules.target - chance.randint(1, 25) for _ in range(layout.side_count)]
        game = cribbage.new_game(seed, scores=scores, rules=rules)
        needs = np.array([rules.target - game.scores[s] for s in seats[: layout.side_count]])
        while game.phase == "discard":
            game = game.apply(chance.choice(game.legal_actions()))
        deal = game.deal
        rows = [card_numbers(deal.kept[seat] + deal.discarded[seat]) for seat in seats]
        rows.append(np.resize(card_numbers((deal.starter, *deal.from_deck)), DEALT))
        table, sample = playouts.table_for(trained(layout)), np.array(rows)
        play = pegging.before_lead(needs)
        endings = playouts.play_out(table, sample[np.newaxis], playouts.Start(play, heels=True))
        play = playouts.after_cut(table.form, play, sample)
        playouts.count_shows(table, sample, 0)
        while game.phase == "play":
            while (place := playouts.choose(table, sample, play, 0)) < 0:
                play = pegging.pass_over(table.form, play)
            assert game.to_act == seats[play.turn]
            game = game.apply(f"play {deal.kept[game.to_act][place]}")
            play = pegging.lay(table.form, play, place, sample[play.turn, place])
        still = [rules.target - game.scores[seat] for seat in seats[: layout.side_count]]
        assert endings.needs[0].tolist() == still


def test_samples_deal_no_card_twice_and_try_each_starter_as_often():
    known, players = np.full((5, DEALT), UNKNOWN), trained(FOUR.layout)
    known[0] = card_numbers(DECK[:5])
    history = before_discards(players, np.array([9, 9]))
    samples = deal_samples(players, known, card_numbers(DECK[5:]), history, 470)
    assert all(len(set(sample.ravel()[:22])) == 22 for sample in samples)
    assert set(np.unique(samples[:, -1, playouts.STARTER], return_counts=True)[1]) == {10}


@each_new_form
def test_samples_and_their_history_fit_the_game(rules):
    chance, sides = random.Random(4), rules.layout.side_count
    for seed in range(12):
        game = cribbage.new_game(seed, scores=[rules.target - 30] * sides, rules=rules)
        while game.phase == "discard":
            game = game.apply(chance.choice(game.legal_actions()))
        while (following := game.apply(chance.choice(game.legal_actions()))).phase == "play":
            game = following
        view = game.view(game.to_act)
        forecaster = Forecaster(view if seed % 2 else replace(view, starter=None))
        samples, history = forecaster._samples, forecaster._history
        assert not seed % 2 or history.needs.tolist() == [30] * sides
        assert [pegging.need_of(history.play, side) for side in range(sides)] == [*forecaster.needs]
        cards = np.sort(samples.reshape(len(samples), -1)[:, : DEALT * rules.players + 2])
        assert cards.min() >= 0 and np.diff(cards).min() > 0
        for position, seat in enumerate(CLOCKWISE[rules.players][0]):
            held = samples[:, position, len(view.laid_by(seat)) : rules.layout.kept]
            assert (held % 13 + 1 >= view.lowest_held[seat]).all()


@pytest.mark.parametrize(
    ("rules", "needs"),
    [(THREE, (20, 30, 45)), (FOUR, (70, 35)), (replace(FIVE_CARD, target=121), (121, 118))],
)
def test_the_race_agrees_with_running_it(rules, needs):
    players = trained(rules.layout)
    gains, sides, runs = race.usual_gains(players), len(needs), 4_000
    drawn = np.random.default_rng(1).integers(len(gains), size=(24, runs))
    stages = np.hstack([np.roll(gains[rows], deal, axis=2) for deal, rows in enumerate(drawn)])
    left = np.array(needs) - stages.cumsum(axis=1)
    end = left[np.arange(runs), (left.min(axis=2) <= 0).argmax(axis=1)]
    worth = np.array([1, 2, 4])[[rules.skunks(rules.target - most) for most in end.max(axis=1)]]
    has_won = end.argmin(axis=1) == 0
    chances = race.chances(players, rules, np.array([needs]), 0, [(1, 2, 4)] * sides)
    # The race takes the sides to be independent, though they share a starter and a play.
    assert chances.win[0] == pytest.approx(has_won.mean(), abs=0.04)
    expected = np.where(has_won, worth, -worth / (sides - 1)).mean()
    assert chances.game_points[0] == pytest.approx(expected, abs=0.12)
