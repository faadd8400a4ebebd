"""Records that were stored with the other forms must replay as they were played."""

from pathlib import Path

import pytest

from cutcard.table.records import parse_record, read_record

SAMPLES = Path(__file__).parent.parent / "samples"


@pytest.mark.parametrize(
    ("name", "scores", "game_points"),
    [
        ("three-player-v2.json", (109, 114, 121), (0, 0, 1)),
        ("four-player-series-v2.json", (11, 24, 11, 24), (2, 0, 2, 0)),
        ("five-card-v2.json", (42, 61), (0, 1)),
    ],
)
def test_a_stored_game_ends_as_it_did(name, scores, game_points):
    record = read_record(SAMPLES / name)
    game = record.end().game
    assert (game.scores, game.scorecard.points) == (scores, game_points)
    assert parse_record(record.to_json()) == record
