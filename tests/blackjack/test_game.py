from dataclasses import replace
from fractions import Fraction

import pytest

from cutcard import CutcardError, blackjack
from cutcard.blackjack import PRESETS, Rules
from cutcard.core.cards import short
from cutcard.core.voice import Voice


def played(stack, *actions, bet=10, seats=1, bankroll=None, **rules):
    game = blackjack.new_game(Rules(**rules), seats, seed=1, stack=stack, bankroll=bankroll)
    for action in [f"bet {bet}"] * seats + list(actions):
        game = game.apply(action)
    return game


def kinds(game):
    return [event.kind for event in game.events]


@pytest.mark.parametrize(
    ("stack", "actions", "rules", "net"),
    [
        ("3C 9D QC 7S 8H 2C", ["hit"], {}, 10),
        ("4C 6D JH 10S 10D", ["hit"], {}, -10),
        ("A 7 T 4 T", [], {}, 15),
        ("A A T K", ["decline"], {}, 0),
        ("A A T K", ["insure"], {}, 10),
        ("9 A 9 K", ["insure"], {}, 0),
        ("9 A T 7", ["insure", "stand"], {}, 5),
        ("6 K 5 A", [], {}, -10),
        ("A 9 A T K 5", ["split"], {}, 0),
        ("6 6 5 T 9 T", ["double"], {}, 20),
        ("T 6 8 A 4", ["stand"], {}, 10),
        ("T 6 8 A 4", ["stand"], {"hit_soft_17": True}, -10),
        ("T T 6 9", ["surrender"], {"surrender": "late"}, -5),
        ("T T 6 A", [], {"surrender": "late"}, -10),
        ("T A 6 K", ["surrender"], {"surrender": "early"}, -5),
        ("T A 6 K", ["decline", "decline"], {"surrender": "early"}, -10),
        ("6 K 5 T A", ["double"], {"hole_card": "enhc"}, -20),
        ("8 K 8 T T A", ["split", "stand", "stand"], {"hole_card": "enhc"}, -20),
        ("T K 6 A", ["surrender"], {"hole_card": "enhc", "surrender": "late"}, -10),
        ("T K 6 A", ["surrender"], {"hole_card": "enhc", "surrender": "early"}, -5),
        ("A K T A", [], {"hole_card": "enhc"}, 0),
        ("T A 6 T K", ["insure", "hit"], {"hole_card": "enhc"}, 0),
        ("2 T 2 T 2 3 4", ["hit"] * 3, {"charlie_cards": 5}, 10),
        ("2 T 2 T 2 3 4", ["split", "hit", "hit"], {"charlie_cards": 3}, 20),
        ("2 T 2 T 2 2 3 4", ["hit"] * 4 + ["stand"], {}, -10),
    ],
)
def test_settlements(stack, actions, rules, net):
    game = played(stack, *actions, **rules)
    assert game.phase == "bet"
    assert game.scores == (net,)


def test_money_is_exact():
    assert played("A 7 T 9", bet=7, blackjack_pays=1.2).scores == (Fraction("8.40"),)


def test_the_dealer_does_not_draw_when_no_hand_is_in_play_but_shows_the_hole_card():
    assert short(played("4C 6D JH 10S 10D KD", "hit").view(0).dealer) == "6D 10S"


def test_a_bust_player_loses_though_the_dealer_busts_and_the_dealer_draws_once_for_all():
    game = played("T T 6 6 8 T K", "hit", seats=2)
    assert len(game.view(0).dealer) == 1
    game = played("T T 6 6 8 T K Q", "hit", "stand", seats=2)
    assert (game.scores, game.view(0).dealer_total) == ((-10, 10), 26)


def test_a_natural_beats_a_three_card_21():
    assert played("A T 7 T 9 4 T", "stand", seats=2).scores == (15, -10)


def test_an_ace_counted_low_can_be_high_in_the_next_round():
    game = played("AS 9 6 9 K AS 9 8 9", "hit", "stand").apply("bet 10")
    assert (game.view(0).hand.total, game.view(0).hand.soft) == (19, True)


def test_aces_that_cannot_be_split_are_soft_12():
    game = played("A 9 A 9", max_split_hands=1)
    assert game.legal_actions() == ("hit", "stand", "double")
    assert (game.view(0).hand.total, game.view(0).hand.soft) == (12, True)


def test_the_first_split_hand_is_finished_before_the_second_gets_its_card():
    game = played("4C 9 4D 9 2H 3H 5H", "split", "hit")
    assert [short(hand.cards) for hand in game.view(0).own.hands] == ["4C 2H 3H", "4D"]
    assert short(game.apply("stand").view(0).hand.cards) == "4D 5H"


@pytest.mark.parametrize(
    ("stack", "actions", "rules", "legal"),
    [
        ("K 9 T 9", [], {"surrender": "late"}, "hit stand double split surrender"),
        ("8 9 8 9 8", ["split"], {"surrender": "late"}, "hit stand double split"),
        ("8 9 8 9 8", ["split"], {"max_split_hands": 2, "double_after_split": False}, "hit stand"),
        ("A 9 A 9 A", ["split"], {"resplit_aces": True}, "stand split"),
        ("A 9 A 9 5", ["split"], {"hit_split_aces": True}, "hit stand"),
        ("A 9 8 9", [], {"double_on": "9-11"}, "hit stand"),
        ("5 9 4 9", [], {"double_on": "9-11"}, "hit stand double"),
        ("5 9 4 9", [], {"double_on": "10-11"}, "hit stand"),
        ("A 9 5 9 5", ["hit"], {"charlie_cards": 5}, "hit stand"),
        ("A 9 5 9 5", ["hit"], {}, "bet 1"),
        ("T A 6 9", [], {"surrender": "early"}, "surrender decline"),
        ("T A 6 9", ["decline"], {"surrender": "early"}, "insure decline"),
    ],
)
def test_legal_actions(stack, actions, rules, legal):
    assert " ".join(played(stack, *actions, **rules).legal_actions()) == legal


def test_the_hole_card_counts_only_once_it_is_shown():
    game = played("T 9 9 K", decks=1)
    assert game.view(0).unseen == (4, 4, 4, 4, 4, 4, 4, 4, 2, 15)
    assert game.apply("stand").view(0).unseen[-1] == 14


def test_a_newcomer_has_not_seen_the_earlier_rounds():
    game = blackjack.new_game(Rules(decks=1), 2, seed=1, stack="T 9 9 K").leave(1)
    game = game.apply("bet 1").apply("stand").sit(1)
    assert [sum(game.view(seat).unseen) for seat in (0, 1)] == [48, 52]


def test_a_bankroll_bounds_every_stake():
    assert played("8 A 8 9", bankroll=14).legal_actions() == ("hit", "stand")
    assert played("8 A 8 9", "insure", bankroll=20).legal_actions() == ("hit", "stand")
    broke = played("8 T 8 9", "stand", bankroll=10)
    assert broke.legal_actions() == ("refill",)
    assert (broke.apply("refill").view(0).own.bankroll, broke.scores) == (10, (-10,))


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("bet 0", "from 1 to"),
        ("bet 101", "bankroll of 100"),
        ("bet -5", "whole number"),
        ("hit", "you may bet 1"),
        ("fold", "unknown action"),
        (None, "not an action"),
    ],
)
def test_refusals(action, cause):
    with pytest.raises(CutcardError, match=cause):
        blackjack.new_game(bankroll=100).apply(action)


def test_the_shoe_is_shuffled_between_rounds_once_the_cut_card_is_out():
    game = blackjack.new_game(Rules(decks=1, penetration=0.5), seed=3)
    while "cut_card" not in kinds(game):
        assert game.shuffles <= 1
        game = game.apply(game.legal_actions()[0])
    assert game.shoe.discards < 26 <= game.shoe.dealt
    assert sum(game.view(0).unseen) == 52
    assert game.apply("bet 1").shuffles == 2


def test_a_dry_shoe_takes_back_only_the_discards():
    game = blackjack.new_game(PRESETS["kitchen-table"], seed=2)
    while "reshuffle" not in kinds(game):
        before, game = game, game.apply(game.legal_actions()[0])
    said = game.events[kinds(game).index("reshuffle")].narrate(Voice(["Ann"]))
    assert said == "Deck empty, reshuffling deck"
    discards = before.shoe.dealt if before.phase == "bet" else before.shoe.discards
    assert game.shoe.cards[: 52 - discards] == before.shoe.cards[discards:]


def test_a_round_with_every_card_on_the_table_is_void():
    game = played("5 9 4 9", decks=1)
    game = replace(game, shoe=game.shoe._replace(dealt=52)).apply("double")
    assert (game.scores, game.view(0).own.hands[0].outcome) == ((0,), "void")
    assert game.apply("bet 1").shuffles == 2


@pytest.mark.parametrize(
    ("stack", "actions", "net"),
    [
        ("9 A 9 K", ["insure"], 10),
        ("9 A T 7", ["insure", "stand"], -5),
        ("9 A 9 K", ["decline"], None),
    ],
)
def test_what_insurance_came_to_is_in_view_until_the_next_deal(stack, actions, net):
    game = played(f"{stack} 9 9 9 9", *actions)
    assert game.view(0).own.insurance_net == net
    assert game.apply("bet 10").view(0).own.insurance_net is None


@pytest.mark.parametrize("move", ["double", "split"])
def test_a_move_refused_for_want_of_chips_says_so(move):
    with pytest.raises(CutcardError, match=f"cannot {move} now: you have too few chips"):
        played("5 6 5 T", move, bankroll=15)
