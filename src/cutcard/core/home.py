"""The data folder, and the files in it that are cutcard's own."""

import os
from pathlib import Path

# What SQLite and the store add to a database's name, for the files that they keep beside it.
LOG, JOURNAL, INDEX, LOCK, UNERASED = "-wal", "-journal", "-shm", "-lock", "-unerased"
SIDE_FILES = (LOG, JOURNAL, INDEX, LOCK, UNERASED)


def data_folder() -> Path:
    import platformdirs  # Scoring a hand does without it.

    home = os.environ.get("CUTCARD_HOME") or platformdirs.user_data_dir("cutcard", False)
    return Path(home).expanduser()


def store_path() -> Path:
    """Links are followed, because SQLite keeps its side files beside the real one."""
    return Path(os.path.realpath(data_folder() / "cutcard.db"))


def seats_folder() -> Path:
    return data_folder() / "seats"


def terms_path() -> Path:
    return data_folder() / "terms.txt"


def beside(database: Path, ending: str) -> Path:
    return database.with_name(database.name + ending)
