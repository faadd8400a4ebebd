"""A bet and its side bets are placed together or not at all."""

import pytest

from cutcard.client import Client
from cutcard.protocol.refusals import Refusal
from cutcard.study.grading.fold import review_record
from tests.server.rig import kinds

TABLE = {"rules": {"side_bets": ["21+3", "perfect-pairs"]}, "bankroll": 20}


@pytest.mark.parametrize(
    ("bet", "sides", "cause"),
    [
        ("bet 16", ["side 21+3 5"], "of which 5 is on side bets"),
        ("bet 1", ["side 21+3 5", "side lucky-ladies 1"], "this table offers"),
        ("bet 1", ["side 21+3 5", "side 21+3 5"], "already bet"),
        ("bet many", ["side 21+3 5"], "whole number"),
        # Whether this was refused would tell whether the deal was a blackjack.
        ("stand", ["bet 1"], "cannot go along"),
    ],
)
def test_a_refusal_leaves_nothing_placed(inner, bet, sides, cause):
    with Client(f"127.0.0.1:{inner().tcp_port}") as ann:
        before = ann.create("blackjack", **TABLE)
        with pytest.raises(Refusal, match=cause):
            ann.act(bet, sides)
        placed = ann.act("bet 15", ["side Perfect Pairs 5"])
    assert [event.kind for event in placed.events][:3] == ["side", "bet", "shuffle"]
    assert placed.seq == before.seq + 3 + 1  # The last is the client's share in the next shuffle.
    assert [wager.name for wager in placed.view.own.side_bets] == ["perfect-pairs"]


def test_side_bets_sent_on_their_own_can_be_withdrawn(inner, peer, store):
    ann = peer(inner())
    legal = ann.ask("create", game="blackjack", **TABLE)["legal"]
    assert "no side bet" in ann.ask("act", seq=1, action="withdraw")["message"]
    ann.act("side 21+3 15")
    assert ann.act("withdraw")["events"][0]["text"] == "You take back 15 from 21+3."
    assert ann.state["legal"] == legal
    assert "side_result" not in kinds(ann.act("bet 20"))
    assert review_record(store.record(ann.table))[0].rounds[0].side_bets == 0
