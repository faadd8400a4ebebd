import json
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

from cutcard.table.entries import Act, Contribute, Shuffle
from cutcard.table.records import VERSION, parse_record, read_record
from tests.table.tables import blackjack_table, play_at_random

SAMPLES = Path(__file__).parents[1] / "samples"
HOSTED = SAMPLES / "blackjack-v1.json"


@pytest.mark.parametrize(
    ("name", "scores"),
    [("blackjack-v1.json", (Fraction("-12.1"), 0, 0)), ("cribbage-v1.json", (9, 49))],
)
def test_version_1_replays(name, scores):
    record = read_record(SAMPLES / name)
    assert record.end().game.scores == scores
    assert parse_record(record.to_json()) == record
    assert record.verify()


def test_version_2_replays():
    spanish, series = (
        read_record(SAMPLES / f"{game}-v2.json") for game in ("blackjack", "cribbage")
    )
    *_, (before_leaving, _, _) = spanish.replay()
    assert before_leaving.game.scores == (4,)
    assert [player.bot for player in series.end().players] == [None, "club", "greedy"]
    assert series.end().game.scorecard.points == (3, 0, 0)
    for record in (spanish, series):
        assert record.verify()
        assert parse_record(record.to_json()) == record


def test_layout_and_encoding_do_not_matter(tmp_path):
    pretty = json.dumps(json.loads(HOSTED.read_text()), indent=4, sort_keys=True)
    (tmp_path / "game.json").write_bytes(pretty.replace("\n", "\r\n").encode("utf-16"))
    assert read_record(tmp_path / "game.json") == read_record(HOSTED)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[: len(text) // 2], "cut off"),
        (lambda text: text.replace("bet 1", "bet 9", 1), "edited"),
        (lambda text: text.replace('"decks": 1', '"decks": 2'), "edited"),
        (lambda text: text.replace('"version": 1', f'"version": {VERSION + 1}'), "newer cutcard"),
        (lambda text: text.replace('"entries"', '"entry"'), "missing"),
        (lambda text: "", "not a cutcard record"),
        (lambda text: "[1]", "not a cutcard record"),
        (lambda text: "[" * 100_000, "not a cutcard record"),
    ],
)
def test_spoiled_records(cutcard, tmp_path, spoil, cause):
    (tmp_path / "game.json").write_text(spoil(HOSTED.read_text()))
    for command in ("review", "verify"):
        assert cutcard(command, tmp_path / "game.json").is_refusal(cause)


@pytest.mark.parametrize(
    ("kind", "changes", "cause"),
    [
        (Shuffle, {"key": "0" * 64}, "key does not follow"),
        (Shuffle, {"secret": "0" * 64}, "does not match the commitment"),
        (Shuffle, {"secret": None}, "secret is missing"),
        (Contribute, {"text": "other"}, "key does not follow"),
        (Act, {"action": "hit"}, "cannot be replayed"),
        (Act, {"seat": 99}, "cannot be replayed"),
    ],
)
def test_verify_catches_a_host_who_forges_the_checksum_too(cutcard, tmp_path, kind, changes, cause):
    record = read_record(HOSTED)
    entries = list(record.entries)
    place = [type(entry) for entry in entries].index(kind)
    entries[place] = replace(entries[place], **changes)
    (tmp_path / "game.json").write_text(replace(record, entries=tuple(entries)).to_json())
    assert cutcard("verify", tmp_path / "game.json").is_refusal(cause)


def test_verify_lists_the_commitments(cutcard):
    result = cutcard("verify --json", HOSTED).json
    assert result["ok"] and len(result["commitments"]) == result["shuffles"] > 1


def test_a_hosted_export_stops_at_the_last_revealed_shuffle(cutcard, store):
    table = play_at_random(blackjack_table("Ann", hosted=True, decks=1), store, 30)
    assert table.game.holds_secrets
    *spent, live = store.record(table.id).verify()
    exported = cutcard("history 1 --export -").out
    assert parse_record(exported).verify() == spent != []
    assert not any(secret in exported for secret in (live.key, live.secret, table.key.hex()))
