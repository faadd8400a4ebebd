"""Every byte that a seat is sent, against what it must not know."""

import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from cutcard.core.shuffle import shuffle_key
from cutcard.cribbage.spec import TableOptions
from cutcard.server.dialects import json_dialect
from cutcard.store.store import Store
from cutcard.table.entries import Shuffle
from tests.server.rig import step

ROOT = Path(__file__).parents[2]
SCHEMA = Draft202012Validator(json.loads((ROOT / "docs/protocol.schema.json").read_text("utf-8")))


def pry(player):
    """Ask in every way there is."""
    player.ask("resume", **player.claim)
    player.ask("hint")
    player.ask("export")
    player.ask("commit", table=player.table)
    for action in (*player.state["legal"][:1], "play", "bet 0", "discard 2 3 4"):
        player.ask("judge", action=action)
    player.ask("act", seq=player.state["seq"], action="refill")


def blackjack_until_the_reveal(server, peer):
    ann = peer(server)
    ann.ask("create", game="blackjack")
    for action in ("bet 10", "decline", "hit"):
        ann.act(action)
        pry(ann)
    return ann


def cribbage_until_the_second_card(server, peer):
    ann, bo = peer(server), peer(server)
    ann.ask("create", game="cribbage")
    bo.ask("join", table=ann.table)
    pry(ann)
    bo.act(f"discard {' '.join(bo.state['view']['hand'][-2:])}")
    pry(ann)
    ann.act("discard AC 2C")
    bo.until(lambda state: state["legal"])
    bo.act("play AD")
    pry(ann)
    for card in ("2D", "QH", "9S"):  # Naming the other's cards must not show which it holds.
        ann.ask("act", seq=ann.state["seq"], action=f"play {card}")
    return ann


@pytest.mark.parametrize(
    ("play", "options", "deals"),
    [
        (blackjack_until_the_reveal, None, ["2C AD 3C 9S 4C KH", "2C AD 3C 5H 4C 2D"]),
        (
            cribbage_until_the_second_card,
            TableOptions(dealer=0),
            ["AD AC 2D 2C 3D 3C 4D 4C 5D 5C 6D 6C 7S", "AD AC 8H 2C 9H 3C TH 4C QH 5C KH 6C 7S"],
        ),
    ],
)
def test_other_hidden_cards_give_the_same_bytes(
    inner, peer, stack_the_cards, monkeypatch, play, options, deals
):
    # The stack stands in for another shuffle here, so it is left out of the comparison.
    monkeypatch.setattr(json_dialect, "fresh_key", lambda: bytes(32))
    server, transcripts = inner(), []
    for cards in deals:
        stack_the_cards(cards, options=options)
        ann = play(server, peer)
        text = "\n".join(ann.heard).replace(ann.table, "").replace(ann.claim["token"], "")
        transcripts.append(re.sub(rf'{cards.replace("T", "10")}|checksum\\": \\"\w+', "", text))
    assert transcripts[0] == transcripts[1]


@pytest.mark.parametrize(
    "create",
    [
        {"game": "blackjack", "seats": 2, "rules": {"decks": 1, "penetration": 0.2}},
        {"game": "cribbage"},
    ],
)
def test_no_live_secret_or_hidden_card_is_ever_sent(dealer, peer, create):
    ann, bo = peer(dealer), peer(dealer)
    ann.ask("create", **create)
    bo.ask("join", table=ann.table)
    ann.until(lambda state: state["seq"] == bo.state["seq"])
    checked = 0
    with Store(dealer.database) as store:
        while store.load(ann.table).game.shuffles < 3:
            step(ann, bo)
            pry(ann)
            table = store.load(ann.table)
            heard, checked = ann.heard[checked:], len(ann.heard)
            for secret in (*live_secrets(store, table), bo.claim["token"]):
                assert secret not in "".join(heard) + dealer.output
            for message in map(json.loads, heard):
                SCHEMA.validate(message)
                for card in hidden_cards(table, message):
                    assert not re.search(rf"\b({card}|{card.name})\b", json.dumps(message))
    assert ann.table not in dealer.output


def live_secrets(store, table):
    game = table.game
    done = game.shuffles - game.holds_secrets
    shuffles = [entry for entry in store.record(table.id).entries if isinstance(entry, Shuffle)]
    yield table.key.hex()
    yield from (shuffle.key for shuffle in shuffles[done:])
    yield from (shuffle_key(table.key, number).hex() for number in range(done, game.shuffles + 2))


def hidden_cards(table, message):
    """A record is of finished shuffles, whose cards may be hidden again in this one."""
    game = table.game
    if message.get("seq", table.seq) != table.seq or message["type"] == "record":
        return []
    if any(event["kind"] == "crib" for event in message.get("events", ())):
        del message["events"][:-1]  # They show the deal before this one.
    if table.setup.game == "blackjack":
        return [*filter(None, [game.hole]), *game.shoe.cards[game.shoe.dealt :]]
    deal = game.deal
    return [*game.held(1), *deal.discarded[1], *deal.stock[deal.starter is not None :]]
