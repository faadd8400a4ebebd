"""Telling what happened, to one player or to the room."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

_IRREGULAR = {"have": "has", "push": "pushes"}


class Voice(NamedTuple):
    """The names by seat, and which seat, if any, is spoken to as "you"."""

    names: Sequence[str | None]
    you: int | None = None

    def name(self, seat: int | None) -> str:
        if seat is None:
            return "Dealer"
        return "You" if seat == self.you else self.names[seat] or f"Seat {seat + 1}"

    def does(self, seat: int | None, verb: str) -> str:
        """`You hit`, `Ann hits`."""
        if seat is not None and seat == self.you:
            return f"You {verb}"
        return f"{self.name(seat)} {_IRREGULAR.get(verb) or verb + 's'}"

    def whose(self, seat: int | None) -> str:
        """`Your`, `Ann's`."""
        return "Your" if seat is not None and seat == self.you else f"{self.name(seat)}'s"


def chips(amount: float | Fraction, signed: bool = False) -> str:
    """`10`, `8.40`, `1,000`; with `signed`, `+10`."""
    whole = int(amount)
    text = f"{whole:,}" if whole == amount else f"{float(amount):,.2f}"
    return f"+{text}" if signed and amount > 0 else text
