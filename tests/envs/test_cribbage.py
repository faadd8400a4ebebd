import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from cutcard import CutcardError
from cutcard.core.cards import DECK, short
from cutcard.cribbage import Rules
from cutcard.envs import cribbage_v0

FORMS = [Rules(), Rules(players=3), Rules(players=4), Rules(form="five-card", muggins=True)]
in_every_form = pytest.mark.parametrize("rules", FORMS, ids=lambda rules: rules.layout.name)


def fickle(observation, mask):
    """A policy that depends on all that it is shown."""
    legal = np.flatnonzero(mask)
    return legal[int(observation @ np.arange(len(observation))) % len(legal)]


def play(env, **start):
    env.reset(**start)
    rewards = {}
    for agent in env.agent_iter():
        seen, rewards[agent], over, _, _ = env.last()
        env.step(None if over else fickle(seen["observation"], seen["action_mask"]))
    return [rewards[agent] for agent in env.possible_agents]


def cards(flags):
    return short(DECK[place] for place in np.flatnonzero(flags))


@in_every_form
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")  # Once the game is over.
def test_pettingzoos_own_checks(rules):
    api_test(cribbage_v0.env(rules), num_cycles=150)
    seed_test(lambda: cribbage_v0.env(rules), num_cycles=50)


@in_every_form
def test_a_policy_plays_the_same_game_as_a_bot(rules):
    env, bot = cribbage_v0.env(rules), cribbage_v0.as_bot(fickle)
    env.reset(seed=1)
    game = env.game
    while game.to_act is not None:
        game = game.apply(bot(game.view(game.to_act)))
    rewards = play(env, seed=1)
    assert env.game.scores == game.scores
    assert [reward > 0 for reward in rewards] == [score == rules.target for score in game.scores]
    assert sum(rewards) == 0


def test_a_skunk_is_worth_what_the_scoring_says():
    assert play(cribbage_v0.env(Rules(scoring="acc")), seed=1, options={"scores": (0, 120)}) == [
        -3,
        3,
    ]


def test_the_parts_of_an_observation():
    env = cribbage_v0.env()
    stack = "AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KD"
    env.reset(options={"stack": stack, "dealer": 0, "scores": (10, 20)})
    for card in ("AC", "3C", "2C", "4C", "5C", "6C"):
        env.step([*map(str, DECK)].index(card))
    seen = env.observe("player_1")
    hand, thrown, starter, mine, theirs = seen["observation"][:260].reshape(5, 52)
    assert [*map(cards, (hand, thrown, starter, mine, theirs))] == [
        *("7C 9C JC", "AC 3C", "KD", "5C", "6C")
    ]
    assert np.argwhere(seen["observation"][260:351].reshape(7, 13)).tolist() == [[0, 5], [1, 4]]
    assert seen["observation"][351:].tolist() == [0, 1, 0, 11, 3, 3, 20, 10]
    assert cards(seen["action_mask"]) == "7C 9C JC"
    assert not env.observe("player_0")["action_mask"].any()


def test_nobody_sees_hidden_cards():
    """Two deals differ in the pone's cards and first pick, and in nothing else."""
    seen = []
    for stack in ("AC 2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC", "AH 2C 3H 4C 5H 6C 7H 8C 9H 10C KH QC"):
        env = cribbage_v0.env()
        env.reset(options={"stack": stack, "dealer": 0})
        env.step(env.last()[0]["action_mask"].argmax())
        seen.append([env.observe(agent)["observation"].tolist() for agent in env.agents])
    assert seen[0][0] == seen[1][0] and seen[0][1] != seen[1][1]


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (52, "from 0 to 51"),
        (None, "from 0 to 51"),
        ([1, 2], "from 0 to 51"),
        (1, r"1 \(2C\) is not"),
    ],
)
def test_a_bad_action_is_refused_and_changes_nothing(action, cause):
    env = cribbage_v0.env()
    with pytest.raises(CutcardError, match="reset"):
        env.step(0)
    env.reset(options={"stack": "AC 2C", "dealer": 0})
    before = env.last()[0]["observation"]
    with pytest.raises(CutcardError, match=cause):
        env.step(action)
    assert (env.last()[0]["observation"] == before).all()


def test_a_series_is_refused():
    with pytest.raises(CutcardError, match="series"):
        cribbage_v0.env(Rules(series=7))


def test_rendering():
    env = cribbage_v0.env(render_mode="ansi")
    env.reset(seed=1, options={"dealer": 0})
    assert env.render().splitlines()[0] == f"player_0    0  {short(env.game.held(0))} (dealer)"


def test_a_policy_enters_a_match(cutcard, tmp_path, monkeypatch):
    (tmp_path / "agent.py").write_text(
        "from cutcard.envs import cribbage_v0\n"
        "player = cribbage_v0.as_bot(lambda observation, mask: mask.argmax())\n"
    )
    monkeypatch.chdir(tmp_path)
    result = cutcard("cribbage match agent:player random --games 2 --seed 1 --jobs 1 --json")
    assert (result.status, result.json["games"]) == (0, 2)


def test_a_truncated_game_lets_each_agent_go():
    env = cribbage_v0.env()
    env.reset(seed=1)
    env.step(env.last()[0]["action_mask"].argmax())
    env.truncations = dict.fromkeys(env.agents, True)
    for _ in env.agent_iter(10):
        assert env.last()[1:4] == (0, False, True)
        env.step(None)
    assert env.agents == []
