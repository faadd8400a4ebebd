"""Plans, against fresh seeds, simulated bankrolls and an exhaustive search."""

import json
import math
import pickle
import random
from dataclasses import replace
from itertools import combinations_with_replacement

import numpy as np
import pytest

from cutcard import CutcardError, blackjack
from cutcard.blackjack import Rules, new_game, simulate
from cutcard.blackjack.planning import Goal, fan, make_system, reprice, summarize
from cutcard.blackjack.planning.goal import BetLimits
from cutcard.blackjack.planning.ramps import Moments, RampSearch
from tests.blackjack.real_rounds import round_by_round, trip_ends

DEEP = Rules(decks=2, penetration=0.8, min_bet=10, max_bet=1000)


@pytest.fixture(scope="module")
def system():
    return make_system(DEEP, indices="illustrious-18")


@pytest.fixture(scope="module")
def summary(system):
    return summarize(system, 1e7, seed=1)


def replay(plan, system, rounds, seed):
    play = {"chart": system.chart, "indices": system.plays}
    return simulate(DEEP, rounds, seed=seed, ramp=plan.ramp, bankroll=plan.bankroll, **play)


@pytest.mark.parametrize("sit_out", [False, True])
def test_a_plans_win_and_risk_hold_on_a_fresh_seed(system, summary, sit_out):
    plan = reprice(summary, Goal(20_000, "5%", "1-8", sit_out=sit_out))
    fresh = replay(plan, system, 7.5e6, seed=2)
    assert plan.feasible and 0.045 < plan.risk_of_ruin <= 0.05
    assert fresh.ev * fresh.unit == pytest.approx(plan.ev, abs=3 * math.sqrt(2) * plan.stderr)
    assert fresh.stderr * fresh.unit == pytest.approx(plan.stderr, rel=0.15)
    assert fresh.variance * fresh.unit**2 == pytest.approx(plan.variance, rel=0.02)
    assert fresh.average_bet * fresh.unit == pytest.approx(plan.average_bet, rel=0.02)
    assert fresh.risk_of_ruin == pytest.approx(plan.risk_of_ruin, abs=0.012)
    assert (plan.sit_out_below is not None) == sit_out


@pytest.mark.parametrize("bankroll", [6000, 20_000, 10**9])
@pytest.mark.parametrize(("chip", "spread"), [(1, 2.5), (5, 8), (25, 12)])
def test_bets_keep_to_the_chips_the_spread_and_the_table(summary, bankroll, chip, spread):
    bets = list(reprice(summary, Goal(bankroll, spread=spread, chip=chip)).ramp.values())
    assert bets == sorted(set(bets)) and not any(bet % chip for bet in bets)
    assert DEEP.min_bet <= bets[0] and bets[-1] <= min(spread * bets[0], DEEP.max_bet)
    assert bankroll < 10**9 or bets[-1] >= DEEP.max_bet - spread * chip


def test_the_figures_agree_with_each_other(summary):
    plan = reprice(summary, Goal("$20,000", rounds_per_hour=60))
    assert plan.win_per_hour == pytest.approx(60 * plan.ev)
    assert plan.sd_per_hour == pytest.approx(math.sqrt(60 * plan.variance))
    assert plan.n0 == pytest.approx(plan.variance / plan.ev**2)
    assert plan.risk_of_ruin == pytest.approx(0.05 ** (20_000 / plan.bankroll_needed))
    assert plan.score == pytest.approx(1e6 / plan.n0)
    assert sum(row.frequency for row in plan.by_count) == pytest.approx(1)
    assert json.loads(json.dumps(plan.as_dict()))["ramp"]


def test_more_freedom_wins_more(summary):
    usual = reprice(summary, Goal(20_000)).ev
    for freer in ({"risk": 0.1}, {"spread": 16}, {"sit_out": True}, {"sit_out_below": 0}):
        assert reprice(summary, Goal(20_000, **freer)).ev > 1.05 * usual
    fixed = reprice(summary, Goal(20_000, unit=10))
    assert min(fixed.ramp.values()) == 10 and fixed.ev < 0.9 * usual


def test_a_small_bankroll_is_told_what_it_needs(summary):
    poor = reprice(summary, Goal(500))
    needed = math.ceil(poor.bankroll_needed)
    assert not poor.feasible and f"needs {needed:,}" in poor.message and poor.ev > 0
    assert reprice(summary, Goal(needed)).feasible
    assert not reprice(summary, Goal(0.97 * needed)).feasible


def test_a_given_ramp_is_priced_as_it_stands(summary):
    plan = reprice(summary, Goal(1000, unit=25, ramp="2:2,3:4.5"))
    assert plan.ramp == {1: 25, 2: 50, 3: 112.5}
    assert not plan.feasible and "This ramp needs" in plan.message


def test_a_notebook_shows_a_plan_as_tables(summary):
    plan = reprice(summary, Goal(1000, unit=25, ramp="2:2,3:4.5"))
    html = replace(plan, message="<b>")._repr_html_()
    assert html.count("<table") == 2 and "&lt;b&gt;" in html
    assert all(text in html for text in ("≥ +3", "112.5", "Risk of ruin", plan.win_in_words))


def test_the_ramp_is_shaped_on_some_rounds_and_judged_on_the_others(summary):
    rich = Goal(10**9)
    lucky = replace(summary.judging, won=tuple(abs(won) for won in summary.judging.won))
    plan, flattered = reprice(summary, rich), reprice(replace(summary, judging=lucky), rich)
    assert flattered.ramp == plan.ramp and flattered.ev > 1.1 * plan.ev
    richer = replace(summary.fitting, won=tuple(2 * won for won in summary.fitting.won))
    assert reprice(replace(summary, fitting=richer), rich).ev == plan.ev


@pytest.mark.parametrize("rules", ["six-to-five", Rules(penetration=0)])
def test_a_game_that_no_ramp_beats(rules):
    plan = blackjack.plan(rules, 2e6, bankroll=10**6, spread=2, seed=1)
    assert not plan.feasible and "No ramp with a spread of 2 beats" in plan.message
    assert (plan.risk_of_ruin, plan.bankroll_needed, plan.n0, plan.score) == (1, None, None, None)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"risk": 0}, "no bankroll makes the risk of ruin 0"),
        ({"risk": "100%"}, "sets no limit"),
        ({"risk": 5}, "like 5% or 0.05"),
        ({"spread": 101}, "the table forbids a spread of 101"),
        ({"spread": 50, "unit": 25}, "allows a spread of 40"),
        ({"chip": 5000}, "no bet can be made in chips of 5,000"),
        ({"unit": 12}, "cannot be made in chips of 5"),
        ({"hours": 0}, "the hours"),
        ({"rounds": 10}, "rounds must be"),
        ({"sit_out_below": 500}, "never high enough"),
    ],
)
def test_refusals(options, cause):
    with pytest.raises(CutcardError, match=cause):
        blackjack.plan(**{"rules": DEEP, "rounds": 1e5, "bankroll": 10_000, **options})


def test_summaries_add_up_and_do_not_depend_on_the_threads(system):
    one, other = (summarize(system, 7e5, seed=seed, threads=1) for seed in (1, 2))
    assert one == summarize(system, 7e5, seed=1, threads=3) == pickle.loads(pickle.dumps(one))
    assert (one + other).rounds == 1.4e6
    assert (one + other).judging.won[10] == one.judging.won[10] + other.judging.won[10]


def test_a_run_stops_at_its_precision():
    plan = blackjack.plan(DEEP, bankroll=np.int64(20_000), precision="10%", seed=1)
    assert 0.05 < plan.stderr / plan.ev <= 0.1


def every_ramp(bands, limits, may_sit_out):
    bets = [*([0] if may_sit_out else []), *range(limits.lowest[0], limits.highest + 1)]
    ramps = np.array(list(combinations_with_replacement(bets, bands)), float)
    lowest = np.where(ramps > 0, ramps, np.inf).min(axis=1)
    return ramps[(ramps[:, -1] > 0) & (ramps[:, -1] <= limits.spread * lowest)]


@pytest.mark.parametrize("may_sit_out", [False, True])
def test_the_ramp_is_as_good_as_an_exhaustive_search(may_sit_out):
    rng, compared = random.Random(1), 0
    for _ in range(60):
        shares = np.array([rng.uniform(0.5, 1.5) * 0.6**band for band in range(6)])
        edges = np.cumsum(
            [rng.uniform(-0.012, -0.002), *(rng.uniform(0.002, 0.01) for _ in range(5))]
        )
        moments = Moments(shares * edges / shares.sum(), shares * 1.3 / shares.sum())
        highest = rng.randint(4, 12)
        limits = BetLimits(
            range(rng.randint(1, 2), highest + 1), highest, rng.choice([2, 3, 4.5, 8])
        )
        ramps = every_ramp(6, limits, may_sit_out)
        safeties = moments.safety(ramps)
        wanted = abs(safeties.max()) * rng.uniform(0.2, 1.1)
        found = RampSearch(moments, moments, may_sit_out).best(limits, wanted)
        assert (ramps == found).all(axis=1).any()
        if safeties.max() >= wanted:
            compared += 1
            assert moments.safety(found) >= wanted
            assert moments.ev(found) == pytest.approx(moments.ev(ramps[safeties >= wanted]).max())
        elif safeties.max() > 0:
            assert moments.safety(found) == pytest.approx(safeties.max())
    assert compared > 30


def test_trip_figures_agree_with_real_trips(system, summary):
    ramp = reprice(summary, Goal(20_000)).ramp
    wins = round_by_round(replace(system, ramp=ramp), 2_000_000)
    for rounds, top_bets in [(10, 1), (100, 3), (400, 5), (400, 20), (700, 15)]:
        brought = top_bets * max(ramp.values())
        plan = reprice(summary, Goal(brought, hours=rounds / 100, ramp=ramp))
        ends = trip_ends(wins, rounds, brought)
        assert plan.trip_risk == pytest.approx((ends == 0).mean(), abs=0.02)
        assert plan.trip_ahead == pytest.approx((ends > brought).mean(), abs=0.02)
        assert fan(summary, plan)[-1][3] == pytest.approx(np.quantile(ends, 0.75), rel=0.06)


def test_trips_at_the_extremes(summary):
    endless = reprice(summary, Goal(20_000, hours=10**6, rounds_per_hour=10**4))
    assert endless.trip_risk == pytest.approx(endless.risk_of_ruin, abs=0.005)
    assert endless.trip_ahead == pytest.approx(1 - endless.risk_of_ruin, abs=0.005)
    one_round = reprice(summary, Goal(20_000, hours=0.01, rounds_per_hour=1))
    assert one_round.trip_risk == 0 and one_round.trip_ahead == pytest.approx(0.43, abs=0.015)


def test_a_system_bets_and_plays_from_a_view(system, summary):
    system = reprice(summary, Goal(20_000)).applied_to(system)
    game = new_game(DEEP, seed=1, stack="2 3 4 5 6 6 3 4 5 K A 6 9")
    assert system.bet(game.view(0)) == min(system.ramp.values())
    game = game.apply("bet 10").apply("hit").apply("hit").apply("stand")
    assert system.counter.running_count(game.view(0).unseen) == 9
    assert system.bet(game.view(0)) == system.ramp[max(n for n in system.ramp if n <= 4)]
    assert system.move(game.apply("bet 10").view(0)) == "insure"


def test_a_system_survives_json():
    options = {"hands": "2:2", "ramp": "0:10,2:50", "rounding": "truncate", "ace_side_count": True}
    system = make_system(DEEP, count="0 1 1 2 2 1 0.5 0 0 -2", indices="i18", **options)
    assert make_system(DEEP, **json.loads(json.dumps(system.as_dict()))) == system


@pytest.mark.parametrize("option", ["chart", "indices"])
def test_a_systems_text_is_never_a_file(tmp_path, option):
    (tmp_path / "mine.csv").write_text("hand,upcard,index,at_or_above,below\n")
    with pytest.raises(CutcardError, match="unknown"):
        make_system(**{option: str(tmp_path / "mine.csv")})


def test_games_are_ranked_by_score():
    games = {"six": Rules(), "short pay": "six-to-five", "deep": DEEP, "half": "2D 50%"}
    ranking = blackjack.compare(games, 4e6, seed=1)
    assert [game.name for game in ranking] == ["deep", "half", "six", "short pay"]
    assert ranking[-1].score is None and ranking[-1].flat_ev < -0.015
