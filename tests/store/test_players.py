"""One player in several browsers: links, and exporting and deleting what is theirs."""

import io
import json
import time
from zipfile import ZipFile

import pytest

from cutcard import CutcardError, blackjack
from cutcard.store import players
from cutcard.store.deleting import delete_player
from cutcard.store.grades import Source
from cutcard.store.lessons import finish_lesson
from cutcard.store.players import PlayerLink, add_link, find_link, owner_of, use_link
from cutcard.store.store import LOCAL_OWNER
from cutcard.study.export import export_player
from cutcard.study.grading.decisions import judge
from cutcard.study.grading.real_games import keep_real_games
from cutcard.study.grading.rounds import Round
from cutcard.study.grading.stored import catch_up, grades_of
from cutcard.study.progress import progress
from cutcard.table.records import parse_record
from tests.store.test_migration import contents
from tests.store.test_store import run_sql
from tests.study.players import copying_the_dealer
from tests.table.tables import blackjack_table, play_at_random


def play_rounds(store, table, rounds):
    while table.game.view(0).round < rounds or table.view(0).phase != "bet":
        seat = table.game.waiting[0]
        table.act(seat, copying_the_dealer(table.view(seat)))
    store.save([table.take_change()])
    return table


def give_everything(store, name, cards="T T 6 9"):
    """A row in every table of the store."""
    owner = name.lower()
    play_rounds(store, blackjack_table(name), 3)
    view = blackjack.new_game(seed=1, stack=cards).apply("bet 1").view(0)
    keep_real_games(store, owner, Source("", ""), [Round([judge(view, view.legal[0])])])
    catch_up(store, owner)
    add_link(store, f"first of {owner}", PlayerLink(owner, "device"))
    use_link(store, f"first of {owner}", f"phone of {owner}")
    add_link(store, f"second of {owner}", PlayerLink(owner, "device"))
    with store.transaction(write=True) as connection:
        tally = "INSERT INTO drill_tallies VALUES (?, 'strategy', 7, 5, 2, '[]', '[]')"
        connection.execute(tally, (owner,))
        schedule = "INSERT INTO drill_schedule VALUES (?, 'blackjack', ?, 1, 1, 0, 0, 0, 0)"
        connection.execute(schedule, (owner, f"topic {len(owner)}"))
    finish_lesson(store, owner, "cribbage", "values")


def rows_by_owner(store, owner):
    """Found from the schema, so that a new table cannot be overlooked."""
    query = """SELECT t.name FROM sqlite_master AS t, pragma_table_info(t.name) AS c
        WHERE t.type = 'table' AND c.name = 'owner'"""
    with store.transaction() as connection:
        return {
            table: connection.execute(
                f"SELECT count(*) FROM {table} WHERE owner = ?", (owner,)
            ).fetchone()[0]
            for (table,) in connection.execute(query).fetchall()
        }


def exported(store, owner):
    with ZipFile(io.BytesIO(export_player(store, owner)[0])) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_deleting_empties_every_table_and_touches_nobody_else(store, home):
    give_everything(store, "Bo")
    before = contents(home)[1]
    assert [table for table, rows in before.items() if not rows] == []
    give_everything(store, "Annabel")
    delete_player(store, "annabel")
    assert contents(home)[1] == before
    assert b"nnabel" not in b"".join(file.read_bytes() for file in home.iterdir())
    assert owner_of(store, "phone of annabel") == "phone of annabel"


def test_a_link_brings_every_table_of_the_browser_with_it(store):
    give_everything(store, "Ann")
    give_everything(store, "Bo", cards="9 T 6 9")
    decisions = sum(progress(store, owner)[0].decisions for owner in ("ann", "bo"))
    finish_lesson(store, "bo", "blackjack", "values")
    use_link(store, "second of ann", "phone of bo")
    assert set(rows_by_owner(store, "bo").values()) == {0}
    assert rows_by_owner(store, "ann") == {
        **{"seats": 2, "imports": 2, "drill_tallies": 1, "drill_schedule": 2},
        **{"devices": 3, "links": 0, "lessons": 2},
    }
    assert progress(store, "ann")[0].decisions == decisions
    assert {owner_of(store, browser) for browser in ("bo", "phone of bo")} == {"ann"}
    play_rounds(store, blackjack_table("Bo"), 1)  # On a connection from before the link.
    assert len(store.stays("ann")) == 3


def test_the_same_real_cards_still_count_once(store):
    give_everything(store, "Ann")
    give_everything(store, "Bo")
    use_link(store, "second of ann", "bo")
    assert rows_by_owner(store, "ann")["imports"] == 1


def test_a_link_works_once_and_expires(store, monkeypatch):
    for name in ("replaced", "used"):
        add_link(store, name, PlayerLink("ann", "device"))
    add_link(store, "late", PlayerLink("ann", "launch"))
    assert find_link(store, "used") == find_link(store, "used") == ("ann", "device")
    use_link(store, "used", "phone")
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + players.LINK_SECONDS - 5)
    assert [bool(find_link(store, name)) for name in ("replaced", "used", "late")] == [0, 0, 1]
    monkeypatch.setattr(time, "time", lambda: now + players.LINK_SECONDS)
    for name in ("replaced", "used", "late", "unknown"):
        with pytest.raises(CutcardError, match="used or has expired"):
            use_link(store, name, "stranger")
    assert owner_of(store, "stranger") == "stranger"


def test_the_terminals_player_cannot_be_given_away_and_outlasts_deleting(store):
    add_link(store, "launch", PlayerLink(LOCAL_OWNER, "launch"))
    use_link(store, "launch", "desk")
    add_link(store, "phone", PlayerLink(LOCAL_OWNER, "device"))
    use_link(store, "phone", "phone")
    add_link(store, "bo's", PlayerLink("bo", "device"))
    with pytest.raises(CutcardError, match="make a link here instead"):
        use_link(store, "bo's", "desk")
    delete_player(store, LOCAL_OWNER)
    assert [owner_of(store, one) for one in ("desk", "phone")] == [LOCAL_OWNER, "phone"]


def test_the_export_has_every_table_and_nothing_of_anyone_else(store):
    give_everything(store, "Ann")
    give_everything(store, "Bo")
    files = exported(store, "ann")
    player = json.loads(files["player.json"])
    keys = {"seats": "games", "imports": "real_cards"}
    # The other two hold only the hashes of secrets.
    for table in rows_by_owner(store, "ann").keys() - {"devices", "links"}:
        assert len(player[keys.get(table, table)]) == 1
    (game,), (real,) = player["games"], player["real_cards"]
    assert parse_record(files[game["record"]]) == store.record(store.stays("ann")[0].table)
    made = [len(json.loads(files[one["grades"]])["decisions"]) for one in (game, real)]
    assert sum(made) == player["progress"]["blackjack"]["decisions"] > 2
    assert player["drill_tallies"][0]["asked"] == 7
    assert "values" in [row["lesson"] for row in player["lessons"]]
    assert "Bo" not in "".join(files.values())


def test_an_export_gives_away_no_live_shoe_and_no_hint(store):
    table = play_rounds(store, blackjack_table("Ann", hosted=True), 2)
    while table.view(0).phase != "play" or len(table.view(0).hand.cards) < 3:
        play_at_random(table, store, 1, seed=table.seq)
    files = exported(store, "ann")
    assert '"shuffle"' not in files["records/blackjack-1.json"]
    grades = json.loads(files["grades/blackjack-1-1.json"])
    assert grades["decisions"] and None not in [one["result"] for one in grades["rounds"]]
    assert len(grades["rounds"]) == table.view(0).round - 1


def test_a_damaged_game_is_listed_and_can_be_deleted(store, home):
    for _ in range(2):
        play_rounds(store, blackjack_table("Ann", hosted=True), 1)
    run_sql(home, "UPDATE entries SET entry = 'damaged' WHERE game = 1")
    games = json.loads(exported(store, "ann")["player.json"])["games"]
    assert [(game["id"], "damaged" in game) for game in games] == [(1, True), (2, False)]
    delete_player(store, "ann")
    assert not any(contents(home)[1].values())


def test_a_shared_game_stays_the_others_until_they_delete_it_too(store, home):
    table = play_rounds(store, blackjack_table("Ann", "Bo", hosted=True), 4)
    catch_up(store, "ann")
    earlier, grades = store.record(table.id), grades_of(store, *store.stays("bo"))
    delete_player(store, "ann")
    assert store.stays("ann") == []
    assert store.record(table.id).entries[:-1] == earlier.entries
    assert len(contents(home)[1]["gradings"]) == 1
    run_sql(home, "PRAGMA foreign_keys = ON; DELETE FROM gradings")
    assert grades_of(store, *store.stays("bo")) == grades
    table = store.load(table.id)
    assert [person.name for person in table.people] == ["Bo"]
    table.depart(1)
    store.save([table.take_change()])
    assert store.record(table.id).exportable().verify()
    delete_player(store, "bo")
    assert not any(contents(home)[1].values())


def test_the_commands(cutcard, store, tmp_path, monkeypatch):
    give_everything(store, "Local")
    file = tmp_path / "mine.zip"
    assert cutcard("player export", file, "--json").json == {"file": str(file), "games": 1}
    record = ZipFile(file).extract("records/blackjack-1.json", tmp_path)
    assert cutcard("review", record, "--json").json == cutcard("review --json").json
    assert cutcard("player export", tmp_path).is_refusal("it is a folder")
    for answer, status, left in (("", 2, 1), ("no\n", 2, 1), (" Yes\n", 0, 0)):
        monkeypatch.setattr("sys.stdin", io.StringIO(answer))
        assert (cutcard("player delete").status, len(store.stays(LOCAL_OWNER))) == (status, left)
    assert cutcard("player delete --yes --json").json == {"games": 0}
    assert "No games yet" in cutcard("stats").out


def test_the_terminal_neither_resumes_a_hosted_game_nor_reviews_its_other_seats(cutcard, store):
    play_rounds(store, blackjack_table("Bo", "Local", hosted=True), 2)
    assert cutcard("blackjack play --resume").is_refusal("no unfinished Blackjack game")
    assert [one["name"] for one in cutcard("review --json").json["players"]] == ["Local"]
