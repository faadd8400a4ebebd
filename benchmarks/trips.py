"""The distribution of a round and a trip: their speed, and whether real rounds bear them out.

Peer: `possibly-wrong-pdf`, ending with its seconds for the distribution of six decks and one split.
"""

import itertools
import math
import tracemalloc
from dataclasses import replace

from benchmarks.harness import Peers, best_seconds, report, report_ratio
from cutcard.blackjack import PRESETS, Rules, simulate, solve, trip
from tests.blackjack.nights import Trips
from tests.blackjack.solver.plain import less

ONE_SPLIT = Rules(max_split_hands=2)
ROUNDS, NIGHTS = 10**8, 4000
RESPLITS = {
    "six decks": Rules(),
    "one deck, to eight hands": Rules(decks=1, max_split_hands=8, resplit_aces=True),
    "bb+1": Rules(hole_card="bb+1"),
    "an exposed hole card": Rules(decks=2, hole_card="exposed"),
    "bonuses": Rules(bonuses={"7 7 7": 3, "suited 6 7 8": 2, "5 cards": 2}),
    "Spanish 21": PRESETS["spanish-21"],
    "Free Bet, one deck": replace(PRESETS["free-bet"], decks=1),
}


def measure(peers: Peers) -> None:
    # Every call gets a shoe that no earlier call had.
    shoes = (less((24,) * 9 + (96,), *gone) for gone in itertools.combinations(range(1, 11), 2))
    seconds = best_seconds(lambda: solve(ONE_SPLIT, next(shoes)).distribution)
    report("The distribution of six decks, with one split", f"{seconds:.3f} s")
    if peer := peers.figure("possibly-wrong-pdf"):
        report("possibly-wrong/blackjack, the same", f"{peer:.3f} s")
        report_ratio("The distribution against possibly-wrong/blackjack", peer / seconds, 5)
    for name in ("standard", "spanish-21"):
        seconds = best_seconds(lambda name=name: solve(name).distribution, 2)
        report(f"The distribution of {name}, split to four", f"{seconds:.3f} s")
    for bet in (1, 25, 100):
        _time_trips(bet)
    for name, rules in RESPLITS.items():
        _report_variance(name, replace(rules, penetration=0))
    for progression in ("flat", "martingale", "paroli"):
        _report_nights(progression)


def _time_trips(bet: int) -> None:
    def night(rounds: int) -> None:
        trip(bankroll=100 * bet, bet=bet, rounds=rounds)

    short, long = best_seconds(lambda: night(1000)), best_seconds(lambda: night(10_000), 3)
    report(f"1,000 rounds on 100 bets of {bet}", f"{short:.3f} s", "under 0.3 s", short < 0.3)
    tracemalloc.start()
    night(10_000)
    megabytes = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    # The money spreads as the root of the rounds, so the job grows by 10 to the power 1.5.
    figure = f"{long / short:.1f}×, in {megabytes:.1f} MB"
    report("Ten times the rounds", figure, "at most 32×", long / short <= 32)


def _report_variance(name: str, rules: Rules) -> None:
    off = solve(rules).distribution_basic.sd ** 2 / simulate(rules, ROUNDS, seed=1).variance - 1
    report(f"Variance against the simulator's: {name}", f"{off:+.3%}", "0.2%", abs(off) < 0.002)


def _report_nights(progression: str) -> None:
    rules = Rules(min_bet=5)
    night = {"bankroll": 60, "bet": 10, "rounds": 20, "goal": 80, "progression": progression}
    found, wins = trip(rules, **night), Trips(rules, **night).played(NIGHTS, seed=1)
    stated = found.broke, found.ahead
    seen = sum(won < -55 for won in wins) / NIGHTS, sum(won > 0 for won in wins) / NIGHTS
    holds = math.dist(stated, seen) < 3 * math.sqrt(0.5 / NIGHTS)
    figures = ("{:.1%} and {:.1%}".format(*pair) for pair in (seen, stated))
    report(f"Broke and ahead in {NIGHTS:,} nights at the game: {progression}", *figures, holds)
