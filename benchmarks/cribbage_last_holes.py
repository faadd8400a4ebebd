"""The equilibrium of the last holes: each hand's chance, a best response, and the time taken.

Each view is made to come up many times. The gaps between its claim and two of its results are
multiplied. Their luck is independent, so the mean product is the square of the claim's error.
CUTCARD_GAMES sets the number of hands.
"""

import os
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, product
from random import Random
from statistics import fmean, stdev

import numpy as np

from benchmarks.cribbage_calibration import DEALER, PONE, ROLES, chance_before_deal
from benchmarks.harness import Peers, report
from cutcard import cribbage
from cutcard.core.actions import Action
from cutcard.core.cards import DECK
from cutcard.cribbage.advice import coach
from cutcard.cribbage.engine.search import WIN
from cutcard.cribbage.evaluators.six_card.cards import SearchedCards
from cutcard.cribbage.evaluators.six_card.keeps import WeighedKeeps
from cutcard.cribbage.game.view import View

SEED = 1_190_000
HANDS = int(os.environ.get("CUTCARD_GAMES", "100"))
STARTERS, RESPONSE_SAMPLES = 4, 20_000
# Pone's score and the dealer's. These three were the hardest before there was an equilibrium.
HARDEST = [(117, 118), (119, 119), (116, 119)]
FIRM = [(116, 116), (118, 116), (117, 117)]
FURTHER_BACK = [(108, 110), (110, 116), (113, 118)]
# Pone's chance by sampled regret minimisation, good to about 0.003.
REFERENCE = {(120, 120): 0.356, (119, 120): 0.311, (119, 119): 0.367}


def measure(peers: Peers) -> None:
    for scores, expected in REFERENCE.items():
        gap = chance_before_deal(DEALER, scores[::-1]) - expected
        title = f"Pone's chance at {scores[0]}–{scores[1]}, less the reference"
        report(title, f"{gap:+.1%}", "within 1 point", abs(gap) <= 0.01)
    _decisions(4 * HANDS)
    _best_response(6 * HANDS)
    _errors("from 116 up", HARDEST + FIRM)
    _errors("others from 108 up", FURTHER_BACK)


def _decisions(games: int) -> None:
    """Forced moves are left out, and so is a first game, in which the kernels load."""
    chance, times, expert = Random(SEED), [], cribbage.bots.bot("expert")
    for seed in range(games):
        game = cribbage.new_game(seed, scores=[chance.randint(108, 120) for _ in ROLES])
        while game.to_act is not None:
            view, start = game.view(game.to_act), time.process_time()
            game = game.apply(expert(view))
            times += [time.process_time() - start] * bool(seed and view.legal[1:])
    mean, worst = fmean(times) * 1e3, max(times) * 1e3
    report(f"A decision from 108 up, mean of {len(times):,}", f"{mean:.1f} ms", "under 5", mean < 5)
    report("  the slowest", f"{worst:.0f} ms", "under 500", worst < 500)


def _errors(title: str, grid: list[tuple[int, int]]) -> None:
    valued = {}
    for seat, role in ROLES.items():
        views = [met for scores in grid for met in _discards(scores, seat, valued)]
        _report_errors(f"{role} at the discard, {title}", views)
    played = [found for scores in grid for found in _meetings(scores, valued).items()]
    for seat, role in ROLES.items():
        views = [met for (own, _), met in played if own == seat]
        _report_errors(f"{role} in the play, {title}", views)


def _report_errors(title: str, views: list[list[tuple[float, object]]]) -> None:
    """Each view has its gaps, and with each the hand that was hidden."""
    squares = []
    for met in views:
        pairs = combinations(met, 2)
        if products := [one * other for (one, hand), (other, hands) in pairs if hand != hands]:
            squares.append((fmean(products), len(met)))
    values, weights = np.array(squares).T
    square = np.average(values, weights=weights)
    error = np.linalg.norm((values - square) * weights) / weights.sum()
    typical, low, high = np.sqrt(np.maximum(0, square + np.array([0, -2, 2]) * error))
    report(title, f"{typical:.1%} ({low:.1%} to {high:.1%})", "within 2.5 points", typical <= 0.025)
    mean = fmean(gap for met in views for gap, _ in met)
    report("  claimed less won, on average", f"{mean:+.1%}")


def _discards(scores: tuple[int, int], seat: int, valued: dict) -> Iterator[list]:
    """A few hands, each against many deals of its own."""
    chance = Random(f"{SEED} {scores} {seat}")
    for _ in range(HANDS // 20):
        own, met = tuple(chance.sample(DECK, 6)), []
        for _ in range(4 * HANDS):
            *theirs, starter = chance.sample([card for card in DECK if card not in own], 7)
            hands = (own, theirs) if seat == PONE else (theirs, own)
            gaps = _gaps(
                _after_their_discard(_dealt(*hands, starter, scores), seat), valued, chance
            )
            met += [(gap, theirs) for view, gap in gaps if view.seat == seat][:1]
        yield met


def _after_their_discard(game, seat: int):
    """Their claim is not wanted, and the expert can choose without one."""
    return game.apply(cribbage.bots.expert(game.view(1 - seat)), 1 - seat)


def _meetings(scores: tuple[int, int], valued: dict) -> dict:
    """Every one of some hands for pone meets every one for the dealer, with a few starters."""
    chance, found = Random(f"{SEED} {scores}"), defaultdict(list)
    pones, dealers = ([tuple(chance.sample(DECK, 6)) for _ in range(HANDS)] for _ in ROLES)
    blocks = [chance.sample(DECK, 1)[0] for _ in range(STARTERS * STARTERS)]
    for (row, pone), (column, dealer) in product(enumerate(pones), enumerate(dealers)):
        starter = blocks[row % STARTERS * STARTERS + column % STARTERS]
        if len({*pone, *dealer, starter}) < 13:
            continue
        for view, gap in _gaps(_dealt(pone, dealer, starter, scores), valued, chance):
            if view.phase == "play":
                seen = view.hand, view.kept, view.starter, *(laid.card.rank for laid in view.played)
                found[view.seat, seen].append((gap, dealer if view.seat == PONE else pone))
    return found


def _gaps(game, valued: dict, chance: Random) -> list[tuple[View, float]]:
    """Each choice in a deal that is played by the shares, with its claim less what it won."""
    claims = []
    while game.to_act is not None and game.dealer == DEALER:
        view = game.view(game.to_act)
        if view.legal[1:]:
            valued[view] = options = valued.get(view) or _options(view)
            actions, wins, shares = zip(*options, strict=True)
            claims.append((view, max(wins)))
            game = game.apply(chance.choices(actions, shares)[0])
        else:
            game = game.apply(view.legal[0])
    won = _pone_won(game)
    return [(view, claim - (won if view.seat == PONE else 1 - won)) for view, claim in claims]


def _options(view) -> list[tuple[Action, float, float]]:
    """As `coach.options`, without the time spent on words."""
    valuation = coach.valuation_of(view)
    shares, moves = valuation.shares(), coach.moves(view)
    values = valuation.values()
    return [(Action(moves[place]), values[place].win, share) for place, share in shares.items()]


def _dealt(pone, dealer, starter, scores: tuple[int, int]):
    stack = [*(card for two in zip(pone, dealer, strict=True) for card in two), starter]
    return cribbage.new_game(seed=0, stack=stack, dealer=DEALER, scores=scores[::-1])


def _pone_won(game) -> float:
    return chance_before_deal(PONE, game.scores) if game.winner is None else game.winner == PONE


def _best_response(deals: int) -> None:
    """A player who knows the networks plays out every keep, and searches every card, against them.

    Here the networks are firm, so they are the expert. A player's gain on their own part in the
    networks' play is the sum of what each of their choices gains on it, which has little luck.
    """
    chance = Random(SEED + 1)
    for seat, role in ROLES.items():
        gains = [_response(chance, seat) for _ in range(deals)]
        gain, error = fmean(gains), stdev(gains) / deals**0.5
        title = f"What a best response gains as {role}, from 117 up"
        report(title, f"{gain:+.1%} ± {1.96 * error:.1%}", "under 1.5 points", gain < 0.015)


def _response(chance: Random, seat: int) -> float:
    cards, scores = chance.sample(DECK, 13), (chance.randint(117, 120), chance.randint(117, 120))
    game, gain = _dealt(cards[:6], cards[6:12], cards[12], scores), 0.0
    while game.to_act is not None and game.dealer == DEALER:
        view = game.view(game.to_act)
        if view.seat != seat or not view.legal[1:]:
            game = game.apply(cribbage.bots.expert(view))
            continue
        place, wins = _best_reply(view)
        shares = coach.valuation_of(view).shares()
        gain += wins[place] - sum(share * wins[one] for one, share in shares.items())
        game = game.apply(Action(coach.moves(view)[place]))
    return gain


def _best_reply(view) -> tuple[int, list[float]]:
    """The best option's place, and what each option wins if the networks play on for both."""
    if view.phase == "discard":
        keeps = WeighedKeeps(view, True)
        return next(iter(keeps.shares())), [value.win for value in keeps.values()]
    cards, ranks = SearchedCards(view), [card.rank - 1 for card in view.playable]
    wins = (1 + cards.pegger.as_modelled(RESPONSE_SAMPLES)[ranks, WIN]) / 2
    return next(iter(cards.shares())), wins.tolist()
