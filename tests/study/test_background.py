import time

from cutcard.cli.terminal.local_seat import LocalSeat
from cutcard.store.grades import GradeStore
from cutcard.study.grading import background
from cutcard.study.grading.background import BackgroundGrader
from cutcard.study.progress import progress
from tests.server.rig import PATIENCE
from tests.table.tables import blackjack_table


def test_moves_are_graded_as_play_goes_on(store, monkeypatch):
    monkeypatch.setattr(background, "GATHER_SECONDS", 0.01)
    monkeypatch.setattr(background, "NICENESS", 0)  # On a busy machine it would get no turn.
    with BackgroundGrader() as grader:
        grader.note("no such table")
        seat = LocalSeat(blackjack_table("Ann", stack="T 6 9 T 2"), 0, store, on_saved=grader.note)
        for action in ("bet 1", "hit"):
            seat.act(action)
            deadline = time.monotonic() + PATIENCE
            while GradeStore(store).behind("ann"):
                assert time.monotonic() < deadline
                time.sleep(0.02)
    assert [leak.name for leak in progress(store, "ann")[0].leaks] == ["hard 19 against a 6"]
    assert grader._process.returncode is not None


def test_a_short_game_starts_no_process():
    with BackgroundGrader() as grader:
        grader.note("a table")
    assert grader._process is None
