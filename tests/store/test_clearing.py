"""Tables at which nobody ever moved."""

import io

import pytest

from cutcard import cribbage
from cutcard.core.shuffle import seed_key
from cutcard.store.deleting import clear_if_unplayed, delete_player, unplayed_tables
from cutcard.table.setup import Setup
from cutcard.table.table import Table
from tests.store.test_store import run_sql
from tests.table.tables import blackjack_table, cribbage_table


def age(home, days):
    run_sql(home, f"UPDATE entries SET time = time - {days * 86_400}")


def invite(*names):
    table = Table(Setup(cribbage.Rules(), 2, hosted=True), seed_key(1))
    for name in names:
        table.sit(name, name.lower())
    return table


def after(table, *steps):
    for method, *arguments in steps:
        getattr(table, method)(*arguments)
    return table


def bot_has_thrown():
    table = cribbage_table(hosted=True)
    return after(table, ("act", 1, table.view(1).legal[0]))


# Each with the day on which it is first found to have gone.
TABLES = {
    "alone": (lambda: blackjack_table("Ann", seats=1, hosted=True), 1.1),
    "only a bot moved": (bot_has_thrown, 1.1),
    "an invite that was given up": (lambda: after(invite("Ann"), ("leave", 0)), 1.1),
    "a waiting invite": (lambda: invite("Ann"), 30.1),
    "an invite that was taken up": (lambda: invite("Ann", "Bo"), 30.1),
    "free seats": (lambda: blackjack_table("Ann", hosted=True), 30.1),
    "one bet": (lambda: after(blackjack_table("Ann", hosted=True), ("act", 0, "bet 1")), None),
    "the terminal's": (lambda: blackjack_table("Ann", seats=1), None),
}


@pytest.mark.parametrize("name", TABLES)
def test_when_a_server_clears_a_table(store, home, name):
    make, expected = TABLES[name]
    table, before = make(), 0
    store.save([table.take_change()])
    for day in (0.9, 1.1, 29.9, 30.1, 1000):
        age(home, day - before)
        before = day
        assert unplayed_tables(store, hosted=True) == [table.id] * (day == expected)
        clear_if_unplayed(store, table.id, hosted=True)
        assert bool(store.stays("ann")) == (expected is None or day < expected)


def test_a_deleted_players_move_and_a_damaged_game_keep_their_tables(store, home):
    shared = invite("Ann", "Bo")
    shared.act(0, shared.view(0).legal[0])
    store.save([table.take_change() for table in (shared, invite("Cy"), invite("Di"))])
    delete_player(store, "ann")
    run_sql(home, "UPDATE entries SET entry = 'x' WHERE game = 2")
    run_sql(home, "UPDATE games SET setup = 'x' WHERE number = 3")
    age(home, 1000)
    assert unplayed_tables(store, hosted=True) == []


def test_the_terminal_clears_its_own_but_not_the_one_it_resumes(cutcard, store, home, monkeypatch):
    tables = [cribbage_table("Local"), cribbage_table("Local"), invite("Ann")]
    store.save([table.take_change() for table in tables])
    age(home, 1000)
    monkeypatch.setattr("sys.stdin", io.StringIO("quit\n"))
    assert "Resuming game 2" in cutcard("cribbage play --resume").out
    assert sorted(one.number for one in store.stays(None)) == [2, 3]
