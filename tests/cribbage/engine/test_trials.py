"""The models' deals against the readable game."""

import random
from collections import Counter

import numpy as np
import pytest

from cutcard import cribbage, parse_cards
from cutcard.core.cards import DECK, short
from cutcard.cribbage.engine import position, tables, trials, vectors
from cutcard.cribbage.engine.board import FOR_POINTS
from cutcard.cribbage.engine.deals import dice_for
from cutcard.cribbage.engine.endgame import NO_MOVES
from cutcard.cribbage.engine.pegger import Pegger, Sight
from cutcard.cribbage.engine.players import model_move
from cutcard.cribbage.engine.ranks import DEALER, PONE, card_numbers, hand_number


def played_by_the_rules(cards, needs, luck):
    """What pone and the dealer need after the deal. The model runs as plain Python here."""
    pone, dealer = cards[:6], cards[6:12]
    stack = [*(card for two in zip(pone, dealer, strict=True) for card in two), cards[12]]
    game = cribbage.new_game(1, stack, dealer=DEALER, scores=[121 - each for each in needs])
    for seat, six in enumerate((pone, dealer)):
        game = game.apply(f"discard {short(six[4:])}", seat)
    at = position.before_lead(*(121 - score for score in game.scores), cards[12].rank - 1)
    while (seat := game.to_act) is not None and game.dealer == DEALER:
        view = game.view(seat)
        hand = hand_number(card.rank - 1 for card in view.hand)
        while at.turn != seat or at.total != view.count:
            at = position.go(at)
        show = cribbage.score(view.kept, view.starter).total
        rank = model_move(tables.load().pegger(needs), at, hand, show, luck)
        card = next(card for card in view.hand if card.rank == rank + 1)
        game, at = game.apply(f"play {card}"), position.lay(at, rank)
    return [121 - score for score in game.scores]


@pytest.mark.parametrize("needs", [(1, 2), (4, 3), (9, 14), (60, 70)])
def test_a_trial_ends_as_the_game_does(needs):
    chance = random.Random(sum(needs))
    deals = [chance.sample(DECK[: chance.choice([26, 52])], 13) for _ in range(60)]
    lucks = [chance.getrandbits(60) for _ in deals]
    numbers = np.column_stack([[card_numbers(cards) for cards in deals], lucks])
    endings = trials.model_endings(tables.load().pegger(needs), numbers, needs, NO_MOVES)
    assert endings[:, :2].tolist() == [
        played_by_the_rules(cards, needs, luck) for cards, luck in zip(deals, lucks, strict=True)
    ]


def test_the_opponent_is_dealt_other_cards_and_each_starter_comes_equally_often():
    six, odds = card_numbers(parse_cards("AC 4D 4H 6S 7C KD")), tables.load().odds(DEALER, (4, 3))
    dealt = trials.deal_opponent(odds, six, DEALER, 92, dice_for(1))[:, 6 : trials.LUCK]
    assert all(len({*six, *row}) == 13 for row in dealt)
    assert set(Counter(dealt[:, -1]).values()) == {2}


def test_hidden_cards_agree_with_the_play():
    kept, (king, queen, four) = parse_cards("KC 4D AH 2S"), parse_cards("KC QD 4D")
    moves = (PONE, king), (DEALER, queen), (PONE, four)
    sight = Sight(PONE, kept, kept[2:], (), None, moves, PONE, (king, queen, four))
    pegger = Pegger(sight, FOR_POINTS, tables.load())
    own = np.array([*card_numbers(kept), *[trials.UNKNOWN] * 3])
    odds = tuple(tables.load().odds(role, (121, 121)) for role in (PONE, DEALER))
    known = pegger.evidence, pegger.beliefs
    for row in trials.deal_hidden(odds, own, *known, 200, dice_for(1)):
        cards = [DECK[card] for card in row[: trials.LUCK]]
        assert len(set(cards)) == 13 and cards[6] == queen
        assert min(card.pips for card in cards[7:10]) > 7  # They said go at 24.


def test_the_plain_sums_of_rows():
    table = np.arange(24, dtype=np.float32).reshape(3, vectors.WIDTH)
    assert vectors.dot(table, (0, 1), (2,)) == (table[0] + table[1]) @ table[2]
    expected = table[0] + 0.5 * (table[1] + table[2])
    vectors.add_to(table, 0, (1, 2), 0.5)
    assert table[0].tolist() == expected.tolist()
