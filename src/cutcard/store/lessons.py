"""Which lessons each player has finished."""

import sqlite3
import time

from cutcard.store.store import Store


def finished_lessons(store: Store, owner: str) -> set[tuple[str, str]]:
    """Each as its game and its name."""
    rows = store.rows("SELECT game, lesson FROM lessons WHERE owner = ?", (owner,))
    return {(game, lesson) for game, lesson in rows}


def finish_lesson(store: Store, owner: str, game: str, lesson: str) -> None:
    """The time that is kept is that of the first finish."""
    with store.transaction(write=True) as connection:
        row = owner, game, lesson, time.time()
        connection.execute("INSERT OR IGNORE INTO lessons VALUES (?, ?, ?, ?)", row)


def merge_lessons(connection: sqlite3.Connection, old: str, new: str) -> None:
    """Give one owner's rows to another."""
    connection.execute("UPDATE OR REPLACE lessons SET owner = ? WHERE owner = ?", (new, old))
