"""What each of a seat's options is likely to bring, from its view alone."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from cutcard.core.cards import Card, Cards
from cutcard.cribbage.engine.ranks import JACK, UNKNOWN, card_number, card_numbers
from cutcard.cribbage.evaluators.sampling import race
from cutcard.cribbage.evaluators.sampling.exact import unseen_cards
from cutcard.cribbage.evaluators.sampling.hidden import History, before_discards, deal_samples
from cutcard.cribbage.evaluators.sampling.pegging import (
    MOST_NEEDED,
    Play,
    before_lead,
    lay,
    need_of,
    pass_over,
    replay,
)
from cutcard.cribbage.evaluators.sampling.players import DEALT, keeps_of, trained
from cutcard.cribbage.evaluators.sampling.playouts import (
    CRIB,
    EARLY_PLAY,
    FIRST_HAND,
    FROM_DECK,
    LATE_PLAY,
    STARTER,
    Endings,
    Start,
    play_out,
    reply_chances,
    split_chances,
    table_for,
)
from cutcard.cribbage.evaluators.sampling.points import RANKS
from cutcard.cribbage.evaluators.values import Reach, prizes_for
from cutcard.cribbage.game.view import View
from cutcard.cribbage.rules.layouts import CLOCKWISE
from cutcard.cribbage.rules.show import count_show
from cutcard.kernels.arrays import Floats, Ints

# At a discard, each of the 47 starters is tried equally often.
SAMPLES = 47 * 12


class Forecast(NamedTuple):
    """Means over the samples. `pegging` is the side's points in the play, and an opponent's.

    `win` is given with scores, and in a series `game_points`: the side's less an opponent's.
    `results` are what is played for, on the scale of a merit, sample by sample.
    """

    pegging: tuple[float, float]
    crib: float
    win: float | None
    game_points: float | None
    results: Floats

    @property
    def net(self) -> float:
        return self.pegging[0] - self.pegging[1]


class Forecaster:
    """`needs` are by side. Without scores, the deal is played as the first of a game."""

    def __init__(self, view: View) -> None:
        self._view, self._layout = view, view.rules.layout
        self._players = trained(self._layout)
        self._table = table_for(self._players)
        self._seats = CLOCKWISE[self._layout.players][view.dealer or 0]
        self._position, sides = self._seats.index(view.seat), self._layout.side_count
        scores = [view.scores[seat] if view.scores else 0 for seat in self._seats[:sides]]
        self.side, self.needs = (
            self._position % sides,
            view.rules.target - np.array(scores, np.int64),
        )

    def after_throwing(self, split: Cards, needs: Ints, count: int) -> Endings:
        """That many samples, played out with the keep and then the throw of `split`."""
        samples = self._samples[:count].copy()
        samples[:, self._position] = card_numbers(split)
        return play_out(self._table, samples, self._start(needs))

    def after_laying(self, card: Card, needs: Ints, count: int) -> Endings:
        play = self._after(card, needs)
        endings = play_out(self._table, self._samples[:count], Start(play))
        endings.gains[:, EARLY_PLAY, self.side] += play.points
        return endings

    def win_chance(self) -> float:
        """As things stand, once this seat has discarded or before the cards are dealt."""
        if self._view.phase == "shuffle":
            needs = self.needs[np.newaxis]
            chances = race.chances(self._players, self._view.rules, needs, self.side, self._prizes)
            return float(chances.win[0])
        endings = play_out(self._table, self._samples, self._start(self.needs))
        return self.forecasts([endings])[0].win or 0.0

    def chance_of_holding(self, ranks: list[Card]) -> float:
        """That the seat which answers next still holds a card of one of these ranks."""
        wanted = sum(1 << card.rank - 1 for card in ranks)
        return np.count_nonzero(self._ranks_held & wanted) / SAMPLES

    def replies(self, card: Card) -> Floats:
        play = self._after(card, self.needs)
        while play.turn != self._answerer:
            play = pass_over(self._table.form, play)
        return reply_chances(self._table, self._samples, play)

    def usual_splits(self, splits: list[Cards]) -> Floats:
        """How often a player in the samples would choose each keep with the throw after it."""
        fives = np.array([card_numbers(split) for split in splits])
        return split_chances(
            self._table, keeps_of(self._layout), self._history.play, self._position, fives
        )

    def usual_cards(self, cards: Cards) -> Floats:
        """How often a player in the samples would lay each."""
        replies = reply_chances(self._table, self._samples[:1], self._start(self.needs).play)
        ranks = [card.rank - 1 for card in cards]
        shares: Floats = replies[ranks] / np.bincount(ranks)[ranks]
        return shares

    def with_more_wins(self, forecast: Forecast, more: float) -> Forecast:
        """With that chance turned from plain losses into plain wins."""
        if (earned := forecast.game_points) is not None:
            prizes = np.array([each[0] for each in self._prizes])
            own, theirs = _own_and_theirs(prizes, self.side)
            earned += more * (own + theirs / (len(prizes) - 1))
        return forecast._replace(win=(forecast.win or 0) + more, game_points=earned)

    def forecasts(self, endings: list[Endings]) -> list[Forecast]:
        forecasts, rules = [], self._view.rules
        for ending, (wins, earned) in zip(endings, self._chances(endings), strict=True):
            gains = ending.gains.mean(axis=0)
            pegging = _own_and_theirs(gains[EARLY_PLAY] + gains[LATE_PLAY], self.side)
            win = float(wins.mean()) if self._view.scores else None
            game_points = float(earned.mean()) if self._view.scores and rules.series else None
            results = earned / rules.game_points[0] if rules.series else 2 * wins - 1
            forecasts.append(Forecast(pegging, float(gains[CRIB].sum()), win, game_points, results))
        return forecasts

    def reach(self, endings: Endings) -> Reach:
        # [sample, stage]: whether the game is still on after it.
        is_on = (self.needs - endings.gains.cumsum(axis=1)).min(axis=2) > 0
        on = is_on.mean(axis=0).tolist()
        out = float((~is_on[:, LATE_PLAY] & (endings.needs[:, self.side] == 0)).mean())
        before_hand = FIRST_HAND + self._position - 1
        return Reach(out, max(0, 1 - on[LATE_PLAY] - out), on[before_hand], on[CRIB - 1])

    def _chances(self, endings: list[Endings]) -> Iterable[tuple[Floats, Floats]]:
        """The chance of winning and the game points after each, by sample."""
        if not self._view.scores:
            return [(np.zeros(1), np.zeros(1))] * len(endings)
        rules, sides = self._view.rules, self._layout.side_count
        # For the next deal, each side moves up one position. Many samples end on the same scores.
        needs = np.roll(np.concatenate([ending.needs for ending in endings]), -1, axis=1)
        keys = np.ravel_multi_index(tuple(needs.T), (rules.target + 1,) * sides)
        _, first, alike = np.unique(keys, return_index=True, return_inverse=True)
        prizes = self._prizes[1:] + self._prizes[:1]
        chances = race.chances(self._players, rules, needs[first], (self.side - 1) % sides, prizes)
        wins, game_points = (each[alike].reshape(len(endings), -1) for each in chances)
        return zip(wins, game_points, strict=True)

    @property
    def _prizes(self) -> list[tuple[int, ...]]:
        view, seats = self._view, self._seats[: self._layout.side_count]
        return [prizes_for(view, seat) if view.rules.series else (1,) for seat in seats]

    @cached_property
    def _answerer(self) -> int:
        return self._seats.index(self._view.next_to_answer or 0)

    @cached_property
    def _ranks_held(self) -> Ints:
        """By sample: a bit for each rank that the seat which answers next holds."""
        first_held = len(self._view.laid_by(self._seats[self._answerer]))
        held = self._samples[:, self._answerer, first_held : self._layout.kept]
        bits: Ints = np.bitwise_or.reduce(1 << held % RANKS, axis=1)
        return bits

    def _start(self, needs: Ints) -> Start:
        view, play = self._view, self._history.play._replace(needs=before_lead(needs).needs)
        return Start(play, counted=max(0, len(view.turned) - 1), heels=view.phase == "discard")

    def _after(self, card: Card, needs: Ints) -> Play:
        place = len(self._view.laid_by(self._view.seat)) + self._view.hand.index(card)
        return lay(self._table.form, self._start(needs).play, place, card_number(card))

    @cached_property
    def _history(self) -> History:
        """The scores at each earlier choice are found by taking back what was scored since."""
        view, sides, position_of = self._view, self._layout.side_count, self._seats.index
        history = before_discards(self._players, self.needs)
        if view.phase == "discard":
            return history
        moves = [
            (position_of(laid.seat), card_number(laid.card), laid.count - laid.card.pips)
            for laid in view.played
        ]
        # In the show, nobody's turn comes.
        turn = position_of(view.waiting[0]) if view.phase == "play" else UNKNOWN
        path = np.array([*moves, (turn, UNKNOWN, view.count)], np.int64)
        play = replay(self._table.form, path, np.full(sides, MOST_NEEDED, np.int64), history.turns)
        needs = self.needs.copy()
        needs += [MOST_NEEDED - need_of(play, side) for side in range(sides)]
        for shown in view.turned[:-1]:
            needs[position_of(shown.seat) % sides] += count_show(shown.cards, view.starter).total
        play = replay(self._table.form, path, needs, history.turns)
        if view.starter and view.starter.rank - 1 == JACK:
            needs[-1] += 2
        return History(needs, play, history.turns)

    @cached_property
    def _samples(self) -> Ints:
        view, kept = self._view, self._layout.kept
        known, seen = np.full((len(self._seats) + 1, DEALT), UNKNOWN), list[Card]()
        for position, seat in enumerate(self._seats):
            keep, throw = _known_keep(view, seat), _known_throw(view, seat)
            known[position, : len(keep)] = card_numbers(keep)
            known[position, kept : kept + len(throw)] = card_numbers(throw)
            seen += keep + throw
        if view.starter:
            known[-1, STARTER] = card_numbers([view.starter])[0]
            seen.append(view.starter)
        if crib := _turned_crib(view):
            known[-1, FROM_DECK] = card_numbers(crib)[-1]
        unseen = card_numbers(unseen_cards(tuple(seen)))
        return deal_samples(self._players, known, unseen, self._history, SAMPLES)


def usual_lead(view: View) -> float:
    """What a deal gains on an opponent, on average, for a player in this seat's position."""
    points = race.usual_gains(trained(view.rules.layout)).sum(axis=1).mean(axis=0)
    own, theirs = _own_and_theirs(points, Forecaster(view).side)
    return own - theirs


def _own_and_theirs(points: Floats, side: int) -> tuple[float, float]:
    """A side's points, and the mean of the other sides'."""
    return float(points[side]), float(np.delete(points, side).mean())


def _known_keep(view: View, seat: int) -> Cards:
    """The cards laid come first. Before its discard, this seat's has all five."""
    if seat == view.seat:
        return view.laid_by(seat) + view.hand
    shown = (turned.cards for turned in view.turned if turned.seat == seat and not turned.crib)
    return next(shown, view.laid_by(seat))


def _known_throw(view: View, seat: int) -> Cards:
    if crib := _turned_crib(view):  # Who threw which of its cards no longer matters.
        thrown = view.rules.layout.thrown
        return crib[seat * thrown : (seat + 1) * thrown]
    return view.discarded if seat == view.seat else ()


def _turned_crib(view: View) -> Cards:
    return next((turned.cards for turned in view.turned if turned.crib), ())
