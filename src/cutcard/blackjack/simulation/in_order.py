"""Rounds one by one, in the order that a player would meet them."""

from collections.abc import Sequence

import numpy as np

from cutcard.blackjack.counting.system import System
from cutcard.blackjack.model.model import model_of
from cutcard.blackjack.simulation.lookups import make_program
from cutcard.blackjack.simulation.memory_layout import PLAY, ROUNDS, TABLES, WATCH, WON, new_memory
from cutcard.blackjack.simulation.rounds import play_round
from cutcard.blackjack.simulation.shoes import start_shoes
from cutcard.kernels.arrays import Ints, Singles

# No run has so many blocks, so these are never the shoes of a run with the same seed.
_BLOCK = 1 << 62


def rounds_in_order(
    system: System, bands: Sequence[int], rounds: int, seed: int
) -> tuple[Ints, Singles]:
    """Each round's band, and its win at a bet of one on each hand: 0 if it was only watched.

    They are whole shoes, so there are a few more rounds than were asked for.
    """
    program = make_program(system, bands)
    memory, found, dealt = new_memory(program, seed, _BLOCK), [], 0
    stances = [PLAY, WATCH] if memory["first_stance"] == WATCH else [PLAY]
    sums = [memory["sums"][stance : stance + len(bands)] for stance in stances]
    while dealt < rounds:
        start_shoes(memory, TABLES)
        tables, settled = TABLES, []
        while tables:
            tables, _ = play_round(memory, program.lookups, tables)
            for stance, own in zip(stances, sums, strict=True):
                band, shoe = np.divmod(np.flatnonzero(own[..., ROUNDS] > 0), TABLES)
                settled.append((shoe, band, own[band, shoe, WON] * (stance == PLAY)))
                own[band, shoe] = 0
        shoe, band, won = map(np.concatenate, zip(*settled, strict=True))
        order = np.argsort(shoe.astype(np.int16), kind="stable")
        found.append((band[order].astype(np.int16), won[order].astype(np.float32)))
        dealt += len(order)
    band, won = map(np.concatenate, zip(*found, strict=True))
    return band, won / model_of(system.rules).rounds.bet
