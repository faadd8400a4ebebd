"""What the engine has learned. `python -m cutcard.cribbage.evaluators.training` writes the file."""

from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np

from cutcard.cribbage.engine.board import PEGS, Prizes, worth_table
from cutcard.cribbage.engine.equilibrium.network import covers, is_firm
from cutcard.cribbage.engine.players import Model, SplitOdds, split_odds
from cutcard.cribbage.engine.ranks import DEALER, PONE
from cutcard.cribbage.engine.tendencies import Tendencies, companions_of, tendencies_of
from cutcard.cribbage.engine.zones import MOST_NEEDED, ZONE_ENDS, ZONE_OF
from cutcard.kernels.arrays import Floats, Singles
from cutcard.kernels.vectors import aligned

FILE = Path(__file__).with_name("tables.npz")


class Tables:
    """The last five hold for the start of a game, when both players want only points."""

    peg_model: Singles
    discard_model: Singles
    card_network: Singles
    keep_network: Singles
    results: Singles  # [pone needs, dealer needs, winner's role, skunks]: chances before a deal
    throws: Floats  # [role, rank, rank]: how much more often than by chance two cards are thrown
    hands: Singles  # [role, starter's rank]: the spread of the hand
    cribs: Floats  # [starter's rank]: the spread of the crib
    pegging: Singles  # [role, keep, pone's points, the dealer's]: chances in the play
    margin: Floats  # [role]: the mean net points of a deal

    def __init__(self, arrays: Mapping[str, Any]) -> None:
        self.arrays = arrays

    def __getattr__(self, name: str) -> Any:
        """A table is unpacked when it is first needed, since most questions need few."""
        if name not in Tables.__annotations__:
            raise AttributeError(name)
        table = self.arrays[name]
        setattr(self, name, aligned(table) if name == "card_network" else table)
        return getattr(self, name)

    @cached_property
    def net_pegging(self) -> Floats:
        """[role, keep]: the mean of one's own pegging less the opponent's."""
        lead = np.subtract.outer(np.arange(PEGS), np.arange(PEGS)).astype(np.float32)
        net: Floats = np.einsum("rkpd,pd->rk", self.pegging, lead) * np.array([[1.0], [-1.0]])
        return net

    def worth(self, prizes: Prizes) -> Singles:
        """The worth table of a game with these prizes."""
        return _worth(self, prizes)

    def pegger(self, dealt_at: tuple[int, int]) -> Model:
        """What rates the cards, in a deal that starts with pone and the dealer needing these."""
        return _network(self, dealt_at) if covers(dealt_at) else Model(self.peg_model, False)

    def odds(self, role: int, dealt_at: tuple[int, int]) -> SplitOdds:
        return _odds(self, role, _played_like(dealt_at))

    def tendencies(self, role: int, dealt_at: tuple[int, int]) -> Tendencies:
        return _tendencies(self, role, _played_like(dealt_at))

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez_compressed(file, **self.arrays)


@cache
def load(path: Path = FILE) -> Tables:
    return Tables(np.load(BytesIO(path.read_bytes()), allow_pickle=False))


def _played_like(needs: tuple[int, int]) -> tuple[int, int]:
    """One score for all those from which the players discard alike."""
    if covers(needs):
        return needs
    pone, dealer = ZONE_ENDS[ZONE_OF[np.minimum(needs, MOST_NEEDED)]].tolist()
    return pone, dealer


@lru_cache(maxsize=512)
def _odds(tables: Tables, role: int, needs: tuple[int, int]) -> SplitOdds:
    mixes = covers(needs)
    weights = tables.keep_network if mixes else tables.discard_model
    return split_odds(Model(weights, mixes), role, needs)


@lru_cache(maxsize=512)
def _tendencies(tables: Tables, role: int, needs: tuple[int, int]) -> Tendencies:
    return tendencies_of(_odds(tables, role, needs))


@lru_cache(maxsize=256)
def _network(tables: Tables, needs: tuple[int, int]) -> Model:
    companions = companions_of([tables.tendencies(role, needs) for role in (PONE, DEALER)])
    return Model(tables.card_network, True, companions, is_firm(needs))


@lru_cache(maxsize=64)
def _worth(tables: Tables, prizes: Prizes) -> Singles:
    return worth_table(tables.results, prizes)
