"""The entries of a table's record. With its setup, they are all there is to know of a game."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeGuard

from pydantic import Field, TypeAdapter

from cutcard.core.actions import Action

MAX_CONTRIBUTION = 128

Hex = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]


@dataclass(frozen=True, slots=True)
class Act:
    """A seat's action. A `timeout` is one that the table took for an absent player."""

    seat: int
    action: Action
    type: Literal["act", "timeout"] = "act"


@dataclass(frozen=True, slots=True)
class Shuffle:
    """At a hosted table, `key` comes from the `secret` whose hash was the `commitment`."""

    key: Hex
    commitment: Hex | None = None
    secret: Hex | None = None
    type: Literal["shuffle"] = "shuffle"


@dataclass(frozen=True, slots=True)
class Sit:
    """To `take_over` is to go on with someone else's seat, cards and score, just as they stand."""

    seat: int
    name: str
    bot: str | None = None
    type: Literal["sit", "take_over"] = "sit"


@dataclass(frozen=True, slots=True)
class SitOut:
    seat: int
    type: Literal["sit_out"] = "sit_out"


@dataclass(frozen=True, slots=True)
class Leave:
    seat: int
    type: Literal["leave"] = "leave"


@dataclass(frozen=True, slots=True)
class Contribute:
    """A player's own randomness for the next shuffle."""

    seat: int
    text: str
    type: Literal["contribute"] = "contribute"


@dataclass(frozen=True, slots=True)
class Rematch:
    """A person's wish for another game."""

    seat: int
    type: Literal["rematch"] = "rematch"


@dataclass(frozen=True, slots=True)
class CallOff:
    """The one who stayed ends the game, and any series, with no result."""

    seat: int
    type: Literal["call_off"] = "call_off"


Entry = Annotated[
    Act | Shuffle | Sit | SitOut | Leave | Contribute | Rematch | CallOff,
    Field(discriminator="type"),
]


def vacates(entry: Entry) -> TypeGuard[Leave | Sit]:
    """Whether it ends the stay of whoever has its seat."""
    return entry.type in ("leave", "take_over")


_ENTRY: TypeAdapter[Entry] = TypeAdapter(Entry)


def entry_to_json(entry: Entry) -> str:
    return _ENTRY.dump_json(entry, exclude_none=True).decode()


def entry_from_json(text: str) -> Entry:
    return _ENTRY.validate_json(text)
