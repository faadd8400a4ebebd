"""Holding a host to what it promised about its shuffles."""

from bisect import bisect_left

from cutcard.core.errors import CutcardError
from cutcard.table.entries import Contribute, Shuffle
from cutcard.table.records import parse_record


class UnfairError(CutcardError):
    """A record does not bear out what its host said during the game."""


class Witness:
    """Each promise is a commitment, with the `seq` at which it was seen and our contribution."""

    def __init__(self) -> None:
        self._promises: list[tuple[int, str, str | None]] = []

    def has_seen(self, commitment: str) -> bool:
        return bool(self._promises) and self._promises[-1][1] == commitment

    def note(self, seq: int, commitment: str, contribution: str | None) -> None:
        self._promises.append((seq, commitment, contribution))

    def check(self, text: str) -> None:
        """The record must verify, and keep each promise whose shuffle it holds."""
        record = parse_record(text)
        record.verify()
        entries = record.entries
        shuffles = [(n, entry) for n, entry in enumerate(entries) if isinstance(entry, Shuffle)]
        for seq, commitment, contribution in self._promises:
            number = bisect_left(shuffles, seq, key=lambda shuffle: shuffle[0])
            if number == len(shuffles):
                return
            start, (end, shuffle) = shuffles[number - 1][0] if number else 0, shuffles[number]
            if shuffle.commitment != commitment or not record.setup.hosted:
                raise UnfairError(f"shuffle {number + 1} is not the one that the host committed to")
            given = [entry.text for entry in entries[start:end] if isinstance(entry, Contribute)]
            if contribution is not None and contribution not in given:
                raise UnfairError(f"shuffle {number + 1} left out your contribution")
