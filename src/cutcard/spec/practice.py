"""Practising a system: a way to play that a person can remember, and that a table holds them to.

The exact coach says what is best. A system says what its player has resolved to do.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Protocol

from cutcard.core.actions import Action


@dataclass(frozen=True)
class Reading:
    """A number that the player should be keeping in mind, with the question that asks for it."""

    name: str
    value: float
    question: str
    step: float = 1


@dataclass(frozen=True)
class Guidance:
    """What the system does at one decision, and why. `action` is None if it leaves that open."""

    action: Action | None
    reason: str
    readings: tuple[Reading, ...]


@dataclass(frozen=True)
class Departure:
    """A decision that left the system, beside the exact coach's view of it.

    `best` is the exact coach's move, or None for a bet. `cost` is in chips, by exact values:
    what the system's action was worth, less what the one played was. Below 0, departing gained.
    """

    round: int
    situation: str
    played: Action
    system: Action
    reason: str
    best: Action | None
    cost: float


@dataclass(frozen=True)
class Adherence:
    made: int
    followed: int


@dataclass(frozen=True)
class PracticeReview:
    """`departures` come in the order of play, and `cost` is theirs in all.

    `system_cost` is what the system's own plays would have given up against exact play, in chips.
    """

    system: str
    bets: Adherence
    plays: Adherence
    departures: tuple[Departure, ...]
    cost: float
    system_cost: float


class Practice(Protocol):
    """A table's system. It sees one seat's views, and nothing else."""

    def describe(self) -> str: ...

    def guide(self, view: Any) -> Guidance | None:
        """None where the system has nothing to say."""

    def review(self, moves: Iterable[tuple[Any, Action]]) -> PracticeReview:
        """Grade a player's actions, each with the view that it was chosen from."""
