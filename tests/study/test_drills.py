"""Drills on a player's own mistakes, over simulated days, and the keeping of every drill."""

import io
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from cutcard import cribbage
from cutcard.blackjack.advice.bots import basic_move
from cutcard.core.shuffle import seed_key
from cutcard.store.drills import DrillStore, DrillTally, Missed, merge_drills
from cutcard.study.drills import sessions
from cutcard.study.drills.schedule import DAY
from cutcard.study.drills.seeded import exercise
from cutcard.study.drills.sessions import open_session
from cutcard.study.grading.decisions import options
from cutcard.study.grading.fold import review_record
from cutcard.study.grading.stored import catch_up
from cutcard.study.progress import progress
from cutcard.table.games import GAMES
from cutcard.table.setup import Setup
from cutcard.table.table import Table
from tests.study.players import at_random, play, with_blackjack_habits, with_cribbage_habits
from tests.table.tables import blackjack_table, cribbage_table


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1e9)
    monkeypatch.setattr(sessions, "time", SimpleNamespace(time=lambda: clock.now))
    return clock


@pytest.fixture
def real_cards(cutcard, tmp_path):
    def review_rows(*rows, header="hand,dealer,played,seen"):
        (tmp_path / "rows.csv").write_text("\n".join([header, *rows]))
        assert cutcard("review", tmp_path / "rows.csv").status == 0

    return review_rows


@pytest.fixture
def typing(cutcard, monkeypatch):
    def run(command, *answers, arguments=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{one}\n" for one in answers)))
        return cutcard(command, *arguments)

    return run


def sit_down(store, clock, game="blackjack", wrong=0, leak="", most=100):
    """Answers all that is due, the first `wrong` of them as badly as can be."""
    catch_up(store, "local")
    session, asked = open_session(store, "local", game, {}, leak), []
    while len(asked) < most and not isinstance(posed := session.next(), str):
        is_right = len(asked) >= wrong
        move = options(posed.question.view)[0 if is_right else -1].action
        assert session.answer(posed.ticket, move).right == is_right
        asked.append(posed)
        clock.now += 10
    return asked


def days_drilled(store, clock, days):
    found = []
    for day in range(days):
        found += [day] * len(sit_down(store, clock))
        clock.now += DAY
    return found


@pytest.mark.parametrize("game", ["blackjack", "cribbage"])
def test_three_planted_habits_top_the_leaks_and_are_drilled_first(store, clock, monkeypatch, game):
    if game == "blackjack":
        # Solving each round's shoe would be most of the work, and has no bearing on leaks.
        monkeypatch.setattr(GAMES[game].study, "expectations", lambda views: [-0.005] * len(views))
        table = play(blackjack_table("Local", penetration=0.25), with_blackjack_habits, 500)
        habits = {"a pair of 10s against a 10", "hard 12 against a 10", "insurance"}
    else:
        table = play(cribbage_table("Local", muggins=True), with_cribbage_habits, 200)
        habits = {"throws to their crib", "leads", "counting cribs"}
    store.save([table.take_change()])
    asked = sit_down(store, clock, game)
    (own,) = [one for one in progress(store, "local") if one.game == game]
    top = [leak.name for leak in own.leaks[:3]]
    assert set(top) == habits
    assert [posed.ticket.leak for posed in asked[:3]] == top
    assert {posed.ticket.leak for posed in asked if posed.ticket.is_alike} >= habits
    assert open_session(store, "ann", game, {}).figures().to_revisit == 0


def test_a_mistake_returns_at_growing_gaps_until_it_is_learnt(store, clock, real_cards):
    real_cards("10 3,10,stand,", "10 9,6,stand,")
    assert days_drilled(store, clock, 90) == [0, 0, 1, 4, 11, 25, 55]
    session = open_session(store, "local", "blackjack", {})
    assert (session.figures().learnt, session.figures().right) == (1, 7)
    assert "You have learnt" in session.next()


def test_a_wrong_answer_or_the_same_mistake_in_play_starts_it_again(store, clock, real_cards):
    real_cards("10 3,10,stand,")
    assert days_drilled(store, clock, 4) == [0, 0, 1]
    assert len(sit_down(store, clock, wrong=1)) == 3
    assert days_drilled(store, clock, 6) == [1, 4]
    real_cards("9 4,K,stand,", "5 5,6,double,")
    first, _ = sit_down(store, clock)
    assert first.ticket.situation == "9 4 (13) against K"


def test_yesterday_evenings_work_is_due_this_afternoon(store, clock, real_cards):
    real_cards("10 3,10,stand,")
    for hours, due in ((0, 2), (12, 0), (7, 1)):
        clock.now += hours * 3600
        assert len(sit_down(store, clock)) == due


def test_ten_new_mistakes_a_day_and_the_costliest_first(store, clock, real_cards):
    real_cards(*(f"10 {low},{up},hit," for low in (7, 8, 9) for up in range(2, 7)))
    days = []
    for _ in range(2):
        days.append([posed.ticket.leak for posed in sit_down(store, clock)])
        clock.now += DAY
    assert [len(set(day)) for day in days] == [10, 15]
    assert all("hard 19" in leak for leak in days[0][:5])


def test_the_schedule_outlasts_a_regrading(store, clock, monkeypatch):
    table = blackjack_table("Local", stack="10 10 3 9")
    for move in ("bet 1", "stand"):
        table.act(0, move)
    store.save([table.take_change()])
    assert days_drilled(store, clock, 1) == [0, 0]
    session = open_session(store, "local", "blackjack", {})
    posed = session.next()
    monkeypatch.setattr(GAMES["blackjack"].study, "grader_version", 99)
    catch_up(store, "local")
    for _ in range(2):
        assert (
            "in 3 days" in session.answer(posed.ticket, basic_move(posed.question.view)).explanation
        )
    assert session.figures().asked == 3
    assert days_drilled(store, clock, 4) == [3]


def test_a_leak_can_be_practised_early_without_hurrying_its_schedule(store, clock, real_cards):
    real_cards("10 3,10,stand,", "10 9,6,hit,")
    asked = sit_down(store, clock, leak="Hard 13 against a 10", most=8)
    assert [posed.ticket.leak for posed in asked] == ["hard 13 against a 10"] * 8
    assert DrillStore(store, "local").schedule("blackjack")["hard 13 against a 10"].step == 2


def test_resetting_a_leak_resets_only_that_leak(store, clock, real_cards):
    real_cards("10 3,10,stand,", "10 9,6,hit,")
    asked = len(sit_down(store, clock))
    open_session(store, "local", "blackjack", {}, "Hard 13 against a 10").reset()
    assert list(DrillStore(store, "local").schedule("blackjack")) == ["hard 19 against a 6"]
    figures = open_session(store, "local", "blackjack", {}).figures()
    assert (figures.asked, figures.due) == (asked, 1)


def test_the_chart_is_right_unless_the_mistake_was_to_follow_it(store, real_cards):
    low = "2 3 4 5 6 " * 6
    real_cards(f"10 6,10,double,{low}", f"9 7,K,hit,{low}")
    for leak, is_right in (
        ("hard 16 against a 10", True),
        ("plays that only the count changes", False),
    ):
        session = open_session(store, "local", "blackjack", {}, leak)
        posed = session.next()
        assert "true count is +5.6" in posed.question.setting
        assert session.answer(posed.ticket, "hit").right == is_right


@pytest.mark.parametrize(
    "rules",
    [
        {"decks": 1, "surrender": "early"},
        {"variant": "spanish-21", "decks": 2},
        {"variant": "free-bet"},
        cribbage.Rules(target=61, muggins=True),
        cribbage.Rules(players=3),
    ],
    ids=["early", "spanish", "free", "muggins", "three"],
)
def test_a_like_position_is_one_that_the_coach_can_judge(store, rules):
    if isinstance(rules, dict):
        table, moves = blackjack_table("Ann", **rules), 60
    else:
        table, moves = Table(Setup(rules, rules.players), seed_key(3)), 12
        table.sit("Ann", owner="ann")
        for _ in range(rules.players - 1):
            table.sit_bot("greedy")
    store.save([play(table, at_random, moves).take_change()])
    (own,) = review_record(store.record(table.id))
    errors = [one for played in own.rounds for one in played.decisions if one.is_error]
    made = [own.spec.study.mistake_drill.alike(e.view, e.played, e.best, Random(1)) for e in errors]
    pairs = [(error.view, view) for error, view in zip(errors, made, strict=True) if view]
    assert len(pairs) > len(errors) / 2
    for original, view in pairs:
        assert view != original and view.phase == original.phase
        assert sorted(option.action for option in options(view)) == sorted(view.legal)


def test_the_pegging_drill_always_has_a_card_to_get_wrong():
    for seed in range(5):
        question, mark = exercise("pegging", seed, {})
        assert question == exercise("pegging", seed, {}).question
        assert mark(options(question.view)[0].action).right
        assert not all(mark(move).right for move in question.legal)


def test_the_terminal_asks_both_games_mistakes(real_cards, typing, cutcard):
    assert "no Blackjack mistakes yet" in cutcard("drill").out
    real_cards("A 7,9,stand,")
    real_cards("5 5 J Q 2 9,no,5 5", header="hand,dealer,discard")
    assert "cutcard drill cribbage" in cutcard("stats").out
    out = typing("drill --questions 1", "x", "h").out
    for words in ("is not a choice here", "Right.", "In the game you chose stand", "1 of 1"):
        assert words in out
    assert "Not quite." in typing("drill cribbage", "1", "12", "quit").out
    drills = cutcard("drill --json").json
    assert [drills[name]["asked"] for name in ("blackjack", "cribbage", "hands")] == [1, 1, 0]
    assert cutcard("drill --leak nothing").is_refusal("cutcard stats lists them")
    assert cutcard("drill poker").is_refusal("the drill must be")


@pytest.mark.parametrize(
    "drill", ["strategy", "count", "true-count", "hands", "discard", "pegging"]
)
def test_the_terminal_asks_every_other_drill(typing, drill):
    out = typing(f"drill {drill} --questions 1", "?", "s", "12", "1", "2", "3", "4").out
    assert "of 1 question right" in out


def test_a_missed_question_returns_after_2_6_and_15_others(store):
    session, seeds = open_session(store, "ann", "hands", {}), []
    for number in range(45):
        posed = session.next()
        total = cribbage.score(
            posed.question.cards, posed.question.turned, "crib" in posed.question.prompt
        ).total
        session.answer(posed.ticket, f"claim {total if number else 19}")
        seeds.append(posed.ticket.seed)
    assert [at for at, seed in enumerate(seeds) if seed == seeds[0]] == [0, 3, 10, 26]


def test_a_browsers_tally_is_added_once_and_merges_with_its_owner(store):
    saved = DrillTally(10, 7, 2, (Missed(5, 12, 1),))
    for owner, name in (("ann", "laptop"), ("ann", "laptop"), ("bo", "phone")):
        open_session(store, owner, "hands", {}).carry_over(name, saved)
    assert DrillStore(store, "ann").tally("hands") == replace(saved, carried=("laptop",))
    with store.transaction(write=True) as connection:
        merge_drills(connection, "bo", "ann")
    both = DrillTally(20, 14, 2, (Missed(5, 22, 1),), ("laptop", "phone"))
    assert DrillStore(store, "ann").tally("hands") == both
    session = open_session(store, "ann", "hands", {})
    session.reset()
    session.carry_over("phone", saved)
    assert session.figures().asked == 0
