"""The tokens of seats that the terminal may come back to."""

from contextlib import suppress
from pathlib import Path

from cutcard.client.links import Address
from cutcard.core.errors import InvalidError, StorageError
from cutcard.core.files import named, write_file
from cutcard.core.text import quoted
from cutcard.protocol.messages import Seated
from cutcard.protocol.tokens import hashed
from cutcard.reading.files import read_text
from cutcard.store.database import default_path


class KeptSeat:
    """The last seat taken at that address under that name."""

    def __init__(self, address: Address, name: str) -> None:
        self._what = f"{quoted(name)} at {quoted(address, 200)}"
        self._file: Path = default_path().with_name("seats") / hashed(ascii((address, name)))[:16]

    def keep(self, seated: Seated) -> None:
        folder = self._file.parent
        try:
            folder.mkdir(0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise StorageError(f"cannot create {named(folder)}: {error.strerror}") from error
        write_file(self._file, f"{seated.table} {seated.token}\n")

    def recall(self) -> tuple[str, str]:
        """The table and the token."""
        words = read_text(self._file).split() if self._file.exists() else []
        if len(words) != 2:
            raise InvalidError(f"there is no seat to resume for {self._what}")
        return words[0], words[1]

    def forget(self) -> None:
        with suppress(OSError):
            self._file.unlink()
