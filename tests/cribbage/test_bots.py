import subprocess
import sys

import pytest

from cutcard import CutcardError, cribbage
from cutcard.cribbage import bots
from cutcard.cribbage.rules.house_rules import Rules


@pytest.mark.parametrize("level", bots.LEVELS)
def test_plays_a_game_the_same_each_time_and_counts_truly(level):
    game = cribbage.new_game(seed=8, rules=Rules(target=61, muggins=True))
    while game.to_act is not None:
        view = game.view(game.to_act)
        action = bots.bot(level)(view)
        assert action in view.legal
        assert action == bots.bot(level)(view)
        game = game.apply(action)
        assert "miscount" not in [event.kind for event in game.events]


def test_greedy_takes_the_most_points_in_sight():
    game = cribbage.new_game(stack="4C 5C 4D 6D 4H 9H 7D 9S KS 2C QH AD 8S")
    assert bots.bot("greedy")(game.view(1)) == "discard QH KS"
    game = game.apply("discard QH KS").apply("discard AD 2C").apply("play 7D").apply("play 6D")
    assert bots.bot("greedy")(game.apply("play 4C").view(0)) == "play 5C"


def test_each_level_is_a_public_function():
    view = cribbage.new_game(seed=1).view(1)
    for level in bots.LEVELS:
        assert getattr(cribbage.bots, level)(view) == bots.bot(level)(view)


def test_the_seed_varies_the_random_level():
    view = cribbage.new_game(seed=1).view(1)
    assert {bots.bot("random", seed)(view) for seed in range(200)} == set(view.legal)


def test_only_the_expert_loads_numba():
    script = """if True:
        import sys
        from cutcard.cribbage import bots
        from cutcard.cribbage import new_game
        for level in bots.LEVELS[:-1]:
            bots.bot(level)(new_game(seed=1).view(1))
        sys.exit("numpy" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_refuses_an_unknown_level_and_a_move_out_of_turn():
    with pytest.raises(CutcardError, match="random, greedy, club or expert"):
        bots.bot("wizard")
    game = cribbage.new_game(seed=1)
    with pytest.raises(CutcardError, match="turn"):
        bots.bot("club")(game.apply(game.legal_actions()[0]).view(1))
