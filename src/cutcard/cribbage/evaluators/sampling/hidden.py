"""Dealing the cards that a player has not seen, as likely as they are given all that was.

A hand is likely as far as its player would have kept it, and would then have laid the cards that
they did. Each sample starts from the hands of the one before and offers each player a few others,
which are taken by the Metropolis rule.
"""

from typing import NamedTuple

import numpy as np

from cutcard.cribbage.engine.position import pips
from cutcard.cribbage.engine.ranks import UNKNOWN, rank_of
from cutcard.cribbage.evaluators.sampling.pegging import Play, before_lead, floor_of, stored
from cutcard.cribbage.evaluators.sampling.players import (
    DEALT,
    Appeals,
    Keeps,
    Players,
    keeps_of,
    pick,
    split_of,
    weigh_discards,
)
from cutcard.cribbage.evaluators.sampling.playouts import (
    FROM_DECK,
    STARTER,
    Table,
    table_for,
    weigh_hand,
)
from cutcard.cribbage.evaluators.sampling.points import RANKS
from cutcard.kernels.arrays import Floats, Ints
from cutcard.kernels.jit import fast_step, lean_kernel

_OFFERS, _FIRST_OFFERS = 3, 200
# A real player has reasons of their own, so a card that they chose is never taken to be rarer than
# the first of these. Only a slip explains passing up a card that pegs out.
_OWN_REASONS, _SLIP = 0.08, 0.002
# After this many tries any card is taken, since what was seen may be impossible.
_MOST_TRIES = 40


class History(NamedTuple):
    """The `needs` when the cards were dealt, and the `play` and its `turns`, as `replay` gives."""

    needs: Ints
    play: Play
    turns: Ints


class _Dealer(NamedTuple):
    """`stock` begins with the cards that are in no hand. By position, `known` counts the cards
    that have been seen, `weights` has how likely the hand is, and `fits[flush, keep]` remembers
    `_chance_of_cards`. The rest is working space.
    """

    keeps: Keeps
    appeals: Appeals
    stock: Ints
    known: Ints
    weights: Floats
    fits: Floats
    five: Ints
    offer: Ints
    chances: Floats


def before_discards(players: Players, needs: Ints) -> History:
    turns = np.zeros((players.layout.players, players.layout.kept, len(Play._fields)), np.int64)
    return History(needs, before_lead(needs), turns)


def deal_samples(
    players: Players, known: Ints, unseen: Ints, history: History, samples: int
) -> Ints:
    """Copies of the sample `known`, with its unknown cards dealt from `unseen`.

    An unknown starter takes each of the unseen cards in turn.
    """
    table, keeps, seats = table_for(players), keeps_of(players.layout), players.layout.players
    appeals = Appeals(np.zeros((seats, 2, len(keeps.ranks))), np.zeros((seats, RANKS * RANKS)))
    dealt_at = before_lead(history.needs)
    weigh_discards(table.form, table.weights, keeps, dealt_at, table.outlook, appeals)
    seen = np.count_nonzero(known[:seats] != UNKNOWN, axis=1).astype(np.int64)
    five, offer = np.zeros((2, DEALT), np.int64)
    weights, fits = np.zeros(seats), np.zeros_like(appeals.keeps)
    chances = np.zeros(len(keeps.splits))
    dealer = _Dealer(keeps, appeals, unseen.copy(), seen, weights, fits, five, offer, chances)
    dealt = np.repeat(known[np.newaxis], samples, axis=0)
    _deal(table, dealer, history, unseen, dealt)
    return dealt


@lean_kernel
def _deal(table: Table, dealer: _Dealer, history: History, unseen: Ints, samples: Ints) -> None:
    np.random.seed(0)  # So that the same view always gets the same advice.
    players, stock, free = table.form.players, dealer.stock, len(unseen)
    for number in range(len(samples)):
        sample, is_cut = samples[number], samples[number, players, STARTER] != UNKNOWN
        if not is_cut:
            place = _place_of(unseen[number % len(unseen)], stock, free)
            sample[players, STARTER], free = _take(stock, place, free), free - 1
        for position in range(players):
            if 0 < dealer.known[position] < DEALT:
                free = _redeal(table, dealer, history, samples, number, position, free)
        # Nothing has been seen of the rest, so it is dealt afresh.
        left = free
        for position in range(players):
            if dealer.known[position] == 0:
                _offer(table.form.kept, dealer, sample[position], position, 0, left)
                left -= DEALT
                for place in range(DEALT):
                    sample[position, place] = dealer.offer[place]
        if sample[players, FROM_DECK] == UNKNOWN:
            sample[players, FROM_DECK] = stock[_below(left)]
        if not is_cut:
            stock[free], free = sample[players, STARTER], free + 1


@fast_step
def _redeal(
    table: Table, dealer: _Dealer, history: History, samples: Ints, number: int, at: int, free: int
) -> int:
    """Deal the rest of a hand that is partly known. `stock[:free]` is in no hand, then as now."""
    hand, known, stock = samples[number, at], dealer.known[at], dealer.stock
    starter, floor = samples[number, table.form.players, STARTER], floor_of(history.play, at)
    if number:
        for place in range(known, DEALT):
            hand[place] = stock[free] = samples[number - 1, at, place]
            free += 1
    for _ in range(_OFFERS if number else _FIRST_OFFERS):
        to_beat = np.random.random() * dealer.weights[at]
        weight = _offer(table.form.kept, dealer, hand, at, floor, free)
        if weight >= to_beat and known < table.form.kept:
            weight *= _chance_of_cards(table, dealer, history, at, starter)
        if weight >= to_beat:
            dealer.weights[at] = weight
            for place in range(known, DEALT):
                hand[place] = dealer.offer[place]
    for place in range(known, DEALT):
        _take(stock, _place_of(hand[place], stock, free), free)
        free -= 1
    return free


@fast_step
def _chance_of_cards(table: Table, dealer: _Dealer, history: History, at: int, cut: int) -> float:
    """That a player who kept `dealer.offer` would have laid what was laid from that position."""
    flush, keep, _ = split_of(table.form.kept, dealer.keeps, dealer.offer, 0)
    if not dealer.fits[at, flush, keep]:
        dealer.fits[at, flush, keep] = 1
        for place in range(dealer.known[at]):
            is_open = weigh_hand(table, stored(history.turns[at, place]), dealer.offer, cut)
            least = _OWN_REASONS if is_open else _SLIP
            dealer.fits[at, flush, keep] *= max(table.chances[place], least)
    return float(dealer.fits[at, flush, keep])


@lean_kernel
def _offer(kept: int, dealer: _Dealer, hand: Ints, position: int, floor: int, left: int) -> float:
    """Put in `dealer.offer` a hand that fits what is known, and give the chance of such a discard.

    No card still held counts less than `floor`.
    """
    known, five, keeps = dealer.known[position], dealer.five, dealer.keeps
    for place in range(DEALT):
        five[place] = hand[place]
        if place >= known:
            found = _find(dealer.stock, left, floor if place < kept else 0)
            five[place], left = _take(dealer.stock, found, left), left - 1
    # After a go, the cards held are drawn to fit it, so they too must be the ones that are kept.
    settled, total, fitting = kept if floor > 1 else min(known, kept), 0.0, 0.0
    for split in range(len(keeps.splits)):
        flush, keep, throw = split_of(kept, keeps, five, split)
        appeal = (
            dealer.appeals.keeps[position, flush, keep] * dealer.appeals.throws[position, throw]
        )
        dealer.chances[split] = appeal if keeps.splits[split, kept] >= settled else 0
        total, fitting = total + appeal, fitting + dealer.chances[split]
    chosen = pick(dealer.chances, np.random.random() * fitting)
    for place in range(DEALT):
        dealer.offer[place] = five[keeps.splits[chosen, place]]
    return fitting / total


@fast_step
def _place_of(card: int, stock: Ints, left: int) -> int:
    """Or that of a random card, if this one is in a hand."""
    for place in range(left - 1, -1, -1):
        if stock[place] == card:
            return place
    return _below(left)


@fast_step
def _find(stock: Ints, left: int, floor: int) -> int:
    """The place of a random card that counts at least `floor`."""
    for _ in range(_MOST_TRIES):
        place = _below(left)
        if pips(rank_of(stock[place])) >= floor:
            break
    return place


@fast_step
def _take(stock: Ints, place: int, left: int) -> int:
    """Move the card just past those that are left, from where another offer can have it back."""
    card: int = stock[place]
    stock[place], stock[left - 1] = stock[left - 1], card
    return card


@fast_step
def _below(limit: int) -> int:
    return int(np.random.random() * limit)
