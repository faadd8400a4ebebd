"""Blackjack's variants and side bets reach hosted tables, in both dialects."""

import pytest

from cutcard.table.records import parse_record


@pytest.mark.parametrize(
    ("rules", "cards", "actions", "winnings"),
    [
        ("spanish-21", "6C 9D 5H 9C 2S", ["bet 10", "double", "rescue"], -10),
        ({"preset": "free-bet"}, "6C KD 5H 9C 9S", ["bet 10", "double"], 20),
        ({"surrender": "early-ten"}, "10C KD 6H AC", ["bet 10", "surrender"], -5),
        ({"double_any_cards": True}, "2C KD 3H 9C 5S KS", ["bet 10", "hit", "double"], 20),
        (
            {"side_bets": ["perfect-pairs"]},
            "10C KD 10H KC",
            ["side perfect-pairs 1", "bet 10", "stand"],
            6,
        ),
    ],
)
def test_in_json(inner, peer, stack_the_cards, rules, cards, actions, winnings):
    stack_the_cards(cards)
    server = inner()
    ann = peer(server)
    ann.ask("create", game="blackjack", rules=rules)
    for action in actions:
        ann.act(action)
    assert ann.state["view"]["seats"][0]["winnings"] == winnings
    server.stop()
    assert peer(inner()).ask("resume", **ann.claim)["view"] == ann.state["view"]


def test_a_record_keeps_its_variant(dealer, peer):
    ann = peer(dealer)
    ann.ask("create", game="blackjack", rules="free-bet")
    assert parse_record(ann.ask("export")["text"]).setup.rules.variant == "free-bet"


def test_a_rescue_in_text(inner, peer):
    ann = peer(inner(stack="6C 9D 5H 9C 2S", rules={"variant": "spanish-21"}))
    ann.say("Ann")
    assert ann.say("d")[-2] == "Stand (S) or rescue (R)?"
    assert ann.say("surrender")[0] == "You cannot surrender now."
    assert any("lose 10" in line for line in ann.say("r"))


def test_a_text_client_plays_on_at_a_table_with_side_bets(inner, peer):
    ann = peer(inner(stack="10C 9D 10H 9C", rules={"side_bets": ("21+3",)}))
    ann.say("Ann")
    assert "You win 10." in ann.say("s")
