import hashlib
import random

import pytest

from cutcard import CutcardError
from cutcard.study.grading.fold import review_record
from cutcard.table.entries import Shuffle
from cutcard.table.names import clean_name
from cutcard.table.table import StaleError, Table, TableFullError
from tests.table.tables import blackjack_table, cribbage_table


def test_two_seats_may_answer_the_same_state_but_no_answer_counts_twice():
    table = blackjack_table("Ann", "Bo", stack="2 2 9 2 2 9 2")
    seq = table.seq
    table.act(0, "bet 5", seq)
    table.act(1, "bet 5", seq)
    seq = table.seq
    table.act(0, "hit", seq)
    for stale in (seq, table.seq + 1):
        with pytest.raises(StaleError):
            table.act(0, "hit", stale)
    assert table.seq == seq + 1


def test_a_full_table():
    with pytest.raises(TableFullError):
        blackjack_table("Ann", "Bo", seats=1)


def test_the_clock_runs_only_once_someone_is_waiting():
    table = blackjack_table("Ann", "Bo", stack="2 9 3 9 4 5")
    assert table.on_the_clock() == []
    table.act(0, "bet 5")
    table.time_out(1)
    assert table.on_the_clock() == [0]
    table.time_out(0)
    view = table.view(0)
    assert (view.own.hands[0].total, view.seats[1].hands, view.waiting) == (14, (), (0, 1))


def test_leaving_in_the_middle_of_a_round_finishes_the_hand_first():
    table = blackjack_table("Ann", "Bo", stack="T T 9 8 T 9")
    table.act(0, "bet 5")
    table.act(1, "bet 5")
    table.leave(1)
    assert table.players[1].leaving
    table.act(0, "stand")
    results = [(e.seat, e.amount) for e in table.take_change().events if e.kind == "result"]
    assert (results, table.players[1]) == ([(0, 0), (1, 5)], None)


def test_bots_wait_for_a_person_to_bet():
    table = blackjack_table("Ann")
    table.sit_bot("basic")
    assert table.bot_to_act() is None
    table.act(0, "bet 5")
    assert table.bot_to_act().seat == 1


def test_leaving_cribbage_resigns():
    table = cribbage_table()
    table.leave(0)
    assert (table.is_over, table.game.winner, table.game.skunks) == (True, 1, 0)


def test_a_secret_is_committed_to_first_and_revealed_only_when_its_shoe_is_done():
    table = blackjack_table("Ann", hosted=True, decks=1)
    commitment = table.commitment
    while not table.game.shuffles or table.game.holds_secrets:
        assert table.revealed is None
        table.act(0, table.view(0).legal[0])
    assert hashlib.sha256(bytes.fromhex(table.revealed)).hexdigest() == commitment


def test_a_contribution_changes_the_shuffle():
    keys = set()
    for text in ("heads", "tails"):
        table = blackjack_table("Ann", hosted=True)
        table.contribute(0, text)
        with pytest.raises(CutcardError, match="already"):
            table.contribute(0, "again")
        table.act(0, "bet 1")
        keys |= {e.key for _, e, _ in table.take_change().lines if isinstance(e, Shuffle)}
    assert len(keys) == 2


@pytest.mark.parametrize("seed", range(4))
def test_people_come_and_go_and_the_store_always_resumes_the_same_table(store, seed):
    table, chance = blackjack_table("Ann", hosted=True, decks=1, penetration=1), random.Random(seed)
    for _ in range(250):
        luck = chance.random()
        if not table.people or (luck < 0.1 and None in table.players):
            table.sit("Bo", "bo")
        elif luck < 0.16:
            table.leave(chance.choice(table.people).seat)
        elif luck < 0.25:
            table.time_out(chance.choice(table.game.waiting))
        else:
            seat = chance.choice(table.game.waiting)
            table.act(seat, chance.choice(table.view(seat).legal))
        store.save([table.take_change()])
        resumed = store.load(table.id)
        assert (resumed.players, resumed.seq) == (table.players, table.seq)
        for seat in range(3):
            assert resumed.view(seat) == table.view(seat)
            assert resumed.asked_at(seat) == table.asked_at(seat)
    record = store.record(table.id)
    assert record.verify()
    results = {own.seat: own.result for own in review_record(record)}
    for player in table.people:
        assert results[player.seat] == table.game.scores[player.seat]


@pytest.mark.parametrize(
    ("name", "clean"),
    [
        ("  Zoë\tO'Neil ", "Zoë O'Neil"),
        ("\x1b[31mAnn\x07\r\nROUNDOVER", "Ann ROUND OVER"),
        ("your\u200bmove, NewDeal", "your move, New Deal"),
        ("＝1+1", "1+1"),
        ("@ =SUM(A1)", "SUM(A1)"),
        ("<img src=x onerror=alert(1)>", "<img src=x onerror=alert(1)>"),
        ("\u202e", "Player"),
        ("x" * 1000, "x" * 40),
    ],
)
def test_names(name, clean):
    assert clean_name(name) == clean_name(clean) == clean


def test_a_newcomer_contributes_in_place_of_whoever_had_the_seat():
    table = blackjack_table("Ann", hosted=True)
    table.contribute(0, "old")
    table.leave(0)
    table.sit("Bo", "bo", contribution="new")
    assert [given.text for given in table.position.contributions] == ["new"]


def test_a_contribution_counts_in_the_shuffle_that_sitting_down_brings_about():
    def second_to_sit(contribution):
        table = Table(cribbage_table(hosted=True).setup, bytes(32))
        table.sit("Ann", "ann")
        with pytest.raises(CutcardError):
            table.sit("Bo", "bo", contribution="")
        assert table.seq == 1
        return table.view(table.sit("Bo", "bo", contribution=contribution)).hand

    assert second_to_sit("a") == second_to_sit("a") != second_to_sit("b")
