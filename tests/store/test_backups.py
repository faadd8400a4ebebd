"""Backups, restoring, and the advice that errors give, followed to the letter."""

import io
import itertools
import os
import random
import shlex
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from cutcard import CutcardError
from cutcard.store import backups, database
from cutcard.store.store import Store
from tests.store.test_migration import contents
from tests.store.test_store import SAMPLES, run_sql
from tests.table.tables import blackjack_table, play_at_random

# It says how far it has got after each move that is stored, and goes on until it is killed.
PLAYER = """
from cutcard.store.store import Store
from tests.table.tables import blackjack_table, play_at_random

store, table = Store(), blackjack_table("Local")
while True:
    print(table.id, play_at_random(table, store, 1, seed=table.seq).seq, flush=True)
"""
# For each number that it reads, a fork restores and dies before that step on a file or database.
KILLER = """
import os, sys
from pathlib import Path
from cutcard.store.backups import restore

STEPS = {"open", "os.rename", "os.remove", "os.mkdir", "os.rmdir", "sqlite3.connect"}
for line in sys.stdin:
    if not os.fork():
        steps = iter(range(int(line)))
        sys.addaudithook(lambda event, _: event in STEPS and next(steps, -1) < 0 and os._exit(9))
        restore(Path("copy.db"), lambda games: None)
        os._exit(0)
    print(os.waitstatus_to_exitcode(os.wait()[1]), flush=True)
"""


@pytest.fixture(autouse=True)
def quickly(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(backups, "WAIT_SECONDS", 0.05)


@contextmanager
def running(program):
    environment = os.environ | {"PYTHONPATH": str(SAMPLES.parents[1])}
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", program], env=environment, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def moves(player, how_many):
    table, seq = [player.stdout.readline() for _ in range(how_many)][-1].split()
    return table.decode(), int(seq)


def play(name="Local"):
    with Store() as store:
        return play_at_random(blackjack_table(name), store, 9)


def crash(home):
    """Leaves what a kill would: a further game that is only in the log."""
    with Store() as store:
        play_at_random(blackjack_table("Local"), store, 9)
        left = files(home)
    for name, content in left.items():
        (home / name).write_bytes(content)


def files(folder):
    parts = (folder / "cutcard.db", folder / "cutcard.db-wal")
    return {part.name: part.read_bytes() for part in parts if part.exists()}


def records():
    with Store() as store:
        return {stay.table: store.record(stay.table) for stay in store.stays(None)}


def test_backups_under_load_and_after_a_kill_restore_over_a_crashed_store(cutcard, home):
    stored = {}
    with running(PLAYER) as player:
        for name in ("1.db", "2.db", "3.db"):
            table, stored[name] = moves(player, 20)
            assert cutcard("backup", name, "--json").json == {"file": name, "games": 1}
        assert cutcard("restore 1.db --yes").is_refusal("in use")
        _, stored["killed.db"] = moves(player, 20)
    assert (home / "cutcard.db-wal").stat().st_size
    assert cutcard("backup killed.db").status == 0
    whole = records()[table].entries
    for name, seq in stored.items():
        crash(home)
        assert cutcard("restore", name, "--yes").status == 0
        (record,) = records().values()
        assert len(record.entries) >= seq and record.entries == whole[: len(record.entries)]
    assert record.entries == whole


def test_a_restore_can_be_undone_by_the_command_that_it_prints(cutcard, home, tmp_path):
    play()
    cutcard("backup copy.db")
    crash(home)
    before, copy = files(home), (tmp_path / "copy.db").read_bytes()
    way_back = cutcard("restore copy.db --yes").out.partition("To go back to it: cutcard ")[2]
    (aside,) = backups.stores_set_aside()
    assert files(aside) == before and len(records()) == 1
    assert cutcard("", *shlex.split(way_back), "--yes").status == 0
    assert files(aside) == before and len(records()) == 2
    assert (tmp_path / "copy.db").read_bytes() == copy
    assert {path.name for path in tmp_path.iterdir()} == {"home", "copy.db"}
    assert [path for path in tmp_path.rglob("*") if path.stat().st_mode & 0o077] == []
    assert str(aside) in cutcard("player delete --yes").err


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_restore_that_is_killed_at_any_step_loses_neither_copy(cutcard, home, tmp_path):
    play()
    cutcard("backup copy.db")
    new, copy = records(), (tmp_path / "copy.db").read_bytes()
    crash(home)
    crashed, old, outcomes = files(home), records(), []
    with running(KILLER) as killer:
        for step in itertools.count():
            shutil.rmtree(home)
            home.mkdir()
            for name, content in crashed.items():
                (home / name).write_bytes(content)
            killer.stdin.write(b"%d\n" % step)
            killer.stdin.flush()
            status = int(killer.stdout.readline())
            found, aside = records(), list(map(files, backups.stores_set_aside()))
            assert (found, aside) in ((old, []), (old, [crashed]), (new, [crashed])), step
            outcomes.append((found == new, len(aside)))
            if step % 8 == 0:
                assert cutcard("restore copy.db --yes").status == 0 and records() == new
            if status != 9:
                break
    assert status == 0 and len(set(outcomes)) == 3 and outcomes == sorted(outcomes)
    assert (tmp_path / "copy.db").read_bytes() == copy


def test_a_store_that_another_program_has_open_is_refused(cutcard, home):
    play()
    cutcard("backup copy.db")
    play()
    with closing(sqlite3.connect(home / "cutcard.db")) as release:
        release.execute("SELECT * FROM games").fetchall()
        assert cutcard("restore copy.db --yes").is_refusal("in use")
    assert (len(records()), backups.stores_set_aside()) == (2, [])


def test_nobody_opens_the_store_during_a_restore(cutcard, tmp_path, monkeypatch):
    monkeypatch.setattr(database, "LOCK_SECONDS", 0.05)
    play()
    cutcard("backup copy.db")
    with pytest.raises(CutcardError, match="being restored"):
        backups.restore(tmp_path / "copy.db", lambda _: Store())


def edit(statement):
    def run(file):
        with closing(sqlite3.connect(file)) as connection:
            connection.executescript(statement)

    return run


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "cannot read"),
        (lambda file: file.write_bytes(b""), "not a backup"),
        (lambda file: file.write_bytes(b"PK\3\4"), "export cannot be restored"),
        (lambda file: os.truncate(file, file.stat().st_size - 4096), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes().replace(b"Local", b"Lucal")), "damaged"),
        (lambda file: file.unlink() or edit("PRAGMA journal_mode = WAL")(file), "empty"),
        (edit("DROP TABLE backup_seal; DROP TABLE seats"), "damaged"),
        (edit("PRAGMA application_id = 7"), "another program"),
        (edit("PRAGMA user_version = 99"), "newer cutcard"),
    ],
)
def test_a_bad_copy_is_refused(cutcard, home, tmp_path, spoil, cause):
    play()
    cutcard("backup copy.db")
    spoil(tmp_path / "copy.db")
    crash(home)
    before = files(home)
    assert cutcard("restore copy.db --yes").is_refusal(cause)
    assert (files(home), backups.stores_set_aside()) == (before, [])


def test_a_changed_byte_is_refused_or_does_no_harm(cutcard, home, tmp_path):
    play()
    cutcard("backup copy.db")
    whole, expected, refused = (tmp_path / "copy.db").read_bytes(), contents(home), 0
    used = [at for at, byte in enumerate(whole) if byte]
    for at in random.Random(1).sample(used, 60):
        changed = bytes([whole[at] ^ 0x81])
        (tmp_path / "copy.db").write_bytes(whole[:at] + changed + whole[at + 1 :])
        refused += cutcard("restore copy.db --yes").is_refusal("copy.db")
        assert contents(home) == expected
    assert refused > 50


@pytest.mark.parametrize("version", [1, 2])
def test_a_releases_store_is_backed_up_as_it_is_and_restores(cutcard, home, version):
    run_sql(home, (SAMPLES / f"store-v{version}.sql").read_text())
    shutil.copy(home / "cutcard.db", "by-hand.db")
    released = contents(home)
    assert cutcard("backup copy.db").status == 0 and contents(home) == released
    games, upgraded = records(), contents(home)
    for copy in ("copy.db", "by-hand.db"):
        crash(home)
        assert cutcard("restore", copy, "--yes").status == 0
        assert (contents(home), records()) == (upgraded, games)


def test_both_commands_ask_before_they_replace_anything(cutcard, home, monkeypatch):
    assert cutcard("backup copy.db").is_refusal("nothing to back up")
    play()
    cutcard("backup copy.db")
    play()
    assert cutcard("backup copy.db").is_refusal("give --replace")
    for name in ("cutcard.db", "cutcard.db-wal"):
        assert cutcard("backup --replace", home / name).is_refusal("part of the store")
        assert cutcard("restore --yes", home / name).is_refusal("the store itself")
    for answer, status, games in (("", 2, 2), ("no\n", 2, 2), ("yes\n", 0, 1)):
        monkeypatch.setattr("sys.stdin", io.StringIO(answer))
        assert (cutcard("restore copy.db").status, len(records())) == (status, games)
    assert cutcard("backup copy.db --replace").status == 0
    shutil.rmtree(home)
    assert cutcard("restore copy.db --json").json["set_aside"] is None
    assert len(records()) == 1


def test_a_damaged_store_stays_as_it_is_and_its_advice_works(cutcard, home, tmp_path):
    play()
    cutcard("backup copy.db")
    copy = (tmp_path / "copy.db").read_bytes()
    crash(home)
    with (home / "cutcard.db").open("r+b") as file:
        file.seek(100)
        file.write(b"\xff" * 20_000)
    before = files(home)
    assert cutcard("history").is_refusal("run cutcard restore with a backup")
    assert cutcard("backup copy.db --replace").is_refusal("is damaged")
    assert (files(home), (tmp_path / "copy.db").read_bytes()) == (before, copy)
    assert cutcard("restore copy.db --yes").status == 0 and len(records()) == 1
    assert list(map(files, backups.stores_set_aside())) == [before]
    home.rename("renamed")
    assert records() == {}


@pytest.mark.parametrize("is_replaced", [False, True])
def test_a_log_is_never_thrown_away_or_given_to_a_backup(cutcard, home, tmp_path, is_replaced):
    play()
    cutcard("backup copy.db")
    crash(home)
    (home / "cutcard.db").rename("moved.db")
    if is_replaced:
        shutil.copy("copy.db", home / "cutcard.db")
    before = files(home)
    assert cutcard("history").is_refusal("put the database back")
    assert files(home) == before
    shutil.copytree(home, "twin")
    shutil.copy("moved.db", "twin/cutcard.db")
    with Store(tmp_path / "twin/cutcard.db") as put_back:
        assert len(put_back.stays(None)) == 2
    assert cutcard("restore copy.db --yes --json").json["games"] == 1
    assert list(map(files, backups.stores_set_aside())) == [before]


def test_the_manuals_steps(cutcard, home):
    page = (SAMPLES.parents[1] / "docs/guide/your-data.md").read_text("utf-8")
    save, put_back = (line.split()[1:] for line in page.splitlines() if line.startswith("cutcard "))
    play()
    crash(home)
    assert cutcard("", *save).status == 0
    home.rename("old computer")
    assert cutcard("", *put_back).status == 0 and len(records()) == 2


def test_only_damage_is_called_damage(store):
    with pytest.raises(CutcardError, match=r"could not be used with SQLite 3\.") as raised:
        store.rows("SELECT words FROM a later SQLite", ())
    assert "damaged" not in str(raised.value)


def test_a_store_that_was_copied_in_becomes_private(home):
    play()
    (home / "cutcard.db").chmod(0o644)
    with Store():
        assert {file.stat().st_mode & 0o777 for file in home.iterdir()} == {0o600}
