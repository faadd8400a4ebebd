"""What the engine has learned. `python -m cutcard.cribbage.engine.training` writes the file."""

from dataclasses import dataclass, fields
from functools import cache, cached_property, lru_cache
from pathlib import Path

import numpy as np

from cutcard.cribbage.engine.board import PEGS, Prizes, worth_table
from cutcard.cribbage.engine.discard_model import Tendencies, every_split, tendencies_in
from cutcard.cribbage.engine.ranks import WAYS_TO_KEEP
from cutcard.cribbage.engine.zones import situation
from cutcard.kernels.arrays import Floats, Singles

FILE = Path(__file__).with_name("tables.npz")

_every_split = cache(every_split)


@dataclass(frozen=True, eq=False)
class Tables:
    """The last five hold for the start of a game, when both players want only points."""

    peg_model: Singles
    discard_model: Singles
    results: Singles  # [pone needs, dealer needs, winner's role, skunks]: chances before a deal
    allowances: Singles  # what `optimism` needs to correct the chances that are shown
    throws: Floats  # [role, rank, rank]: how much more often than by chance two cards are thrown
    hands: Singles  # [role, starter's rank]: the spread of the hand
    cribs: Floats  # [starter's rank]: the spread of the crib
    pegging: Singles  # [role, keep, pone's points, the dealer's]: chances in the play
    margin: Floats  # [role]: the mean net points of a deal

    @cached_property
    def net_pegging(self) -> Floats:
        """[role, keep]: the mean of one's own pegging less the opponent's."""
        lead = np.subtract.outer(np.arange(PEGS), np.arange(PEGS)).astype(np.float32)
        net: Floats = np.einsum("rkpd,pd->rk", self.pegging, lead) * np.array([[1.0], [-1.0]])
        return net

    def worth(self, prizes: Prizes) -> Singles:
        """The worth table of a game with these prizes."""
        return _worth(self, prizes)

    def tendencies(self, role: int, needs: tuple[int, int]) -> Tendencies:
        """What this role keeps and throws, in a deal that starts with these needs."""
        return _tendencies(self, role, situation(role, needs[role], needs[1 - role]))

    def save(self, path: Path) -> None:
        arrays = {field.name: getattr(self, field.name) for field in fields(self)}
        with path.open("wb") as file:
            np.savez_compressed(file, **arrays)


@cache
def load(path: Path = FILE) -> Tables:
    with np.load(path, allow_pickle=False) as arrays:
        return Tables(**arrays)


def tendencies_of(model: Singles, role: int, where: int) -> Tendencies:
    return tendencies_in(model, role, where, _every_split(), WAYS_TO_KEEP.sum(axis=0))


@lru_cache(maxsize=512)
def _tendencies(tables: Tables, role: int, where: int) -> Tendencies:
    return tendencies_of(tables.discard_model, role, where)


@lru_cache(maxsize=64)
def _worth(tables: Tables, prizes: Prizes) -> Singles:
    return worth_table(tables.results, prizes)
