"""The engine's self-play beside published averages, as a check on its model.

Peer: `schell`, not a command but a CSV file with the columns rank1, rank2, schell_own and
schell_opp. Without it, only the engine's own crib means are summed up.
"""

import csv
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from statistics import correlation, fmean

from benchmarks.harness import Peers, report
from cutcard import cribbage, parse_cards
from cutcard.core.cards import DECK
from cutcard.cribbage import bots

GAMES = 500
DEALS = 5_000
FIRST_SEED = 7_000_000
# Colvert's (cribbage.org/tips/colvert11.asp), and for pegging Rook's (everything2.com).
PUBLISHED = {
    "dealer's points": 16.2,
    "pone's points": 10.2,
    "dealer's pegging": 3.5,
    "pone's pegging": 2.1,
}


def measure(peers: Peers) -> None:
    _self_play()
    _crib_means(peers.commands.get("schell"))


def _self_play() -> None:
    points, deals, games = Counter(), 0, []
    for seed in range(FIRST_SEED, FIRST_SEED + GAMES):
        game, deal = cribbage.new_game(seed), Counter()
        while game.to_act is not None:
            dealer = game.dealer
            game = game.apply(bots.bot("expert")(game.view(game.to_act)))
            for event in game.events:
                role = "dealer's" if event.seat == dealer else "pone's"
                kind = event.kind if event.kind in ("hand", "crib", "heels") else "pegging"
                deal.update({f"{role} {kind}": event.points, f"{role} points": event.points})
            if game.dealer != dealer:  # The deal that ends a game is cut short, and left out.
                points, deals, deal = points + deal, deals + 1, Counter()
        games.append(game)
    for name, total in sorted(points.items()):
        published = f"published {PUBLISHED[name]}" if name in PUBLISHED else ""
        report(f"{name}, mean of {deals:,} deals", f"{total / deals:.2f}", published)
    first = fmean(game.winner == 0 for game in games)
    report(f"first dealer wins, of {GAMES:,} games", f"{first:.1%}", "published 56%")
    report("skunks", f"{fmean(game.skunks > 0 for game in games):.1%}")
    report("deals in a game", f"{fmean(game.shuffles for game in games):.2f}")


def _crib_means(table: str | None) -> None:
    for dealer, whose, column in ((True, "own", "schell_own"), (False, "their", "schell_opp")):
        means = _mean_by_throw(dealer)
        report(
            f"{whose} crib, from the worst throw to the best",
            f"{min(means.values()):.2f} to {max(means.values()):.2f}",
        )
        if table:
            with Path(table).open(newline="") as file:
                schell = {
                    _ranks(parse_cards([row["rank1"], row["rank2"]])): float(row[column])
                    for row in csv.DictReader(file)
                }
            gaps = [means[throw] - mean for throw, mean in schell.items()]
            alike = correlation([means[throw] for throw in schell], list(schell.values()))
            report(f"{whose} crib less Schell's, mean of {len(gaps)} throws", f"{fmean(gaps):+.3f}")
            report(
                "  mean and largest size of the gap",
                f"{fmean(map(abs, gaps)):.3f}, {max(map(abs, gaps)):.3f}",
            )
            report("  correlation", f"{alike:.4f}")


def _mean_by_throw(dealer: bool) -> dict[tuple[int, ...], float]:
    chance, means = Random(1), defaultdict(list)
    for _ in range(DEALS):
        for way in cribbage.rank_discards(chance.sample(DECK, 6), dealer):
            means[_ranks(way.discard)].append(way.crib_mean)
    return {throw: fmean(values) for throw, values in means.items()}


def _ranks(cards) -> tuple[int, ...]:
    return tuple(sorted(card.rank for card in cards))
