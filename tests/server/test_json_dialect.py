import hashlib
import json
from pathlib import Path

import pytest

from cutcard.server.rooms import room
from cutcard.server.schema import schema
from cutcard.table.entries import Contribute, Shuffle
from cutcard.table.records import parse_record
from tests.server.fuzzing import converse
from tests.server.rig import kinds, step


def test_the_published_schema_is_current():
    published = Path(__file__).parents[2] / "docs" / "protocol.schema.json"
    assert json.loads(published.read_text("utf-8")) == schema()


@pytest.mark.parametrize("transport", ["pipe", "tcp", "ws"])
def test_a_round_on_each_transport(dealer, peer, transport):
    ann = peer(dealer, transport)
    ann.send("create", game="blackjack", name="Ann", seats=1, rules={})
    seated, state = ann.hear(), ann.hear()
    assert (seated["type"], seated["seat"], state["type"]) == ("seated", 0, "state")
    assert seated["link"] == f"{dealer.addresses['page']}/join/{seated['table']}"
    assert ann.act("bet 10")["events"][0]["text"] == "You bet 10."
    while "round_over" not in kinds(ann.state):
        step(ann)
    chips = ann.state["view"]["seats"][0]
    assert chips["bankroll"] == 1000 + chips["winnings"]


def test_three_transports_at_one_table(dealer, peer):
    ann, bo, cy = peers = [peer(dealer, transport) for transport in ("pipe", "tcp", "ws")]
    ann.ask("create", game="blackjack", name="Ann", seats=3)
    bo.ask("join", table=ann.table, name="Bo")
    cy.ask("join", table=ann.table, name="Cy")
    assert peer(dealer).ask("join", table=ann.table)["code"] == "table_full"
    while ann.state["view"]["round"] < 3:
        step(*peers)
        assert ann.state["view"]["seats"] == bo.state["view"]["seats"] == cy.state["view"]["seats"]
    assert "Ann bets 1." in "".join(bo.heard)


def test_a_game_of_cribbage_whose_every_shuffle_checks_out(dealer, peer):
    ann, bo = peer(dealer, "ws"), peer(dealer, "pipe")
    promised = [ann.ask("commit")["commitment"]]
    ann.ask("create", game="cribbage", rules={"target": 61}, contribution="a")
    assert bo.ask("commit", table=ann.table)["commitment"] == promised[0]
    bo.ask("join", table=ann.table, contribution="b")
    ann.until(lambda state: state["legal"])
    for player in (ann, bo):  # Both answer the same state.
        player.act(player.state["legal"][0])
    ann.until(lambda state: state["seq"] == bo.state["seq"])
    while not ann.state["over"]:
        if ann.state["commitment"] != promised[-1]:
            promised.append(ann.state["commitment"])
        step(ann, bo)
    record = parse_record(ann.ask("export")["text"])
    assert [shuffle.commitment for shuffle in record.verify()] == promised[:-1]
    assert hashlib.sha256(bytes.fromhex(ann.state["revealed"])).hexdigest() == promised[-2]
    assert [entry.text for entry in record.entries[:4] if isinstance(entry, Contribute)] == [*"ab"]
    assert ann.ask("create", game="cribbage")["type"] == "state"


def test_a_client_that_sends_everything_at_once_and_half_closes(dealer):
    bet = b'{"type":"act","seq":1,"action":"bet 5"}'
    sent = b'\xef\xbb\xbf{"type":"create","game":"blackjack"}\r\n\r\n' + bet + b"\n" + bet
    answers = [json.loads(line) for line in converse(dealer, sent)]
    assert [one.get("code", one["type"]) for one in answers] == [
        "seated",
        "state",
        "state",
        "stale",
    ]


def test_two_connections_in_one_seat(dealer, peer):
    first, second = peer(dealer), peer(dealer, "ws")
    before = first.ask("create", game="blackjack")
    assert second.ask("resume", **first.claim)["view"] == before["view"]
    moved = second.act("bet 1")
    assert first.ask("act", seq=before["seq"], action="bet 1")["code"] == "stale"
    assert (first.state["view"], first.state["reply"]) == (moved["view"], False)
    second.ask("leave")
    assert [first.hear()["type"], first.hear()["type"]] == ["state", "left"]
    assert first.ask("hint")["code"] == "not_seated"
    assert first.ask("resume", **first.claim)["code"] == "bad_token"


@pytest.mark.parametrize(
    ("keys", "code", "cause"),
    [
        ({"seed": 1}, "bad_message", "no key 'seed'"),
        ({"stack": "AS"}, "bad_message", "no key 'stack'"),
        ({"rules": {"seed": 1}}, "invalid", "unknown rule 'seed'"),
        ({"rules": {"decks": 0}}, "invalid", "decks"),
        ({"game": "cribbage", "rules": {"decks": 1}}, "invalid", "not 'decks'"),
        ({"game": "poker"}, "bad_message", "'blackjack' or 'cribbage'"),
        ({"seats": 8}, "invalid", "from 1 to 7"),
        ({"seats": "2"}, "bad_message", "'seats'"),
        ({"seats": 1, "bots": ["basic"]}, "invalid", "1 seat cannot hold you and 1 bot"),
        ({"bots": ["expert"]}, "invalid", "level"),
        ({"clock": -1}, "invalid", "clock"),
        ({"contribution": "\n"}, "invalid", "contribution"),
    ],
)
def test_a_refused_table_leaves_nothing_behind(inner, peer, keys, code, cause):
    server = inner()
    error = peer(server).ask("create", **{"game": "blackjack", **keys})
    assert error["code"] == code
    assert cause in error["message"]
    assert not server.lobby.rooms


def test_refusals_change_nothing(dealer, peer):
    ann = peer(dealer)
    assert ann.ask("act", seq=0, action="hit")["code"] == "not_seated"
    assert ann.ask("join", table="nowhere")["code"] == "no_table"
    before = ann.ask("create", game="blackjack", hints=False)
    other = peer(dealer)
    other.ask("create", game="blackjack")
    for code, kind, keys in [
        ("illegal", "act", {"seq": 1, "action": "hit"}),
        ("illegal", "act", {"seq": 1, "action": "bet 1001"}),
        ("invalid", "act", {"seq": 1, "action": "fold"}),
        ("stale", "act", {"seq": 2, "action": "bet 1"}),
        ("bad_message", "act", {"action": "bet 1"}),
        ("bad_message", "shuffle", {}),
        ("already_seated", "create", {"game": "blackjack"}),
        ("no_hints", "hint", {}),
        ("no_hints", "judge", {"action": "bet 1"}),
        ("bad_token", "resume", {"table": other.table}),
        ("bad_token", "resume", {"table": other.table, "token": ann.claim["token"]}),
        ("bad_token", "export", {"table": other.table}),
    ]:
        assert ann.ask(kind, **keys)["code"] == code
    assert ann.ask("resume", **ann.claim) == before | {"events": []}


def test_a_resume_tells_what_was_missed_but_nothing_from_before_the_seat_was_taken(dealer, peer):
    ann, bo = peer(dealer), peer(dealer)
    ann.ask("create", game="blackjack", seats=2)
    ann.act("bet 1")
    seq = bo.ask("join", table=ann.table)["seq"]
    ann.until(lambda state: state["seq"] == seq)
    step(ann, bo)
    told = bo.state
    assert told["events"]
    for seen, events in ((0, told["events"]), (seq, told["events"]), (told["seq"] + 1, [])):
        assert bo.ask("resume", seq=seen, **bo.claim)["events"] == events


def test_hints_and_judgements(inner, peer, stack_the_cards):
    stack_the_cards("10C 6D 10H 9S")
    ann = peer(inner())
    ann.ask("create", game="blackjack")
    assert ann.ask("hint")["options"] == []
    seq = ann.act("bet 1")["seq"]
    advice, judgement = ann.ask("hint"), ann.ask("judge", action="HIT")
    assert (advice["best"], advice["seq"], advice["win"]) == ("stand", seq, None)
    assert (judgement["best"], judgement["grade"]) == ("stand", "blunder")
    assert ann.ask("judge", action="surrender")["code"] == "illegal"
    assert ann.act("stand")["seq"] == seq + 1


def test_the_chance_of_winning_is_told_out_of_turn(inner, peer):
    server = inner()
    ann, bo = peer(server), peer(server)
    ann.ask("create", game="cribbage")
    assert 0.3 < ann.ask("hint")["win"] < 0.7
    bo.act(bo.ask("join", table=ann.table)["legal"][0])
    advice = bo.ask("hint")
    assert advice["best"] is None
    assert 0 < advice["win"] < 1


def test_a_broke_seat_refills(inner, peer, stack_the_cards):
    stack_the_cards("10C 10D 6H 10S")
    ann = peer(inner())
    ann.ask("create", game="blackjack", rules={"preset": "reno"}, bankroll=5)
    ann.act("bet 5")
    assert ann.act("stand")["legal"] == ["refill"]
    assert ann.act("refill")["view"]["seats"][0]["bankroll"] == 5


def test_the_shoe_is_exported_once_the_last_person_and_the_bots_have_left(inner, peer):
    server = inner()
    ann = peer(server)
    ann.ask("create", game="blackjack", bots=["basic"])
    ann.ask("contribute", text="mine")
    assert ann.ask("contribute", text="again")["code"] == "illegal"
    ann.act("bet 1")
    while ann.until(lambda state: state["legal"] and state["view"]["round"])["legal"] != ["bet 1"]:
        step(ann)

    def shuffles(asker, **claim):
        entries = parse_record(asker.ask("export", **claim)["text"]).entries
        return sum(isinstance(entry, Shuffle) for entry in entries)

    assert shuffles(ann) == 0
    assert ann.ask("leave")["players"] == [None, None]
    assert ann.hear() == {"type": "left"}
    assert shuffles(ann) == shuffles(peer(server), **ann.claim) == 1


def test_others_are_told_who_is_connected(inner, peer, monkeypatch):
    monkeypatch.setattr(room, "PRESENCE_SECONDS", 0)
    server = inner()
    ann, bo = peer(server), peer(server)
    ann.ask("create", game="blackjack", seats=2, name="=\x1b[31mNewDeal")
    players = bo.ask("join", table=ann.table)["players"]
    assert players[0] == {"name": "New Deal", "bot": None, "connected": True, "away": False}
    ann.close()
    assert bo.hear()["players"][0]["connected"] is False
    peer(server).ask("resume", **ann.claim)
    told = bo.hear()
    assert (told["type"], told["players"]) == ("presence", players)
