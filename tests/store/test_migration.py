import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from cutcard.store.players import PlayerLink, add_link, owner_of, use_link
from cutcard.store.schema import MIGRATIONS
from cutcard.store.store import LOCAL_OWNER, Store
from tests.store.test_store import SAMPLES, run_sql

# Dies without warning just before that statement. The tiny cache spills its work so far to disk.
KILLED_AT = """
import os, sqlite3, sys
from cutcard.store.store import Store

def connect(*arguments, connect=sqlite3.connect, **options):
    connection, seen = connect(*arguments, **options), []
    connection.execute("PRAGMA cache_size = 1")

    def trace(statement):
        if seen or statement == "BEGIN IMMEDIATE":
            seen.append(statement)
        if len(seen) > int(sys.argv[1]):
            os._exit(9)

    connection.set_trace_callback(trace)
    return connection

sqlite3.connect = connect
Store()
"""
# The transaction begins, the version is read, and the tables are made. Two marks end it.
STATEMENTS = sum(map(len, MIGRATIONS[1:])) + 4


def contents(home):
    with closing(sqlite3.connect(home / "cutcard.db")) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        return version, {
            name: connection.execute(f"SELECT * FROM {name}").fetchall()
            for (name,) in tables.fetchall()
        }


@pytest.fixture
def released(home):
    run_sql(home, (SAMPLES / "store-v1.sql").read_text())
    run_sql(home, "UPDATE seats SET token_hash = 'hash of ' || owner")
    return contents(home)[1]


def test_every_row_and_every_claim_is_kept(home, released):
    with Store() as store:
        (stay,) = store.stays("bo")
        assert store.stay_with(stay.table, "hash of bo") == stay
    version, tables = contents(home)
    assert version == len(MIGRATIONS)
    assert {name: tables[name] for name in released} == released


def test_a_migration_that_is_killed_loses_nothing(home, released):
    for statement in (*range(3, STATEMENTS - 2, 4), STATEMENTS - 1, STATEMENTS):
        killed = subprocess.run([sys.executable, "-c", KILLED_AT, str(statement)], check=False)
        assert killed.returncode == 9
        assert contents(home) == (1, released)
    test_every_row_and_every_claim_is_kept(home, released)


def test_a_released_browser_keeps_its_games_as_the_terminals_player(home, released):
    with Store() as store:
        games = [stay.table for stay in store.stays(owner_of(store, "ann"))]
        records = [store.record(table) for table in games]
        add_link(store, "code", PlayerLink(LOCAL_OWNER, "launch"))
        use_link(store, "code", "ann")
        assert [one.table for one in store.stays(owner_of(store, "ann"))] == games != []
        assert [store.record(one.table) for one in store.stays(LOCAL_OWNER)] == records
        assert len(store.stays(owner_of(store, "bo"))) == 1
