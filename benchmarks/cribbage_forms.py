"""Three players, four players and five-card: the expert's strength, speed and honesty.

CUTCARD_GAMES sets the number of games in each match. Self-play has four times as many in all.
"""

import os
import random
import time
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean, stdev

from benchmarks.harness import Peers, report
from cutcard import cribbage
from cutcard.cribbage.advice import coach
from cutcard.cribbage.arena.run import play_match

GAMES = int(os.environ.get("CUTCARD_GAMES", "240"))
FORMS = (cribbage.Rules(players=3), cribbage.Rules(players=4), cribbage.Rules(form="five-card"))
SEED = 2026
# Claimed chances are compared with what happened in bands that begin at these values.
BANDS = (0, 0.05, 0.2, 0.4, 0.6, 0.8, 0.95)
MILLISECONDS = 20


def measure(peers: Peers) -> None:
    for rules in FORMS:
        name = rules.layout.name.capitalize()
        _against_club(name, rules)
        for where, within, games in (("last 40 holes", 40, GAMES), ("last 10", 10, 3 * GAMES)):
            _self_play(f"{name}, {where}", rules, within, games)


def _against_club(name: str, rules: cribbage.Rules) -> None:
    result = play_match("expert", "club", GAMES, SEED, rules=rules)
    (low, high), even = result.interval, result.even_share
    figure = f"{result.win_rate:.1%} ({low:.1%}–{high:.1%})"
    report(
        f"{name}: expert against club, {result.games} games", figure, f"> {even:.1%}", low > even
    )


def _self_play(name: str, rules: cribbage.Rules, within: int, games: int) -> None:
    """From random scores within that many holes of the end, where estimates are hardest."""
    chance, sides = random.Random(SEED), rules.layout.side_count
    seconds: list[float] = []
    # By band: for each game that made such claims, their sum, their number and the wins.
    bands = defaultdict(list)
    for seed in range(games):
        scores = [rules.target - chance.randint(1, within) for _ in range(sides)]
        game = cribbage.new_game(SEED + seed, scores=scores, rules=rules)
        by_band = defaultdict(list)
        for claim, won in _claims(game, seconds):
            by_band[max(band for band in BANDS if band <= claim)].append((claim, won))
        for band, claims in by_band.items():
            bands[band].append((len(claims), *map(sum, zip(*claims, strict=True))))
    mean = 1000 * fmean(seconds[1:])
    report(f"{name}: a decision", f"{mean:.1f} ms", f"under {MILLISECONDS} ms", mean < MILLISECONDS)
    for _, tallies in sorted(bands.items()):
        count, claimed, won = map(sum, zip(*tallies, strict=True))
        # The claims of one game share its luck, so the game is the sample.
        gaps = [wins - claims for _, claims, wins in tallies]
        error = 1.96 * stdev([0, *gaps]) * len(gaps) ** 0.5 / count
        figure = f"won {won / count:.1%} ± {100 * error:.1f}"
        is_near = abs(won - claimed) / count < 0.05 + error
        report(f"  claimed {claimed / count:.1%}, {count} times", figure, "within 5", is_near)


def _claims(game, seconds: list[float]) -> Iterator[tuple[float, bool]]:
    """The chance claimed at each unforced decision, and whether that side then won."""
    claims = []
    while game.to_act is not None:
        view = game.view(game.to_act)
        action = view.legal[0]
        if len(view.legal) > 1:
            start = time.process_time()
            best = coach.options(view)[0]
            seconds.append(time.process_time() - start)
            claims.append((best.win, view.sides[view.seat]))
            action = best.action
        game = game.apply(action)
    return ((claim, side == view.sides[game.winner]) for claim, side in claims)
