"""Collecting garbage in short steps. One pass over 10,000 tables stops them all for a second."""

import asyncio
import gc
import sys
from time import thread_time

STEP_SECONDS = 0.25
# Old objects are looked at again only when the memory in use has grown by this factor.
GROWTH = 2
# Steps that find fewer objects than this get only this share of the time. A busy table's objects
# are all new at each step, and none is garbage.
FEW_OBJECTS, FRUITLESS_SHARE = 100, 0.01


async def keep_collecting() -> None:
    """For ever. What outlives a step is frozen, and is still freed unless it is in a cycle."""
    gc.set_threshold(50_000)  # Moves make many objects and almost no cycles.
    after_full_pass = sys.getallocatedblocks()
    while True:
        await _step()
        began = thread_time()
        if sys.getallocatedblocks() > GROWTH * after_full_pass:
            gc.unfreeze()
            gc.collect()
            after_full_pass = sys.getallocatedblocks()
        elif gc.collect(1) < FEW_OBJECTS:
            for _ in range(int((thread_time() - began) / FRUITLESS_SHARE / STEP_SECONDS)):
                await _step()


async def _step() -> None:
    gc.freeze()
    await asyncio.sleep(STEP_SECONDS)
