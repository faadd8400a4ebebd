"""Real rounds, cut into trips, to hold a plan's trip figures to."""

import numpy as np

from cutcard.blackjack.model.model import model_of
from cutcard.blackjack.planning import System
from cutcard.blackjack.simulation.bands import betting_bands
from cutcard.blackjack.simulation.lookups import make_program
from cutcard.blackjack.simulation.memory_layout import PLAY, ROUNDS, TABLES, WATCH, WON, new_memory
from cutcard.blackjack.simulation.rounds import play_round
from cutcard.blackjack.simulation.shoes import start_shoes


def round_by_round(system: System, rounds: int) -> np.ndarray:
    """What each round wins, in the order that one player would meet them."""
    bands = betting_bands(system)
    program, bets = make_program(system, bands), np.array([system.bet_at(n) for n in bands])
    memory, shoes, played = new_memory(program, 4, 0), [], 0
    sums, watched = (memory["sums"][first : first + len(bands)] for first in (PLAY, WATCH))
    while played < rounds:
        start_shoes(memory, TABLES)
        tables, wins = TABLES, []
        while tables:
            sums[:] = watched[:] = 0
            tables, _ = play_round(memory, program.lookups, tables)
            dealt = (sums[..., ROUNDS] + watched[..., ROUNDS]).any(axis=0)
            wins.append(np.where(dealt, bets @ sums[..., WON], np.nan))
        by_shoe = np.array(wins, np.float32).T.ravel() / model_of(system.rules).rounds.bet
        shoes.append(by_shoe[~np.isnan(by_shoe)])
        played += len(shoes[-1])
    return np.concatenate(shoes)


def trip_ends(wins: np.ndarray, rounds: int, brought: float) -> np.ndarray:
    """The money at the end of each trip of so many rounds, or 0 for one that went broke."""
    paths = brought + wins[: len(wins) // rounds * rounds].reshape(-1, rounds).cumsum(axis=1)
    return np.where(paths.min(axis=1) > 0, paths[:, -1], 0)
