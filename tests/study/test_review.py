import pytest

from cutcard import blackjack
from cutcard.cli.terminal.local_seat import LocalSeat
from cutcard.study.grading.decisions import options
from cutcard.study.grading.fold import review_record
from tests.table.tables import blackjack_table, cribbage_table, play_at_random


def play(store, stack, *actions):
    table = blackjack_table("Local", stack=stack)
    handle = LocalSeat(table, 0, store)
    for action in actions:
        handle.act(action)
    return store.record(table.id)


def reviewed(record):
    (own,) = review_record(record)
    return own


def test_costs_grades_and_luck(store):
    own = reviewed(play(store, "T 9 9 T 6 6 5 T T", "bet 10", "stand", "bet 20", "stand"))
    values = blackjack.advise("6 5", "6", seen="T 9 9 T").ev
    other, worst = own.decisions
    assert (worst.played, worst.best, worst.grade) == ("stand", "double", "blunder")
    assert worst.cost == pytest.approx(values["double"] - values["stand"])
    assert (other.played, other.best, other.cost, other.grade) == ("stand", "stand", 0, "best")
    second_shoe = [24] * 8 + [22, 94]
    expected = 10 * blackjack.solve().ev + 20 * blackjack.solve(shoe=second_shoe).ev
    assert (own.result, own.mistakes) == (20, pytest.approx(20 * worst.cost))
    assert own.expected == pytest.approx(expected)
    assert own.luck == pytest.approx(20 - expected + 20 * worst.cost)


def test_it_judges_only_by_what_the_seat_could_see(store):
    lucky, unlucky = (
        reviewed(play(store, f"T T 6 {hidden}", "bet 10", "hit")) for hidden in ("9 5", "5 K")
    )
    assert lucky.result == -unlucky.result == 10
    assert lucky.decisions == unlucky.decisions


def test_cribbage(store):
    table = play_at_random(cribbage_table(), store, 200)
    own = reviewed(store.record(table.id))
    costs = [decision.cost for decision in own.decisions]
    assert own.result == table.game.scores[0] - table.game.scores[1]
    assert max(costs) > 2 and min(costs) == 0
    assert all(len(one.view.legal) > 1 for one in own.decisions)
    assert max(decision.win_cost for decision in own.decisions) > 0.01


def test_following_the_hints_costs_nothing(store):
    table = cribbage_table(target=61, muggins=True)
    handle = LocalSeat(table, 0, store)
    update = handle.wait()
    while update.view.legal:
        update = handle.act(options(update.view)[0].action)
    own = reviewed(store.record(table.id))
    assert ({decision.grade for decision in own.decisions}, own.mistakes) == ({"best"}, 0)


def test_the_commands(cutcard, store, tmp_path):
    assert cutcard("review").is_refusal("no game has been played")
    play(store, "T 9 9 T", "bet 10", "hit")
    play(store, "T 9 9 T", "bet 10", "stand")
    assert cutcard("review --json").json["decisions"][0]["played"] == "stand"
    assert "blunder" in cutcard("review 1").out
    assert cutcard("review 3").is_refusal("no game '3'")
    assert cutcard("history 1 --export", tmp_path / "first.json").status == 0
    assert cutcard("review --json", tmp_path / "first.json").json == cutcard("review 1 --json").json
    listed = cutcard("history --json").json
    assert [(game["id"], game["error_rate"]) for game in listed["games"]] == [(2, 0), (1, 1)]
    assert listed["trend"] == {"blackjack": -1, "cribbage": None}
    assert "over 2 games: too early to tell" in cutcard("history").out


def test_a_hand_left_in_mid_play_is_pending_until_it_is_counted(store, cutcard):
    table = blackjack_table("Ann", "Bo", stack="10C 10D 9H 9C 10H 9S")
    table.act(0, "bet 1")
    table.act(1, "bet 5")
    table.leave(1)
    store.save([table.take_change()])
    left = cutcard("review 1 --json").json["players"][1]
    assert (left["rounds"], left["pending"]) == (0, True)
    assert "A round is still in play" in cutcard("review 1").out

    table.act(0, "stand")
    store.save([table.take_change()])
    left = cutcard("review 1 --json").json["players"][1]
    assert (left["rounds"], left["result"], left["pending"]) == (1, 5, False)


def test_each_person_has_a_trend_of_their_own_over_the_games_that_they_played(store, cutcard):
    games = [("Ann", "hit"), ("Bo", "stand"), ("Ann", None), ("Cy", "hit")]
    for name, move in [*games, ("Bo", "hit"), ("Ann", "stand")]:
        table = blackjack_table(name, stack="10C 9D 10H 9C KS")
        table.act(0, "bet 1")
        if move:
            table.act(0, move)
        store.save([table.take_change()])
    found = cutcard("history --all --json").json
    slopes = [(one["name"], one["games"], one["slope"]) for one in found["trends"]]
    assert slopes == [("Ann", 2, -1), ("Bo", 2, 1)]
    assert found["trend"] == {"blackjack": None, "cribbage": None}
    assert "trend for Ann over 2 games: too early to tell" in cutcard("history --all").out
