from random import Random

import pytest

from cutcard import blackjack, cribbage, parse_cards
from cutcard.core.shuffle import seed_key
from cutcard.study.grading.decisions import judge
from cutcard.study.grading.stored import catch_up
from cutcard.study.grading.totals import Stretch
from cutcard.study.progress import level_of, progress
from cutcard.study.trend import trend_in
from cutcard.table.games import GAMES
from cutcard.table.setup import Setup
from cutcard.table.table import Table
from tests.study.players import LEVELS, perfect, play, with_blackjack_habits, with_cribbage_habits
from tests.table.tables import blackjack_table, cribbage_table


def keep(store, table):
    store.save([table.take_change()])
    return table


def test_three_habits_at_blackjack_are_the_top_leaks(store, cutcard, monkeypatch):
    # Solving each round's shoe would be most of the work, and has no bearing on leaks.
    monkeypatch.setattr(
        GAMES["blackjack"].study, "expectations", lambda views: [-0.005] * len(views)
    )
    keep(store, play(blackjack_table("Local", penetration=0.25), with_blackjack_habits, 500))
    found = cutcard("stats --json").json
    own, top = found["blackjack"], found["blackjack"]["leaks"][:3]
    habits = {"a pair of 10s against a 10", "hard 12 against a 10", "insurance"}
    assert {leak["name"] for leak in top} == habits
    assert top[0]["errors"] == top[0]["decisions"] > 3
    assert (own["games"], own["error_rate"]) == (1, own["errors"] / own["decisions"])
    assert sum(period["luck"] for period in own["periods"]) == pytest.approx(own["luck"])
    assert len(own["periods"]) > 3
    assert [found["cribbage"][key] for key in ("games", "error_rate", "leaks")] == [0, None, []]
    assert top[0]["name"] in cutcard("stats").out


def test_three_habits_at_cribbage_are_the_only_leaks(store, cutcard):
    keep(store, play(cribbage_table("Local", muggins=True), with_cribbage_habits, 200))
    found = {leak["name"] for leak in cutcard("stats --json").json["cribbage"]["leaks"]}
    assert found == {"throws to their crib", "leads", "counting cribs"}


@pytest.mark.parametrize(
    ("stack", "played", "leak"),
    [
        ("A 9 7 7", "stand", "soft 18 against a 9"),
        ("A 8 A 7", "hit", "a pair of aces against an 8"),
        ("T 4 2 7", "hit", "hard 12 against a 4"),
        ("T 4 2 7", "stand", "plays that only the count changes"),
    ],
)
def test_the_names_of_blackjacks_leaks(stack, played, leak):
    view = blackjack.new_game(stack=stack, rules=blackjack.Rules(decks=1)).apply("bet 1").view(0)
    decision = judge(view, played)
    assert GAMES["blackjack"].study.leak(view, decision.played, decision.best) == leak


def test_results_by_opponent_and_the_engine_matches_itself(store):
    table = play(cribbage_table(target=61), LEVELS["cribbage"]["expert"], 200)
    won = table.game.winner == 0
    skunk = bool(max(table.view(0).scorecard.games[0].skunks))
    table.rematch(0)
    table.leave(0)
    keep(store, table)
    catch_up(store, "ann")
    own = progress(store, "ann")[1]
    (opponent,) = own.opponents
    assert (own.games, opponent.name, opponent.games, opponent.wins) == (2, "Greedy bot", 2, won)
    assert (opponent.skunks, opponent.skunked) == (won and skunk, skunk and not won)
    assert len(own.averages) == 6
    assert [one.yours for one in own.averages] == [one.engine for one in own.averages]


def test_a_skunk_and_a_bad_throw_beside_the_engines(store):
    stack = parse_cards("5C AS 5D 2S 5H 3H JS 7D 9C 8D KD 9H 5S")
    start = GAMES["cribbage"].options_type(dealer=1, scores=(0, 100))
    table = Table(Setup(cribbage.Rules(), 2, start, stack), seed_key(1))
    table.sit("Ann", "ann")
    table.sit_bot("club")
    table.act(0, "discard 5C 5D")
    keep(store, play(table, perfect, 200))
    catch_up(store, "ann")
    own = progress(store, "ann")[1]
    assert (own.opponents[0].wins, own.opponents[0].skunked) == (0, 1)
    assert own.leaks[0].name == "throws to their crib"


def stretches(chance, blunder_rates):
    """Games of 40 decisions, most of which cost nothing."""
    for rate in blunder_rates:
        costs = [chance.expovariate(1) for _ in range(40) if chance.random() < rate]
        yield Stretch(decisions=40, cost=sum(costs), squares=sum(cost**2 for cost in costs))


@pytest.mark.parametrize(("games", "rate"), [(6, 0.02), (6, 0.5), (30, 0.1)])
def test_a_steady_player_is_seldom_given_a_trend(games, rate):
    chance = Random(1)
    found = [trend_in(list(stretches(chance, [rate] * games))).direction for _ in range(400)]
    assert found.count("no clear change") >= 392


def test_a_real_change_is_found_once_there_is_enough_play():
    better = list(stretches(Random(1), [0.5] * 10 + [0.1] * 10))
    assert trend_in(better).direction == "improving"
    assert trend_in(better[::-1]).direction == "worsening"
    assert trend_in(better[8:12]).direction == trend_in([]).direction == "too early to tell"


@pytest.mark.parametrize(
    ("game", "level"),
    [("blackjack", "basic strategy"), ("blackjack", "random"), ("cribbage", "random")],
)
def test_a_bot_is_given_its_own_level(game, level):
    """`benchmarks/levels.py` measures every level."""
    costs, state = [], None
    while len(costs) < 150:
        if not (state and state.waiting):
            state = (blackjack if game == "blackjack" else cribbage).new_game(seed=len(costs))
        view = state.view(state.waiting[0])
        state = state.apply(action := LEVELS[game][level](view))
        costs += [decision.cost for decision in [judge(view, action)] if decision]
    assert level_of(GAMES[game].study.levels, Stretch(decisions=150, cost=sum(costs))) == level
    assert level_of(GAMES[game].study.levels, Stretch(decisions=99)) is None


def test_with_no_games(cutcard):
    assert "No games yet" in cutcard("stats").out
