"""The hands that the opponent may hold, and how likely each is."""

import numpy as np

from cutcard.core.jit import kernel
from cutcard.cribbage.engine.habits import NEVER_OUT, chances
from cutcard.cribbage.engine.position import GO, START, Position, fits, go, lay
from cutcard.cribbage.engine.ranks import (
    JACK,
    NO_SUIT,
    OF_SIZE,
    POINTS,
    RANKS,
    Doubles,
    Floats,
    Ints,
    plus,
    rank_at,
    ways_to_hold,
)
from cutcard.cribbage.engine.shows import common_suit, copies, unseen_cards
from cutcard.cribbage.engine.steps import step

# A guess is the cards still held, what the whole hand will show, and its share of the tickets.
HELD, SHOW, TICKETS = range(3)
# How often the opponent is taken to lay a card at random. Few people peg just as the model does.
_SURPRISE = 0.15


@kernel
def replay(moves: Ints, role: int, turn: int, total: int) -> tuple[Position, list[Position], Ints]:
    """Walk the (role, card) moves, and any goes up to this turn and count.

    Returns the position reached, each one in which `role` moved, and its rank or GO there.
    """
    at, met, made = START, [START][:0], np.empty(16, np.int64)
    for move in range(len(moves) + 1):
        is_move = move < len(moves)
        mover, rank = (moves[move, 0], moves[move, 1] % 13) if is_move else (turn, GO)
        while True:
            arrived = at.turn == mover and (fits(at, rank) if is_move else at.total == total)
            if at.turn == role and (is_move or not arrived):
                made[len(met)] = rank if arrived else GO
                met.append(at)
            if arrived:
                break
            at = go(at)
        if is_move:
            at = lay(at, rank)
    return (
        Position(at.pile, at.total, at.turn, at.go_said, at.holds, at.other_holds, 0, 0),
        met,
        made,
    )


@kernel
def _would_play(factors: Floats, held: int, met: list[Position], made: Ints) -> tuple[float, int]:
    """The chance that a player left with `held` made these moves, and the keep that it was."""
    chance, hand = 1.0, held
    for move in range(len(met) - 1, -1, -1):
        at, rank = met[move], made[move]
        if rank == GO:
            chance *= not fits(at, rank_at(hand, 0))
            continue
        hand = plus(hand, rank)
        likely = choices = 0.0
        for place, share in enumerate(chances(factors, at, hand, NEVER_OUT)):
            choices += share > 0
            likely += share * (rank_at(hand, place) == rank)
        chance *= (1 - _SURPRISE) * likely + _SURPRISE / choices
    return chance, hand


@step
def _nobs_chance(held: int, shown: Ints, starter: int, unseen: Ints) -> float:
    jack = starter - starter % 13 + JACK
    if starter // 13 != NO_SUIT and jack in shown:
        return 1.0
    jacks = 0
    for place in range(4):
        jacks += rank_at(held, place) == JACK
    return jacks / copies(unseen, JACK) if unseen[starter // 13, JACK] else 0.0


@kernel
def guess_hands(
    moves: Ints,
    turn: int,
    total: int,
    role: int,
    seen: Ints,
    starter: int,
    liking: Doubles,
    factors: Floats,
    tickets: int,
) -> tuple[Position, Ints]:
    """The position, and `tickets` shared among the hands that `role` may hold.

    `seen` is every card known, theirs too. `liking` is [is a flush, keep]: how readily it is kept.
    """
    at, met, made = replay(moves, role, turn, total)
    shown = np.array([card for mover, card in moves if mover == role], np.int64)
    unseen = unseen_cards(seen)
    left = np.array([copies(unseen, rank) for rank in range(13)])
    suits = [suit for suit in range(4) if len(shown) == 0 or common_suit(shown) == suit]
    first, last = OF_SIZE[4 - len(shown)]
    guesses = np.empty((4 * (last - first), 3), np.int64)
    weights = np.zeros(len(guesses))
    for held in range(first, last):
        ways = ways_to_hold(held, left)
        if not ways:
            continue
        chance, keep = _would_play(factors, held, met, made)
        flushes = matching = 0.0
        for suit in suits:
            suited = ways_to_hold(held, unseen[suit])
            flushes += suited
            matching += suited * (suit == starter // 13)
        nobs = _nobs_chance(held, shown, starter, unseen)
        plain, flush = (ways - flushes) * liking[0, keep], liking[1, keep]
        jack = JACK in RANKS[keep]
        for kind, (bonus, weight) in enumerate(
            (
                (0, plain * (1 - nobs)),
                (1, plain * nobs),
                (4, flush * (flushes - matching)),
                (5 + jack, flush * matching),
            )
        ):
            row = 4 * (held - first) + kind
            guesses[row, HELD], guesses[row, SHOW] = held, POINTS[keep, starter % 13] + bonus
            weights[row] = chance * weight
    return at, _share_out(guesses, weights, tickets)


@kernel
def _share_out(guesses: Ints, weights: Doubles, tickets: int) -> Ints:
    """Systematic sampling: a hand too unlikely for a ticket passes its weight to its neighbour."""
    scale, running, given, kept = tickets / weights.sum(), 0.5, 0, 0
    for row, weight in enumerate(weights):
        running += weight * scale
        if int(running) > given:
            guesses[kept, HELD], guesses[kept, SHOW] = guesses[row, HELD], guesses[row, SHOW]
            guesses[kept, TICKETS], given, kept = int(running) - given, int(running), kept + 1
    return guesses[:kept]
