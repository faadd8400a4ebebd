"""A game's record: its file format, its replay, and the check of its shuffles."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from cutcard.core.errors import CutcardError, InvalidError, UnreadableError
from cutcard.core.files import named
from cutcard.core.text import quoted
from cutcard.reading.files import read_text
from cutcard.table.entries import Entry, Shuffle, entry_from_json, entry_to_json
from cutcard.table.fairness import fair_shuffle
from cutcard.table.position import Position
from cutcard.table.setup import Setup

FORMAT = "cutcard-record"
# Every record is written in this version. docs/development.md says when to raise it.
VERSION = 3


@dataclass(frozen=True)
class Record:
    setup: Setup
    entries: tuple[Entry, ...]

    def replay(self) -> Iterator[tuple[Position, Entry, Position]]:
        """Each entry, between the positions before and after it."""
        before = Position.opening(self.setup)
        for entry in self.entries:
            try:
                after = before.after(entry)
            except CutcardError as error:
                raise InvalidError(f"entry {before.seq + 1} cannot be replayed: {error}") from error
            yield before, entry, after
            before = after

    def end(self) -> Position:
        position = Position.opening(self.setup)
        for _, _, position in self.replay():  # noqa: B007
            pass
        return position

    def exportable(self) -> Record:
        """A hosted game only as far as its last revealed shuffle. Any other is its player's own."""
        if self.setup.hosted and self.end().game.holds_secrets:
            shuffles = [at for at, entry in enumerate(self.entries) if isinstance(entry, Shuffle)]
            return Record(self.setup, self.entries[: shuffles[-1]])
        return self

    def verify(self) -> list[Shuffle]:
        """Replay it, and check each shuffle against its commitment. Returns the shuffles."""
        if self.setup.hosted and self.setup.stack:
            raise InvalidError("shuffle 1 was not fair: cards were stacked on top of it")
        shuffles: list[Shuffle] = []
        for before, entry, _ in self.replay():
            if isinstance(entry, Shuffle):
                shuffles.append(entry)
                if (self.setup.hosted or entry.commitment) and (fault := _fault_in(entry, before)):
                    raise InvalidError(f"shuffle {len(shuffles)} was not fair: {fault}")
        return shuffles

    def to_json(self) -> str:
        """The record as a file holds it, with an entry to a line."""
        setup, entries = self.setup.as_dict(), [entry_to_json(entry) for entry in self.entries]
        checksum = _checksum(setup, [json.loads(entry) for entry in entries])
        head = {"format": FORMAT, "version": VERSION, "checksum": checksum, "setup": setup}
        lines = [f"{json.dumps(key)}: {json.dumps(value)}," for key, value in head.items()]
        return "\n".join(["{", *lines, '"entries": [', ",\n".join(entries), "]}", ""])


def read_record(path: str | Path) -> Record:
    text = read_text(path)
    try:
        return parse_record(text)
    except CutcardError as error:
        raise UnreadableError(f"{named(path)}: {error}") from error


def parse_record(text: str) -> Record:
    stored = _parse_json(text)
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        raise UnreadableError("this is not a cutcard record")
    version, setup, entries = (stored.get(key) for key in ("version", "setup", "entries"))
    if isinstance(version, int) and version > VERSION:
        raise UnreadableError(
            f"the record is version {version}, from a newer cutcard than this one, "
            f"which reads up to version {VERSION}: upgrade cutcard"
        )
    is_known = version in range(1, VERSION + 1)
    if not (is_known and isinstance(setup, dict) and isinstance(entries, list)):
        raise UnreadableError("the record is damaged: its version, setup or entries are missing")
    if stored.get("checksum") != _checksum(setup, entries):
        raise UnreadableError("the record was edited or damaged: its checksum does not match")
    return Record(Setup.from_dict(setup), tuple(_parse_entries(entries)))


def _parse_json(text: str) -> Any:
    try:
        return json.loads(text, parse_float=_shortest)
    except json.JSONDecodeError as error:
        if FORMAT not in text:
            raise UnreadableError("this is not a cutcard record: it is not JSON") from error
        raise UnreadableError(f"the record is cut off or damaged at line {error.lineno}") from error
    except (RecursionError, ValueError) as error:
        raise UnreadableError("this is not a cutcard record") from error


def _parse_entries(entries: list[Any]) -> Iterator[Entry]:
    for seq, entry in enumerate(entries, 1):
        try:
            yield entry_from_json(json.dumps(entry))
        except ValidationError as error:
            raise UnreadableError(f"entry {seq} is not valid: {quoted(entry, 80)}") from error


def _checksum(setup: dict[str, Any], entries: list[Any]) -> str:
    """Blind to layout and key order, and to whether a whole number is written 1 or 1.0."""
    content = json.loads(json.dumps([setup, entries]), parse_float=_shortest)
    canonical = json.dumps(content, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()


def _shortest(number: str) -> float:
    return int(float(number)) if float(number).is_integer() else float(number)


def _fault_in(shuffle: Shuffle, before: Position) -> str | None:
    if shuffle.secret is None:
        return "its secret is missing"
    fair = fair_shuffle(bytes.fromhex(shuffle.secret), before.contributions)
    if fair.commitment != shuffle.commitment:
        return "its secret does not match the commitment"
    if fair.key != shuffle.key:
        return "its key does not follow from the secret and the players' contributions"
    return None
