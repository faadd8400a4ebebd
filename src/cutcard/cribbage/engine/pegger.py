"""The value of each card that a player could lay."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cutcard.core.cards import Card, Cards
from cutcard.cribbage.engine.beliefs import (
    HELD,
    SHOW,
    Evidence,
    after_moves,
    believe,
    reply_chances,
)
from cutcard.cribbage.engine.board import Stakes, before_crib, shifted
from cutcard.cribbage.engine.position import (
    GO,
    PlayState,
    before_lead,
    fits,
    go,
    lay,
    needs_by_role,
)
from cutcard.cribbage.engine.ranks import JACK, MINUS, card_number, card_numbers, hand_number
from cutcard.cribbage.engine.search import MERIT, WIN, Outlook, point_merits, value_moves
from cutcard.cribbage.engine.shares import rate_ranks
from cutcard.cribbage.engine.shows import crib_spreads, unseen_cards
from cutcard.cribbage.engine.tables import Tables
from cutcard.cribbage.rules.pegging import count_of
from cutcard.cribbage.rules.show import count_show
from cutcard.kernels.arrays import Floats, Ints
from cutcard.kernels.jit import kernel

# How finely the opponent's hands are sampled. A first card has by far the largest tree, so there a
# rough look comes first, and only the cards within so many points of the best get a fine one.
ROUGH_SAMPLES, _FINE_SAMPLES, _CLOSE_POINTS = 300, 3_000, 0.25
EVERY_MOVE = (1 << GO + 1) - 1
# Without a starter, one is assumed that makes little difference to any hand.
_ANY_STARTER = Card(1)


@dataclass(frozen=True)
class Sight:
    """All that `role` knows during the play. `moves` is each card laid, after its player's role."""

    role: int
    kept: Cards
    hand: Cards
    discarded: Cards
    starter: Card | None
    moves: tuple[tuple[int, Card], ...]
    turn: int
    pile: Cards

    @property
    def shown(self) -> Cards:
        """The cards that the opponent has laid."""
        return tuple([card for role, card in self.moves if role != self.role])

    @property
    def seen(self) -> Cards:
        """The cards known, the starter aside."""
        return self.kept + self.discarded + self.shown


class Pegger:
    """The search from one sight. `dealt_at` is what each role needed when the cards were dealt."""

    def __init__(self, sight: Sight, stakes: Stakes, tables: Tables) -> None:
        self.sight, self.stakes, self.tables = sight, stakes, tables
        self.hand = hand_number(card.rank - 1 for card in sight.hand)
        self.evidence = _evidence(sight, stakes.needs)
        pone, dealer = needs_by_role(self.evidence.lead)
        self.dealt_at = pone, dealer + 2 * (self.evidence.starter % 13 == JACK)
        tendencies = tables.tendencies(1 - sight.role, self.dealt_at)
        self.model = tables.pegger(self.dealt_at)
        self.beliefs = believe(self.model, tendencies, self.evidence)
        self.position = after_moves(self.evidence.lead, self.evidence.moves)
        self.crib = self._crib_spread(tendencies.throws)
        self.outlook = self._outlook()

    @cached_property
    def values(self) -> Floats:
        """[rank, or GO for waiting; column], with the columns of `search`."""
        if len(self.sight.hand) < 4 or self.position.turn != self.sight.role:
            return self._search(_FINE_SAMPLES, EVERY_MOVE)
        values = self._search(ROUGH_SAMPLES, EVERY_MOVE)
        merits, margin = (
            values[:, MERIT],
            _CLOSE_POINTS * (max(self.point_merits()) + self.stakes.point_merit),
        )
        close = np.flatnonzero(merits >= np.nanmax(merits) - margin)
        values[close] = self._search(_FINE_SAMPLES, int((1 << close).sum()))[close]
        return values

    def expected(self) -> Floats:
        """`values` as they can be expected to come true, still in the same order.

        The search counts on every flaw that it finds in the model, and a real opponent has other
        flaws. So all values are moved to where the best has what it makes if both sides go on to
        play as the model does.
        """
        values = self.values
        best = int(np.nanargmax(values[:, MERIT]))
        plain = self.as_modelled(_FINE_SAMPLES, 1 << best)[best]
        expected: Floats = values + (plain - values[best])
        expected[:, WIN] = shifted(values[:, WIN], values[best, WIN], plain[WIN])
        return expected

    def as_modelled(self, samples: int, wanted: int = EVERY_MOVE) -> Floats:
        """Like `values`, when the player too goes on as the model does."""
        outlook = self.outlook._replace(by_model=True)
        return value_moves(self.model, outlook, self.hand, self.beliefs, samples, wanted)

    def ratings(self) -> Floats:
        """By rank: what the model makes of laying it."""
        return rate_ranks(self.model, self.position, self.hand, self.outlook.show)

    def point_merits(self) -> tuple[float, float]:
        """What a point of one's own is worth, and what one of the opponent's costs."""
        own = np.bincount([self.outlook.show]).astype(float)
        theirs = np.bincount(self.beliefs.hands[:, SHOW], self.beliefs.chances).astype(float)
        return point_merits(self.outlook, own, theirs)

    def chance_of_holding(self, ranks: list[Card]) -> float:
        """That the opponent holds a card of one of these ranks."""
        holds = MINUS[self.beliefs.hands[:, HELD]][:, [card.rank - 1 for card in ranks]] >= 0
        return float(self.beliefs.chances[holds.any(axis=1)].sum())

    def replies(self, card: Card) -> Floats:
        """[rank or GO]: the chance of each answer to a card that passes the turn."""
        after = after_moves(self.position, np.array([card.rank - 1]))
        return reply_chances(self.model, after, self.beliefs)

    def _search(self, samples: int, wanted: int) -> Floats:
        return value_moves(self.model, self.outlook, self.hand, self.beliefs, samples, wanted)

    def _outlook(self) -> Outlook:
        sight, stakes = self.sight, self.stakes
        show = count_show(sight.kept, sight.starter).total
        merits, wins = (
            before_crib(worth, self.crib, stakes.needs[0]) for worth in (stakes.merits, stakes.wins)
        )
        return Outlook(sight.role, show, self.position, merits, wins, stakes.point_merit, False)

    def _crib_spread(self, throws: Floats) -> Floats:
        sight, starter = self.sight, self.sight.starter or _ANY_STARTER
        spreads = self.tables.cribs
        if sight.discarded:
            throw, unseen = card_numbers(sight.discarded), unseen_cards(card_numbers(sight.seen))
            spreads = crib_spreads(throw.reshape(1, 2), card_numbers([starter]), unseen, throws)[0]
        spread: Floats = spreads[starter.rank - 1]
        return spread


def _evidence(sight: Sight, needs: tuple[int, int]) -> Evidence:
    laid = np.array([(role, card.rank - 1) for role, card in sight.moves], np.int64).reshape(-1, 2)
    seen = card_numbers((*sight.seen, sight.starter) if sight.starter else sight.seen)
    starter = card_number(sight.starter or _ANY_STARTER)
    lead, moves = _retrace(laid, sight.turn, count_of(sight.pile), needs, starter % 13)
    return Evidence(1 - sight.role, lead, moves, card_numbers(sight.shown), seen, starter)


@kernel
def _retrace(
    laid: Ints, turn: int, total: int, needs: tuple[int, int], cut: int
) -> tuple[PlayState, Ints]:
    """The position at the lead, and the moves with their goes, up to this turn, count and score.

    `laid` has the role and the rank of each card.
    """
    at, moves, made = before_lead(needs[0], needs[1], cut), np.empty(32, np.int64), 0
    for place in range(len(laid)):
        while at.turn != laid[place, 0] or not fits(at, laid[place, 1]):
            at, moves[made], made = go(at), GO, made + 1
        at, moves[made], made = lay(at, laid[place, 1]), laid[place, 1], made + 1
    while at.turn != turn or at.total != total:
        at, moves[made], made = go(at), GO, made + 1
    # What the walk took from the needs was pegged before now, and so is given back.
    left = needs_by_role(at)
    return before_lead(2 * needs[0] - left[0], 2 * needs[1] - left[1], cut), moves[:made]
