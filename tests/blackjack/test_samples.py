"""Frozen version 2 records of Blackjack, which every later release must open."""

import json
from pathlib import Path

import pytest

from cutcard.table.records import parse_record, read_record

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.mark.parametrize(
    ("name", "results"),
    [
        ("spanish-21-v2.json", [8, 30, -2, -10]),
        ("free-bet-v2.json", [0, 0, -5]),
        ("practice-v2.json", [10, -15]),
    ],
)
def test_they_replay_and_review(name, results, cutcard):
    record = read_record(SAMPLES / name)
    events = [event for _, _, after in record.replay() for event in after.events]
    assert [event.amount for event in events if event.kind.endswith("result")] == results
    stored, written = json.loads((SAMPLES / name).read_text("utf-8")), json.loads(record.to_json())
    assert written["entries"] == stored["entries"]
    rules = stored["setup"].pop("rules")
    if "match-the-dealer" in rules.get("side_bets", ()):
        rules["side_bets"][0] += "=9,4"  # Version 2 left these odds unsaid.
    assert written["setup"].pop("rules").items() >= rules.items()
    # Version 2 also wrote Cribbage's `dealer`, as null.
    assert {key: written["setup"].get(key) for key in stored["setup"]} == stored["setup"]
    assert parse_record(record.to_json()) == record
    assert cutcard("review --json", SAMPLES / name).json["players"][0]["result"] == sum(results)


def test_a_stored_system_is_still_read(cutcard):
    (player,) = cutcard("review --json", SAMPLES / "practice-v2.json").json["players"]
    assert [one["system"] for one in player["practice"]["departures"]] == ["bet 40", "stand"]
