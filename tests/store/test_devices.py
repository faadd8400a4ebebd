import pytest

from cutcard import CutcardError
from cutcard.store.devices import devices_of, remove_device
from cutcard.store.players import PlayerLink, add_link, find_link, owner_of, use_link
from cutcard.store.store import LOCAL_OWNER
from tests.store.test_players import give_everything, rows_by_owner
from tests.store.test_store import SAMPLES, run_sql

THIEF, DESK = "a" * 64, "b" * 64


def test_whoever_used_the_launch_link_first_can_be_removed(cutcard, store):
    assert "No browser" in cutcard("player devices").out
    give_everything(store, "Local")
    for browser in (THIEF, DESK):
        add_link(store, "launch", PlayerLink(LOCAL_OWNER, "launch"))
        use_link(store, "launch", browser, "Firefox on Linux")
    add_link(store, "way back", PlayerLink(LOCAL_OWNER, "device"))
    with store.transaction(write=True) as connection:
        connection.execute("UPDATE seats SET token_hash = 'seen'")
    (stay,) = store.stays(LOCAL_OWNER)
    assert "aaaaaaaa  Firefox on Linux, opened by cutcard on 2" in cutcard("player devices").out
    left = cutcard("player devices --remove AAAAAAAA --json").json["devices"]
    assert [device["id"] for device in left] == ["phone of", "bbbbbbbb"]
    assert [owner_of(store, one) for one in (THIEF, DESK)] == [THIEF, LOCAL_OWNER]
    assert find_link(store, "way back") is store.stay_with(stay.table, "seen") is None
    assert store.stays(LOCAL_OWNER) == [stay]
    for unknown in ("aaaaaaaa", "", "%"):
        assert cutcard("player devices --remove", unknown).is_refusal("no device")


def test_a_players_first_browser_can_be_removed_but_not_their_last(store):
    give_everything(store, "Ann")
    before = rows_by_owner(store, "ann") | {"links": 0}
    remove_device(store, "ann", "ann")
    heir = owner_of(store, "phone of ann")
    assert rows_by_owner(store, heir) == before
    assert set(rows_by_owner(store, owner_of(store, "ann")).values()) == {0}
    (last,) = devices_of(store, heir)
    with pytest.raises(CutcardError, match="only device"):
        remove_device(store, heir, last.id)
    add_link(store, "code", PlayerLink(LOCAL_OWNER, "launch"))
    use_link(store, "code", "phone of ann")
    assert len(devices_of(store, LOCAL_OWNER)) == len(store.stays(LOCAL_OWNER)) == 1


def test_a_device_that_a_release_added_is_listed(cutcard, home):
    run_sql(home, (SAMPLES / "store-v2.sql").read_text())
    run_sql(home, f"INSERT INTO devices VALUES ('{THIEF}', 'local', 1)")
    assert "aaaaaaaa  A browser, opened by cutcard\n" in cutcard("player devices").out
