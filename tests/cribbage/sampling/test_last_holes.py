"""Positions near the end of a game whose chances can be worked out."""

import numpy as np
import pytest

from cutcard import cribbage, parse_cards
from cutcard.core.cards import DECK
from cutcard.cribbage.engine.ranks import UNKNOWN, card_numbers
from cutcard.cribbage.evaluators import evaluator_for
from cutcard.cribbage.evaluators.sampling import race
from cutcard.cribbage.evaluators.sampling.hidden import before_discards, deal_samples
from cutcard.cribbage.evaluators.sampling.players import DEALT, trained
from cutcard.cribbage.evaluators.sampling.playouts import Start, play_out, table_for
from tests.cribbage.forms import FIVE_CARD, FOUR, THREE, discarded, each_new_form, laid


def cards_of(game):
    view = game.view(game.to_act)
    return evaluator_for(view).cards(view)


def holding(game, ranks):
    return cards_of(game).chance_of_holding(list(parse_cards(ranks)))


def test_the_game_is_lost_just_when_they_hold_a_card_that_fits():
    """Both need one, and whoever lays the last card of the count has the go."""
    game = discarded(FIVE_CARD, ("9C KC 8C JD JH", "QD 7D 6D KS KH"), "10S", scores=(60, 60))
    game = laid(game, "9C QD")
    eight, king = cards_of(game).values()
    assert king.win == pytest.approx(1 - holding(game, "A 2"))
    assert eight.win == pytest.approx(1 - holding(game, "A 2 3 4"))
    assert 0 < eight.win < king.win < 1


def test_a_show_that_must_win_is_worth_its_starters():
    """The queen makes 31, and the dealer has shown a fifteen. Any A, 2, 3, 4, 5, 9 or Q wins."""

    def chance(starter):
        question = "2C 4D QH", "2C KS 4D 5S", starter, None, False, (57, 59)
        return cribbage.rank_plays(*question, rules=FIVE_CARD)[0].win

    assert [chance(cut) for cut in ("9S", "3H", "8S", "KD")] == pytest.approx([1, 1, 0, 0])
    # There are 24 such cards, and up to three of them are the dealer's. The rest is sampling.
    assert 21 / 44 - 0.02 < chance(None) < 24 / 44 + 0.02


@pytest.mark.parametrize(
    ("rules", "hands", "played"),
    [
        (FIVE_CARD, ("4C 9C 8C KC KD", "6D 2D 3D QS QH"), "4C 6D 9C"),
        (THREE, ("4C 2C 3C QC KC", "9D 8D 7D QD KD", "AH 2H 3H JH KH"), "4C 9D AH"),
        (
            FOUR,
            ("4C 2C 3C QC KC", "9D 8D 7D QD KD", "AH 2H 3H JH KH", "3S 4S 5S 6S 7S"),
            "4C 9D AH 3S",
        ),
    ],
)
def test_a_player_who_did_not_peg_out_holds_no_card_that_would_have(rules, hands, played):
    scores = [rules.target - 2] * rules.layout.side_count
    game = laid(discarded(rules, hands, "10S 10H", scores), played)
    winners = "5 6" if rules is FIVE_CARD else "4"
    assert holding(game, winners) < 0.02 < holding(game, "7")


@each_new_form
def test_players_in_a_sample_peg_out_when_they_can(rules):
    hands = ("5C 2C 3C 4C KC", "9D 8D 7D QD KD", "AH 2H 3H JH KH", "3S 4S 5S 6S 7S")
    scores = [rules.target - 2] * rules.layout.side_count
    game = discarded(rules, hands[: rules.players], "10S 10H", scores)
    replies = cards_of(game).replies(parse_cards("5C")[0])
    assert replies[4] + sum(replies[9:13]) == pytest.approx(holding(game, "5 10 J Q K"))


@pytest.mark.parametrize(
    ("rules", "needs"), [(THREE, (1, 7, 2)), (FOUR, (1, 4)), (FIVE_CARD, (3, 1))]
)
def test_the_chance_before_a_last_deal_is_what_playing_it_gives(rules, needs):
    """A race of sides that advance on their own is several points out at these scores."""
    players, known = trained(rules.layout), np.full((rules.players + 1, DEALT), UNKNOWN)
    history = before_discards(players, np.array(needs))
    samples = deal_samples(players, known, card_numbers(DECK[::-1]), history, 10_400)
    endings = play_out(table_for(players), samples, Start(history.play, heels=True))
    chance = race.chances(players, rules, np.array([needs]), 0, [(1,)] * len(needs)).win[0]
    # With three players, the table's own standard error is a point.
    assert chance == pytest.approx((endings.needs[:, 0] == 0).mean(), abs=0.03)
