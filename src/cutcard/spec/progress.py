"""What a game tells progress about itself."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Level:
    """A level of play, and what the bot that plays at it gives up per decision."""

    name: str
    cost: float


class Ending(NamedTuple):
    """How a game ended for one seat. With `skunk`, the loser was skunked."""

    won: bool
    skunk: bool = False
