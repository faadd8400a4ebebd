import random
import zlib
from functools import cache

import gymnasium
import numpy as np
import pytest

from cutcard import CutcardError, parse_cards
from cutcard.blackjack import Rules, solve
from cutcard.blackjack.model.model import model_of
from cutcard.blackjack.model.moves import MOVE_NUMBERS
from cutcard.blackjack.model.player import Example
from cutcard.blackjack.rules.player_hand import PlayerHand
from cutcard.blackjack.rules.reading import read_rules
from cutcard.blackjack.solver.analysis import Analysis
from cutcard.core.cards import Card
from cutcard.envs import chart_policy, policy_losses, policy_value
from cutcard.envs.blackjack.lookups import hands_of
from cutcard.envs.blackjack.observations import ACTIONS, question_about
from cutcard.envs.blackjack.policies import actions_of, against, decisions
from cutcard.envs.blackjack.value import Column

RULES = [
    Rules(),
    "spanish-21",
    "free-bet",
    Rules(decks=1, surrender="early", max_split_hands=2, charlie_cards=5),
    Rules(hole_card="enhc", surrender="late", double_any_cards=True, double_after_split=False),
]
for_all_rules = pytest.mark.parametrize("rules", RULES, ids=range(len(RULES)))


def whimsical(observation, mask):
    """It mostly splits, and otherwise does anything at all, legal or not."""
    whim = zlib.crc32(bytes(observation))
    return 3 if mask[3] and whim % 3 else whim // 3 % 5


@for_all_rules
def test_the_chart_is_worth_ev_basic(rules):
    assert policy_value(chart_policy(rules), rules) == pytest.approx(
        solve(rules).ev_basic, abs=1e-13
    )
    assert policy_losses(chart_policy(rules), rules) == []


@for_all_rules
def test_any_policy_is_worth_its_mean_reward(rules):
    env = gymnasium.make_vec("cutcard/Blackjack-v0", 2_000, rules=rules)
    table = np.zeros([field.n for field in env.single_observation_space], np.int8)
    for observation, action in actions_of(whimsical, read_rules(rules)).items():
        table[observation] = action
    seen, _ = env.reset(seed=1)
    rounds, rewards = np.zeros(env.num_envs), []
    while rounds.min() < 300:
        seen, reward, over, _, _ = env.step(table[seen])
        rewards.append(reward[over & (rounds < 300)])
        rounds += over
    rewards = np.concatenate(rewards)
    error = rewards.std() / np.sqrt(len(rewards))
    assert policy_value(whimsical, rules) == pytest.approx(rewards.mean(), abs=4 * error)


def test_a_mistake_is_named_with_its_exact_cost():
    chart = chart_policy()

    def timid(observation, mask):
        return (
            0 if observation in [(11, 6, 0, 0, 3), (16, 7, 0, 0, 1)] else chart(observation, mask)
        )

    worst, other = policy_losses(timid)
    assert worst[:5] == ((11, 6, 0, 0, 3), "hard 11", "6", "stand", "double")
    assert other[:5] == ((16, 7, 0, 0, 1), "hard 16", "7", "stand", "hit")
    # They are against different upcards, so their costs add up.
    assert worst.cost + other.cost == pytest.approx(policy_value(chart) - policy_value(timid))


@pytest.mark.parametrize(
    ("policy", "cause"),
    [(lambda *_: 5, r"for the observation \(.*from 0 to 4"), ({}, "must be a function")],
)
def test_a_bad_policy_is_refused(policy, cause):
    with pytest.raises(CutcardError, match=cause):
        policy_value(policy)


class EveryOrder:
    """The value of a round against a ten, by dealing a shoe without aces in every order."""

    def __init__(self, rules, actions):
        self.variant, self.fields, self.actions = rules.as_variant, hands_of(rules).fields, actions
        self.play, self.settle = cache(self.play), cache(self.settle)

    def draw(self, shoe, hand, then):
        return sum(
            shoe.count(card) / len(shoe) * then(shoe[:at] + shoe[at + 1 :], (*hand, card))
            for at, card in enumerate(shoe)
            if at == 0 or shoe[at - 1] != card
        )

    def settle(self, shoe, dealer, hand):
        if self.variant.dealer_duty(hand) == "play" and self.variant.dealer_hits(dealer):
            return self.draw(shoe, dealer, lambda rest, cards: self.settle(rest, cards, hand))
        return float(self.variant.payout(hand, self.variant.outcome(hand, dealer)))

    def play(self, shoe, hand, waiting=(), held=1):
        variant, move = self.variant, self.move(hand, held)
        if move == "split":
            first, second = variant.split(hand)
            return self.play(shoe, first, (second, *waiting), held + 1)
        if move in ("hit", "double"):
            own = hand if move == "hit" else variant.doubled(hand)
            return self.draw(
                shoe,
                own.cards,
                lambda rest, cards: self.play(rest, own.holding(cards), waiting, held),
            )
        given_up = "rescued" if hand.doubled else "surrendered"
        hand = hand.ended(variant.status(hand, held) if move == "stand" else given_up)
        # On average, the dealer's cards are the same before the later hands' draws as after them.
        own = self.settle(tuple(Card(card.pips) for card in shoe), (Card(10),), hand)
        return own + (self.play(shoe, waiting[0], waiting[1:], held) if waiting else 0)

    def move(self, hand, held):
        if len(hand.cards) < 2:
            return "hit"
        legal = self.variant.moves(hand, held)
        seen = against(self.fields.of(question_about(Example(hand, legal, held))), 10)
        return ACTIONS[self.actions[seen]] if len(legal) > 1 else "stand"


@pytest.mark.parametrize(
    ("rules", "cards", "policies"),
    [
        (
            Rules(variant="spanish-21", decks=2, max_split_hands=3, surrender="late"),
            "7C 7D 7H 7S",
            3,
        ),
        (Rules(variant="free-bet", decks=2, surrender="late"), "9 9 9 9", 12),
    ],
    ids=["suits", "free stakes"],
)
def test_resplits_against_dealing_every_order(rules, cards, policies):
    """They move a value too little for sampling to check, so this uses a shoe of two ranks."""
    shoe = tuple(sorted(parse_cards(cards) * 2 + parse_cards("10 " * 12)))
    counts = np.bincount([card.pips - 1 for card in shoe]).astype(float)
    column, chance = (
        Column(Analysis(rules, counts, model_of(rules).dealers.deals[9])),
        random.Random(1),
    )

    def choose(legal):
        splits = "split" in legal and chance.random() < (0.9 if "surrender" in legal else 0.5)
        return MOVE_NUMBERS["split" if splits else chance.choice(legal)]

    for _ in range(policies):
        actions = {seen: choose(asked.legal) for seen, asked in decisions(rules).items()}
        expected = EveryOrder(rules, actions).play(shoe, PlayerHand.of(()))
        assert column.value(actions) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("judge", [policy_value, policy_losses])
@pytest.mark.parametrize("rules", ["atlantic-city", "6D H17", "spanish-21"])
def test_a_chart_is_not_valued_under_other_rules(judge, rules):
    with pytest.raises(CutcardError, match="made for other rules"):
        judge(chart_policy(), rules)


def test_a_chart_is_valued_under_its_own_rules_and_never_guesses():
    policy = chart_policy("atlantic-city")
    assert policy_value(policy) == pytest.approx(solve("atlantic-city").ev_basic)
    assert policy_value(chart_policy(), Rules(min_bet=25)) == pytest.approx(-0.004059, 1e-3)
    with pytest.raises(CutcardError, match="made for other rules"):
        policy_value(lambda *seen: chart_policy()(*seen), "atlantic-city")
    assert policy((16, 10, 0, 0, 11, np.zeros(10)), None) == 4
