"""A progress bar for grading. It shows on standard error, and only if the work is long."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

import typer

from cutcard.cli.output import complain, console

QUIET_SECONDS = 0.5
# Where there is no terminal to draw on, a line is written this often instead.
LINE_SECONDS = 5


@contextmanager
def grading_bar() -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with how much is done, and of how much."""
    show_at, show = time.monotonic() + QUIET_SECONDS, None

    def tell(done: int, total: int) -> None:
        nonlocal show_at, show
        if show:
            show(done, total)
        elif time.monotonic() >= show_at and done < total:
            if sys.stderr.isatty():
                show = stack.enter_context(_bar())
                show(done, total)
            else:
                print(f"Grading: {done / total:.0%}", file=sys.stderr)
                show_at = time.monotonic() + LINE_SECONDS

    with ExitStack() as stack:
        yield tell


def fail_if_damaged(faults: list[str]) -> None:
    """For when the games that could be graded have been shown."""
    if faults:
        complain(faults[0] + (f" (and {len(faults) - 1} more)" if faults[1:] else ""))
        raise typer.Exit(2)


@contextmanager
def _bar() -> Iterator[Callable[[int, int], None]]:
    from rich.progress import Progress  # Slow to import, and graded games do without it.

    with Progress(console=console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("Grading")
        yield lambda done, total: bar.update(task, completed=done, total=total)
