"""The simulator's speed and memory. Peer: `hhoppe`, ending with its rounds a second on one core."""

import subprocess
import sys
from importlib.util import find_spec

from benchmarks.harness import Peers, best_seconds, report, report_ratio
from cutcard.blackjack import Rules, new_game, simulate
from cutcard.blackjack.counting.index_plays import IndexPlay
from cutcard.blackjack.counting.options import make_system
from cutcard.blackjack.rules.reading import read_rules
from cutcard.blackjack.simulation.bands import NO_COUNT
from cutcard.blackjack.simulation.lookups import make_program
from cutcard.blackjack.simulation.memory_layout import TABLES, new_memory
from cutcard.blackjack.simulation.rounds import play_round
from cutcard.blackjack.simulation.shoes import start_shoes
from cutcard.blackjack.solver import basic_chart
from cutcard.kernels.jit import lean_kernel

RULES = Rules()
ROUNDS = 300_000_000
RAMP = "1:1,2:2,3:4,4:8"
# Near the usual Hi-Lo indices. What costs time is that there are any, not what they are.
PLAYS = [
    IndexPlay("any", "A", 3, "insure", "decline"),
    *[IndexPlay("pair T", up, 5, "split", "stand") for up in "56"],
    *[IndexPlay("hard 12", str(up), 7 - 2 * up, "stand", "hit") for up in range(2, 7)],
    *[IndexPlay("hard 13", up, -1, "stand", "hit") for up in "23"],
    *[IndexPlay(f"hard {total}", up, 4, "double", "hit") for total in (9, 10) for up in "2TA"],
    *[IndexPlay(f"hard {total}", up, 2, "stand", "hit") for total in (15, 16) for up in "9T"],
]


def measure(peers: Peers) -> None:
    chart = basic_chart(RULES)

    def speed(what: str, rounds: int = ROUNDS, rules: Rules = RULES, threads: int = 1, **options):
        played = basic_chart(rules)

        def work():
            simulate(rules, rounds, seed=1, chart=played, threads=threads, **options)

        return _report_speed(what, rounds / best_seconds(work, 3))

    basic = speed("Basic strategy, six decks, one core")
    two_cores = speed("Basic strategy, two cores", 2 * ROUNDS, threads=2)
    counting = speed("Hi-Lo with a ramp, one core", ramp=RAMP)
    indices = speed("Hi-Lo with a ramp and index plays, one core", ramp=RAMP, indices=PLAYS)
    speed("Basic strategy, a shuffle every round, one core", ROUNDS // 4, Rules(penetration=0))
    speed("Basic strategy, seven seats, one core", ROUNDS // 10, seats=7)
    real_table = {"others": 2, "hands": "2:2", "enter_at": 1, "leave_below": -1}
    speed("Hi-Lo at a real table, one core", ROUNDS // 10, ramp=RAMP, **real_table)
    for name in ("spanish-21", "free-bet", "exposed", "double-exposure", "australian"):
        times = basic / speed(f"Basic strategy, {name}, one core", ROUNDS // 3, read_rules(name))
        report(
            f"Time of {name} against the classic game", f"{times:.2f}×", "at most 2×", times <= 2
        )
    _report_speed("The limit: shuffling those shoes and playing nothing", _shuffling_alone(chart))
    report_ratio("Two cores against one", two_cores / basic, 1.8)
    if peer := peers.figure("hhoppe"):
        _report_speed("hhoppe/blackjack, basic strategy, one core", peer)
        report_ratio("Basic strategy against hhoppe/blackjack", basic / peer, 8)
        report_ratio("Hi-Lo with a ramp against it", counting / peer, 6.5)
        report_ratio("With index plays against it", indices / peer, 5.5)
    else:
        _compare("the baseline, cutcard's readable game", _readable_game(chart), basic)
        if find_spec("gymnasium"):
            _compare("Gymnasium, which only hits and stands", _gymnasium(), basic)
    short, long = _peak_megabytes(10**6), _peak_megabytes(10**10)
    figure = f"{short:.0f} and {long:.0f} MB"
    report("Peak memory for 1e6 and 1e10 rounds", figure, "within 5%", long <= 1.05 * short)


def _report_speed(what: str, speed: float) -> float:
    report(what, f"{speed / 1e6:,.1f} M rounds/s")
    return speed


def _compare(other: str, speed: float, basic: float) -> None:
    report(f"Speed of {other}", f"{speed:,.0f} rounds/s")
    report("Basic strategy against it", f"{basic / speed:,.0f}×")


@lean_kernel
def _shuffle_often(memory, times):
    for _ in range(times):
        start_shoes(memory, TABLES)


def _shuffling_alone(chart, times: int = 5_000) -> float:
    program = make_program(make_system(RULES, chart=chart), NO_COUNT)
    memory = new_memory(program, 1, 0)
    start_shoes(memory, TABLES)
    tables, rounds = TABLES, 0
    while tables:
        tables, played = play_round(memory, program.lookups, tables)
        rounds += played
    return times * rounds / best_seconds(lambda: _shuffle_often(memory, times), 3)


def _readable_game(chart, rounds: int = 2_000) -> float:
    def work():
        game = new_game(RULES, seed=1)
        for _ in range(rounds):
            game = game.apply("bet 1")
            while game.phase != "bet":
                seat = game.seats[0]
                cards = seat.hands[seat.active or 0].cards
                legal = list(map(str, game.legal_actions()))
                game = game.apply(chart.move(cards, game.dealer[0], legal))

    return rounds / best_seconds(work, 3)


def _gymnasium(rounds: int = 10_000) -> float:
    import gymnasium

    table = gymnasium.make("Blackjack-v1")

    def work():
        for _ in range(rounds):
            (total, *_), _ = table.reset()
            over = False
            while not over:
                (total, *_), _, over, *_ = table.step(int(total < 17))

    return rounds / best_seconds(work, 3)


def _peak_megabytes(rounds: int) -> float:
    """Of a process of its own. Linux only: elsewhere a child's peak may be its parent's."""
    script = (
        f"from cutcard import blackjack; blackjack.simulate(rounds={rounds}, seed=1, threads=2); "
        "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    )
    return int(subprocess.check_output([sys.executable, "-c", script])) / 1024
