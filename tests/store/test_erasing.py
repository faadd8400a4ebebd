"""What has been deleted really leaves the store's files."""

import sqlite3
from contextlib import closing, contextmanager

from cutcard.store import deleting
from cutcard.store.store import Store
from tests.store.test_store import run_sql
from tests.table.tables import blackjack_table, play_at_random


def holds(home, word):
    return any(word in file.read_bytes() for file in home.glob("cutcard.db*"))


@contextmanager
def reading(home):
    with closing(sqlite3.connect(home / "cutcard.db", isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM seats").fetchall()
        yield reader


def play_as_annabel():
    with Store() as store:
        play_at_random(blackjack_table("Annabel"), store, 9)
        with store.transaction(write=True) as connection:
            connection.execute("UPDATE seats SET owner = 'local'")


def test_traces_from_a_cutcard_that_did_not_wipe(cutcard, home):
    play_as_annabel()
    run_sql(
        home,
        """PRAGMA secure_delete = OFF;
        CREATE TABLE moved AS SELECT name FROM seats, entries, entries AS again, entries AS more;
        DROP TABLE moved""",
    )
    assert cutcard("player delete --yes").err == ""
    assert not holds(home, b"Annabel")


def test_a_reader_is_reported_and_any_later_command_finishes(cutcard, home, monkeypatch):
    monkeypatch.setattr(deleting, "ERASING_SECONDS", 0.05)
    play_as_annabel()
    with reading(home) as reader:
        assert "traces are still in its files" in cutcard("player delete --yes").err
        reader.execute("COMMIT")
        assert holds(home, b"Annabel")
        cutcard("history")
        assert not holds(home, b"Annabel")
