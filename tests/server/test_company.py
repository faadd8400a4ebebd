"""Three and four at a table, bots for the empty seats, rematches and series."""

from cutcard.client import Client
from cutcard.table.records import parse_record
from tests.server.rig import step


def play_out(*people):
    """Until the game is over. The people make dull moves, and wait for the bots."""
    while not people[0].state["over"]:
        if any(person.state["legal"] for person in people):
            step(*people)
        else:
            people[0].hear()
        seq = max(person.state["seq"] for person in people)
        for person in people:
            person.until(lambda state, seq=seq: state["seq"] >= seq)


def seated(server, peer, *names, **create):
    people = [peer(server) for _ in names]
    people[0].ask("create", game="cribbage", name=names[0], **create)
    for person, name in zip(people[1:], names[1:], strict=True):
        seq = person.ask("join", table=people[0].table, name=name)["seq"]
    for person in people:
        person.until(lambda state: state["seq"] == seq)
    return people


def test_friends_pick_their_seats_and_the_host_fills_the_rest(inner, peer):
    server = inner()
    ann, bo = peer(server), peer(server)
    ann.ask("create", game="cribbage", name="Ann", rules={"players": 4})
    assert bo.ask("join", table=ann.table, seat=0)["message"] == "Ann has that seat"
    assert bo.ask("join", table=ann.table, seat=4)["code"] == "invalid"
    assert bo.ask("join", table=ann.table, name="Bo", seat=2)["host"] == 0
    assert "only the table's host, Ann" in bo.ask("add_bot")["message"]
    assert ann.ask("add_bot", level="wizard")["code"] == "invalid"
    assert ann.ask("add_bot", level="greedy", seat=3)["notes"] == ["Greedy bot sits down."]
    dealt = ann.ask("add_bot")
    assert [one["name"] for one in dealt["players"]] == ["Ann", "Club bot", "Bo", "Greedy bot"]
    assert len(dealt["view"]["hand"]) == 5
    assert ann.ask("add_bot")["code"] == "table_full"


def test_a_bot_takes_over_from_one_of_three_who_leaves(inner, peer):
    ann, bo, cy = seated(
        inner(), peer, "Ann", "Bo", "Cy", rules={"players": 3}, options={"scores": [110] * 3}
    )
    ann.ask("leave")
    for person in (bo, cy):
        state = person.until(lambda state: state["notes"] and "leaves" in state["notes"][0])
    assert state["notes"] == ["Ann leaves the table."]
    assert (state["players"][0]["bot"], state["host"], state["over"]) == ("club", 1, False)
    play_out(bo, cy)
    assert parse_record(bo.ask("export")["text"]).verify()


def test_a_series_goes_on_through_a_restart(inner, peer, store):
    server = inner()
    terms = {"rules": {"series": 2, "target": 61}, "options": {"scores": [58, 58]}}
    ann, bo = seated(server, peer, "Ann", "Bo", **terms)
    assert ann.ask("rematch")["code"] == "illegal"
    play_out(ann, bo)
    loser = 1 - ann.state["view"]["winner"]
    assert ann.state["in_series"]
    assert not any(stay.finished for stay in store.stays(None))
    assert ann.ask("rematch")["rematch"] == ann.ask("rematch")["rematch"] == [0]

    server.stop()
    server, claims = inner(), (ann.claim, bo.claim)
    ann, bo = peer(server), peer(server)
    ann.ask("resume", **claims[0])
    assert bo.ask("resume", **claims[1], log=True)["log"][-1] == "Ann is ready for another game."
    second = bo.ask("rematch")
    assert (second["over"], second["rematch"], second["view"]["dealer"]) == (False, [], loser)
    assert sorted(second["view"]["scorecard"]["points"]) == [0, 1]
    assert store.load(ann.table).view(1).scorecard == store.record(ann.table).end().game.scorecard


def test_a_game_is_finished_until_everyone_has_asked_for_a_rematch(inner, peer, store):
    ann, bo = seated(inner(), peer, "Ann", "Bo", rules={"target": 61})
    play_out(ann, bo)
    ann.ask("rematch")
    assert all(stay.finished for stay in store.stays(None))
    first_game = parse_record(bo.ask("export")["text"])
    bo.ask("rematch")
    assert not any(stay.finished for stay in store.stays(None))
    bo.ask("leave")
    record = parse_record(ann.ask("export")["text"])
    assert len(record.verify()) == len(first_game.verify()) + 1


def test_after_a_resignation_the_same_link_brings_a_new_opponent(inner):
    address = f"127.0.0.1:{inner().tcp_port}"
    with Client(address) as ann, Client(address) as bo, Client(address) as cy:
        ann.create("cribbage", "Ann")
        bo.join(ann.seated.table, "Bo")
        bo.leave()
        assert ann.rematch().players[1] is None
        assert len(cy.join(ann.seated.table, "Cy").legal) == 15
        cy.leave()
        assert len(parse_record(cy.export()).verify()) == 2  # It holds Cy's contribution too.
        ann.rematch()
        assert ann.fill("random").players[1].bot == "random"


def test_blackjack_has_no_rematch_but_its_host_may_add_a_bot(inner, peer):
    ann = peer(inner())
    ann.ask("create", game="blackjack", seats=2)
    assert ann.ask("rematch")["code"] == "illegal"
    assert ann.ask("add_bot")["players"][1]["name"] == "Basic bot"
