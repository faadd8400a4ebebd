import sqlite3
import time
from contextlib import closing

import pytest

from cutcard.server.cookies import COOKIE
from cutcard.store.deleting import delete_player, unplayed_tables
from cutcard.store.store import Store
from tests.server.process import ServerProcess
from tests.server.rig import PATIENCE, kinds, step
from tests.store.test_clearing import age, invite
from tests.store.test_erasing import holds, reading
from tests.table.tables import blackjack_table

LINKS = "/page/player/links"


def new_code(http):
    return http.post(LINKS, json={}).json()["link"].partition("#")[2]


def seated(peer, server, cookie, request, **keys):
    player = peer(server, "ws", additional_headers={"cookie": f"{COOKIE}={cookie}"})
    assert player.ask(request, **keys)["type"] == "state"
    return player


def test_a_link_is_not_stored_and_is_not_used_up_by_a_bad_request(http, dealer):
    code = new_code(http)
    with closing(sqlite3.connect(dealer.database)) as connection:
        assert code not in "".join(connection.iterdump())
    http.cookies.clear()
    assert "allow cookies" in http.post(f"{LINKS}/use", json={"code": code}).json()["message"]
    assert http.get(f"{LINKS}/use", params={"code": code}).status_code == 405
    foreign = {"origin": "https://other.example"}
    assert http.post(f"{LINKS}/use", json={"code": code}, headers=foreign).status_code == 403
    as_json = {"content-type": "application/json"}
    for body in (b"{}", b'{"code": 1}', b'{"code": "\\ud800"}', b'{"code": "%s"}' % (b"a" * 999)):
        assert http.post(f"{LINKS}/use", content=body, headers=as_json).status_code == 422
    assert http.post(f"{LINKS}/use", json={"code": code}).json() is True
    assert http.get("/page/player").json() == {"is_local": False, "browsers": 2}


def test_only_a_players_own_devices_are_listed_and_removed(http):
    code, first = new_code(http), http.get("/page/player/devices").json()["this"]
    http.cookies.clear()
    http.get("/")
    assert "no device" in http.post("/page/player/devices/remove", json={"id": first}).text
    agent = {"user-agent": "Mozilla/5.0 (iPhone; like Mac OS X) <b>CriOS/120 Safari/604.1"}
    http.post(f"{LINKS}/use", json={"code": code}, headers=agent)
    own = http.get("/page/player/devices").json()
    listed = [(device["id"], device["name"]) for device in own["devices"]]
    assert listed == [(first, None), (own["this"], "Chrome on iPhone")]
    assert http.post("/page/player/devices/remove", json={"id": first}).json() is True
    assert "only device" in http.post("/page/player/devices/remove", json={"id": own["this"]}).text


def test_a_device_that_is_removed_is_put_out_of_its_table(http, dealer, peer):
    lost = http.get("/").cookies[COOKIE]
    opener = seated(peer, dealer, lost, "create", game="blackjack")
    second_tab = seated(peer, dealer, lost, "resume", table=opener.table)
    by_token = seated(peer, dealer, lost, "resume", **opener.claim)
    code, lost_id = new_code(http), http.get("/page/player/devices").json()["this"]
    http.cookies.clear()
    kept = http.get("/").cookies[COOKIE]
    http.post(f"{LINKS}/use", json={"code": code})
    owner = seated(peer, dealer, kept, "resume", table=opener.table)
    http.post("/page/player/devices/remove", json={"id": lost_id})
    for tab in (opener, second_tab, by_token):
        assert tab.hear() == {"type": "left"}
        assert tab.ask("act", seq=1, action="bet 1")["code"] == "not_seated"
        assert tab.ask("resume", table=opener.table)["code"] == "bad_token"
    assert "bet" in kinds(owner.act("bet 1"))


def test_a_server_finishes_erasing_once_a_reader_has(http, dealer, peer):
    cookie = http.get("/").cookies[COOKIE]
    seated(peer, dealer, cookie, "create", game="blackjack", name="Annabel")
    with reading(dealer.folder):
        assert http.post("/page/player/delete", json={"sure": True}).json() is True
        assert (dealer.folder / "cutcard.db-unerased").exists()
    deadline = time.monotonic() + PATIENCE
    while (dealer.folder / "cutcard.db-unerased").exists():
        assert time.monotonic() < deadline
        time.sleep(0.05)
    assert not holds(dealer.folder, b"Annabel")


@pytest.mark.parametrize("body", [None, {}, {"sure": False}, {"sure": True, "owner": "local"}])
def test_deleting_must_be_meant(http, body):
    assert http.post("/page/player/delete", json=body).status_code == 422


def test_no_cookie_or_header_makes_a_visitor_the_terminals_player(http, dealer):
    for headers in ({}, {"cookie": f"{COOKIE}=local"}, {"x-forwarded-for": "127.0.0.1"}):
        assert http.get("/page/player", headers=headers).json()["is_local"] is False


def test_deleting_in_mid_round_frees_the_seat_and_the_others_play_on(http, dealer, peer):
    cookie = http.get("/").cookies[COOKIE]
    ann = seated(peer, dealer, cookie, "create", game="cribbage", rules={"players": 3})
    bo = seated(peer, dealer, "b" * 32, "join", table=ann.table)
    ann.ask("add_bot")
    assert http.post("/page/player/delete", json={"sure": True}).json() is True
    bo.until(lambda state: state["players"][0]["bot"] and state["legal"])
    step(bo)
    while ann.hear()["type"] != "left":
        pass
    for claim in (ann.claim, {"table": ann.table}):
        assert ann.ask("resume", **claim)["code"] == "bad_token"


def test_a_server_notices_what_the_terminal_has_deleted(inner, peer, store):
    server = inner()
    ann, bo, alone = (peer(server) for _ in range(3))
    ann.ask("create", game="cribbage", name="Ann")
    bo.ask("join", table=ann.table, name="Bo")
    alone.ask("create", game="blackjack", name="Ann")
    with store.transaction(write=True) as connection:
        connection.execute("UPDATE seats SET owner = 'ann' WHERE name = 'Ann'")
    delete_player(store, "ann")
    assert bo.ask("resume", **bo.claim)["over"]
    while ann.hear()["type"] != "left":
        pass
    assert alone.ask("act", action="bet 1", seq=alone.state["seq"])["code"] == "storage"
    assert alone.ask("act", action="bet 1", seq=alone.state["seq"])["type"] == "left"
    assert alone.hear()["code"] == "no_table"


def test_a_server_clears_old_unplayed_tables_but_not_a_waiting_invite(peer):
    server, waiting = ServerProcess(), invite("Ann")
    unplayed = blackjack_table("Ann", seats=1, hosted=True)
    with Store(server.database) as store:
        store.save([waiting.take_change(), unplayed.take_change()])
    age(server.folder, 2)
    with server, Store(server.database) as store:
        friend, deadline = peer(server), time.monotonic() + PATIENCE
        # Asking the server about the table would put it in use, and so spare it.
        while unplayed.id in unplayed_tables(store, hosted=True):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        assert friend.ask("commit", table=unplayed.id)["code"] == "no_table"
        assert "deal" in kinds(friend.ask("join", table=waiting.id))
