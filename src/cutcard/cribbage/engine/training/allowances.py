"""The last stage of training: the engine plays itself, and its claims are fitted to the results."""

from typing import NamedTuple

import numpy as np

from cutcard.core.cards import DECK, JACK, Card, Cards
from cutcard.cribbage.engine.board import POINT_MERIT, TO_WIN, Stakes
from cutcard.cribbage.engine.deals import after_show
from cutcard.cribbage.engine.endgame import is_endgame, play_keeps
from cutcard.cribbage.engine.optimism import (
    AT_DISCARD,
    BEFORE_DEAL,
    FAR,
    SHIFT,
    STRETCH,
    Place,
    no_allowances,
    place_of,
)
from cutcard.cribbage.engine.pegger import Pegger, Sight
from cutcard.cribbage.engine.ranks import DEALER, PONE, card_numbers
from cutcard.cribbage.engine.search import MERIT, WIN
from cutcard.cribbage.engine.shows import KEPT, THROWN
from cutcard.cribbage.engine.tables import Tables
from cutcard.cribbage.game.play import Play
from cutcard.cribbage.rules.show import count_show
from cutcard.kernels.arrays import Floats, Ints, Singles

# Deals start with each player needing about this many points on average, and never more than 40.
_USUAL_NEEDS, _MOST_NEEDS = 9, 40
# How firmly the fit holds each allowance to those of the zones beside it, and to none at all.
_SMOOTHING, _SHRINKING = 300.0, 2.0
_NEWTON_STEPS = 4
# A claim this near to certainty says nothing about its odds.
_CERTAIN = 0.999


class Claims(NamedTuple):
    """A row for each chance that was claimed: its place, and the win less the loss."""

    places: Ints
    claimed: Floats
    won: Floats


def learn_allowances(tables: Tables, deals: int, seed: int) -> Singles:
    """`tables` must have no allowances yet."""
    return fit(play_endgames(tables, deals, seed))


def play_endgames(tables: Tables, deals: int, seed: int) -> Claims:
    random, rows = np.random.default_rng(seed), []
    for _ in range(deals):
        deal = _Deal(tables, _late_score(random))
        pone_won = deal.play([DECK[card] for card in random.permutation(52)])
        rows += [(*place, claim, _for(place[1], pone_won)) for place, claim in deal.claims]
    table = np.array(rows)
    return Claims(table[:, :4].astype(np.int64), table[:, 4], table[:, 5])


def _late_score(random: np.random.Generator) -> tuple[int, int]:
    while True:
        pone, dealer = random.geometric(1 / _USUAL_NEEDS, 2).tolist()
        if is_endgame((pone, dealer)) and max(pone, dealer) <= _MOST_NEEDS:
            return pone, dealer


def _for(role: int, pones: float) -> float:
    return pones if role == PONE else -pones


class _Deal:
    """One deal with the engine on both sides, and the `claims` that it makes on the way."""

    def __init__(self, tables: Tables, needs: tuple[int, int]) -> None:
        self.tables, self.needs, self.worth = tables, needs, tables.worth(TO_WIN)
        # A worth table is by the roles of the deal before.
        before = -float(self.worth[needs[DEALER], needs[PONE]])
        self.claims: list[tuple[Place, float]] = [(place_of(BEFORE_DEAL, PONE, needs), before)]

    def play(self, deck: list[Card]) -> float:
        """Pone's win less the loss. An unfinished game counts as the chance that it leaves."""
        kept, thrown = zip(self._keep(PONE, deck[:6]), self._keep(DEALER, deck[6:12]), strict=True)
        starter, play = deck[12], Play(kept, PONE)
        self._peg(DEALER, 2 * (starter.rank == JACK))
        while min(self.needs) > 0 and not play.is_over:
            role, moves = play.turn, tuple((laid.seat, laid.card) for laid in play.played)
            hand = play.hands[role]
            sight = Sight(role, kept[role], hand, thrown[role], starter, moves, role, play.pile)
            play, calls = play.lay(self._card(sight))
            for call in calls:
                self._peg(call.seat, call.points)
        pone, dealer = (count_show(cards, starter).total for cards in kept)
        crib = count_show(thrown[PONE] + thrown[DEALER], starter, crib=True).total
        return float(self.worth[after_show(self.needs, pone, dealer + crib)])

    def _stakes(self) -> Stakes:
        return Stakes(self.needs, self.worth, self.worth, POINT_MERIT)

    def _keep(self, role: int, six: list[Card]) -> tuple[Cards, Cards]:
        estimates = play_keeps(card_numbers(six), role, self._stakes(), self.tables, quick=True)
        best = estimates.merits.argmax()
        self.claims.append((place_of(AT_DISCARD, role, self.needs), estimates.wins[best]))
        return tuple(six[at] for at in KEPT[best]), tuple(six[at] for at in THROWN[best])

    def _card(self, sight: Sight) -> Card:
        pegger = Pegger(sight, self._stakes(), self.tables)
        values = pegger.expected(pegger.values())
        best = int(np.nanargmax(values[:, MERIT]))
        self.claims.append((place_of(pegger.moment, sight.role, self.needs), values[best, WIN]))
        return next(card for card in sight.hand if card.rank - 1 == best)

    def _peg(self, role: int, points: int) -> None:
        pone, dealer = self.needs
        if min(self.needs) > 0:
            self.needs = (pone - points, dealer) if role == PONE else (pone, dealer - points)


def fit(claims: Claims) -> Singles:
    """A logistic regression for each moment and role, smoothed over the board."""
    allowances, penalty = no_allowances(), _penalty()
    for moment, role in np.ndindex(allowances.shape[:2]):
        rows = (claims.places[:, :2] == (moment, role)).all(axis=1)
        rows &= np.abs(claims.claimed) < _CERTAIN
        some = Claims(*(column[rows] for column in claims))
        allowances[moment, role] = _regress(some, penalty).reshape(allowances.shape[2:])
    allowances[:, :, FAR, FAR] = 0  # No deal starts there, and the model is a fair opponent.
    return allowances


def _regress(claims: Claims, penalty: Floats) -> Floats:
    """The weights, as a stretch and a shift for each score in turn."""
    odds, weights = np.arctanh(claims.claimed), np.zeros(len(penalty))
    features = np.column_stack([odds, np.ones(len(odds))])
    scores = np.ravel_multi_index(tuple(claims.places[:, 2:].T), (FAR + 1, FAR + 1))
    columns = np.column_stack([2 * scores + STRETCH, 2 * scores + SHIFT])
    for _ in range(_NEWTON_STEPS):
        fitted = np.tanh(odds + (features * weights[columns]).sum(axis=1))
        slope, curve = -penalty @ weights, penalty.copy()
        np.add.at(slope, columns, features * (claims.won - fitted)[:, None])
        squares = features[:, :, None] * features[:, None] * (1 - fitted**2)[:, None, None]
        np.add.at(curve, (columns[:, :, None], columns[:, None]), squares)
        weights += np.linalg.solve(curve, slope)
    return weights


def _penalty() -> Floats:
    same, steps = np.eye(FAR + 1), np.diff(np.eye(FAR + 1), axis=0)
    along = steps.T @ steps
    roughness = np.kron(along, same) + np.kron(same, along)
    for_one = _SMOOTHING * roughness + _SHRINKING * np.eye(len(roughness))
    return np.asarray(np.kron(for_one, np.eye(2)), np.float64)
