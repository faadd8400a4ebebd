"""How much one client may ask of the server."""

from dataclasses import dataclass
from time import monotonic
from typing import Annotated

from cutcard.reading.options import Option, Options, Whole


def _most(flag: str, meaning: str) -> Option:
    return Option(meaning, Whole(f"--max-{flag}", 1, 10**9))


@dataclass(frozen=True)
class Limits(Options):
    """docs/reference/hosting.md says what happens past each. `per_address` spares this machine."""

    heading = "Limits"

    line: Annotated[int, _most("line", "Bytes in a line.")] = 16_384
    nesting: Annotated[int, _most("nesting", "Depth of a JSON message.")] = 8
    rate: Annotated[int, _most("rate", "Messages a second on a connection.")] = 500
    connections: Annotated[int, _most("connections", "Connections in all.")] = 12_000
    per_address: Annotated[int, _most("per-address", "Connections from one address.")] = 200
    tables: Annotated[int, _most("tables", "Tables in play.")] = 10_000
    unsent: Annotated[int, _most("unsent", "Bytes kept for a slow reader.")] = 1_048_576
    body: Annotated[int, _most("body", "Bytes in an HTTP request's body.")] = 1_048_576
    idle: Annotated[int, _most("idle", "Seconds that an idle table stays in memory.")] = 300
    silence: Annotated[int, _most("silence", "Seconds to wait for a request.")] = 30
    absence: Annotated[int, _most("absence", "Seconds until a dropped player counts as gone.")] = 60
    analyses: Annotated[int, _most("analyses", "Heavy requests of one visitor.")] = 32


class Pace:
    """Allows `rate` messages a second, and a second's worth at once."""

    __slots__ = ("_gap", "_rested_at")

    def __init__(self, rate: int) -> None:
        self._gap = 1 / rate
        self._rested_at = 0.0

    @property
    def is_rested(self) -> bool:
        return self._rested_at <= monotonic()

    def take(self) -> float:
        """Count a message and return 0, or else return the seconds until one is allowed."""
        now = monotonic()
        ahead = max(0.0, self._rested_at - now) + self._gap
        if ahead > 1:
            return ahead - 1
        self._rested_at = now + ahead
        return 0
