"""A visitor's own progress."""

from dataclasses import dataclass

from fastapi import APIRouter

from cutcard.server.api.dependencies import Analyse, Owner
from cutcard.server.api.grading_time import OutOfTimeError, stop_in_time
from cutcard.store.store import Store, with_store
from cutcard.study.grading.stored import catch_up
from cutcard.study.progress import Progress, progress

router = APIRouter()


@dataclass(frozen=True)
class OwnProgress:
    """`damaged` games are left out. While entries are still `ungraded`, there are no `games`."""

    games: list[Progress]
    damaged: int = 0
    graded: int = 0
    ungraded: int = 0


@router.get("/progress")
async def own_progress(owner: Owner, analyse: Analyse) -> OwnProgress:
    return await analyse(with_store, _progress_of, owner)


def _progress_of(store: Store, owner: str) -> OwnProgress:
    try:
        faults = catch_up(store, owner, stop_in_time())
    except OutOfTimeError as stopped:
        return OwnProgress([], 0, *stopped.args)
    return OwnProgress(progress(store, owner), len(faults))
