"""The model against the game, and variants that only these tests know."""

import random
from collections import Counter
from fractions import Fraction
from itertools import islice

import gymnasium
import numpy as np
import pytest

import cutcard.envs  # noqa: F401
from cutcard import CutcardError
from cutcard.blackjack import Rules, advise, new_game, simulate, solve
from cutcard.blackjack.charts.chart import chart_columns
from cutcard.blackjack.counting.options import make_system
from cutcard.blackjack.model.audit import Compositions, audit_compositions, audit_rounds
from cutcard.blackjack.model.model import model_of
from cutcard.blackjack.model.player import INSURANCE, SURRENDERED
from cutcard.blackjack.model.rounds import ALONE, seat_pay
from cutcard.blackjack.model.samples import sample_rounds
from cutcard.blackjack.rules.house_rules import VARIANTS
from cutcard.blackjack.simulation.bands import NO_COUNT
from tests.blackjack.model import variants
from tests.blackjack.model.variants import rules_with
from tests.blackjack.simulation.test_rounds import (
    chart_of,
    game_rounds,
    kernel_shoes,
    order,  # noqa: F401
    random_rules,
)
from tests.envs.test_blackjack import NAME, answer

SUITED = Rules(bonuses={"suited blackjack": 2})
BONUSES = {"suited 6 7 8": 2, "A 5 5": 3, "A A 4 5": 4, "5 cards": 1.5}
HOUSES = {
    "suited": SUITED,
    "obo": Rules(hole_card="obo", charlie_cards=4, surrender="late"),
    "bb+1": Rules(hole_card="bb+1", charlie_cards=4, bonuses=BONUSES),
    "obbo": Rules(hole_card="obbo", surrender="early"),
    "exposed": Rules(hole_card="exposed", bonuses=BONUSES),
}


def stack_of(rules, dice):
    """Few ranks bring up splits, naturals and bonuses."""
    ranks = dice.choice([range(1, 11), (1, 10), (1, 5, 10), (6, 7, 8), (1, 2, 3, 4, 5, 9)])
    shoe = Counter(rules.as_variant.deck * rules.decks)
    few = [card for card in shoe.elements() if card.pips in ranks]
    top = dice.sample(few, min(len(few), 20))
    return top + dice.sample([*(shoe - Counter(top)).elements()], 28)


def model_pays(model, stack, moves):
    """What the tables pay for a round of these cards and moves."""
    rounds, cards = model.rounds, iter([model.deck.kind_of[card] for card in stack])
    first, upcard, second = islice(cards, 3)
    dealer = rounds.dealer_openings[upcard, next(cards) if rounds.dealer_cards == 2 else 0]
    hand, done, waiting = rounds.openings[first, second], [], []
    is_insured, moves = "insure" in moves, [m for m in moves if m not in ("insure", "decline")]
    while True:
        has_choice = len(model.hands.all[hand].legal) > 1
        move = moves.pop(0) if has_choice and moves else "stand"
        if move in ("hit", "double"):
            hand = rounds.after_draw[int(move == "double"), hand, next(cards)]
            continue
        if move == "split":
            waiting += [
                (rounds.split_stakes[hand, 1], second),
                (rounds.split_stakes[hand, 0], first),
            ]
        else:
            done.append({"stand": hand, "surrender": SURRENDERED}.get(move, rounds.given_up[hand]))
        if not waiting:
            break
        held, (stake, first), second = len(done) + len(waiting), waiting.pop(), next(cards)
        hand = rounds.after_split[stake, held - 2, first, second]
    while dealer < rounds.draw_limits[done + [INSURANCE] * is_insured].max():
        dealer = rounds.dealer_after_draw[dealer, next(cards)]
    insurance = is_insured * int(rounds.payouts[ALONE, INSURANCE, dealer])
    return Fraction(seat_pay(rounds, np.array(done), dealer) + insurance, rounds.bet)


def assert_pays_as_the_game(rules, dice, rounds):
    for _ in range(rounds):
        stack, moves = stack_of(rules, dice), []
        game = new_game(rules, stack=stack).apply("bet 10")
        while game.phase != "bet":
            legal = game.legal_actions()
            moves.append("split" if "split" in legal else str(dice.choice(legal)))
            game = game.apply(moves[-1])
        assert 10 * model_pays(model_of(rules), stack, moves) == game.scores[0], (rules, stack)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_model_pays_what_the_game_pays(variant):
    dice = random.Random(variant)
    for _ in range(8 if variant == "classic" else 3):
        rules = random_rules(dice, variant)
        assert_pays_as_the_game(rules, dice, 40)


@pytest.mark.parametrize("variant", VARIANTS)
def test_our_own_variants_pass_the_audit(variant):
    dice = random.Random(variant)
    for _ in range(2):
        audit(random_rules(dice, variant))


@pytest.mark.parametrize("house", HOUSES)
def test_the_house_rules_pass_the_audit(house):
    audit(HOUSES[house])


def audit(rules):
    model = model_of(rules)
    samples = list(islice(sample_rounds(model.variant), 1000))
    audit_rounds(model.variant, samples, model.hands, model.dealers, model.rounds)
    tables = Compositions(model.payoffs, model.ties, model.legal, model.suit_draws, model.dealers)
    audit_compositions(model.variant, samples, tables)


@pytest.mark.parametrize("rules", HOUSES.values(), ids=HOUSES)
def test_the_model_and_the_environment_pay_house_rules_as_the_game_does(rules):
    dice, env = random.Random(1), gymnasium.make(NAME, rules=rules)
    assert_pays_as_the_game(rules, dice, 100)
    for _ in range(100):
        stack = stack_of(rules, dice)
        game = new_game(rules, stack=stack).apply("bet 10")
        _, info = env.reset(options={"stack": stack})
        is_over = False
        while not is_over:
            action = dice.choice(np.flatnonzero(info["action_mask"]).tolist())
            game = answer(game, action)
            _, reward, is_over, _, info = env.step(action)
        assert 10 * reward == pytest.approx(game.scores[0])


@pytest.mark.parametrize("rules", HOUSES.values(), ids=HOUSES)
def test_the_simulator_pays_house_rules_as_the_game_does(rules, order):  # noqa: F811
    chart = chart_of(rules, lambda kind: "P" if kind == "pair" else "H")
    # A split then leaves some hands bust and others standing.
    chart.hard.update(
        {total: dict.fromkeys(chart_columns(rules), "S") for total in ("17", "18", "19", "20")}
    )
    system, told = make_system(rules, chart=chart, seats=2), Counter()
    for order[:], results in kernel_shoes(system, NO_COUNT, 1, 25):
        assert results == list(game_rounds(system, NO_COUNT, told))
    assert told["blackjack"] > 20 and told["split"] > 100


def test_a_suited_natural_is_solved_exactly():
    def gain(suited_pairs, cards, aces, tens):
        """Half a bet, on each suited natural that the dealer does not match."""
        unmatched = 1 - 2 * (aces - 1) * (tens - 1) / ((cards - 2) * (cards - 3))
        return pytest.approx(suited_pairs * unmatched / (cards * (cards - 1)), abs=1e-14)

    suited, usual = solve(SUITED), solve()
    assert suited.ev - usual.ev == gain(4 * 6 * 24, 312, 24, 96)
    assert suited.ev_basic - usual.ev_basic == gain(4 * 6 * 24, 312, 24, 96)
    seen = "AS AS AS KS QS KH"
    pairs = 3 * 22 + 6 * 23 + 2 * 6 * 24
    assert solve(SUITED, seen=seen).ev - solve(seen=seen).ev == gain(pairs, 306, 21, 93)
    stands = [advise(cards, "6", SUITED).ev["stand"] for cards in ("AS KS", "AS KH", "A K")]
    assert stands == [2, 1.5, 1.625]


def test_odds_of_a_variants_own_are_kept_whole_and_solved():
    rules = rules_with(variants.SevenToFiveOnTwenty)
    assert model_of(rules).rounds.bet == 10
    wins = 1 - sum(solve(seen="K Q").dealer["6"][end] for end in ("20", "21"))
    gain = advise("K Q", "6", rules).ev["stand"] - advise("K Q", "6").ev["stand"]
    assert gain == pytest.approx(0.4 * wins)


def test_two_cards_face_up_make_a_column_of_each_total():
    # Hard 4 to 20, soft 12 to 20, and a natural.
    assert len(model_of(HOUSES["exposed"]).dealers.shown) == 17 + 9 + 1


def test_the_solver_refuses_what_only_it_cannot_express():
    rules = rules_with(variants.NoResplitOfTens)
    assert model_of(rules).rounds.bet == 2
    with pytest.raises(CutcardError, match="the moves"):
        solve(rules)


@pytest.mark.parametrize(
    ("variant", "what"),
    [
        (variants.JackOfSpades, "the pay for (AS JS|JS AS)"),
        (variants.ThreeSevensOfHearts, "the pay for 7H 7H 7H"),
        (variants.LongDealerBust, "the pay"),
        (variants.ThreeWinningHands, "the pay"),
        (variants.WholeChips, "the (pay|insurance)"),
        (variants.DealerStandsOnFiveCards, "the dealer's draws"),
        (variants.NoDoubleOnRed, "the moves"),
    ],
)
def test_what_the_model_cannot_express_is_refused(variant, what):
    rules = rules_with(variant)
    for use in (
        lambda: solve(rules),
        lambda: simulate(rules, rounds=10, chart="mimic-dealer"),
        lambda: gymnasium.make(NAME, rules=rules),
    ):
        with pytest.raises(CutcardError, match=f"{variant.__name__} can be played but .*{what}"):
            use()
