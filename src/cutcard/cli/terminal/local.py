"""A terminal game at a table in this process, kept in the store."""

import signal
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from cutcard.cli.saving import save_record
from cutcard.cli.terminal.local_seat import LocalSeat, OutsideBot
from cutcard.cli.terminal.options import Preferences
from cutcard.cli.terminal.session import play
from cutcard.core.errors import InvalidError
from cutcard.core.files import check_writable
from cutcard.core.shuffle import seed_key
from cutcard.store.deleting import clear_if_unplayed, unplayed_tables
from cutcard.store.store import LOCAL_OWNER, Store
from cutcard.study.grading.background import BackgroundGrader
from cutcard.table.setup import Setup
from cutcard.table.table import Table


def new_table(setup: Setup, seed: int | None, bots: Sequence[str]) -> Table:
    table = Table(setup, seed_key(seed))
    table.sit("Player", LOCAL_OWNER)
    for level in bots:
        table.sit_bot(level)
    return table


def stored_table(game: str, number: int | None) -> Table:
    """That game, or else the unfinished one that was played last."""
    number, table = _begun_here(game, number, finished=False)
    print(f"Resuming game {number}, under the rules that it began with.")
    return table


def rematch_table(game: str, number: int | None) -> Table:
    """That finished game's table, or else the latest, with another game begun."""
    number, table = _begun_here(game, number, finished=True)
    table.rematch(table.people[0].seat)
    print(f"A rematch of game {number}, under the same rules.")
    return table


def _begun_here(game: str, number: int | None, finished: bool) -> tuple[int, Table]:
    """A game begun on the page may have other people in it, and belongs to its server."""
    with Store() as store:
        for stay in store.stays(LOCAL_OWNER):
            is_wanted = stay.number == number if number else stay.dealt
            if is_wanted and stay.is_at_terminal and (stay.game, stay.finished) == (game, finished):
                return stay.number, store.load(stay.table)
    state, purpose = ("finished", "play again") if finished else ("unfinished", "resume")
    which = f" with the id {number}" if number else ""
    raise InvalidError(f"there is no {state} {game.capitalize()} game{which} to {purpose}")


def play_here(
    table: Table,
    preferences: Preferences,
    record: str | None,
    bots: Mapping[int, OutsideBot] | None = None,
    flags: str = "",
) -> None:
    """`flags` are any that the command needs again to come back to this table."""
    if record is not None:
        check_writable(record)
    with Store() as store, BackgroundGrader() as grader, hangup_as_interrupt():
        for table_id in set(unplayed_tables(store, hosted=False)) - {table.id}:
            clear_if_unplayed(store, table_id, hosted=False)
        handle = LocalSeat(table, table.people[0].seat, store, bots, grader.note)
        try:
            play(handle, preferences)
        finally:
            if record is not None and handle.is_stored:
                save_record(record, store.record(table.id).to_json())
    if table.spec.is_finished(table.game):
        print(f"To play again: cutcard {table.setup.game} play --rematch{flags}")
    else:
        print(f"To go on: cutcard {table.setup.game} play --resume{flags}")
    print("To see what your decisions cost: cutcard review")


@contextmanager
def hangup_as_interrupt() -> Iterator[None]:
    """A closed terminal ends the game as Ctrl-C does, so that its record is still written."""
    numbers = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM") if hasattr(signal, name)]
    before = {number: signal.signal(number, signal.default_int_handler) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
