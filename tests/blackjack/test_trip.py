"""Trips, against a plain walk over every bankroll and against the game itself."""

import json
import math
from dataclasses import replace
from itertools import accumulate

import pytest

from cutcard import CutcardError
from cutcard.blackjack import Rules, solve, trip
from cutcard.blackjack.charts.chart import chart_csv
from cutcard.blackjack.solver.named_charts import choose_chart
from cutcard.blackjack.trips import walk
from tests.blackjack.nights import Trips

TABLE = Rules(decks=1, max_split_hands=2, surrender="late")
SMALL_CASES = [
    ({}, {"bankroll": 10, "bet": 3, "rounds": 12}),
    ({"min_bet": 5}, {"bankroll": 20, "bet": 5, "rounds": 15, "goal": 12}),
    ({"min_bet": 2}, {"bankroll": 9.75, "bet": 12, "rounds": 4}),
    ({"blackjack_pays": 1.2}, {"bankroll": 12, "bet": 4, "rounds": 6, "stop_loss": 6}),
    ({"min_bet": 4}, {"bankroll": 10, "bet": 4, "rounds": 6, "stop_loss": 5, "goal": 0.25}),
    ({"max_bet": 13}, {"bankroll": 30, "bet": 2, "rounds": 7, "progression": "martingale"}),
    ({}, {"bankroll": 11, "bet": 3, "rounds": 9, "progression": "martingale", "goal": 20}),
    ({}, {"bankroll": 7, "bet": 5, "rounds": 6, "progression": "paroli"}),
    ({"max_bet": 7}, {"bankroll": 5, "bet": 3, "rounds": 7, "progression": "paroli"}),
    ({}, {"bankroll": 9, "bet": 2, "rounds": 6, "progression": "1-3-2-6"}),
    ({}, {"bankroll": 10**6, "bet": 1000, "rounds": 5, "progression": "2-1-3"}),
]


@pytest.mark.parametrize(("table", "night"), SMALL_CASES, ids=str)
def test_a_trip_equals_a_plain_walk(table, night):
    rules = replace(TABLE, **table)
    found, solution = trip(rules, **night), solve(rules)
    wins, wagered, played = Trips(rules, **night).walked(solution.distribution_basic)

    def chance(holds):
        return pytest.approx(sum(share for won, share in wins.items() if holds(won)), abs=1e-10)

    lowest = rules.min_bet - night["bankroll"]
    assert not found.approximate
    assert found.broke == chance(lambda won: won < lowest)
    assert found.stopped == chance(lambda won: lowest <= won <= -night.get("stop_loss", math.inf))
    assert found.goal == chance(lambda won: won >= night.get("goal", math.inf))
    assert found.ahead == chance(lambda won: won > 0)
    assert (found.wagered, found.lasts) == pytest.approx((wagered, played[-1]))
    assert found.mean == pytest.approx(sum(won * share for won, share in wins.items()))
    assert found.ev == pytest.approx(solution.ev_basic)
    assert found.median_rounds == sum(share > 0.5 for share in played)
    at_most = dict(zip(sorted(wins), accumulate(map(wins.get, sorted(wins))), strict=True))
    for percent, won in found.percentiles.items():
        assert won == next(won for won in at_most if at_most[won] >= percent / 100)
    for band in found.results:
        assert band.chance == chance(lambda won, band=band: band.low < won <= band.high)


def test_a_trip_agrees_with_nights_at_the_game():
    rules, nights = replace(TABLE, min_bet=5), 700
    night = {"bankroll": 40, "bet": 10, "rounds": 8, "progression": "martingale", "goal": 30}
    found, wins = trip(rules, **night), Trips(rules, **night).played(nights, seed=1)
    seen = [sum(won < -35 for won in wins), sum(won >= 30 for won in wins)]
    assert [count / nights for count in seen] == pytest.approx([found.broke, found.goal], abs=0.05)


@pytest.mark.parametrize("pays", [1.5, 1.2])
@pytest.mark.parametrize("progression", ["flat", "martingale", "paroli", "1-3-2-6"])
def test_a_coarse_unit_is_close_to_the_exact_one(progression, pays, monkeypatch):
    night = {"bankroll": 200, "bet": 15, "rounds": 60, "progression": progression, "max_bet": 120}
    night["blackjack_pays"] = pays
    exact = trip(TABLE, **night)
    monkeypatch.setattr(walk, "_EXACT", walk._EXACT._replace(work=0))
    monkeypatch.setattr(walk, "_QUICK_WORK", 0)
    rough = trip(TABLE, **night)
    assert rough.approximate and not exact.approximate
    assert (rough.broke, rough.ahead) == pytest.approx((exact.broke, exact.ahead), abs=0.002)
    assert rough.wagered == pytest.approx(exact.wagered, rel=0.002)


def test_odds_too_fine_to_be_exact_lie_between_their_neighbours():
    low, odd, high = (
        trip(TABLE, bankroll=300, bet=15, blackjack_pays=pays) for pays in (1.2, 1.2345, 1.25)
    )
    assert odd.approximate and low.broke > odd.broke > high.broke


def test_a_progression_is_shown_beside_flat_bets():
    found = trip(TABLE, bankroll="$300", bet=10, hours=0.5, progression=[1, 3, 2, 6])
    assert found.flat == trip(TABLE, bankroll=300, bet=10, hours=0.5)
    assert (found.progression, found.rounds, found.flat.flat) == ("1-3-2-6", 50, None)
    assert found.mean / found.wagered == pytest.approx(found.flat.mean / found.flat.wagered)
    assert "per chip staked is the same" in found.comparison
    assert found.summary in found._repr_html_() and "Go broke" in found._repr_html_()
    assert json.loads(json.dumps(found.as_dict()))["flat"]["broke"] == found.flat.broke


def test_a_trip_is_played_by_the_players_own_chart(tmp_path):
    chart, file = choose_chart("mimic-dealer", TABLE), tmp_path / "mine.csv"
    file.write_text(chart_csv(chart))
    found = trip(TABLE, bankroll=100, rounds=20, chart=str(file))
    assert found.ev == pytest.approx(solve(TABLE).ev_chart(chart))
    assert found == trip(TABLE, bankroll=100, rounds=20, chart=chart)


@pytest.mark.parametrize(
    ("night", "told"),
    [
        ({"bankroll": 9.5, "min_bet": 10}, "bankroll of 9.50 is under this table's minimum of 10"),
        ({"bet": 5, "min_bet": 10}, "bet must be from 10 to 10,000"),
        ({"progression": "fibonacci"}, "cannot be read: give flat, martingale, paroli"),
        ({"progression": "1-2.5"}, "cannot be read"),
        ({"progression": "-1-2"}, "cannot be read"),
        ({"progression": "1-0-2"}, "from 1 to 100 bets"),
        ({"progression": "1-" * 5000 + "1"}, "limit is 12 bets"),
        ({"rounds": 10**6}, "100,000"),
        ({"hours": 5000}, "limit is 100,000"),
        ({"hours": 1, "rounds": 5}, "not both"),
        ({"rounds": 10**5, "progression": "martingale"}, "could range too widely"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_refusals(night, told):
    with pytest.raises(CutcardError, match=told):
        trip(TABLE, **{"bankroll": 500} | night)
