"""The moves, and which of them each numbered hand may make."""

from typing import NamedTuple

import numpy as np

from cutcard.blackjack.model.compositions import (
    OPENINGS,
    RANKS,
    Numbers,
    card_of,
    cards_of,
    kinds_of_hand,
    rank_of,
)
from cutcard.blackjack.model.payoffs import (
    FREE,
    REAL,
    kinds_of_stake,
    staked,
)
from cutcard.blackjack.rules.player_hand import PlayerHand
from cutcard.blackjack.rules.variant import Variant
from cutcard.core.cards import Card, Cards
from cutcard.kernels.arrays import Flags, Ints

MOVES = ("stand", "hit", "double", "split", "surrender")
STAND, HIT, DOUBLE, SPLIT, SURRENDER = range(len(MOVES))
# A rescue is the surrender of a doubled hand, and takes its place in the tables.
RESCUE = SURRENDER
MAY_STAND, MAY_HIT, MAY_DOUBLE, MAY_RESCUE = 1 << STAND, 1 << HIT, 1 << DOUBLE, 1 << RESCUE
MOVE_NUMBERS = {move: number for number, move in enumerate(MOVES)} | {"rescue": RESCUE}


class MovePlan(NamedTuple):
    """By hand number, the set of moves to choose from, as bits."""

    moves: Numbers
    after_double: Numbers


class Style(NamedTuple):
    """What a hand's best play depends on, beside its cards and the shoe."""

    stake: int  # REAL or FREE.
    doubles_later: bool  # It may double on three cards or more. A split can take that away.


class Legal(NamedTuple):
    """The variant's answers about moves, as arrays. A style is named by its place in `styles`."""

    styles: tuple[Style, ...]  # The first is that of a hand as dealt.
    plans: tuple[MovePlan, ...]  # By style. Two cards have every move: a split may change theirs.
    opening: Flags  # [opening, move], with early surrender.
    after_split: Flags  # [the pair's rank, second rank, move], once no more splits are allowed.
    split_styles: Ints  # [the pair's stake, its rank]: of the first hand, and of the others.

    def style_of(self, stake: int, split_rank: int | None = None) -> int:
        """For a hand on that kind of stake, which may come from splitting that rank."""
        if split_rank is not None:
            return int(self.split_styles[stake, split_rank, 0])
        return self.styles.index(self.styles[0]._replace(stake=stake))


def legal_moves(variant: Variant, upcards: list[Card]) -> list[Legal]:
    """Upcards differ only in the surrender that is offered before the peek."""
    legal, by_upcard = _legal_in_play(variant), []
    hands = [PlayerHand.of(cards_of(hand)) for hand in OPENINGS.tolist()]
    for upcard in upcards:
        opening = legal.opening.copy()
        opening[:, SURRENDER] |= ["surrender" in variant.offers_to(hand, upcard) for hand in hands]
        by_upcard.append(legal._replace(opening=opening))
    return by_upcard


def _legal_in_play(variant: Variant) -> Legal:
    rules, held = variant.rules, max(variant.rules.max_split_hands, 2)
    ranks = list(map(card_of, range(RANKS)))
    after_split = np.array([[_flags(variant, (a, b), held) for b in ranks] for a in ranks])
    styles = [Style(stake, rules.double_any_cards) for stake in kinds_of_stake(variant)]

    def number(hand: PlayerHand) -> int:
        may_double = after_split[rank_of(hand.cards[0]), :, DOUBLE].any()
        style = Style(FREE if hand.is_free else REAL, bool(rules.double_any_cards and may_double))
        if style not in styles:
            styles.append(style)
        return styles.index(style)

    split_styles = [
        [list(map(number, variant.split(staked((card, card), stake)))) for card in ranks]
        for stake in kinds_of_stake(variant)
    ]
    return Legal(
        tuple(styles),
        tuple(_legal_plan(variant, style) for style in styles),
        np.array([_flags(variant, cards_of(hand)) for hand in OPENINGS.tolist()]),
        after_split,
        np.array(split_styles, np.int32),
    )


def _legal_plan(variant: Variant, style: Style) -> MovePlan:
    examples, kinds = kinds_of_hand(variant.longest)
    hands = list(map(cards_of, examples.tolist()))
    flags = np.array([_flags(variant, cards) for cards in hands])
    flags[:, DOUBLE] &= style.doubles_later
    moves = (flags[:, :SPLIT] @ (MAY_STAND, MAY_HIT, MAY_DOUBLE))[kinds].astype(np.uint16)
    moves[OPENINGS] = MAY_STAND | MAY_HIT | MAY_DOUBLE
    rescues = np.array(["rescue" in variant.moves(staked(c, style.stake, True)) for c in hands])
    return MovePlan(moves, (MAY_STAND | MAY_RESCUE * rescues)[kinds].astype(np.uint16))


def _flags(variant: Variant, cards: Cards, held: int = 1) -> list[bool]:
    moves = variant.moves(PlayerHand.of(cards), held)
    return [move in moves for move in MOVES]
