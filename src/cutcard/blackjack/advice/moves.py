"""The exact value of every move for one hand."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import get_args

import numpy as np

from cutcard.blackjack.advice.position import HandPosition, Resplit
from cutcard.blackjack.advice.totals import Total, read_total, read_upcards
from cutcard.blackjack.answers import AdviceAnswer
from cutcard.blackjack.model.moves import MOVES
from cutcard.blackjack.model.payoffs import FREE, REAL, kinds_of_stake, staked
from cutcard.blackjack.rules.hand import TWENTY_ONE
from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.player_hand import PlayerHand
from cutcard.blackjack.rules.reading import RulesLike, read_rules
from cutcard.blackjack.solver.shoes import take, tally
from cutcard.core.cards import Card, Cards, short
from cutcard.core.checks import check_choice, check_flag, check_whole
from cutcard.core.errors import InvalidError
from cutcard.core.parsing import CardsLike, parse_cards
from cutcard.kernels.arrays import Floats

# Values are good to about 1e-15. Rounding off the rest lets equal ones compare equal.
_DIGITS = 14


@dataclass(frozen=True)
class Advice:
    """Values are in first bets, for best play from here on."""

    cards: Cards  # Empty when a total was asked about.
    upcards: Cards  # The dealer's: one, or two if the hole card is exposed.
    ev: Mapping[str, float]  # Each legal move's value.
    insurance: float | None  # Per unit of insurance stake, where it is offered.
    before_peek: bool  # The values still include the risk of a natural that the peek would find.
    caveat: str | None  # Why the values are approximate, if they are.
    stop_at: int | None = None  # A split is worth most if resplitting stops at this many hands.
    total: Total | None = None
    stands_for: tuple[Cards, ...] = ()  # The hands that the total's values are the average of.

    @property
    def upcard(self) -> Card:
        return self.upcards[0]

    @property
    def approximate(self) -> bool:
        return self.caveat is not None

    @property
    def best(self) -> str:
        """Of equal moves, the first of stand, hit, double, split, surrender and rescue."""
        return max(
            (move for move in (*MOVES, "rescue") if move in self.ev), key=self.ev.__getitem__
        )

    def as_dict(self) -> AdviceAnswer:
        answer = AdviceAnswer(
            hand=[str(card) for card in self.cards],
            dealer=short(self.upcards),
            best=self.best,
            ev=dict(self.ev),
            before_peek=self.before_peek,
            approximate=self.approximate,
            caveat=self.caveat,
        )
        if self.insurance is not None:
            answer["insurance"] = self.insurance
        if self.stop_at is not None:
            answer["stop_at"] = self.stop_at
        if self.total is not None:
            answer["total"] = str(self.total)
            answer["stands_for"] = [short(cards) for cards in self.stands_for]
        return answer


def advise(
    cards: CardsLike,
    upcard: CardsLike,
    rules: RulesLike = None,
    shoe: Iterable[int] | None = None,
    *,
    seen: CardsLike = (),
    after_split: bool = False,
    hands: int | None = None,
    before_peek: bool | None = None,
    resplit: Resplit = "best",
    free_hand: bool = False,
    doubled: bool = False,
    other_stands: bool = False,
) -> Advice:
    """Value every legal move. The hand, the upcard and `seen` are taken out of the shoe.

    `cards` may be a total, such as `16` or `soft 18`, which stands for the two cards that make it.
    `shoe` is ten counts (A, 2 … 9, ten-valued) before the deal, by default a full shoe.
    After a split, the card that was split comes first, and `hands` is how many the seat holds.
    A split is valued with the best point at which to stop resplitting, or with `resplit="always"`
    as analysts value it. `free_hand` is for Free Bet, where a hand may ride on a free stake.
    With `doubled`, the last card came from a double. `other_stands` says that another of the
    seat's hands has stood, which matters under bb+1. Where the hole card is exposed, `upcard` is
    both of the dealer's cards.

    Values are those after the peek, except where early surrender is on offer:
    `before_peek=False` then gives the values once it is declined.
    """
    rules, total = read_rules(rules), read_total(cards)
    dealer, out = read_upcards(upcard, rules), parse_cards(seen)
    held = _read_held(rules, check_flag("other_stands", other_stands) or after_split, hands)
    check_choice("resplit", resplit, get_args(Resplit))
    given = () if total else _read_cards(cards)
    left = take(rules, shoe, (*given, *dealer, *out)) + tally(given)
    deals = _deals_of(total, left) if total else [given]
    staked_hands = [_staked(rules, deal, held, free_hand, doubled) for deal in deals]

    hand = staked_hands[0]
    moves = rules.as_variant.moves(hand, held)
    as_dealt = len(hand.cards) == 2 and held == 1 and not hand.is_free
    offered = as_dealt and "surrender" in rules.as_variant.offers_to(hand, dealer[0])
    early = check_flag("before_peek", offered if before_peek is None else before_peek)
    moves += ("surrender",) if offered and early else ()

    positions = [
        HandPosition(rules, hand, dealer, out, held, early, resplit, other_stands)
        for hand in staked_hands
    ]
    unseen = [left - tally(deal) for deal in deals]
    found = [one.values(rest, moves) for one, rest in zip(positions, unseen, strict=True)]
    weights = [one.chance for one in found]
    insurances = [one.insurance(rest) for one, rest in zip(positions, unseen, strict=True)]
    return Advice(
        given,
        dealer,
        {move: _average([one.of_move[move] for one in found], weights) for move in moves},
        _insurance(insurances, deals, left),
        early and rules.as_variant.peeks,
        next((one.caveat for one in found if one.caveat), None),
        found[0].stop_at,
        total,
        tuple(cards[::-1] if total.soft else cards for cards in deals) if total else (),
    )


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
    check_flag("after_split", after_split)
    if after_split and rules.max_split_hands == 1:
        raise InvalidError("the hand cannot come from a split: these rules allow none")
    least = 2 if after_split else 1
    if hands is not None:
        check_whole("hands", hands, least, rules.max_split_hands)
    return int(hands or least)


def _staked(rules: Rules, cards: Cards, held: int, free: bool, doubled: bool) -> PlayerHand:
    variant = rules.as_variant
    if check_flag("free_hand", free) and FREE not in kinds_of_stake(variant):
        raise InvalidError(f"free_hand is for free-bet: {rules.variant} has no free stakes")
    stake = FREE if free else REAL
    if not check_flag("doubled", doubled):
        return staked(cards, stake)
    if len(cards) < 3:
        raise InvalidError("a doubled hand has at least three cards: give them, the drawn one last")
    before = staked(cards[:-1], stake)
    if "double" not in variant.moves(before, held):
        raise InvalidError(f"these rules do not let {short(before.cards)} double")
    return variant.doubled(before).holding(cards)
