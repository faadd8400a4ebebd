"""Playing samples out to the end of the show.

A sample has a row of five cards for each position: those laid, those still held, and then those
thrown. Its last row has the starter, and then the deck's card for the crib.
"""

from typing import NamedTuple

import numpy as np

from cutcard.cribbage.engine.position import GO
from cutcard.cribbage.engine.ranks import JACK, rank_of
from cutcard.cribbage.evaluators.sampling.pegging import (
    Form,
    Play,
    form_of,
    holds,
    is_over,
    is_won,
    lay,
    need_of,
    pass_over,
    with_points,
    wrapped,
)
from cutcard.cribbage.evaluators.sampling.players import (
    DEALT,
    WIDTH,
    Keeps,
    Players,
    appeal,
    discard_situation,
    look,
    pick,
    plain_choice,
    split_facts,
    weigh_cards,
)
from cutcard.cribbage.evaluators.sampling.points import Bytes, points_by_rank, show_points
from cutcard.cribbage.rules.layouts import CRIB_SIZE
from cutcard.kernels.arrays import Floats, Ints, Singles
from cutcard.kernels.jit import fast_step, kernel, lean_kernel
from cutcard.kernels.random import STRIDE, word_of

STARTER, FROM_DECK = 0, 1
# The stages of a deal, in the order that they score. Each hand follows, and the crib is last.
HEELS, EARLY_PLAY, LATE_PLAY, FIRST_HAND = range(4)
CRIB = -1


class Start(NamedTuple):
    """Where the playouts begin. `counted` hands have been shown already."""

    play: Play
    counted: int = 0
    heels: bool = False


class Endings(NamedTuple):
    """`gains[sample, stage, side]` are the points scored, as if the game could not end.

    `needs[sample, side]` are the points still needed, which stop at the winning point.
    """

    gains: Ints
    needs: Ints


class Table(NamedTuple):
    """The rules and the players as a kernel needs them, and then its working space.

    `shows` has what each hand of the sample in play scores, and last the crib.
    """

    form: Form
    weights: Singles
    hand_points: Bytes
    crib_points: Bytes
    shows: Ints
    crib: Ints
    outlook: Singles
    chances: Floats


def table_for(players: Players) -> Table:
    layout = players.layout
    return Table(
        form_of(layout),
        players.weights,
        hand_points=points_by_rank(layout.kept + 1).ravel(),
        crib_points=points_by_rank(CRIB_SIZE + 1).ravel(),
        shows=np.zeros(layout.players + 1, np.int64),
        crib=np.zeros(CRIB_SIZE, np.int64),
        outlook=np.zeros(WIDTH, np.float32),
        chances=np.zeros(layout.kept),
    )


def play_out(table: Table, samples: Ints, start: Start) -> Endings:
    count, (players, sides, *_) = len(samples), table.form
    gains = np.zeros((count, FIRST_HAND + players + 1, sides), np.int64)
    endings = Endings(gains, np.zeros((count, sides), np.int64))
    _play_all(table, samples, start, *endings)
    return endings


def reply_chances(table: Table, samples: Ints, play: Play) -> Floats:
    """[rank or GO]: the chance of each move by the player whose turn it is."""
    replies = np.zeros(GO + 1)
    _add_replies(table, samples, play, replies)
    replies[GO] = max(0, len(samples) - replies.sum())
    return replies / len(samples)


@kernel
def split_chances(table: Table, keeps: Keeps, play: Play, position: int, fives: Ints) -> Floats:
    """How often the player in that position would discard in each of these ways."""
    look(table.weights, discard_situation(table.form, play, position), table.outlook)
    appeals = np.empty(len(fives))
    for way, five in enumerate(fives):
        facts = split_facts(table.form, keeps, play, five, position, 0)
        appeals[way] = appeal(table.weights, facts, table.outlook)
    appeals /= appeals.sum()
    return appeals


@lean_kernel
def _add_replies(table: Table, samples: Ints, play: Play, replies: Floats) -> None:
    for number in range(len(samples)):
        hand = samples[number, play.turn]
        weigh_hand(table, play, hand, samples[number, table.form.players, STARTER])
        for place in range(table.form.kept):
            replies[rank_of(hand[place])] += table.chances[place]


@fast_step
def weigh_hand(table: Table, play: Play, hand: Ints, starter: int) -> bool:
    """Fill in `table.chances` for this hand, whose turn it is. False if the choice is plain."""
    form = table.form
    best, is_open = plain_choice(form, play, hand)
    if is_open:
        show = show_points(hand, form.kept, starter, False, table.hand_points)
        weigh_cards(form, table.weights, play, hand, starter, show, table.outlook, table.chances)
    else:
        for place in range(form.kept):
            table.chances[place] = place == best
    return is_open


@lean_kernel
def _play_all(table: Table, samples: Ints, start: Start, gains: Ints, needs: Ints) -> None:
    for number in range(len(samples)):
        sample, play = samples[number], start.play
        count_shows(table, sample, start.counted)
        if start.heels:
            play = after_cut(table.form, play, sample)
            gains[number, HEELS, table.form.sides - 1] = play.points
        play = finish(table, sample, play, number, gains[number])
        for side in range(table.form.sides):
            needs[number, side] = need_of(play, side)


@fast_step
def after_cut(form: Form, play: Play, sample: Ints) -> Play:
    heels = 2 if rank_of(sample[form.players, STARTER]) == JACK else 0
    return with_points(form, play, form.players - 1, heels)


@lean_kernel
def count_shows(table: Table, sample: Ints, counted: int) -> None:
    players, kept = table.form.players, table.form.kept
    starter, thrown = sample[players, STARTER], DEALT - kept
    table.crib[CRIB_SIZE - 1] = sample[players, FROM_DECK]  # Unless the throws fill the crib.
    for position in range(players):
        for place in range(thrown):
            table.crib[position * thrown + place] = sample[position, kept + place]
        points = show_points(sample[position], kept, starter, False, table.hand_points)
        table.shows[position] = points if position >= counted else 0
    table.shows[players] = show_points(table.crib, CRIB_SIZE, starter, True, table.crib_points)


@lean_kernel
def finish(table: Table, sample: Ints, play: Play, seed: int, gains: Ints) -> Play:
    """Play on to the end of the show, which `count_shows` has counted, and add to the gains."""
    form, cards_laid = table.form, 0
    while not is_over(form, play):
        stage = EARLY_PLAY if 2 * cards_laid < form.players * form.kept else LATE_PLAY
        place = choose(table, sample, play, seed)
        if place < 0:
            play = pass_over(form, play)
        else:
            play, cards_laid = lay(form, play, place, sample[play.turn, place]), cards_laid + 1
        gains[stage, wrapped(play.last, form.sides)] += play.points
    for show in range(form.players + 1):
        position = min(show, form.players - 1)
        play = with_points(form, play, position, table.shows[show])
        gains[FIRST_HAND + show, wrapped(position, form.sides)] += play.points
    return play


@fast_step
def choose(table: Table, sample: Ints, play: Play, seed: int) -> int:
    """The place of the card to lay, or -1 for a go. After the game, players take what they can."""
    form, hand = table.form, sample[play.turn]
    place, is_open = plain_choice(form, play, hand)
    if not is_open or is_won(form, play):
        return place
    starter, show = sample[form.players, STARTER], table.shows[play.turn]
    weigh_cards(form, table.weights, play, hand, starter, show, table.outlook, table.chances)
    # A player's nth card has the same luck whatever went before, so that options compare fairly.
    word = word_of(STRIDE * np.uint64(16 * seed + 4 * play.turn + holds(form, play, play.turn)))
    return pick(table.chances, (word >> np.uint64(11)) * 2.0**-53)
