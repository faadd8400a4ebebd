"""What a set of rules means for each numbered hand. Nothing here depends on the shoe."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from cutcard.blackjack.rules.house_rules import Rules
from cutcard.blackjack.rules.player_hand import PlayerHand
from cutcard.blackjack.solver.hands import (
    OPENINGS,
    RANKS,
    card_of,
    cards_of,
    kinds_of_hand,
    rank_of,
)
from cutcard.blackjack.solver.payoffs import (
    FREE,
    REAL,
    kinds_of_stake,
    staked,
)
from cutcard.blackjack.solver.plays import (
    DOUBLE,
    MAY_DOUBLE,
    MAY_HIT,
    MAY_RESCUE,
    MAY_STAND,
    MOVES,
    SPLIT,
    SURRENDER,
    MovePlan,
)
from cutcard.core.cards import Card, Cards
from cutcard.kernels.arrays import Flags, Ints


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


def offers_surrender(rules: Rules, hand: PlayerHand, upcard: Card) -> bool:
    """Whether a hand as dealt is asked to surrender before the peek."""
    variant = rules.as_variant
    return "surrender" in variant.offers(upcard) and variant.is_offered("surrender", hand)


@lru_cache(maxsize=32 * RANKS)
def legal_moves(rules: Rules, upcard: int) -> Legal:
    legal = _legal_in_play(rules)
    hands = [PlayerHand.of(cards_of(hand)) for hand in OPENINGS.tolist()]
    opening = legal.opening.copy()
    opening[:, SURRENDER] |= [offers_surrender(rules, hand, card_of(upcard)) for hand in hands]
    return legal._replace(opening=opening)


@lru_cache(maxsize=32)
def _legal_in_play(rules: Rules) -> Legal:
    variant, held = rules.as_variant, max(rules.max_split_hands, 2)
    ranks = list(map(card_of, range(RANKS)))
    after_split = np.array([[_flags(rules, (a, b), held) for b in ranks] for a in ranks])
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
        tuple(_legal_plan(rules, style) for style in styles),
        np.array([_flags(rules, cards_of(hand)) for hand in OPENINGS.tolist()]),
        after_split,
        np.array(split_styles, np.int32),
    )


def _legal_plan(rules: Rules, style: Style) -> MovePlan:
    variant = rules.as_variant
    examples, kinds = kinds_of_hand(variant.longest)
    hands = list(map(cards_of, examples.tolist()))
    flags = np.array([_flags(rules, cards) for cards in hands])
    flags[:, DOUBLE] &= style.doubles_later
    moves = (flags[:, :SPLIT] @ (MAY_STAND, MAY_HIT, MAY_DOUBLE))[kinds].astype(np.uint16)
    moves[OPENINGS] = MAY_STAND | MAY_HIT | MAY_DOUBLE
    rescues = np.array(["rescue" in variant.moves(staked(c, style.stake, True)) for c in hands])
    return MovePlan(moves, (MAY_STAND | MAY_RESCUE * rescues)[kinds].astype(np.uint16))


def _flags(rules: Rules, cards: Cards, held: int = 1) -> list[bool]:
    moves = rules.moves(cards, held)
    return [move in moves for move in MOVES]
