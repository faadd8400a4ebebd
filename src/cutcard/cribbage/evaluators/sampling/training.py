"""How the weights in `players.npz` are found.

The players learn by playing each other. At each choice in a deal every option is played out on the
same cards, and the weights move towards those that did better.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from cutcard.core.cards import DECK
from cutcard.cribbage.engine.ranks import UNKNOWN, card_numbers, widen
from cutcard.cribbage.evaluators.sampling import race
from cutcard.cribbage.evaluators.sampling.hidden import before_discards, deal_samples
from cutcard.cribbage.evaluators.sampling.pegging import (
    Play,
    before_lead,
    is_over,
    is_won,
    lay,
    need_of,
    pass_over,
    wrapped,
)
from cutcard.cribbage.evaluators.sampling.players import (
    DEALT,
    FAR,
    KEEP_ROWS,
    ROWS,
    SITUATION_ROWS,
    WIDTH,
    Keeps,
    Players,
    Rows,
    appeal,
    card_facts,
    discard_situation,
    keeps_of,
    look,
    pick,
    plain_choice,
    play_situation,
    split_facts,
)
from cutcard.cribbage.evaluators.sampling.playouts import (
    FIRST_HAND,
    STARTER,
    Start,
    Table,
    after_cut,
    choose,
    count_shows,
    finish,
    play_out,
    table_for,
)
from cutcard.cribbage.rules.house_rules import Rules
from cutcard.kernels.arrays import Floats, Ints, Singles
from cutcard.kernels.jit import fast_step, kernel

FORMS = (Rules(players=3), Rules(players=4), Rules(form="five-card"))
# The steps are divided by the number of players, since more players make a deal longer.
SEED, STEPS, DEALS_A_STEP = 25, 8_000, 1_000
# Each score within this many holes of the end is played out. All of them share that many deals.
_CLOSE, _CLOSE_DEALS = 12, 5_000_000

# Each deal is from within one of these distances of the end, or from too far to play to the score.
_WITHIN = (4, 7, 10, 10, 10, 15, 20, 30, FAR + 9, 0, 0)
_START = 121
# In chances of winning: a net point far from the end, and one for its own sake near it.
_POINT, _SPARE_POINT = 0.03, 0.001
# An option that is worse by this much in the chance of winning is chosen e times less often.
_FIRST_DOUBT, _LAST_DOUBT = 0.03, 0.007
_RATE = 0.012
# Options that are less likely than this are played out only now and then, and count for more.
_LIKELY = 0.15
# Even one that has been all but ruled out is tried again, or a wrong habit would never be lost.
_UNLIKELY = 0.005


class _Lesson(NamedTuple):
    """`wins[need, need, need, side]` is the chance after a deal. `slopes` gathers how each weight
    should move. The rest is working space.
    """

    keeps: Keeps
    wins: Floats
    doubt: float
    slopes: Singles
    outlook: Singles
    outlook_slopes: Singles
    chances: Floats
    shares: Floats
    worths: Floats
    gains: Ints


def train(rules: Rules) -> Players:
    """They first play for points alone, which sets the pace of the deals to come."""
    chance, layout = np.random.default_rng(SEED), rules.layout
    weights, steps = np.zeros((ROWS, WIDTH), np.float32), STEPS // layout.players
    weights[:SITUATION_ROWS] = chance.normal(0.03, 0.05, (SITUATION_ROWS, WIDTH))
    learners = Players(layout, weights, np.zeros((0,) * (layout.side_count + 1)))
    _learn(learners, np.zeros((1, 1, 1, 1)), (0,), steps // 30, chance)
    wins = _wins(learners, rules)
    _learn(learners, wins, _WITHIN, steps, chance)
    return Players(layout, weights, _openings(learners, wins))


def _openings(players: Players, wins: Floats) -> Floats:
    """Every deal scores, so the chances after it are ready if the least needs are taken first."""
    layout, table, deck = players.layout, table_for(players), card_numbers(DECK)
    sides, known = layout.side_count, np.full((layout.players + 1, DEALT), UNKNOWN, np.int64)
    after = wins if sides == 3 else wins[:, :, 0]
    openings = np.zeros((*(_CLOSE,) * sides, sides))
    deals = _CLOSE_DEALS // _CLOSE**sides // len(DECK) * len(DECK)
    for place in sorted(np.ndindex(openings.shape[:-1]), key=sum):
        history = before_discards(players, needs := np.array(place, np.int64) + 1)
        samples = deal_samples(players, known, deck, history, deals)
        endings = play_out(table, samples, Start(history.play, heels=True))
        openings[place] = after[tuple(endings.needs.T)].mean(axis=0)
        after[tuple(np.roll(needs, 1))] = np.roll(openings[place], 1)
    return openings


def _wins(players: Players, rules: Rules) -> Floats:
    sides, size = rules.layout.side_count, max(_WITHIN) + 1
    wins = np.zeros((size, size, size if sides == 3 else 1, sides))
    for first in range(size):
        rest = np.indices((size,) * (sides - 1)).reshape(sides - 1, -1).T
        # For the next deal, each side moves up one position.
        needs = np.column_stack([rest, np.full(len(rest), first)])
        for side in range(sides):
            chances = race.chances(players, rules, needs, (side - 1) % sides, [(1,)] * sides)
            wins[first, :, :, side] = chances.win.reshape(size, -1)
    return wins


def _learn(
    players: Players, wins: Floats, within: tuple[int, ...], steps: int, chance: np.random.Generator
) -> None:
    """By Adam's rule, with ever smaller steps and ever less doubt."""
    table, keeps, weights = table_for(players), keeps_of(players.layout), players.weights
    mean, square = np.zeros((2, *weights.shape), np.float32)
    # A keep's own row is met seldom, and would otherwise follow its luck.
    rates = np.where(np.arange(ROWS) < KEEP_ROWS, _RATE, _RATE / 4).astype(np.float32)[:, None]
    for step, (needs, cards) in enumerate(_deals(players, within, steps, chance)):
        outlook, outlook_slopes = np.zeros((2, WIDTH), np.float32)
        chances, shares, worths = np.zeros((3, len(keeps.splits)))
        lesson = _Lesson(
            keeps,
            wins,
            _FIRST_DOUBT * (_LAST_DOUBT / _FIRST_DOUBT) ** min(1, 1.5 * step / steps),
            np.zeros_like(weights),
            outlook,
            outlook_slopes,
            chances,
            shares,
            worths,
            np.zeros((FIRST_HAND + table.form.players + 1, table.form.sides), np.int64),
        )
        _study(table, lesson, needs, cards, int(chance.integers(2**31)))
        mean += 0.1 * (lesson.slopes - mean)
        square += max(0.005, 1 / (step + 1)) * (lesson.slopes**2 - square)
        weights += rates * (1 - step / steps) * mean / (np.sqrt(square) + 1e-3)


def _deals(
    players: Players, within: tuple[int, ...], steps: int, chance: np.random.Generator
) -> Iterator[tuple[Ints, Ints]]:
    """For each step, the needs and the cards of its deals."""
    rows, sides = players.layout.players + 1, players.layout.side_count
    decks = np.tile(np.arange(len(DECK), dtype=np.int64), (DEALS_A_STEP, 1))
    for _ in range(steps):
        most = chance.choice(within, (DEALS_A_STEP, 1))
        needs = 1 + (most * chance.random((DEALS_A_STEP, sides))).astype(np.int64)
        cards = chance.permuted(decks, axis=1)[:, : rows * DEALT].reshape(-1, rows, DEALT)
        yield np.where(most, needs, _START), cards.copy()


@kernel
def _study(table: Table, lesson: _Lesson, needs: Ints, deals: Ints, seed: int) -> None:
    np.random.seed(seed)
    for number in range(len(deals)):
        fives, play = deals[number], before_lead(needs[number])
        sample, luck = fives.copy(), seed + number
        for position in range(table.form.players):
            _weigh_splits(table, lesson, play, fives[position], position)
            split = pick(lesson.chances, np.random.random())
            _discard(lesson.keeps, fives, position, split, sample)
        for position in range(table.form.players):
            _study_discard(table, lesson, play, fives, position, sample.copy(), luck)
        _study_play(table, lesson, after_cut(table.form, play, sample), sample, luck)


@fast_step
def _discard(keeps: Keeps, fives: Ints, position: int, split: int, sample: Ints) -> None:
    for place in range(DEALT):
        sample[position, place] = fives[position, keeps.splits[split, place]]


@fast_step
def _weigh_splits(table: Table, lesson: _Lesson, play: Play, five: Ints, position: int) -> None:
    look(table.weights, discard_situation(table.form, play, position), lesson.outlook)
    total = 0.0
    for split in range(len(lesson.chances)):
        facts = split_facts(table.form, lesson.keeps, play, five, position, split)
        lesson.chances[split] = appeal(table.weights, facts, lesson.outlook)
        total += lesson.chances[split]
    for split in range(len(lesson.chances)):
        lesson.chances[split] /= total


@fast_step
def _study_discard(
    table: Table, lesson: _Lesson, play: Play, fives: Ints, position: int, sample: Ints, luck: int
) -> None:
    _weigh_splits(table, lesson, play, fives[position], position)
    if not _shortlist(lesson):
        return
    cut = after_cut(table.form, play, sample)
    for split in range(len(lesson.shares)):
        if lesson.shares[split]:
            _discard(lesson.keeps, fives, position, split, sample)
            count_shows(table, sample, widen(0))
            lesson.worths[split] = _worth(table, lesson, cut, sample, position, luck)
    _compare(lesson)
    for split in range(len(lesson.shares)):
        if lesson.shares[split]:
            facts = split_facts(table.form, lesson.keeps, play, fives[position], position, split)
            _credit_option(table.weights, lesson, facts, lesson.worths[split])
    _credit_situation(lesson, discard_situation(table.form, play, position))


@fast_step
def _study_play(table: Table, lesson: _Lesson, play: Play, sample: Ints, luck: int) -> None:
    form = table.form
    count_shows(table, sample, widen(0))
    while not is_over(form, play) and not is_won(form, play):
        place = choose(table, sample, play, luck)
        if plain_choice(form, play, sample[play.turn])[1]:
            _study_card(table, lesson, play, sample, luck)
        if place < 0:
            play = pass_over(form, play)
        else:
            play = lay(form, play, place, sample[play.turn, place])


@fast_step
def _study_card(table: Table, lesson: _Lesson, play: Play, sample: Ints, luck: int) -> None:
    """`choose` has just weighed the cards."""
    form, hand, show = table.form, sample[play.turn], table.shows[play.turn]
    for place in range(len(lesson.chances)):
        lesson.chances[place] = table.chances[place] if place < form.kept else 0
    if not _shortlist(lesson):
        return
    for place in range(form.kept):
        if lesson.shares[place]:
            after = lay(form, play, place, hand[place])
            lesson.worths[place] = _worth(table, lesson, after, sample, play.turn, luck)
    _compare(lesson)
    situation = play_situation(form, play, hand, sample[form.players, STARTER], show)
    look(table.weights, situation, lesson.outlook)
    for place in range(form.kept):
        if lesson.shares[place]:
            facts = card_facts(form, play, hand, place, show)
            _credit_option(table.weights, lesson, facts, lesson.worths[place])
    _credit_situation(lesson, situation)


@fast_step
def _worth(table: Table, lesson: _Lesson, play: Play, sample: Ints, at: int, luck: int) -> float:
    """What the rest of the deal brings the player in that position."""
    sides = table.form.sides
    side, end = wrapped(at, sides), finish(table, sample, play, luck, lesson.gains)
    needs = need_of(end, 0), need_of(end, 1), need_of(end, 2)
    net = (sum(needs) - sides * needs[side]) / (sides - 1)
    if need_of(play, side) >= len(lesson.wins):
        return _POINT * net
    win: float = lesson.wins[needs[0], needs[1], needs[2], side]
    return win + _SPARE_POINT * net


@fast_step
def _shortlist(lesson: _Lesson) -> bool:
    """Give a share to each option that is to be played out. False if there is no comparison."""
    listed = 0
    for option in range(len(lesson.chances)):
        chance = lesson.chances[option]
        is_listed = chance > 0 and np.random.random() * _LIKELY < max(chance, _UNLIKELY)
        lesson.shares[option] = max(chance, _LIKELY) if is_listed else 0
        listed += is_listed
    return listed > 1


@fast_step
def _compare(lesson: _Lesson) -> None:
    """Turn each listed option's worth into the gain from raising its merit."""
    shares, total = 0.0, 0.0
    for option in range(len(lesson.shares)):
        if lesson.shares[option]:
            lesson.worths[option] -= lesson.doubt * np.log(lesson.chances[option])
            shares += lesson.shares[option]
            total += lesson.shares[option] * lesson.worths[option]
    for option in range(len(lesson.shares)):
        lesson.worths[option] = lesson.shares[option] * (shares * lesson.worths[option] - total)


@fast_step
def _credit_option(weights: Singles, lesson: _Lesson, rows: Rows, gain: float) -> None:
    for row in rows:
        _add(lesson.slopes[row], gain, lesson.outlook)
        _add(lesson.outlook_slopes, gain, weights[row])


@fast_step
def _add(total: Singles, times: float, part: Singles) -> None:
    for unit in range(len(total)):
        total[unit] += np.float32(times) * part[unit]


@fast_step
def _credit_situation(lesson: _Lesson, rows: Rows) -> None:
    for unit in range(len(lesson.outlook)):
        lesson.outlook_slopes[unit] *= lesson.outlook[unit] > 0
    for row in rows:
        _add(lesson.slopes[row], 1.0, lesson.outlook_slopes)
    lesson.outlook_slopes[:] = 0
