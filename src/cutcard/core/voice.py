"""Telling what happened, to one player or to the room."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

_IRREGULAR = {"have": "has", "push": "pushes"}


@dataclass(frozen=True, slots=True)
class Voice:
    """The names by seat, and which seat, if any, is spoken to as "you"."""

    names: Sequence[str | None]
    you: int | None = None

    def name(self, seat: int | None) -> str:
        if seat is None:
            return "Dealer"
        return "You" if seat == self.you else self.names[seat] or f"Seat {seat + 1}"

    def does(self, seat: int | None, verb: str) -> str:
        """`You hit`, `Ann hits`."""
        if seat is None or seat != self.you:
            verb = _IRREGULAR.get(verb) or f"{verb}s"
        return f"{self.name(seat)} {verb}"

    def whose(self, seat: int | None) -> str:
        """`Your`, `Ann's`."""
        return "Your" if seat is not None and seat == self.you else f"{self.name(seat)}'s"


def chips(amount: float | Fraction, signed: bool = False) -> str:
    """`10`, `8.40`, `1,000`; with `signed`, `+10`."""
    sign = "+" if signed and amount else ""
    return f"{float(amount):{sign},.2f}".removesuffix(".00")
