"""A game that the source has never heard of goes through every layer."""

import pytest

from cutcard import parse_cards
from cutcard.cli.terminal.local_seat import LocalSeat
from cutcard.client import Client, Refusal
from cutcard.core.shuffle import seed_key
from cutcard.store.store import LOCAL_OWNER
from cutcard.table.games import GAMES
from cutcard.table.records import parse_record
from cutcard.table.setup import Setup
from cutcard.table.table import Table
from tests.third_game.high_card import HighCard, Rules, TableOptions


@pytest.fixture(autouse=True)
def _listed(monkeypatch):
    monkeypatch.setitem(GAMES, HighCard.name, HighCard())


def test_it_is_played_stored_resumed_and_reviewed(store, cutcard):
    setup = Setup(Rules(tricks=4), 2, TableOptions(head_start=1), parse_cards("KS 9H 2C 3C"))
    table = Table(setup, seed_key(1))
    table.sit("Ann", LOCAL_OWNER)
    table.sit_bot("sensible")
    update = LocalSeat(table, 0, store).act("swap")
    assert update.view.scores == (1, 1)

    resumed = store.load(table.id)
    assert (resumed.setup, resumed.game) == (setup, table.game)
    seat = LocalSeat(resumed, 0, store)
    while not resumed.is_over:
        seat.act(setup.spec.bot_move("sensible", resumed.view(0)))
    record = store.record(table.id)
    assert parse_record(record.to_json()).end().game == resumed.game

    reviewed = cutcard("review --json").json
    worst, *others = reviewed["decisions"]
    assert (worst["situation"], worst["best"], worst["grade"]) == ("holding KS", "keep", "blunder")
    assert {decision["grade"] for decision in others} == {"best"}
    mine, theirs = resumed.game.scores
    assert reviewed["players"][0]["result"] == mine - 1 - theirs
    assert "Cost in tricks" in cutcard("review").out
    assert "High Card" in cutcard("history").out


def test_it_is_hosted_over_tcp_through_a_restart(inner, monkeypatch):
    monkeypatch.setattr("cutcard.server.records.SHORT_RECORD", 0)  # So that a worker exports it.
    server = inner()
    with Client(f"127.0.0.1:{server.tcp_port}") as client:
        with pytest.raises(Refusal, match="an option of High Card must be head_start"):
            client.create("high-card", options={"bankroll": 5})
        client.create("high-card", "Ann", bots=["sensible"], options={"head_start": 1})
        client.act(client.hint().best)
        claim = client.seated.table, client.seated.token
    server.stop()

    with Client(f"127.0.0.1:{inner().tcp_port}") as client:
        state, told = client.resume(*claim), []
        while not state.over:
            state = client.act("keep") if state.legal else client.wait()
            told += [event.text for event in state.events]
        assert "You keep." in told
        assert parse_record(client.export()).end().game.scores == state.view.scores
        assert max(state.view.scores) == 3


def test_the_clock_makes_its_safe_move(inner, peer):
    ann = peer(inner())
    ann.ask("create", game="high-card", bots=["sensible"], clock=0.05)
    ann.until(lambda state: "You keep." in [event["text"] for event in state["events"]])
    assert ann.state["game"] == "high-card"
