"""What one seat sees of a Cribbage game."""

from dataclasses import dataclass, field
from itertools import combinations, pairwise, zip_longest
from typing import Literal

from cutcard.core.actions import Action
from cutcard.core.cards import Card, Cards
from cutcard.cribbage.game.play import Laid
from cutcard.cribbage.game.scorecard import Scorecard
from cutcard.cribbage.rules.house_rules import Rules
from cutcard.cribbage.rules.layouts import CLOCKWISE
from cutcard.cribbage.rules.pegging import MAX_COUNT, fits

Phase = Literal["shuffle", "discard", "play", "show", "over"]


@dataclass(slots=True, unsafe_hash=True)
class Turned:
    """A hand or the crib, face up for the show."""

    seat: int
    cards: Cards
    crib: bool


@dataclass(frozen=True, slots=True)
class View:
    """`hand` is the cards still held, and `kept` those that were not thrown to the crib.

    `scores`, `back_pegs`, `sides` and `holds` are by seat. Partners have the same side and score.
    `holds` is the number of cards in each hand, and `opponent_holds` that on this seat's left.

    `pile` is the current count, and `played` all of this deal's play. In the phase `show`, which
    comes only when players count for themselves, the last of `turned` awaits its claim.
    A game that is `over` with no `winner` was called off.
    """

    seat: int
    rules: Rules
    phase: Phase
    deal: int
    dealer: int | None
    scores: tuple[int, ...]
    back_pegs: tuple[int, ...]
    waiting: tuple[int, ...]
    hand: Cards
    kept: Cards
    discarded: Cards
    opponent_holds: int
    crib_holds: int
    starter: Card | None
    pile: Cards
    count: int
    played: tuple[Laid, ...]
    turned: tuple[Turned, ...]
    winner: int | None
    legal: tuple[Action, ...]
    sides: tuple[int, ...] = (0, 1)
    holds: tuple[int, ...] = ()
    scorecard: Scorecard = field(default_factory=Scorecard)

    @property
    def is_dealer(self) -> bool:
        return self.seat == self.dealer

    @property
    def owns_crib(self) -> bool:
        """Whether the crib counts for this seat's side."""
        return self.dealer in self.rules.layout.partners[self.seat]

    @property
    def standing(self) -> tuple[int, int]:
        """This seat's score, and that of its leading opponent."""
        opponents = self.rules.layout.opponents(self.seat)
        return self.scores[self.seat], max(self.scores[seat] for seat in opponents)

    @property
    def keeps(self) -> list[Cards]:
        """Before the discard, each set of cards that could be kept."""
        return list(combinations(self.hand, self.rules.layout.kept))

    @property
    def throws(self) -> list[Cards]:
        """What each of `keeps` leaves for the crib."""
        return list(combinations(self.hand, self.rules.layout.thrown))[::-1]

    @property
    def playable(self) -> Cards:
        """The cards in hand that fit in this count."""
        return tuple([card for card in self.hand if fits(card, self.count)])

    @property
    def next_to_answer(self) -> int | None:
        """On this seat's turn: the next one that holds cards and has not said go in this count."""
        in_turn, kept = CLOCKWISE[self.rules.players], self.rules.layout.kept
        layers = [laid.seat for laid in self.played[len(self.played) - len(self.pile) :]]
        passed = {self.seat}
        for one, following in pairwise([*layers, self.seat]):
            passed.update(in_turn[one][: in_turn[one].index(following)])
        others = (seat for seat in in_turn[self.seat] if seat not in passed)
        return next((seat for seat in others if len(self.laid_by(seat)) < kept), None)

    @property
    def lowest_held(self) -> list[int]:
        """By seat: the least that its unplayed cards can count, since it was passed over."""
        lowest, in_turn = [0] * self.rules.players, CLOCKWISE[self.rules.players]
        for laid, following in zip_longest(self.played, self.played[1:]):
            passed = in_turn[laid.seat]
            if following and following.count > following.card.pips:
                passed = passed[: passed.index(following.seat)]
            elif not following and self.pile:
                passed = passed[: passed.index(self.waiting[0])]
            for seat in passed:
                lowest[seat] = max(lowest[seat], MAX_COUNT + 1 - laid.count)
        return lowest

    def laid_by(self, seat: int) -> Cards:
        return tuple([laid.card for laid in self.played if laid.seat == seat])
