"""The engine's matches against its peers. They take about an hour of one core.

Peers: `ml`, a program that plays as cribbager's bot of that name, and `release`, which is
`benchmarks/released_expert.py` run by a Python that has the release installed. CUTCARD_GAMES
sets the length of the longer matches.
"""

import os
from collections.abc import Iterator
from random import Random

from benchmarks.harness import Peers, report
from cutcard import cribbage
from cutcard.cribbage.arena.players import seated
from cutcard.cribbage.arena.results import MatchResult, Rotation

SEED = 2027
GAMES = int(os.environ.get("CUTCARD_GAMES", "20000"))
FEWER_GAMES = 4_000
REPORT_EVERY = 1_000
FROM_THE_START, LATE = (0, 0), (108, 120)
TIMEOUT = 300
# As a target, this asks only that the match does not show the first player to be weaker.
_LEVEL = 0.5


def measure(peers: Peers) -> None:
    if release := peers.commands.get("release"):
        match("expert against the release, from 108 up", "expert", release, _LEVEL, scores=LATE)
        match("expert against the release", "expert", release, _LEVEL)
    if ml := peers.commands.get("ml"):
        match("expert against cribbager's ml", "expert", ml, 0.58)
    match("expert against greedy", "expert", "greedy", 0.665, FEWER_GAMES)
    match("club against greedy", "club", "greedy", games=FEWER_GAMES)


def match(
    title: str,
    first: str,
    second: str,
    target: float | None = None,
    games: int = GAMES,
    scores: tuple[int, int] = FROM_THE_START,
    seed: int = SEED,
) -> None:
    """Each player starts on a random score in the range `scores`. Running totals are reported."""
    pairs = []
    for pair in _pairs(first, second, games // 2, scores, Random(f"{seed} {title}")):
        pairs.append(pair)
        if (is_last := len(pairs) == games // 2) or 2 * len(pairs) % REPORT_EVERY == 0:
            _report(
                title, MatchResult((first, second), seed, tuple(pairs)), target if is_last else None
            )


def _pairs(
    first: str, second: str, count: int, scores: tuple[int, int], chance: Random
) -> Iterator[Rotation]:
    """Each score and shuffle is played twice, with the seats swapped."""
    with seated(first, TIMEOUT) as one, seated(second, TIMEOUT) as other:
        for _ in range(count):
            start = chance.randint(*scores), chance.randint(*scores)
            game = cribbage.new_game(chance.getrandbits(63), scores=start)
            yield _finish(game, (one, other)), _finish(game, (other, one))[::-1]


def _finish(game, players) -> tuple[int, ...]:
    """To save time, a player is sent no events, and is not asked for a forced move."""
    while (seat := game.to_act) is not None:
        view = game.view(seat)
        game = game.apply(players[seat](view, ()) if view.legal[1:] else view.legal[0])
    return game.scores


def _report(title: str, result: MatchResult, target: float | None) -> None:
    low, high = result.interval
    figure = f"{result.win_rate:.2%} ({low:.2%} to {high:.2%})"
    verdict = (f"at least {target:.1%}", result.win_rate >= target and low > 0.5) if target else ()
    verdict = ("not weaker", high >= _LEVEL) if target == _LEVEL else verdict
    report(f"{title}, {result.games:,} games", figure, *verdict)
