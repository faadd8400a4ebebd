"""Shuffles that a host cannot choose: it commits to a secret before the players add theirs."""

import hashlib
from collections.abc import Iterable

from cutcard.core.shuffle import derive
from cutcard.table.entries import Contribute, Shuffle


def commitment_to(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


def fair_shuffle(secret: bytes, contributions: Iterable[Contribute]) -> Shuffle:
    """The one shuffle that this secret and these contributions allow, whatever their order."""
    by_seat = sorted((given.seat, given.text) for given in contributions)
    key = derive(secret, "".join(f"{seat}:{text}\n" for seat, text in by_seat))
    return Shuffle(key.hex(), commitment_to(secret), secret.hex())
