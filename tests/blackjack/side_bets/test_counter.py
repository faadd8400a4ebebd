import numpy as np
import pytest

from cutcard import blackjack
from cutcard.blackjack import Rules
from cutcard.blackjack.rules.side_bets import SIDE_BETS
from cutcard.blackjack.side_bets import counter
from cutcard.blackjack.side_bets.pricing import price
from cutcard.core.cards import DECK
from tests.blackjack.side_bets.counting import count_at_the_table


@pytest.mark.parametrize("name", SIDE_BETS)
def test_many_shoes_at_once_are_priced_as_one_is(name):
    table = Rules().pay_table(name)
    shoes = np.random.default_rng(1).integers(0, 4, (len(DECK), 3)).astype(float)
    alone = [price(table, Rules(), shoe).ev for shoe in shoes.T]
    assert counter.pricer(table)(shoes) == pytest.approx(alone, abs=1e-12)


def test_with_a_shuffle_every_round_there_is_nothing_to_count():
    rules = Rules(penetration=0)
    assert blackjack.side_bet("21+3", rules).counter.win_per_100 == 0
    generous = blackjack.side_bet("21+3", rules, [10] * 5)
    assert generous.counter.win_per_100 == pytest.approx(100 * generous.ev) and generous.ev > 0
    assert generous.counter.share_bet == 1


@pytest.mark.parametrize("penetration", [0.4, 1])
def test_the_estimate_holds_at_the_table(penetration):
    rules = Rules(decks=1, penetration=penetration)
    estimate = blackjack.side_bet("lucky-lucky", rules).counter
    played = count_at_the_table("lucky-lucky", rules, 1_200)
    assert played.value.agrees_with(estimate) and played.won.agrees_with(estimate)
    assert played.value.error < estimate.win_per_100 / 6
    assert played.bets.per_100 == pytest.approx(100 * estimate.share_bet, abs=3 * played.bets.error)


def test_the_standard_error_is_how_much_seeds_differ(monkeypatch):
    monkeypatch.setattr(counter, "SAMPLES", 640)
    table = Rules().pay_table("perfect-pairs")
    runs = [counter.perfect_counter(table, DECK * 8, 408, seed) for seed in range(1, 21)]
    spread = np.std([run.win_per_100 for run in runs], ddof=1)
    assert 0.6 < spread / np.mean([run.standard_error for run in runs]) < 1.5
