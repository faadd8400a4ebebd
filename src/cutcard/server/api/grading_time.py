"""Grading that stops after a while, so that the page can show its bar and then ask again."""

import time

from cutcard.study.grading.stored import Tell

GRADING_SECONDS = 1.0


class OutOfTimeError(Exception):
    """Its arguments are how many entries were graded, and how many are left."""


def stop_in_time() -> Tell:
    deadline = time.monotonic() + GRADING_SECONDS

    def tell(done: int, total: int) -> None:
        if done < total and time.monotonic() > deadline:
            raise OutOfTimeError(done, total - done)

    return tell
