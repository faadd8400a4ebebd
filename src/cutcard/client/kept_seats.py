"""The tokens of seats that the terminal may come back to. Each is the only proof of its seat."""

from contextlib import suppress
from pathlib import Path

from cutcard.client.links import Address
from cutcard.core.errors import InvalidError
from cutcard.core.files import PRIVATE_FOLDER, replace_file, writing
from cutcard.core.home import seats_folder
from cutcard.core.text import quoted
from cutcard.protocol.messages import Seated
from cutcard.protocol.tokens import hashed
from cutcard.reading.files import read_text


class KeptSeats:
    """The seats taken at that address under that name, in a file each."""

    def __init__(self, address: Address, name: str) -> None:
        self._what = f"{quoted(name)} at {quoted(address, 200)}"
        self._prefix = hashed(ascii((address, name)))[:16]

    def keep(self, seated: Seated) -> None:
        folder = seats_folder()
        with writing(folder):
            folder.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
        file = folder / f"{self._prefix}-{hashed(str(seated.token))[:16]}"
        replace_file(file, f"{seated.table} {seated.token}\n", private=True)

    def recall(self, table: str | None) -> tuple[str, str]:
        """The table and the token of the seat that was used last, there or else anywhere."""
        for claim in self._claims().values():
            if table in (None, claim[0]):
                return claim
        where = f", table {quoted(table)}" if table else ""
        raise InvalidError(f"there is no seat to resume for {self._what}{where}")

    def other_tables(self, seated: Seated) -> list[str]:
        return sorted({table for table, _ in self._claims().values()} - {seated.table})

    def forget(self, seated: Seated) -> None:
        for file, claim in self._claims().items():
            if claim == (seated.table, seated.token):
                with suppress(OSError):
                    file.unlink()

    def _claims(self) -> dict[Path, tuple[str, str]]:
        """The latest come first."""
        files = seats_folder().glob(f"{self._prefix}*")
        latest = sorted(files, key=lambda file: file.stat().st_mtime_ns, reverse=True)
        words = {file: read_text(file).split() for file in latest}
        return {file: (two[0], two[1]) for file, two in words.items() if len(two) == 2}
