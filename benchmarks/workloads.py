"""Work that uses only what the manual shows, so that a release can run it too.

For each name on standard input, this does that work once and prints its CPU seconds.
"""

import itertools
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cache, partial

import gymnasium
import numpy as np

from cutcard import blackjack, cribbage, envs
from cutcard.blackjack.solver import basic_chart

RULES = blackjack.Rules()
RAMP = "1:1,2:2,3:4,4:8"
ROUNDS_TO_GRADE = 1_000


def _shoes(count: int) -> list[list[int]]:
    """Six decks less three cards, and no two alike."""
    gone = itertools.islice(itertools.combinations(range(10), 3), count)
    return [[(96 if at == 9 else 24) - (at in three) for at in range(10)] for three in gone]


def _solve(rules: blackjack.Rules = RULES) -> None:
    for seen in itertools.combinations("A234567", 3):
        blackjack.solve(rules, seen=seen)


def _simulate(rounds: int, **options: object) -> None:
    blackjack.simulate(RULES, rounds, seed=1, threads=1, **options)


def _step_tables() -> None:
    tables = gymnasium.make_vec("cutcard/Blackjack-v0", 256)
    tables.reset(seed=1)
    for actions in np.random.default_rng(1).integers(2, size=(5_000, 256)):
        tables.step(actions)


def _deals_of_cribbage(**form: object) -> None:
    """The first deal of several games, well short of the end."""
    expert = cribbage.bots.bot("expert")
    for seed in range(4):
        game = cribbage.new_game(seed, rules=cribbage.Rules(**form))
        while max(game.scores) < 30:
            game = game.apply(expert(game.view(game.to_act)))


def _command(line: str, typed: str = "") -> None:
    with tempfile.TemporaryDirectory() as home:
        words = [sys.executable, "-m", "cutcard", *line.split()]
        settings = os.environ | {"CUTCARD_HOME": home}
        subprocess.run(words, env=settings, input=typed.encode(), check=True, capture_output=True)


@cache
def _record() -> tempfile.TemporaryDirectory[str]:
    folder, chance = tempfile.TemporaryDirectory(), random.Random(1)
    # An answer that does not suit its prompt is asked again. These make about as many rounds.
    typed = "".join(chance.choice(("s\n", "s\n", "h\n")) for _ in range(ROUNDS_TO_GRADE * 5 // 4))
    flags = "--bet 1 --bankroll 10000 --no-insurance --coach off --seed 1"
    _command(f"blackjack play {flags} --record {folder.name}/game.json", typed)
    return folder


WORKLOADS: dict[str, Callable[[], object]] = {
    "solve": _solve,
    "solve, Spanish 21": partial(_solve, blackjack.PRESETS["spanish-21"]),
    "solve_many": lambda: blackjack.solve_many(RULES, _shoes(96)),
    "advise": lambda: [blackjack.advise("8 8", "T", shoe=shoe) for shoe in _shoes(120)],
    "Deriving a chart": lambda: [basic_chart(blackjack.Rules(decks=n)) for n in range(3, 9)],
    "Simulating a lone player": partial(_simulate, 30_000_000),
    "Simulating a real table": partial(
        _simulate, 10_000_000, count="hi-lo", ramp=RAMP, indices="illustrious-18", others=2
    ),
    "A vector of environments": _step_tables,
    "policy_value": lambda: [envs.policy_value(envs.chart_policy()) for _ in range(5)],
    "The expert at Cribbage": _deals_of_cribbage,
    "The expert, for three": partial(_deals_of_cribbage, players=3),
    "The expert, at five-card": partial(_deals_of_cribbage, form="five-card"),
    "cutcard blackjack score": partial(_command, "blackjack score A K"),
    "cutcard blackjack advise": partial(_command, "blackjack advise 8 8 --dealer T"),
    "cutcard blackjack edge": partial(_command, "blackjack edge"),
    "cutcard cribbage discard": partial(_command, "cribbage discard 2C 4S 6S 8C 8H 9C --dealer"),
    "Grading a record": lambda: _command(f"review {_record().name}/game.json"),
}


def _cpu_seconds() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


if __name__ == "__main__":
    for name in sys.stdin:
        start = _cpu_seconds()
        WORKLOADS[name.strip()]()
        print(_cpu_seconds() - start, flush=True)
