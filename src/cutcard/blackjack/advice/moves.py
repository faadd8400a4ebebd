"""The exact value of every move for one hand."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

import numpy as np

from cutcard.blackjack.advice.fields import PositionOptions
from cutcard.blackjack.advice.position import HandPosition
from cutcard.blackjack.advice.summaries import Holding, insurance_summary, summaries
from cutcard.blackjack.advice.totals import Total, read_total, read_upcards
from cutcard.blackjack.answers import AdviceAnswer, SystemAnswer
from cutcard.blackjack.counting.fields import PlayOptions
from cutcard.blackjack.model.moves import MOVES
from cutcard.blackjack.model.payoffs import FREE, REAL, kinds_of_stake, staked
from cutcard.blackjack.rules.hand import TWENTY_ONE
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.player_hand import PlayerHand
from cutcard.blackjack.rules.reading import RulesLike, rules_with
from cutcard.blackjack.solver.shoes import take, tally
from cutcard.core.cards import Card, Cards, short
from cutcard.core.checks import check_whole
from cutcard.core.columns import html_table
from cutcard.core.errors import InvalidError
from cutcard.core.parsing import CardsLike, parse_cards
from cutcard.kernels.arrays import Floats
from cutcard.reading.options import takes

if TYPE_CHECKING:
    from cutcard.blackjack.counting.system import System

# Values are good to about 1e-15. Rounding off the rest lets equal ones compare equal.
_DIGITS = 14


@dataclass(frozen=True)
class BySystem:
    """What a counter's system does with a hand. `insure` is None where that is not offered."""

    count: str
    true_count: float
    move: str
    reason: str
    insure: bool | None

    def as_dict(self) -> SystemAnswer:
        return SystemAnswer(
            count=self.count, true_count=self.true_count, reason=self.reason, insure=self.insure
        )


@dataclass(frozen=True)
class Advice:
    """Values are in first bets, for best play from here on."""

    cards: Cards  # Empty when a total was asked about.
    upcards: Cards  # The dealer's: one, or two if the hole card is exposed.
    ev: Mapping[str, float]  # Each legal move's value.
    insurance: float | None  # Per unit of insurance stake, where it is offered.
    before_peek: bool  # The values still include the risk of a natural that the peek would find.
    holding: Holding = field(repr=False, compare=False)
    caveat: str | None  # Why the values are approximate, if they are.
    stop_at: int | None = None  # A split is worth most if resplitting stops at this many hands.
    total: Total | None = None
    stands_for: tuple[Cards, ...] = ()  # The hands that the total's values are the average of.
    system: BySystem | None = None

    @property
    def upcard(self) -> Card:
        return self.upcards[0]

    @property
    def approximate(self) -> bool:
        return self.caveat is not None

    @property
    def best(self) -> str:
        """Of equal moves, the first of stand, hit, double, split, surrender and rescue.

        For a counter it is the system's move, which near an index may not be worth the most.
        """
        if self.system:
            return self.system.move
        return max(
            (move for move in (*MOVES, "rescue") if move in self.ev), key=self.ev.__getitem__
        )

    @property
    def summary(self) -> str:
        """What to do and the chief reason, in at most 25 plain words."""
        if self.system:
            return f"{self.best.capitalize()}. {self.system.reason}"
        return summaries(self.ev, self.best, self.holding)[self.best]

    def _repr_html_(self) -> str:
        moves = sorted(self.ev, key=lambda move: (move != self.best, -self.ev[move]))
        values = [self.ev[move] for move in moves]
        return html_table([("Move", "", moves), ("Net bets", "+z.4f", values)], self.summary)

    def as_dict(self) -> AdviceAnswer:
        answer = AdviceAnswer(
            hand=[str(card) for card in self.cards],
            dealer=short(self.upcards),
            best=self.best,
            summary=self.summary,
            ev=dict(self.ev),
            before_peek=self.before_peek,
            approximate=self.approximate,
            caveat=self.caveat,
        )
        if self.insurance is not None:
            answer["insurance"] = self.insurance
            answer["insurance_summary"] = insurance_summary(self.holding.variant, self.insurance)
        if self.stop_at is not None:
            answer["stop_at"] = self.stop_at
        if self.total is not None:
            answer["total"] = str(self.total)
            answer["stands_for"] = [short(cards) for cards in self.stands_for]
        if self.system:
            answer["system"] = self.system.as_dict()
        return answer


@takes(PositionOptions, PlayOptions, Rules)
def advise(
    cards: CardsLike,
    upcard: CardsLike,
    rules: RulesLike = None,
    shoe: Iterable[int] | None = None,
    *,
    seen: CardsLike = (),
    **options: Any,
) -> Advice:
    """Value every legal move. The hand, the upcard and `seen` are taken out of the shoe.

    `cards` may be a total, such as `16` or `soft 18`, which stands for the two cards that make it.
    `shoe` is ten counts (A, 2 … 9, ten-valued) before the deal, by default a full shoe.
    After a split, the card that was split comes first. Where the hole card is exposed, `upcard` is
    both of the dealer's cards. Values are those after the peek, except where early surrender is on
    offer.

    With `true_count`, or any option of a counter's, `best` is that system's move. The count is
    that of the cards named unless it is given, and then the values are for a shoe typical of it.
    """
    rules, total = rules_with(rules, options), read_total(cards)
    dealer, out = read_upcards(upcard, rules), parse_cards(seen)
    asked = PositionOptions.among(options)
    held = _read_held(rules, asked.other_stands or asked.after_split, asked.hands)
    system = None
    if (play := PlayOptions.given(options)) or asked.true_count is not None:
        # Only a counter waits for these to load.
        from cutcard.blackjack.counting.at_count import shoe_at
        from cutcard.blackjack.counting.options import playing_system, with_files

        system = playing_system(rules, with_files(play))
    given = () if total else _read_cards(cards)
    left = take(rules, shoe, (*given, *dealer, *out)) + tally(given)
    deals = _deals_of(total, left) if total else [given]
    staked_hands = [_staked(rules, deal, held, asked.free_hand, asked.doubled) for deal in deals]

    hand = staked_hands[0]
    moves = rules.as_variant.moves(hand, held)
    as_dealt = len(hand.cards) == 2 and held == 1 and not hand.is_free
    offered = as_dealt and "surrender" in rules.as_variant.offers_to(hand, dealer[0])
    early = offered if asked.before_peek is None else asked.before_peek
    moves += ("surrender",) if offered and early else ()

    positions = [
        HandPosition(rules, hand, dealer, out, held, early, asked.resplit, asked.other_stands)
        for hand in staked_hands
    ]
    unseen = [left - tally(deal) for deal in deals]
    if system and asked.true_count is not None:
        unseen = [shoe_at(system, asked.true_count, rest) for rest in unseen]
    found = [one.values(rest, moves) for one, rest in zip(positions, unseen, strict=True)]
    weights = [one.chance for one in found]
    insurances = [one.insurance(rest) for one, rest in zip(positions, unseen, strict=True)]
    advice = Advice(
        given,
        dealer,
        {move: _average([one.of_move[move] for one in found], weights) for move in moves},
        _insurance(insurances, deals, left),
        early and rules.as_variant.peeks,
        Holding(rules.as_variant, hand, dealer, _mean_unseen(unseen, weights)),
        next((one.caveat for one in found if one.caveat), None),
        found[0].stop_at,
        total,
        tuple(cards[::-1] if total.soft else cards for cards in deals) if total else (),
    )
    if system is None:
        return advice
    count = asked.true_count
    if count is None:
        count = system.playing_count((left - tally(hand.cards)).astype(int).tolist())
    return replace(advice, system=_by_system(system, hand, advice, count))


def _by_system(system: "System", hand: PlayerHand, advice: Advice, count: float) -> BySystem:
    from cutcard.blackjack.counting.at_count import system_move

    chosen = system_move(system, hand, advice.upcards, list(advice.ev), count)
    insure = None
    if advice.insurance is not None:
        offer = system_move(system, hand, advice.upcards, ("insure", "decline"), count)
        insure = offer.move == "insure"
    return BySystem(system.counter.describe(), count, chosen.move, chosen.reason, insure)


def _mean_unseen(unseen: list[Floats], weights: list[float]) -> list[float]:
    counts: list[float] = (np.average(unseen, 0, weights) if unseen[1:] else unseen[0]).tolist()
    return counts


def _average(values: list[float], weights: list[float]) -> float:
    mean = values[0] if len(values) == 1 else float(np.average(values, weights=weights))
    return round(mean, _DIGITS) + 0.0


def _insurance(values: list[float | None], deals: Iterable[Cards], shoe: Floats) -> float | None:
    """It is decided before the peek, so each hand weighs what it does in the deal."""
    if len(values) == 1 or values[0] is None:
        return values[0]
    weights = [shoe[first.pips - 1] * shoe[second.pips - 1] for first, second in deals]
    return float(np.average(np.array(values), weights=weights))


def _deals_of(total: Total, shoe: Floats) -> list[Cards]:
    deals = [cards for cards in total.hands if (tally(cards) <= shoe).all()]
    if not deals:
        raise InvalidError(f"the shoe no longer holds two cards that make {total}, pairs aside")
    return deals


def _read_cards(cards: CardsLike) -> Cards:
    hand = parse_cards(cards)
    if len(hand) < 2:
        raise InvalidError(f"a hand to advise is a total or at least two cards, not {len(hand)}")
    total = sum(card.pips for card in hand)
    if total > TWENTY_ONE:
        raise InvalidError(f"the hand is already bust at {total}")
    return hand


def _read_held(rules: Rules, after_split: bool, hands: int | None) -> int:
    if after_split and rules.max_split_hands == 1:
        raise InvalidError("the hand cannot come from a split: these rules allow none")
    least = 2 if after_split else 1
    if hands is not None:
        check_whole("hands", hands, least, rules.max_split_hands)
    return int(hands or least)


def _staked(rules: Rules, cards: Cards, held: int, free: bool, doubled: bool) -> PlayerHand:
    variant = rules.as_variant
    if free and FREE not in kinds_of_stake(variant):
        raise InvalidError(f"free_hand is for free-bet: {rules.variant} has no free stakes")
    stake = FREE if free else REAL
    if not doubled:
        return staked(cards, stake)
    if len(cards) < 3:
        raise InvalidError("a doubled hand has at least three cards: give them, the drawn one last")
    before = staked(cards[:-1], stake)
    if "double" not in variant.moves(before, held):
        raise InvalidError(f"these rules do not let {short(before.cards)} double")
    return variant.doubled(before).holding(cards)
