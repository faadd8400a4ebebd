"""No flag that writes a file destroys the store, an input or the only copy of a game."""

import io
import os
import shutil

import pytest

from cutcard.core.files import write_file
from cutcard.store.store import LOCAL_OWNER, Store
from cutcard.table.records import read_record
from tests.table.tables import blackjack_table, play_at_random

WRITERS = (
    "player export",
    "player export --replace",
    "history --export",
    "blackjack play --coach off --record",
    "cribbage play --record",
    "join nowhere --record",
)


@pytest.fixture(autouse=True)
def one_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.stdin", io.StringIO(""))
    with Store() as store:
        return play_at_random(blackjack_table("Local"), store, 9)


@pytest.mark.parametrize("command", WRITERS)
def test_the_store_is_refused_by_any_name(cutcard, home, tmp_path, command):
    before = (home / "cutcard.db").read_bytes()
    (tmp_path / "soft.json").symlink_to(home / "cutcard.db-wal")
    os.link(home / "cutcard.db", "hard.json")
    (home / "seats").mkdir()
    sides = [home / f"cutcard.db{end}" for end in ("", "-wal", "-shm", "-journal", "-lock")]
    for path in (*sides, "home/../home/cutcard.db", "soft.json", "hard.json", home / "seats/a"):
        assert cutcard(command, path).is_refusal("part of the store"), path
    assert (home / "cutcard.db").read_bytes() == before


@pytest.mark.parametrize("command", WRITERS)
def test_a_copy_of_a_store_is_refused(cutcard, home, command):
    shutil.copy(home / "cutcard.db", "copy.db")
    for path in ("copy.db", "copy.db-wal"):
        assert cutcard(command, path).is_refusal("database")


def test_an_input_is_refused_only_by_the_command_that_reads_it(cutcard, tmp_path):
    (tmp_path / "rules.toml").write_text("decks = 2\n")
    played = cutcard("blackjack play --rules rules.toml --record ./rules.toml")
    assert played.is_refusal("this command reads it")
    assert (tmp_path / "rules.toml").read_text() == "decks = 2\n"
    assert cutcard("player export rules.toml --replace").status == 0


def test_an_export_is_private_and_is_not_replaced_unasked(cutcard, tmp_path):
    file = tmp_path / "cutcard-player.zip"
    assert cutcard("player export").status == cutcard("player delete --yes").status == 0
    before = file.read_bytes()
    assert cutcard("player export").is_refusal("give --replace")
    assert (file.read_bytes(), file.stat().st_mode & 0o777) == (before, 0o600)
    file.chmod(0o644)
    assert cutcard("player export --replace --json").json["games"] == 0
    assert file.stat().st_mode & 0o777 == 0o600


def test_a_record_replaces_only_an_earlier_part_of_itself(cutcard, store, one_game, tmp_path):
    (tmp_path / "game.json").write_text("my notes")
    assert "'game.1.json'" in cutcard("history --export game.json").err
    play_at_random(one_game, store, 5)
    assert cutcard("history --export game.json").err == ""
    play_at_random(blackjack_table("Local", decks=1), store, 9)
    assert "'game.2.json'" in cutcard("history --export game.json").err
    assert (tmp_path / "game.1.json").read_text() == "my notes"
    records = [store.record(stay.table) for stay in store.stays(LOCAL_OWNER)]
    assert [read_record(name) for name in ("game.json", "game.2.json")] == records


def test_a_file_that_its_owner_hid_stays_hidden(tmp_path):
    (tmp_path / "chart.csv").touch(0o600)
    write_file("chart.csv", "new")
    assert (tmp_path / "chart.csv").stat().st_mode & 0o777 == 0o600
