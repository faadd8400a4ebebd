"""Whoever stays can go on, and whoever comes back finds out what happened."""

import time

import pytest

from cutcard.client import Client
from cutcard.protocol.refusals import Refusal
from cutcard.server.api.games import _status
from cutcard.server.rooms.clock import Clock
from cutcard.store.deleting import delete_player
from cutcard.store.store import LOCAL_OWNER
from cutcard.study.grading.fold import review_record
from cutcard.study.grading.stored import grades_of
from cutcard.table.records import parse_record
from tests.server.evenings import spend_evenings
from tests.server.rig import kinds, step
from tests.server.test_company import play_out, seated
from tests.table.tables import cribbage_table

SERIES = {"series": 7, "target": 61}


@pytest.fixture(autouse=True)
def no_delays(monkeypatch):
    monkeypatch.setattr("cutcard.server.rooms.room.PRESENCE_SECONDS", 0)
    monkeypatch.setattr("cutcard.server.rooms.clearing.WATCHING_SECONDS", 0.02)


def presence(person, is_wanted=lambda told: told["gone"]):
    while not ((told := person.hear())["type"] == "presence" and is_wanted(told)):
        pass
    return told


def after_a_game(server, peer, *names):
    rules, scores = {"players": len(names), **SERIES}, [58] * len(names)
    people = seated(server, peer, *names, rules=rules, options={"scores": scores})
    play_out(*people)
    return people


def listed(store):
    return {stay.name: _status(stay, store) for stay in store.stays(None)}


def test_whatever_people_do_those_who_stay_can_go_on():
    tally = spend_evenings(range(40))
    for kind in ("hand_over", "take_back", "call_off", "rematch", "leave", "delete"):
        assert tally[kind], kind
    assert tally["states between games with someone gone"]


def test_between_games_anyone_may_at_once_give_a_dropped_seat_to_a_bot(inner, peer, store):
    ann, bo, cy = after_a_game(inner(), peer, "Ann", "Bo", "Cy")
    points = ann.state["view"]["scorecard"]["points"]
    assert ann.ask("add_bot", seat=1)["code"] == "table_full"
    ann.ask("rematch"), cy.ask("rematch")
    assert [name for name, one in listed(store).items() if one["your_turn"]] == ["Bo"]
    bo.close()
    assert presence(cy)["gone"] == [{"seat": 1, "wait": 60, "replaceable": True}]
    dealt = cy.ask("add_bot", seat=1, level="greedy")
    assert dealt["notes"] == ["Bo has gone, so a bot takes over the seat."]
    assert dealt["legal"] and dealt["view"]["scorecard"]["points"] == points


@pytest.mark.parametrize("are_ready", [False, True])
def test_a_bot_comes_for_one_who_leaves_between_games(inner, peer, are_ready):
    ann, bo, cy = after_a_game(inner(), peer, "Ann", "Bo", "Cy")
    if are_ready:
        ann.ask("rematch"), bo.ask("rematch")
    left = cy.ask("leave")
    assert (left["players"][2]["bot"], left["over"]) == ("club", not are_ready)
    assert "needed until" in ann.ask("remove_bot", seat=2)["message"]


def test_the_host_is_someone_who_is_there(inner, peer):
    server = inner()
    ann, bo = seated(server, peer, "Ann", "ann", rules={"players": 4})
    assert bo.state["players"][1]["name"] == "ann 2"
    ann.close()
    assert presence(bo)["host"] == 1
    assert bo.ask("add_bot", seat=3)["removable"] == [3]
    claim, ann = ann.claim, peer(server)
    ann.ask("resume", **claim)
    assert "only the table's host, Ann" in bo.ask("remove_bot", seat=3)["message"]
    assert ann.ask("remove_bot", seat=1)["message"] == "ann 2 is not a bot"
    assert ann.ask("remove_bot", seat=3)["players"][3] is None


def test_in_play_a_seat_is_safe_for_a_while_and_again_after_a_restart(inner, peer):
    server = inner(absence=1)
    ann, bo = seated(server, peer, "Ann", "Bo")
    assert "everyone else has gone" in ann.ask("call_off")["message"]
    bo.close()
    assert presence(ann)["gone"] == [{"seat": 1, "wait": 1, "replaceable": False}]
    assert presence(ann)["may_call_off"]
    server.stop()
    back = peer(inner())
    assert not back.ask("resume", **ann.claim)["may_call_off"]
    assert "Bo may be back: wait another" in back.ask("add_bot", seat=1)["message"]
    assert "Bo may be back: wait another" in back.ask("call_off")["message"]


def test_a_seat_goes_to_a_bot_and_is_taken_back_after_a_restart(inner, peer, store):
    server = inner(absence=1)
    ann, bo = seated(server, peer, "Ann", "Bo")
    bo.close()
    presence(ann, lambda told: told["may_call_off"])
    assert not ann.ask("add_bot", seat=1, level="greedy")["over"]
    ann.until(lambda state: "discard" in kinds(state))
    assert listed(store)["Bo"] == {
        "standing": "Left at 0 to 0",
        "your_turn": False,
        "stand_in": True,
    }
    server.stop()

    server, claims = inner(), (ann.claim, bo.claim)
    ann, bo = peer(server), peer(server)
    assert "a bot took over your seat" in bo.ask("resume", **claims[1])["message"]
    back = bo.ask("resume", **claims[1], take_back=True)
    assert (back["notes"], len(back["view"]["hand"])) == (["You take your seat back."], 4)
    assert peer(server).ask("resume", **claims[1], take_back=True)["seq"] == back["seq"]
    ann.ask("resume", **claims[0])
    while bo.state["view"]["deal"] < 2:
        step(ann, bo)
    record = parse_record(bo.ask("export")["text"])
    assert [review.name for review in review_record(record)] == ["Ann", "Bo", "Bo"]
    assert record.verify()
    bo.ask("leave")
    assert peer(server).ask("resume", **claims[1], take_back=True)["code"] == "bad_token"


@pytest.mark.parametrize("is_between_games", [False, True])
def test_a_game_with_no_result(inner, peer, store, is_between_games):
    server = inner(absence=1)
    ann, bo = after_a_game(server, peer, "Ann", "Bo")
    if not is_between_games:
        ann.ask("rematch"), bo.ask("rematch")
        ann.until(lambda state: state["legal"])
        ann.act(ann.state["legal"][0])
    bo.close()
    presence(ann, lambda told: told["may_call_off"])
    ended = ann.ask("call_off")
    assert (ended["over"], ended["in_series"], ended["view"]["winner"]) == (True, False, None)
    assert ended["result"].startswith("The game ends with no result. So does the series, at ")
    assert ann.ask("call_off")["code"] == "illegal"
    assert ann.ask("hint")["options"] == []
    assert {one["standing"] for one in listed(store).values()} == {"No result"}
    assert all(stay.finished for stay in store.stays(None))
    record = parse_record(ann.ask("export")["text"])
    assert len(record.verify()) == ended["view"]["deal"]
    review = grades_of(store, store.stays(None)[0])
    assert (review.rounds[-1].result is None) != is_between_games

    back = peer(server)
    assert back.ask("resume", **bo.claim)["result"].startswith("The game ends with no result.")
    back.ask("rematch")
    assert ann.ask("rematch")["view"]["scorecard"]["games"] == []


def test_a_program_sees_who_has_gone_at_blackjack(inner):
    address = f"127.0.0.1:{inner(absence=1).tcp_port}"
    with Client(address) as ann:
        ann.create("blackjack", "Ann", seats=2)
        with Client(address) as bo:
            bo.join(ann.seated.table, "Bo")
        ann.wait()
        state = ann.act("bet 5")
        while not any(one.replaceable for one in state.gone):
            state = ann.wait(0.05)
            assert state.events == []
        with pytest.raises(Refusal, match="no game to call off"):
            ann.call_off()
        ann.add_bot(seat=1)
        assert ann.wait().view.round == 1


def test_a_resigned_game_is_listed_as_one(inner, peer, store):
    ann, _ = seated(inner(), peer, "Ann", "Bo")
    ann.ask("leave")
    standings = {name: one["standing"] for name, one in listed(store).items()}
    assert standings == {"Ann": "Resigned", "Bo": "Won by resignation"}


@pytest.mark.parametrize("is_over", [False, True])
def test_a_player_who_is_deleted_at_the_terminal_leaves_the_table(inner, peer, store, is_over):
    ann, bo = seated(inner(), peer, "Ann", "Bo", options={"scores": [119, 119]})
    if is_over:
        play_out(ann, bo)
    with store.quick_write() as connection:
        connection.execute("UPDATE seats SET owner = ? WHERE name = 'Ann'", (LOCAL_OWNER,))
    delete_player(store, LOCAL_OWNER)
    told = bo.until(lambda state: state["players"][0] is None)
    assert told["notes"] == ["Ann leaves the table."] if is_over else "resign" in kinds(told)
    while ann.hear()["type"] != "left":
        pass


def test_the_clock_waits_while_a_show_is_watched(inner, peer):
    ann, bo = seated(inner(), peer, "Ann", "Bo", clock=30)
    while ann.state["view"]["deal"] < 2:
        assert ann.state["clock_left"] <= 30
        began = time.monotonic()
        step(ann, bo)
    assert ann.state["clock_left"] + time.monotonic() - began > 30 + 15


def test_the_clock_does_not_wait_for_someone_who_is_not_watching():
    table, clock = cribbage_table(), Clock()
    clock.allow(20, now=100)
    clock.run(table, 30, connected=[0], now=100)
    assert clock.deadlines == {0: 150}
    clock.run(table, 30, connected=[1], now=105)
    assert clock.deadlines == {0: 135}
