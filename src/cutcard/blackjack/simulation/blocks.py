"""A run is a row of blocks, which come out the same whoever plays them."""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from itertools import islice
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from cutcard.blackjack.simulation.memory_layout import KernelInput, new_memory, read_sums
from cutcard.blackjack.simulation.rounds import play_rounds
from cutcard.core.cores import usable_cores

# [played or watched, band, shoe] → ROUNDS, WON and SQUARES
Sums = NDArray[np.int64]

_FEWEST_HANDS, _MOST_HANDS = 2**19, 2**26
_BLOCKS_AHEAD = 3


def block_sizes(rounds: int, seats: int) -> Iterator[int]:
    """Blocks grow with the run: short runs are shared evenly, and long ones send few messages."""
    planned = 0
    while planned < rounds:
        size = min(max(planned // 64, _FEWEST_HANDS // seats), _MOST_HANDS // seats)
        yield min(size, rounds - planned)
        planned += size


def play_block(program: KernelInput, seed: int, block: int, rounds: int) -> Sums:
    memory = new_memory(program, seed, block)
    play_rounds(memory, program.lookups, rounds)
    return read_sums(memory, program)


class BlockPlayers(Protocol):
    cores: int

    def submit(self, work: Callable[[], Sums]) -> Any: ...

    def result(self, future: Any) -> Sums: ...

    def close(self) -> None: ...


def play_blocks(
    program: KernelInput, seed: int, sizes: Iterator[int], workers: BlockPlayers
) -> Generator[Sums, None, None]:
    """Each block's sums, in the blocks' order and not in the order that they finish."""
    blocks = (partial(play_block, program, seed, block, size) for block, size in enumerate(sizes))
    pending: deque[Any] = deque()
    while True:
        room = max(0, _BLOCKS_AHEAD * workers.cores - len(pending))
        pending.extend(map(workers.submit, islice(blocks, room)))
        if not pending:
            return
        yield workers.result(pending.popleft())


class ThreadPlayers:
    def __init__(self, program: KernelInput, threads: int | None) -> None:
        self.cores = threads or usable_cores()
        play_block(program, 0, 0, 0)  # Compile on this thread, where Ctrl-C can reach it.
        self._pool = ThreadPoolExecutor(self.cores)

    def submit(self, work: Callable[[], Sums]) -> Future[Sums]:
        return self._pool.submit(work)

    def result(self, future: Future[Sums]) -> Sums:
        return future.result()

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
