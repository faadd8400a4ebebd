"""The kernels against the readable rules."""

import random
from collections import defaultdict

import numpy as np
import pytest

from cutcard import parse_cards
from cutcard.core.cards import DECK, Card
from cutcard.cribbage.engine import players, position, search, tables
from cutcard.cribbage.engine.beliefs import HELD, SHOW, Beliefs
from cutcard.cribbage.engine.board import FOR_POINTS
from cutcard.cribbage.engine.pegger import EVERY_MOVE, Pegger, Sight
from cutcard.cribbage.engine.ranks import DEALER, PONE, RANKS, hand_number
from cutcard.cribbage.game.play import Play, with_seat
from cutcard.cribbage.rules.show import count_show

LOW = [card for card in DECK if card.rank <= 7]


def dealt(chance, deck=DECK):
    cards = chance.sample(deck, 8)
    return Play((tuple(cards[:4]), tuple(cards[4:])), PONE)


def pegger_at(play, kept, role, starter=None):
    moves = tuple((laid.seat, laid.card) for laid in play.played)
    sight = Sight(role, kept, play.hands[role], (), starter, moves, play.turn, play.pile)
    return Pegger(sight, FOR_POINTS, tables.load())


def held(guess):
    return tuple(Card(int(rank) + 1) for rank in RANKS[guess[HELD]] if rank >= 0)


@pytest.mark.parametrize("deck", [DECK, LOW])
def test_positions_score_and_take_turns_as_the_play_does(deck):
    chance = random.Random(1)
    for _ in range(1000):
        play, at, needs = dealt(chance, deck), position.before_lead(121, 121, 0), [121, 121]
        while not play.is_over:
            card = chance.choice(play.playable)
            play, calls = play.lay(card)
            for call in calls:
                needs[call.seat] -= call.points
            at = position.lay(at, card.rank - 1)
            while not play.is_over and not any(
                position.fits(at, card.rank - 1) for card in play.hands[at.turn]
            ):
                at = position.go(at)
            assert list(position.needs_by_role(at)) == needs
            assert play.is_over or (at.turn, at.total) == (play.turn, play.total)


def plain_value(worlds, role):
    """The net pegging of the best play, summed over worlds that look alike.

    A world is its weight, the play, what each role needs, and what the opponent will show.
    """
    play = worlds[0][1]
    if play.is_over:
        return 0
    if play.turn == role:
        lays = ([(world, 1, card) for world in worlds] for card in play.playable)
        return max(after_laying(lay, role) for lay in lays)
    lays = [(world, p, card) for world in worlds for card, p in modelled(*world[1:]) if p]
    return after_laying(lays, role)


def after_laying(lays, role):
    value, alike = 0, defaultdict(list)
    for (weight, play, needs, show), chance, card in lays:
        after, calls = play.lay(card)
        gains = [sum(call.points for call in calls if call.seat == seat) for seat in (0, 1)]
        value += weight * chance * (gains[role] - gains[1 - role])
        world = weight * chance, after, (needs[0] - gains[0], needs[1] - gains[1]), show
        alike[card.rank, after.turn, after.total].append(world)
    return value + sum(plain_value(worlds, role) for worlds in alike.values())


def modelled(play, needs, show):
    def side(seat):
        laid = hand_number(move.card.rank - 1 for move in play.played if move.seat == seat)
        return position.Side(len(play.hands[seat]), laid, needs[seat], 0)

    turn, hand = play.turn, sorted(play.hands[play.turn])
    pile = sum(card.rank << 4 * place for place, card in enumerate(reversed(play.pile)))
    go_said = bool(play.played) and play.played[-1].seat == turn and bool(play.pile)
    at = position.PlayState(pile, play.total, turn, go_said, side(turn), side(1 - turn), 0)
    number = hand_number(card.rank - 1 for card in hand)
    ratings = players.rate_cards(tables.load().pegger((121, 121)), at, number, show)
    return zip(hand, players.card_chances(ratings, players.CARD_BLUR), strict=False)


@pytest.mark.parametrize("seed", range(12))
def test_the_search_equals_a_plain_recursion_over_what_the_player_knows(seed):
    chance = random.Random(seed)
    play = start = dealt(chance)
    for _ in range(seed % 4):
        play = play.lay(chance.choice(play.playable))[0]
    role = play.turn
    pegger = pegger_at(play, start.hands[role], role)
    hands = np.array(chance.sample(pegger.beliefs.hands.tolist(), 8))
    beliefs, model = Beliefs(hands, np.full(8, 1 / 8)), pegger.model
    values = search.value_moves(model, pegger.outlook, pegger.hand, beliefs, 10**8, EVERY_MOVE)
    plays = [play._replace(hands=with_seat(play.hands, 1 - role, held(hand))) for hand in hands]
    worlds = [(1 / 8, one, (121, 121), hand[SHOW]) for one, hand in zip(plays, hands, strict=True)]
    for card in play.playable:
        expected = after_laying([(world, 1, card) for world in worlds], role)
        merit, _, own, theirs = values[card.rank - 1]
        assert (merit, own - theirs) == pytest.approx((expected, expected), abs=1e-4)


def played(pone, dealer, cards):
    play = Play((parse_cards(pone), parse_cards(dealer)), PONE)
    for card in parse_cards(cards):
        play = play.lay(card)[0]
    return play


def test_a_go_rules_out_every_card_that_would_have_fitted():
    play = played("KC 4D AH 2S", "QD 9C 8H JS", "KC QD 4D")
    pegger = pegger_at(play, parse_cards("KC 4D AH 2S"), PONE)
    assert {card.rank for guess in pegger.beliefs.hands for card in held(guess)} == set(
        range(8, 14)
    )


def test_a_fifteen_not_taken_makes_a_five_unlikely():
    kept, five = parse_cards("KC 4D AH 2S"), [Card(5)]
    before = pegger_at(played("KC 4D AH 2S", "QD 9C 8H JS", ""), kept, PONE)
    after = pegger_at(played("KC 4D AH 2S", "QD 9C 8H JS", "KC 9C"), kept, PONE)
    assert after.chance_of_holding(five) < before.chance_of_holding(five) / 3


@pytest.mark.parametrize("starter", ["5H", "5C", "JH"])
@pytest.mark.parametrize("pone", ["JH 2H 3H 4H", "JH 2H 3D 4H", "JS 2H 3H 4H"])
def test_a_hand_that_is_all_down_has_its_true_show(pone, starter):
    if starter in pone:
        pone = pone.replace("JH", "QH")
    (cut,), dealer = parse_cards(starter), "AC AD AS 2C"
    order = [card for two in zip(pone.split(), dealer.split(), strict=True) for card in two]
    pegger = pegger_at(played(pone, dealer, order[:7]), parse_cards(dealer), DEALER, cut)
    assert pegger.beliefs.hands[:, SHOW].tolist() == [count_show(parse_cards(pone), cut).total]
