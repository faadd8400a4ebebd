"""On a scheduler and workers of the test's own, on loopback."""

import shutil
import socket
import subprocess
import sys
from functools import partial
from importlib.metadata import version

import pytest
from distributed import LocalCluster

from cutcard import CutcardError
from cutcard.blackjack import simulate
from cutcard.blackjack.simulation import blocks, cluster
from cutcard.blackjack.simulation.tally import ShoeTally
from cutcard.kernels.sources import PACKAGE, fingerprint

run = partial(simulate, seed=3, chart="mimic-dealer", ramp="2:4", hands="3:2", enter_at=1)

WORKER = """
import asyncio, sys, distributed
async def work():
    async with distributed.Worker(
        sys.argv[1], nthreads=1, host="127.0.0.1", dashboard=False, dashboard_address="127.0.0.1:0"
    ) as worker:
        await worker.finished()
asyncio.run(work())
"""


@pytest.fixture
def scheduler():
    options = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=0, scheduler_kwargs={"dashboard": False}, **options) as local:
        yield local


@pytest.fixture
def workers(scheduler):
    command = [sys.executable, "-c", WORKER, scheduler.scheduler_address]
    started = [subprocess.Popen(command, stderr=subprocess.DEVNULL) for _ in range(2)]
    try:
        scheduler.wait_for_workers(2, timeout=120)
        yield started
    finally:
        for worker in started:
            worker.kill()
            worker.wait()


def after_blocks(monkeypatch, blocks, mishap):
    add = ShoeTally.add

    def add_and_watch(tally, sums):
        add(tally, sums)
        if tally.blocks == blocks:
            mishap()

    monkeypatch.setattr(ShoeTally, "add", add_and_watch)


def test_a_cluster_gives_the_same_result_though_a_worker_dies(scheduler, workers, monkeypatch):
    address = scheduler.scheduler_address
    assert run(precision=0.002, scheduler=address) == run(precision=0.002, threads=1)
    expected = run(rounds=5e6, threads=1)
    after_blocks(monkeypatch, 3, workers[0].kill)
    assert run(rounds=5e6, scheduler=address) == expected
    assert workers[0].poll() is not None

    reports = []
    after_blocks(monkeypatch, 2, scheduler.close)
    with pytest.raises(CutcardError, match="lost the scheduler"):
        run(rounds=1e12, scheduler=address, progress=reports.append)
    assert reports[-1].rounds >= 2 * 2**18


@pytest.mark.parametrize(
    ("module", "added", "theirs"),
    [
        ("shoes", "# Another build.", r"a worker has cutcard {0} \(code \w{{8}}\)"),
        ("cluster", "del _play_if_same  # From before workers checked.", "They have {0}"),
    ],
)
def test_a_worker_with_other_code_is_refused(scheduler, tmp_path, module, added, theirs):
    other = tmp_path / "cutcard"
    shutil.copytree(PACKAGE, other, ignore=shutil.ignore_patterns("__pycache__"))
    with (other / f"blackjack/simulation/{module}.py").open("a") as source:
        source.write(f"{added}\n")
    command = [sys.executable, "-c", WORKER, scheduler.scheduler_address]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL) as worker:
        try:
            scheduler.wait_for_workers(1, timeout=120)
            with pytest.raises(CutcardError, match=theirs.format(version("cutcard"))) as refusal:
                run(scheduler=scheduler.scheduler_address)
        finally:
            worker.kill()
    assert f"{version('cutcard')} (code {fingerprint(blocks.__name__)[:8]})" in str(refusal.value)


def test_a_scheduler_without_workers(scheduler, monkeypatch):
    monkeypatch.setattr(cluster, "NO_WORKER_SECONDS", 0)
    with pytest.raises(CutcardError, match="has no workers"):
        run(scheduler=scheduler.scheduler_address)


@pytest.mark.parametrize("is_open", [False, True])
def test_an_unreachable_scheduler(cutcard, monkeypatch, is_open):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.5)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        if is_open:
            silent.listen()
        address = f"tcp://127.0.0.1:{silent.getsockname()[1]}"
        refused = cutcard("blackjack simulate --scheduler", address)
    assert refused.is_refusal(f"cannot reach the scheduler at '{address}'")


def test_without_dask(cutcard, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert cutcard("blackjack simulate --scheduler 127.0.0.1:1").is_refusal("cutcard[cluster]")
