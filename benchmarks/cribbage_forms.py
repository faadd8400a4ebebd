"""Three players, four players and five-card: the expert's strength, speed and honesty.

CUTCARD_GAMES sets the number of games in each match. Self-play has 68 times as many, divided by
the number of players.

A gap is the chance claimed less what followed, in percentage points, with its standard error. What
followed is the result, or else the same seat's next claim, which holds less luck and shows at which
step a claim goes wrong. A gap is marked as missed when it is two errors beyond the target.
"""

import os
import random
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from statistics import fmean
from typing import NamedTuple

from benchmarks.harness import Peers, report
from cutcard import cribbage
from cutcard.core.actions import Action
from cutcard.cribbage.advice import coach
from cutcard.cribbage.arena.run import play_match
from cutcard.cribbage.game.view import View

GAMES = int(os.environ.get("CUTCARD_GAMES", "240"))
FORMS = (cribbage.Rules(players=3), cribbage.Rules(players=4), cribbage.Rules(form="five-card"))
SEED, FIRST_GAME = 2026, 1_000_000
# Claimed chances are compared with what happened in bands that begin at these percentages.
BANDS = (0, 10, 35, 65, 90)
POINTS, MEAN_MILLISECONDS, MOST_MILLISECONDS = 2, 5, 500


class Claim(NamedTuple):
    """The chance claimed at an unforced decision. `place` counts from the dealer's left."""

    game: int
    phase: str
    place: int
    chance: float
    following: float
    won: bool

    @property
    def band(self) -> int:
        return max(band for band in BANDS if band <= 100 * self.chance)


def measure(peers: Peers) -> None:
    for rules in FORMS:
        name = rules.layout.name.capitalize()
        _against_club(name, rules)
        _advice_time(name, rules)
        for within, games in ((10, 60 * GAMES), (40, 8 * GAMES)):
            _self_play(f"{name}, last {within}", rules, within, games // rules.players)


def _against_club(name: str, rules: cribbage.Rules) -> None:
    result = play_match("expert", "club", GAMES, SEED, rules=rules)
    (low, high), even = result.interval, result.even_share
    figure = f"{result.win_rate:.1%} ({low:.1%}–{high:.1%})"
    report(
        f"{name}: expert against club, {result.games} games", figure, f"> {even:.1%}", low > even
    )


def _advice_time(name: str, rules: cribbage.Rules) -> None:
    def advise(view: View) -> tuple[Action, float]:
        best = coach.options(view)[0]
        return best.action, best.win

    seconds: list[float] = []
    list(_claims(rules, 40, 20, advise, seconds))
    report(f"{name}: advice on every option, last 40", f"{1000 * fmean(seconds):.1f} ms")


def _self_play(name: str, rules: cribbage.Rules, within: int, games: int) -> None:
    seconds: list[float] = []
    claims = list(_claims(rules, within, games, _decide, seconds))
    mean, most = 1000 * fmean(seconds), 1000 * max(seconds)
    report(
        f"{name}, {games} games: a decision",
        f"mean {mean:.1f} ms, most {most:.0f}",
        f"under {MEAN_MILLISECONDS} and {MOST_MILLISECONDS}",
        mean < MEAN_MILLISECONDS and most < MOST_MILLISECONDS,
    )
    for label in (
        lambda claim: f"{claim.phase}",
        lambda claim: f"{claim.phase}, claims from {claim.band:2}%",
        lambda claim: f"{claim.phase}, place {claim.place + 1}",
    ):
        for what, group in _grouped(claims, label):
            (gap, error), step = _gap(group, "won"), _gap(group, "following")
            met = abs(gap) < POINTS or (None if abs(gap) < POINTS + 2 * error else False)
            what = f"  {what}: {len(group)}, to the next claim {step[0]:+.1f} ± {step[1]:.1f}"
            report(what, f"{gap:+.1f} ± {error:.1f}", f"within {POINTS}", met)
    cells = _grouped(claims, lambda claim: f"{claim.phase} {claim.place} {claim.band}")
    _report_cells([group for _, group in cells if len(group) >= 100])


def _report_cells(cells: list[list[Claim]]) -> None:
    """One phase, place and band has too few claims to judge alone, so these are taken together."""
    gaps = [_gap(cell, "won") for cell in cells]
    if not gaps:
        return
    beyond = [gap**2 - error**2 for gap, error in gaps]
    typical = max(0, fmean(beyond, [len(cell) for cell in cells])) ** 0.5
    what = f"  typical gap in {len(cells)} cells, beyond sampling error"
    report(what, f"{typical:.1f}", f"within {POINTS}", typical < POINTS)
    out = sum(abs(gap) > POINTS + 2 * error for gap, error in gaps)
    report("  cells that are two errors beyond the target", str(out), "none", not out)


def _grouped(claims: list[Claim], label: Callable[[Claim], str]) -> list[tuple[str, list[Claim]]]:
    groups = defaultdict(list)
    for claim in claims:
        groups[label(claim)].append(claim)
    return sorted(groups.items())


def _gap(claims: list[Claim], outcome: str) -> tuple[float, float]:
    """The claims of one game share its luck, so the game is the sample."""
    gaps = [100 * (claim.chance - getattr(claim, outcome)) for claim in claims]
    mean, by_game = fmean(gaps), defaultdict(float)
    for claim, gap in zip(claims, gaps, strict=True):
        by_game[claim.game] += gap - mean
    return mean, sum(luck**2 for luck in by_game.values()) ** 0.5 / len(claims)


def _decide(view: View) -> tuple[Action, float]:
    """The expert's move and its chance, without the words that explain them."""
    moves, values = coach.moves(view), coach.valuation_of(view).values()
    move, best = max(zip(moves, values, strict=True), key=lambda pair: pair[1].merit)
    return Action(move), best.win


def _claims(
    rules: cribbage.Rules,
    within: int,
    games: int,
    decide: Callable[[View], tuple[Action, float]],
    seconds: list[float],
) -> Iterator[Claim]:
    """From random scores within that many holes of the end, where estimates are hardest."""
    chance, sides = random.Random(SEED), rules.layout.sides
    for seed in range(FIRST_GAME, FIRST_GAME + games):
        scores = [rules.target - chance.randint(1, within) for _ in set(sides)]
        game, made = cribbage.new_game(seed, scores=scores, rules=rules), []
        while game.to_act is not None:
            view = game.view(game.to_act)
            action = view.legal[0]
            if len(view.legal) > 1:
                start = time.process_time()
                action, win = decide(view)
                seconds.append(time.process_time() - start)
                made.append((view, win))
            game = game.apply(action)
        following: dict[int, float] = {}
        for view, win in reversed(made):
            won = sides[view.seat] == sides[game.winner]
            place = (view.seat - view.dealer - 1) % rules.players
            yield Claim(seed, view.phase, place, win, following.get(view.seat, won), won)
            following[view.seat] = win
