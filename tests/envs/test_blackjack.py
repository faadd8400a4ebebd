import random
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence

import cutcard.envs  # noqa: F401
from cutcard import CutcardError
from cutcard.blackjack import Rules, new_game
from cutcard.blackjack.model.moves import MOVE_NUMBERS
from cutcard.blackjack.rules.reading import read_rules
from cutcard.envs.blackjack.observations import ACTIONS
from cutcard.envs.blackjack.vector import BlackjackVectorEnv

NAME = "cutcard/Blackjack-v0"
BET = 10
RULES = [
    "vegas-strip",
    "spanish-21",
    "free-bet",
    Rules(decks=2, hole_card="enhc", surrender="late", hit_soft_17=True, blackjack_pays=1.2),
    Rules(surrender="early", charlie_cards=5, double_any_cards=True, double_after_split=False),
    Rules(surrender="early-ten", max_split_hands=1, double_on="10-11"),
]


def answer(game, action):
    """The game after an agent's action, which also answers any offer that is open."""
    while "decline" in game.legal_actions():
        if ACTIONS[action] in game.legal_actions():
            return game.apply("surrender")
        game = game.apply("decline")
    if game.view(0).phase == "bet":
        return game
    return game.apply(next(move for move in game.legal_actions() if MOVE_NUMBERS[move] == action))


def play_alike(env, game, start, choose):
    """Play a round in both. Returns the game after it, and the last observation."""
    (seen, info), before, over = start, game.scores[0], False
    game = game.apply(f"bet {BET}")
    while not over:
        legal, view = np.flatnonzero(info["action_mask"]).tolist(), game.view(0)
        if view.phase == "play":
            assert legal == sorted(map(MOVE_NUMBERS.get, view.legal))
            assert seen[:3] == (view.hand.total, view.dealer[0].pips, view.hand.soft)
        action = 3 if 3 in legal else choose(legal)
        game = answer(game, action)
        seen, reward, over, _, info = env.step(action)
        assert env.observation_space.contains(seen)
        assert over == (game.view(0).phase == "bet")
        assert reward == pytest.approx(float(game.scores[0] - before) / BET * over)
    return game, seen


@pytest.mark.parametrize("rules", RULES, ids=range(len(RULES)))
def test_the_same_rewards_as_the_game_on_the_same_cards(rules):
    rules, chance = read_rules(rules), random.Random(1)
    env, shoe = gymnasium.make(NAME, rules=rules), rules.as_variant.deck * rules.decks
    # Shoes of few ranks bring up splits, naturals and bonuses.
    for ranks in [range(1, 11), (1, 10), (6, 7, 8), (1, 2, 3, 4, 5, 9)] * 25:
        few = [card for card in shoe if card.pips in ranks]
        stack = chance.sample(few, min(len(few), 24))
        stack += chance.sample([card for card in shoe if card not in stack], 24)
        start = env.reset(options={"stack": stack})
        play_alike(env, new_game(rules, stack=stack), start, chance.choice)


@pytest.mark.parametrize("hole_card", ["peek", "enhc"])
def test_a_shoe_is_dealt_to_its_cut_card(hole_card):
    rules, chance = Rules(decks=1, penetration=0.5, hole_card=hole_card), random.Random(2)
    env = gymnasium.make(NAME, rules=rules, observe="shoe")
    for _ in range(10):
        stack = chance.sample(rules.as_variant.deck, 52)
        game, start = new_game(rules, stack=stack), env.reset(options={"stack": stack})
        while start[0][-1].sum() > 3 or not game.shuffles:
            game, seen = play_alike(env, game, start, chance.choice)
            assert (rules.as_variant.full_counts - seen[-1]).tolist() == game.shoe.unseen(0)
            start = env.reset()
            assert (start[0][-1].sum() == 3) == game.shuffle_due


def test_a_shoe_that_runs_out_takes_back_its_discards():
    env = gymnasium.make_vec(NAME, 50, rules=Rules(decks=1, penetration=1), observe="shoe")
    seen, info = env.reset(seed=1)
    most = 0
    for _ in range(300):
        seen, _, _, _, info = env.step(info["action_mask"][:, :4].cumsum(axis=1).argmax(axis=1))
        assert env.observation_space.contains(seen)
        most = max(most, seen[-1].sum(axis=1).max())
    assert most == 52


@pytest.mark.parametrize("observe", ["total", "cards", "shoe"])
def test_gymnasiums_own_checks(observe):
    check_env(gymnasium.make(NAME, observe=observe, render_mode="ansi").unwrapped)


@pytest.mark.parametrize(
    ("rules", "observe"), [(None, "total"), ("spanish-21", "cards"), ("free-bet", "shoe")]
)
def test_the_vector_plays_as_single_environments_would(rules, observe):
    native = gymnasium.make_vec(NAME, 6, rules=rules, observe=observe)
    singles = gymnasium.make_vec(NAME, 6, "sync", rules=rules, observe=observe)
    assert isinstance(native, BlackjackVectorEnv)
    assert data_equivalence(native.reset(seed=5), singles.reset(seed=5), exact=True)
    for actions in np.random.default_rng(1).integers(5, size=(200, 6)):
        assert data_equivalence(native.step(actions), singles.step(actions), exact=True)
    some = np.arange(6) % 2 == 0
    first, second = (env.reset(options={"reset_mask": some})[0] for env in (native, singles))
    assert data_equivalence(first, second, exact=True)


def test_an_observation_and_its_rendering():
    env = gymnasium.make(NAME, observe="cards", render_mode="ansi")
    seen, info = env.reset(options={"stack": "8H KS 8D 7C AS"})
    assert seen[:5] == (16, 10, 0, 1, 7) and info["action_mask"].tolist() == [1, 1, 1, 1, 0]
    seen = env.step(3)[0]
    assert seen[:5] == (19, 10, 1, 0, 3) and seen[5].tolist() == [1, 0, 0, 0, 0, 0, 0, 1, 0, 0]
    assert env.render() == "Dealer: KS ?\nPlayer: 8H AS (soft 19) <\nPlayer: 8D (8)"


@pytest.mark.parametrize(("stack", "reward"), [("A 9 K 9", 1.5), ("9 A 9 K", -1), ("A A K K", 0)])
def test_a_round_that_the_deal_ends_has_one_step(stack, reward):
    env = gymnasium.make(NAME)
    assert env.reset(options={"stack": stack})[1]["action_mask"].tolist() == [1, 0, 0, 0, 0]
    assert env.step(0)[1:3] == (reward, True)


def test_early_surrender_gives_no_hint_of_the_hole_card():
    env = gymnasium.make(NAME, rules=Rules(surrender="early"))
    starts = [env.reset(options={"stack": f"6 A 5 {hole}"}) for hole in "5K"]
    assert data_equivalence(*starts)
    assert env.step(2)[1:3] == (-1, True)  # The peek comes before the double.


def test_an_illegal_action_stands():
    env = gymnasium.make(NAME)
    env.reset(options={"stack": "K 9 9 9"})
    _, reward, over, _, info = env.step(3)
    assert (reward, over, info["illegal"]) == (1, True, True)


@pytest.mark.parametrize("action", [5, -1, 1.0, "hit", None, [1], np.ones(2, int)], ids=repr)
def test_a_bad_action_is_refused(action):
    env = gymnasium.make(NAME)
    env.reset(seed=1)
    with pytest.raises(CutcardError, match="the action must be a whole number from 0 to 4"):
        env.step(action)


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ([0, 5], r"not 5 \(for environment 1\)"),
        ([-1, 0], "not -1"),
        ([0], r"shape \(2,\), not int64 with the shape \(1,\)"),
        ([[0], [1]], r"shape \(2, 1\)"),
        ([0, [1]], "shape"),
        ([0.5, 1], "not float64"),
    ],
)
def test_bad_actions_are_refused_and_change_nothing(actions, cause):
    env, untouched = gymnasium.make_vec(NAME, 2), gymnasium.make_vec(NAME, 2)
    env.reset(seed=1)
    untouched.reset(seed=1)
    with pytest.raises(CutcardError, match=cause):
        env.step(actions)
    assert data_equivalence(env.step([1, 1]), untouched.step([1, 1]))


def test_a_step_needs_a_reset():
    single = gymnasium.make(NAME).unwrapped
    for env, action in [(single, 0), (gymnasium.make_vec(NAME, 2), [0, 0])]:
        with pytest.raises(ResetNeeded, match="call reset"):
            env.step(action)
    single.reset(options={"stack": "K 9 9 9"})
    single.step(0)
    with pytest.raises(ResetNeeded, match="call reset"):
        single.step(0)


def test_without_the_extra_only_the_environments_are_missing():
    program = """
import sys
sys.modules["gymnasium"] = sys.modules["pettingzoo"] = None
import cutcard.cli.main
print(cutcard.blackjack.score("A K"))
import cutcard.envs
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == "21\n" and 'pip install ".[rl]"' in done.stderr.splitlines()[-1]


@pytest.mark.filterwarnings("ignore:.*render_mode")
@pytest.mark.parametrize("make", [gymnasium.make, gymnasium.make_vec])
def test_pictures_are_refused_as_stable_baselines_expects(make):
    with pytest.raises(TypeError, match="rgb_array") as refusal:
        make(NAME, render_mode="rgb_array")
    assert isinstance(refusal.value, CutcardError)


@pytest.mark.parametrize("make", [gymnasium.make, gymnasium.make_vec])
def test_action_masks_are_those_of_the_last_step(make):
    env = make(NAME)
    with pytest.raises(ResetNeeded):
        env.unwrapped.action_masks()
    for seed in range(30):
        info = env.reset(seed=seed)[-1]
        assert np.array_equal(env.unwrapped.action_masks(), info["action_mask"])
        info = env.step(np.ones(env.action_space.shape, int))[-1]
        assert np.array_equal(env.unwrapped.action_masks(), info["action_mask"])


@pytest.mark.parametrize("limit", [1, 2, 10])
def test_many_tables_keep_a_time_limit_as_gymnasiums_own_would(limit):
    own, plain = (
        gymnasium.make_vec(NAME, 8, mode, max_episode_steps=limit, observe="shoe")
        for mode in ("vector_entry_point", "sync")
    )
    assert data_equivalence(own.reset(seed=1)[0], plain.reset(seed=1)[0])
    cut_short = 0
    for actions in np.random.default_rng(1).choice([0, 1, 1, 1, 3], (100, 8)):
        stepped = own.step(actions)[:4]
        assert data_equivalence(stepped, plain.step(actions)[:4])
        cut_short += stepped[3].sum()
    assert bool(cut_short) == (limit < 10)
