"""How fast stored grades open, what one more round costs, and whether grading slows a table."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from benchmarks.harness import Peers, best_seconds, report
from cutcard.cli.terminal.local_seat import LocalSeat
from cutcard.server.api.reviews import _stored_review
from cutcard.store.grades import GradeStore
from cutcard.store.store import LOCAL_OWNER, Store
from cutcard.study.grading.background import BackgroundGrader
from cutcard.study.grading.stored import catch_up, grades_of
from cutcard.study.progress import progress
from cutcard.table.table import Table
from tests.study.players import LEVELS, play
from tests.table.tables import blackjack_table, cribbage_table

ROUNDS = 10_000
GAMES = 2_000
PLAYER = LEVELS["blackjack"]["casual"]


def measure(peers: Peers) -> None:
    for part in (_long_game, _many_games, _live_table):
        with _new_store() as store:
            part(store)


def _long_game(store: Store) -> None:
    """One deck is quicker to grade than six, and its stored grades are no quicker to read."""
    table = _play_rounds(store, blackjack_table("Local", decks=1), ROUNDS)
    start = time.perf_counter()
    catch_up(store, LOCAL_OWNER)
    each = (time.perf_counter() - start) / ROUNDS
    report(f"grading {ROUNDS:,} rounds of one deck from scratch", f"{each * 1e3:.1f} ms a round")
    (stay,) = store.stays(LOCAL_OWNER)
    _report_under("reading their grades", best_seconds(lambda: grades_of(store, stay)), 1)
    _report_under("cutcard review, from start to exit", _command_seconds("review"), 1)
    _report_under("the page's review", best_seconds(lambda: _stored_review(store, stay, 0), 3), 1)
    times = []
    for _ in range(200):
        _play_rounds(store, table, 1)
        start = time.perf_counter()
        catch_up(store, LOCAL_OWNER)
        times.append(time.perf_counter() - start)
    ratio = statistics.fmean(times) / each
    report("one more round, against a round from scratch", f"{ratio:.1f}×", "under 3×", ratio < 3)


def _many_games(store: Store) -> None:
    """Twenty games are played and graded. The rest are copies of their seats and totals."""
    for seed in range(10):
        _play_rounds(store, blackjack_table("Local", seed=seed), 50)
        table = play(cribbage_table("Local", seed=seed), LEVELS["cribbage"]["club"], 1000)
        store.save([table.take_change()])
    catch_up(store, LOCAL_OWNER)
    copies = (
        "INTO games SELECT number + :n, id || :n, game, setup, key, over FROM games WHERE number",
        "INTO entries SELECT game + :n, seq, time, entry, checkpoint FROM entries WHERE game",
        """INTO seats SELECT game + :n, since, seat, name, owner, token_hash, has_left, summary
            FROM seats WHERE game""",
        """INTO gradings SELECT NULL, game + :n, since, import, kind, grader, seq, has_gone,
            totals, rules, bookmark FROM gradings WHERE game""",
    )
    with store.transaction(write=True) as connection:
        for copy in copies:
            offsets = [{"n": offset} for offset in range(20, GAMES, 20)]
            connection.executemany(f"INSERT {copy} <= 20", offsets)
    assert sum(one.games for one in progress(store, LOCAL_OWNER)) == GAMES
    seconds = best_seconds(lambda: (catch_up(store, LOCAL_OWNER), progress(store, LOCAL_OWNER)))
    _report_under(f"progress over {GAMES:,} games", seconds, 0.5)
    _report_under("cutcard stats, from start to exit", _command_seconds("stats"), 0.5)


def _live_table(store: Store) -> None:
    backlog = _play_rounds(store, blackjack_table("Bo"), 5_000)
    alone = _move_seconds(store)
    with BackgroundGrader() as grader:
        grader.note(backlog.id)
        while not GradeStore(store).totals("bo", "blackjack"):
            time.sleep(0.1)
        beside = _move_seconds(store)
        assert GradeStore(store).behind("bo")
    for name, place in (("median", 49), ("99th percentile", 98)):
        ratio = beside[place] / alone[place]
        what = f"a move beside grading from scratch, against alone: {name}"
        report(what, f"{ratio:.2f}× {alone[place] * 1e3:.2f} ms", "under 1.5×", ratio < 1.5)


def _move_seconds(store: Store) -> list[float]:
    """The percentiles of the time to make and store a move."""
    seat, times = LocalSeat(blackjack_table("Ann"), 0, store), []
    for _ in range(1_000):
        action, start = PLAYER(seat.table.view(0)), time.perf_counter()
        seat.act(action)
        times.append(time.perf_counter() - start)
        time.sleep(0.003)
    return statistics.quantiles(times, n=100)


def _play_rounds(store: Store, table: Table, rounds: int) -> Table:
    last = table.view(0).round + rounds
    while (view := table.view(0)).round < last or view.phase != "bet":
        table.act(0, PLAYER(view))
    store.save([table.take_change()])
    return table


@contextmanager
def _new_store() -> Iterator[Store]:
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, CUTCARD_HOME=home),
        Store(Path(home) / "cutcard.db") as store,
    ):
        yield store


def _command_seconds(command: str) -> float:
    words = [sys.executable, "-m", "cutcard", command]
    return best_seconds(lambda: subprocess.run(words, check=True, capture_output=True), 3)


def _report_under(what: str, seconds: float, most: float) -> None:
    report(what, f"{seconds:.3f} s", f"under {most:g} s", seconds < most)
