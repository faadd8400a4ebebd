import pytest

from cutcard import blackjack, cribbage
from cutcard.core.shuffle import seed_key
from cutcard.store.grades import GradeStore, Source
from cutcard.store.store import Store
from cutcard.study.grading import fold, stored
from cutcard.study.grading.decisions import judge
from cutcard.study.grading.fold import review_record
from cutcard.study.grading.real_games import keep_real_games
from cutcard.study.grading.rounds import Round
from cutcard.study.grading.stored import catch_up, grades_of
from cutcard.study.progress import progress
from cutcard.table.games import GAMES
from cutcard.table.setup import Setup
from cutcard.table.table import Table
from tests.store.test_store import SAMPLES, run_sql
from tests.table.tables import blackjack_table, cribbage_table, play_at_random

TABLES = {
    "blackjack": lambda: blackjack_table("Ann", decks=1),
    "side bets": lambda: blackjack_table("Ann", decks=1, side_bets=("21+3",)),
    "cribbage": lambda: cribbage_table(target=61, muggins=True),
}


@pytest.fixture
def judged(monkeypatch):
    """Each action that is put to the coach."""
    asked = []
    monkeypatch.setattr(fold, "judge", lambda *pair: asked.append(pair[1]) or judge(*pair))
    return asked


def grades(store, owner="ann", tell=None):
    return grades_of(store, store.stays(owner)[0], tell)


@pytest.mark.parametrize("game", TABLES)
def test_grading_move_by_move_gives_the_review_of_the_whole_record(store, home, monkeypatch, game):
    table = TABLES[game]()
    for move in range(45):
        play_at_random(table, store, 1, seed=move)
        kept = grades(store)
    (whole,) = review_record(store.record(table.id))
    assert table.game.shuffles > 1
    assert kept == whole
    for read, made in zip(kept.decisions, whole.decisions, strict=True):
        assert (read.view, read.chosen, read.options) == (made.view, made.chosen, made.options)

    piecemeal = progress(store, "ann")
    run_sql(home, "PRAGMA foreign_keys = ON; DELETE FROM gradings")
    assert not any(one.games for one in progress(store, "ann"))
    monkeypatch.setattr(stored, "SAVE_SECONDS", 0)
    catch_up(store, "ann")
    assert (grades(store), progress(store, "ann")) == (kept, piecemeal)


def test_one_more_round_costs_only_that_round(store, judged):
    table = play_at_random(TABLES["blackjack"](), store, 40)
    while table.game.phase != "bet":
        play_at_random(table, store, 1)
    rounds = len(grades(store).rounds)
    judged.clear()
    table.act(0, "bet 7")
    store.save([table.take_change()])
    assert len(grades(store).rounds) == len(grades(store).rounds) == rounds + 1
    assert judged == ["bet 7"]


def test_a_better_engine_grades_again(store, judged, monkeypatch):
    play_at_random(TABLES["blackjack"](), store, 12)
    before, first_time = grades(store), list(judged)
    monkeypatch.setattr(GAMES["cribbage"].study, "grader_version", 99)
    assert (grades(store), judged) == (before, first_time)
    monkeypatch.setattr(GAMES["blackjack"].study, "grader_version", 99)
    assert (grades(store), judged) == (before, first_time * 2)


def test_two_graders_at_once_count_nothing_twice(store, monkeypatch):
    table = play_at_random(TABLES["blackjack"](), store, 20)
    monkeypatch.setattr(stored, "SAVE_SECONDS", 0)
    told = []

    def interfere(done, total):
        told.append(done / total)
        if len(told) == 8:
            with Store() as other:
                grades(other)

    assert grades(store, tell=interfere) == review_record(store.record(table.id))[0]
    assert 0 < told[0] < told[-1] < 1


def test_someone_who_has_left_is_not_graded_again_as_the_table_plays_on(store, judged):
    table = blackjack_table("Ann", "Bo", stack="10C 10D 9H 9C 10H 9S")
    table.act(0, "bet 1")
    table.act(1, "bet 5")
    table.leave(1)
    store.save([table.take_change()])
    assert (grades(store, "bo").pending, grades(store, "bo").result) == (True, 0)
    play_at_random(table, store, 1)
    assert (grades(store, "bo").pending, grades(store, "bo").result) == (False, 5)
    play_at_random(table, store, 5)
    assert GradeStore(store).behind("bo") == []


def test_a_rematch_in_play_can_be_left_out(store):
    table = play_at_random(cribbage_table(target=61), store, 200)
    first = grades(store)
    table.rematch(0)
    play_at_random(table, store, 7)
    assert len(grades(store).rounds) > len(first.rounds)
    assert grades(store).finished_games() == first


def test_a_damaged_game_does_not_hide_the_others(store, home):
    for _ in range(2):
        play_at_random(TABLES["blackjack"](), store, 6)
    run_sql(home, "UPDATE entries SET entry = replace(entry, 'bet 1', 'hit') WHERE game = 1")
    (fault,) = catch_up(store, "ann")
    assert fault.startswith("game 1 is damaged: entry 2")
    assert progress(store, "ann")[0].games == 1


def real_rounds(*stacks):
    views = [blackjack.new_game(stack=f"{stack} 7").apply("bet 1").view(0) for stack in stacks]
    return [Round([judge(view, "hit")]) for view in views]


def test_real_games_are_graded_again(store, monkeypatch):
    keep_real_games(store, "ann", Source("", ""), real_rounds("T 6 T", "T 6 9", "T 5 8", "T 4 7"))
    assert progress(store, "bo")[0].decisions == 0

    spec, before = GAMES["blackjack"], progress(store, "ann")[0].leaks
    monkeypatch.setattr(spec.study, "grader_version", 99)
    monkeypatch.setattr(spec.study, "leak", lambda *_: "renamed")
    catch_up(store, "ann")
    (after,) = progress(store, "ann")[0].leaks
    assert (after.name, after.cost) == ("renamed", pytest.approx(sum(one.cost for one in before)))


@pytest.mark.parametrize("rules", [{"players": 4}, {"players": 3}, {"form": "five-card"}])
def test_the_other_forms_have_averages_of_their_own(store, rules):
    setup = Setup(cribbage.Rules(**rules), rules.get("players", 2))
    table = Table(setup, seed_key(1))
    table.sit("Ann", "ann")
    while None in table.players:
        table.sit_bot("greedy")
    while table.game.shuffles < 2:
        play_at_random(table, store, 1)
    assert all(one.instead(one.played).cost == one.cost for one in grades(store).decisions)
    forms = [one.name.partition(",")[0] for one in progress(store, "ann")[1].averages]
    assert forms == [setup.rules.layout.name] * 3


def test_version_2_opens_whole_and_is_graded_again_by_a_later_grader(home, judged, monkeypatch):
    run_sql(home, (SAMPLES / "store-v2.sql").read_text())
    with Store() as store:
        for version in (1, 99):
            for spec in GAMES.values():
                monkeypatch.setattr(spec.study, "grader_version", version)
            assert catch_up(store, "ann") == []
            assert bool(judged) == (version == 99)
            counts = [(one.games, one.decisions, one.result) for one in progress(store, "ann")]
            assert counts == [(2, 5, 1), (1, 4, -26)]
            for stay in store.stays("ann"):
                assert all(one.view.legal for one in grades_of(store, stay).decisions)
