import asyncio
from itertools import count
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from cutcard.server import garbage

STEPS = 100


def collections(monkeypatch, seconds, found):
    """How many steps collect, if each takes so long and finds so many objects."""
    collector, clock = Mock(**{"collect.return_value": found}), count(0, seconds)
    collector.freeze.side_effect = [None] * STEPS + [EOFError]
    monkeypatch.setattr(garbage, "gc", collector)
    monkeypatch.setattr(garbage, "thread_time", lambda: next(clock))
    monkeypatch.setattr(garbage, "asyncio", SimpleNamespace(sleep=lambda _: asyncio.sleep(0)))
    with pytest.raises(EOFError):
        asyncio.run(garbage.keep_collecting())
    return collector.collect.call_count


def test_a_busy_server_seldom_looks_for_garbage_that_is_not_there(monkeypatch):
    assert collections(monkeypatch, seconds=0.024, found=0) == STEPS / 10


@pytest.mark.parametrize(("seconds", "found"), [(0.024, 5_000), (0.001, 0)])
def test_every_step_collects_if_that_is_fruitful_or_quick(monkeypatch, seconds, found):
    assert collections(monkeypatch, seconds, found) == STEPS
