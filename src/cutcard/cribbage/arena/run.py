"""Runs a match on every core. Its result does not depend on how many there are."""

import multiprocessing
import secrets
import signal
import sys
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from math import ceil
from multiprocessing.connection import Connection, wait

from cutcard.core.checks import check_number, check_whole
from cutcard.core.cores import usable_cores
from cutcard.core.errors import CutcardError
from cutcard.core.shuffle import seed_key
from cutcard.cribbage.arena.players import check_player
from cutcard.cribbage.arena.results import Forfeit, MatchResult, Rotation, Transcript
from cutcard.cribbage.arena.rotations import News, Terms, play_rotations
from cutcard.cribbage.rules.house_rules import Rules

MAX_GAMES = 10_000_000
MAX_JOBS = 256
# Windows can wait on at most 63 pipes at a time.
_AT_ONCE = 60
_SECONDS_FOR_A_GROUP = 0.01


def play_match(
    first: str,
    second: str,
    games: int,
    seed: int | None = None,
    jobs: int | None = None,
    timeout: float = 10,
    progress: Callable[[int], None] = lambda games: None,
    *,
    rules: Rules | None = None,
    keep: Callable[[Transcript], None] | None = None,
) -> MatchResult:
    """The games are rounded up to whole rotations. A forfeit or Ctrl-C ends the match early.

    `keep` is given a transcript of each game.
    """
    seed = secrets.randbits(32) if seed is None else seed
    jobs = min(usable_cores(), MAX_JOBS) if jobs is None else jobs
    seed_key(seed)
    check_whole("the number of games", games, 1, MAX_GAMES)
    check_whole("the number of jobs", jobs, 1, MAX_JOBS)
    check_number("the timeout", timeout, 0.1, 3_600)
    terms = Terms((first, second), rules or Rules(), seed, timeout, keep is not None)
    for name in terms.names:
        check_player(name)
    numbers = range(ceil(games / terms.rules.layout.side_count))
    shares = [numbers[job::jobs] for job in range(min(jobs, len(numbers)))]
    rotations: list[Rotation] = []
    forfeit, interrupted = None, False
    outcomes = _in_parallel(terms, shares) if shares[1:] else play_rotations(terms, numbers)
    try:
        for outcome in outcomes:
            if isinstance(outcome, Forfeit):
                forfeit = outcome
                break
            if not isinstance(outcome, Transcript):
                rotations.append(outcome)
                progress(len(outcome) * len(rotations))
            elif keep:
                keep(outcome)
    except KeyboardInterrupt:
        interrupted = True
    finally:
        outcomes.close()
    return MatchResult(terms.names, seed, tuple(rotations), forfeit, interrupted, terms.rules)


def _in_parallel(terms: Terms, shares: list[range]) -> Generator[News, None, None]:
    context = multiprocessing.get_context("spawn")
    workers, pipes = [], []
    try:
        for share in shares:
            reader, writer = context.Pipe(duplex=False)
            worker = context.Process(target=_work, args=(writer, terms, share))
            worker.start()
            writer.close()
            workers.append(worker)
            pipes.append(reader)
        while pipes:
            for pipe in _ready(pipes):
                if (outcome := pipe.recv()) is None:
                    pipes.remove(pipe)
                else:
                    yield outcome
    except EOFError:
        raise CutcardError("one of the match's processes was stopped") from None
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()


def _ready(pipes: list[Connection]) -> list[Connection]:
    """Those that have something to read. When there are many, there may be none as yet."""
    groups = [pipes[start : start + _AT_ONCE] for start in range(0, len(pipes), _AT_ONCE)]
    patience = _SECONDS_FOR_A_GROUP if groups[1:] else None
    ready = {pipe for group in groups for pipe in wait(group, patience)}
    return [pipe for pipe in pipes if pipe in ready]


def _work(results: Connection, terms: Terms, share: range) -> None:
    # The parent hears Ctrl-C, and stops its workers in a way that lets them end their programs.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with suppress(BrokenPipeError):
        with closing(play_rotations(terms, share)) as outcomes:
            for outcome in outcomes:
                results.send(outcome)
        results.send(None)
