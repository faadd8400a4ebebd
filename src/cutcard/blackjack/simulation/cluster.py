"""Workers on a Dask cluster."""

import asyncio
import pickle
import re
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache
from importlib.metadata import version
from typing import Any

from cutcard.blackjack.simulation.blocks import Sums, play_block
from cutcard.core.errors import CutcardError, InvalidError
from cutcard.core.text import listed, printable, quoted
from cutcard.kernels.sources import changed_since_import, fingerprint

CONNECT_SECONDS = 3
NO_WORKER_SECONDS = 20
# Dask's client cannot be closed once it has failed to read an address, so this reads it first.
_ADDRESS = re.compile(r"((tcp|tls|wss?)://)?([\w.-]+|\[[\w:.%]+\]):\d{1,5}", re.ASCII)


class Cluster:
    """Dask plays a lost worker's blocks again elsewhere, and they come out the same."""

    def __init__(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise CutcardError("a cluster needs Dask: pip install 'cutcard[cluster]'") from None
        self._name = f"the scheduler at {quoted(address, 200)}"
        if not (isinstance(address, str) and _ADDRESS.fullmatch(address)):
            raise InvalidError(f"the scheduler must be like tcp://HOST:8786, not {quoted(address)}")
        connect: Any = Client
        try:
            with ThreadPoolExecutor(1) as apart:  # A notebook's own thread has an event loop.
                apart.submit(asyncio.run, _greet(address)).result()
            self._client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except Exception as error:  # Dask has no one class for a bad or silent address.
            raise CutcardError(f"cannot reach {self._name}: {_reason(error)}") from error
        self.cores = 1
        self._next_look = self._last_worker = time.monotonic()

    def submit(self, work: Callable[[], Sums]) -> Any:
        with self._explained():
            return self._client.submit(pickle.loads, pickle.dumps(_Task(work)), pure=False)

    def result(self, future: Any) -> Sums:
        with self._explained():
            while True:
                self._look_for_workers()
                with suppress(TimeoutError):
                    sums: Sums = future.result(timeout=1)
                    return sums

    def close(self) -> None:
        self._client.close()

    def _look_for_workers(self) -> None:
        now = time.monotonic()
        if now < self._next_look:
            return
        self._next_look = now + 1
        if cores := sum(self._client.nthreads().values()):
            self.cores, self._last_worker = cores, now
        elif now - self._last_worker > NO_WORKER_SECONDS:
            raise CutcardError(f"{self._name} has no workers: start some with `dask worker`")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except CutcardError:
            raise
        except (CancelledError, OSError) as error:
            raise CutcardError(f"lost {self._name}") from error
        except Exception as error:  # Whatever a worker raised.
            raise CutcardError(
                f"the work failed on {self._name}. This is cutcard {_described(_code())}, and its "
                f"workers need the same code. They have {self._worker_versions()}: {_reason(error)}"
            ) from error

    def _worker_versions(self) -> str:
        """Asked with the standard library alone, since a worker's cutcard may be any or none."""
        answers: dict[str, object] = {}
        with suppress(Exception):
            answers = self._client.run(version, "cutcard", on_error="return")
        found = {each if isinstance(each, str) else "no cutcard" for each in answers.values()}
        return printable(listed(sorted(found))) or "an unknown version"


class _Task:
    """Unpickling it does the work, so that the task Dask is sent names nothing of cutcard's.

    A worker dies of a task that it cannot read. One with an older cutcard can read this, and fails
    in a way that can be explained.
    """

    def __init__(self, work: Callable[[], Sums]) -> None:
        self._work = work

    def __reduce__(self) -> tuple[object, ...]:
        return _play_if_same, (_code(), pickle.dumps(self._work))


def _play_if_same(wanted: tuple[str, str], work: bytes) -> Sums:
    """Run on a worker. The work is only unpacked by the same code that packed it."""
    own = _code()
    if own[1] != wanted[1]:
        raise CutcardError(
            f"a worker has cutcard {_described(own)}, but this is {_described(wanted)}: "
            "install the same on every machine"
        )
    if changed_since_import(play_block.__module__):
        raise CutcardError(
            f"a worker's cutcard was replaced by {_described(own)} while it ran: restart it"
        )
    sums: Sums = pickle.loads(work)()
    return sums


@cache
def _code() -> tuple[str, str]:
    """The version, and a fingerprint of all that plays a block: two builds may share a version."""
    return version("cutcard"), fingerprint(play_block.__module__)


def _described(code: tuple[str, str]) -> str:
    return f"{code[0]} (code {code[1][:8]})"


async def _greet(address: str) -> None:
    """Dask's client would wait for ever on a port that is open but is not a scheduler's."""
    import distributed

    dask: Any = distributed
    credentials = dask.Security().get_connection_args("client")
    try:
        async with asyncio.timeout(CONNECT_SECONDS):
            line = await dask.comm.connect(address, **credentials)
    except TimeoutError:
        raise TimeoutError(f"no scheduler answered within {CONNECT_SECONDS} s") from None
    line.abort()


def _reason(error: BaseException) -> str:
    return quoted(str(error).strip().split("\n")[0] or type(error).__name__, 200)[1:-1]
