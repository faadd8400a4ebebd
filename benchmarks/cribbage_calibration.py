"""The engine's chances of winning against what its self-play gives. It takes about an hour.

Each deal is played by the expert on both sides. One that does not end the game counts as the chance
claimed before the next deal, and that claim is itself checked at every score of the grid.
"""

from collections import defaultdict
from itertools import product
from random import Random
from statistics import fmean, stdev

from benchmarks.harness import Peers, report
from cutcard import cribbage
from cutcard.core.cards import DECK
from cutcard.cribbage.advice import coach
from cutcard.cribbage.game.game import undealt

SEED = 1_210_000
SHUFFLES = 60
TOLERANCE = 0.02
# Among so many comparisons, chance alone would carry some past two standard errors.
STANDARD_ERRORS = 3
LATE = list(product(range(110, 121), repeat=2))
EARLIER = [
    (pone, pone + lead)
    for pone in (15, 45, 70, 85, 92, 98, 103, 107)
    for lead in (-15, -8, 0, 8, 13)
]
DEALER, PONE = 0, 1
ROLES = {PONE: "pone", DEALER: "dealer"}


def measure(peers: Peers) -> None:
    check(LATE + EARLIER, SHUFFLES)


def check(grid: list[tuple[int, int]], shuffles: int) -> None:
    """`grid` has pone's score and the dealer's."""
    by_moment = defaultdict(dict)
    for scores in grid:
        for moment, gaps in _gaps(scores, shuffles).items():
            by_moment[moment][scores] = fmean(gaps), stdev(gaps) / len(gaps) ** 0.5
    report(f"{len(grid)} scores, deals from each", f"{16 * shuffles:,}")
    for moment, cells in sorted(by_moment.items()):
        gaps, errors = zip(*cells.values(), strict=True)
        noise = fmean(error**2 for error in errors)
        beyond_noise = max(0, fmean(gap**2 for gap in gaps) - noise) ** 0.5
        mean = f"{fmean(gaps):+.2%} ± {1.96 * (noise / len(gaps)) ** 0.5:.2%}"
        report(f"{moment}: claimed less won, on average", mean)
        report("  root mean square gap beyond sampling error", f"{beyond_noise:.2%}")
        worst = max(cells, key=lambda at: abs(cells[at][0]) - STANDARD_ERRORS * cells[at][1])
        gap, error = cells[worst]
        is_within = abs(gap) - STANDARD_ERRORS * error <= TOLERANCE
        title = f"  surest gap, at {worst[0]}–{worst[1]}, with its standard error"
        report(title, f"{gap:+.1%}, {error:.1%}", "within 2 points", is_within)


def _gaps(scores: tuple[int, int], shuffles: int) -> dict[str, list[float]]:
    """By moment, the claim less the result, as one figure for each shuffle.

    Discards are the slow part, so a shuffle makes four hands for each player, and each meets each.
    """
    chance, shuffled = Random(f"{SEED} {scores}"), []
    for _ in range(shuffles):
        deck, advice, found = chance.sample(DECK, 48), {}, defaultdict(list)
        hands = [deck[first : first + 6] for first in range(0, 48, 6)]
        for pone, dealer in product(hands[:4], hands[4:]):
            starter = chance.choice([card for card in DECK if card not in pone + dealer])
            stack = [card for two in zip(pone, dealer, strict=True) for card in two] + [starter]
            for moment, gap in _play_a_deal(stack, scores, advice):
                found[moment].append(gap)
        shuffled.append(found)
    moments = {moment for found in shuffled for moment in found}
    return {moment: _weighted([found[moment] for found in shuffled]) for moment in moments}


def _weighted(by_shuffle: list[list[float]]) -> list[float]:
    """A figure for each shuffle, whose mean and spread are those of all the gaps pooled.

    Not every deal reaches a moment, and a plain mean of means would favour those that seldom do.
    """
    mean = fmean(gap for gaps in by_shuffle for gap in gaps)
    usual = fmean(map(len, by_shuffle))
    return [mean + (sum(gaps) - mean * len(gaps)) / usual for gaps in by_shuffle]


def _play_a_deal(stack, scores: tuple[int, int], discards: dict):
    by_seat = scores[1], scores[0]
    game = cribbage.new_game(seed=0, stack=stack, dealer=DEALER, scores=by_seat)
    claims = {("before the deal", PONE): chance_before_deal(DEALER, by_seat)}
    while (seat := game.to_act) is not None and game.dealer == DEALER:
        view = game.view(seat)
        if view.phase == "discard":
            best = discards[view.hand] = discards.get(view.hand) or coach.options(view)[0]
            claims["at the discard", seat], action = best.win, best.action
        elif len(view.hand) in (4, 2):
            best = coach.options(view)[0]
            moment = "at the first card" if len(view.hand) == 4 else "at the third card"
            claims[moment, seat], action = best.win, best.action
        else:
            action = coach.best_action(view)
        game = game.apply(action)
    pone_won = chance_before_deal(PONE, game.scores) if game.winner is None else game.winner == PONE
    for (moment, seat), claim in claims.items():
        yield f"{ROLES[seat]} {moment}", claim - (pone_won if seat == PONE else 1 - pone_won)


def chance_before_deal(dealer: int, by_seat: tuple[int, ...]) -> float:
    """The chance of the seat that was pone at first."""
    return coach.win_chance(undealt(cribbage.Rules(), None, dealer, by_seat).view(PONE))
