"""Many more seeded random games than the tests play, with every step checked."""

from benchmarks.harness import Peers, report
from tests.playouts import check_step, playout, random_blackjack, random_cribbage


def measure(peers: Peers) -> None:
    for name, start, games, most_steps in (
        ("Cribbage", random_cribbage, 10_000, 1_000),
        ("Blackjack", random_blackjack, 2_000, 200),
    ):
        steps = 0
        for seed in range(games):
            for before, _, _, after in playout(start(seed), seed, most_steps):
                check_step(before, after)
                steps += 1
        report(f"{name}: {games:,} random games, no invariant broken", f"{steps:,} steps")
