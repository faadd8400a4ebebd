import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from fractions import Fraction
from pathlib import Path

import pytest

from cutcard import CutcardError
from cutcard.store import database
from cutcard.store.store import Store
from cutcard.table.position import Position
from tests.table.tables import blackjack_table, cribbage_table, play_at_random

SAMPLES = Path(__file__).parents[1] / "samples"


def run_sql(home, script):
    home.mkdir(exist_ok=True)
    with closing(sqlite3.connect(home / "cutcard.db")) as connection:
        connection.executescript(script)


def test_version_1_opens_whole(home):
    run_sql(home, (SAMPLES / "store-v1.sql").read_text())
    with Store() as store:
        stays = {stay.game: stay for stay in store.stays("ann")}
        for name, scores in {"blackjack": (Fraction("-12.1"), 0, 0), "cribbage": (9, 49)}.items():
            table = store.load(stays[name].table)
            assert table.game.scores == store.record(table.id).end().game.scores == scores
            assert play_at_random(table, store, 20).seq > stays[name].seq


@pytest.mark.parametrize("make", [lambda: blackjack_table("Ann", decks=1), cribbage_table])
def test_resuming_replays_only_from_the_last_shuffle(store, monkeypatch, make):
    table = play_at_random(make(), store, 300)
    replayed, after = [], Position.after
    monkeypatch.setattr(Position, "after", lambda *pair: replayed.append(pair[1]) or after(*pair))
    assert store.load(table.id).view(0) == table.view(0)
    assert table.game.shuffles > 5
    assert [entry.type for entry in replayed].count("shuffle") == 1
    assert replayed[0].type == "shuffle"


def test_games_share_a_new_store_and_each_seat_has_its_owner():
    def play(name):
        with Store() as store:
            return play_at_random(blackjack_table(name), store, 40).id

    with ThreadPoolExecutor() as pool:
        ids = dict(zip("abcd", pool.map(play, "ABCD"), strict=True))
    with Store() as store:
        assert {owner: store.stays(owner)[0].table for owner in ids} == ids
        assert (len(store.stays("a")), len(store.stays(None))) == (1, 4)


def test_one_game_in_two_places_loses_no_move(store):
    first = play_at_random(blackjack_table("Ann"), store, 3)
    second = store.load(first.id)
    play_at_random(first, store, 1)
    with pytest.raises(CutcardError, match="being played elsewhere"):
        play_at_random(second, store, 1)
    assert store.load(first.id).view(0) == first.view(0)


def test_a_locked_database(home, monkeypatch):
    monkeypatch.setattr(database, "LOCK_SECONDS", 0.05)
    with Store() as store, closing(sqlite3.connect(home / "cutcard.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(CutcardError, match="locked by another program"):
            play_at_random(blackjack_table("Ann"), store, 1)


def test_a_full_disk_keeps_what_was_stored(store):
    table = play_at_random(blackjack_table("Ann"), store, 5)
    stored = store.record(table.id).entries
    with store._database.transaction() as connection:
        connection.execute("PRAGMA max_page_count = 1")
    with pytest.raises(CutcardError, match="disk is full"):
        play_at_random(table, store, 1000)
    assert store.record(table.id).entries[: len(stored)] == stored
    assert store.load(table.id).seq < table.seq


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda home: (home / "cutcard.db").write_bytes(b"not a database" * 99), "damaged"),
        (lambda home: os.truncate(home / "cutcard.db", 6000), "damaged"),
        (lambda home: run_sql(home, "PRAGMA user_version = 99"), "newer cutcard"),
        (lambda home: run_sql(home, "PRAGMA application_id = 7"), "another program"),
        (lambda home: run_sql(home, "UPDATE entries SET entry = '{' WHERE seq = 4"), "damaged"),
        (lambda home: run_sql(home, "DELETE FROM entries WHERE seq = 4"), "damaged"),
        (lambda home: run_sql(home, "UPDATE games SET setup = '[]'"), "damaged"),
    ],
)
def test_a_database_that_cannot_be_used_is_explained_and_left_alone(cutcard, home, spoil, cause):
    with Store() as store:
        play_at_random(blackjack_table("Local"), store, 9)
    spoil(home)
    before = (home / "cutcard.db").read_bytes()
    for command in ("blackjack play --resume", "review", "history"):
        assert cutcard(command).is_refusal(cause), command
    assert (home / "cutcard.db").read_bytes() == before


def test_a_commit_reaches_the_disk_on_macos_too(store):
    with store._database.transaction() as connection:
        assert connection.execute("PRAGMA fullfsync").fetchone() == (1,)
