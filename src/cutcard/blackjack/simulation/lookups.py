"""The rules and the strategy as arrays, filled in by the game's own code."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cutcard.blackjack.counting.index_plays import counter_move, plays_for
from cutcard.blackjack.counting.system import System
from cutcard.blackjack.rules.hand import is_natural
from cutcard.blackjack.rules.player_hand import PlayerHand
from cutcard.blackjack.rules.variant import Variant
from cutcard.blackjack.simulation import memory_layout as layout
from cutcard.blackjack.simulation.bands import count_settings, playing_bands, seat_settings
from cutcard.blackjack.simulation.hands import DealerHands, Deck, PlayerHands
from cutcard.blackjack.simulation.memory_layout import KernelInput, Lookups, Settings
from cutcard.core.cards import Card

_MOVES = {"stand": layout.STAND, "hit": layout.HIT, "double": layout.DOUBLE, "split": layout.SPLIT}
# The move that accepts each offer, and the kernels' number for it.
_ACCEPTING = {"surrender": ("surrender", layout.SURRENDER), "insurance": ("insure", layout.INSURE)}


def make_program(system: System, bands: Sequence[int]) -> KernelInput:
    """`bands` is the lowest count of each band of bets. With only one, no count is kept."""
    variant = system.rules.as_variant
    deck = Deck(variant)
    hands, dealers = PlayerHands(variant, deck.kinds), DealerHands(variant, deck.kinds)
    decisions = _decisions(system, hands)
    lookups = Lookups(
        draws=_as_rows(_draws(hands), layout.DRAWS),
        payouts=_as_rows(payouts_of(variant, hands, dealers), layout.PAYOUTS),
        decisions=decisions.ravel(),
        draw_limits=draw_limits_of(variant, hands, dealers),
        split_stakes=np.array(hands.split_stakes, np.uint8),
        after_split=np.array(hands.after_split, np.uint16, ndmin=4),
    )
    settings: Settings = {
        "cut_card": variant.cut_card,
        "openings": np.array(hands.openings, np.uint16),
        "has_offers": decisions["answer"].any(),
        **_dealer(variant, dealers, deck.kinds),
        **seat_settings(system, bands),
        **(count_settings(system, bands, deck.kinds) if len(bands) > 1 else {}),
    }
    shoe = np.array(deck.cards * system.rules.decks, np.uint8)
    return KernelInput(shoe, len(bands), settings, lookups)


def _as_rows(table: NDArray[Any], row: np.dtype[np.void]) -> NDArray[np.void]:
    """Each row of the table as a record of one field. A row that is too wide is an error."""
    rows = np.zeros(len(table), row)
    rows.view(table.dtype).reshape(len(table), -1)[:, : table.shape[1]] = table
    return rows


def _draws(hands: PlayerHands) -> NDArray[np.uint16]:
    hits, doubles = hands.after_draw["hit"], hands.after_draw["double"]
    by_move = np.zeros((layout.SPLIT, *np.shape(hits)), np.uint16)
    by_move[layout.HIT], by_move[layout.DOUBLE] = hits, doubles
    return np.concatenate(by_move)


def _dealer(variant: Variant, dealers: DealerHands, kinds: list[Card]) -> Settings:
    dealt = [[(up, hole) if variant.peeks else (up,) for hole in kinds] for up in kinds]
    columns = [
        [cards[0].pips - 1 + layout.NO_PLAY * is_natural(cards) for cards in row] for row in dealt
    ]
    return {
        "hole_cards": int(variant.peeks),
        "dealer_openings": np.array([list(map(dealers.number, row)) for row in dealt]),
        "columns": np.array(columns),
        "dealer_after_draw": np.array(dealers.after_draw),
    }


def draw_limits_of(variant: Variant, hands: PlayerHands, dealers: DealerHands) -> NDArray[np.uint8]:
    duties = [variant.dealer_duty(example.hand) for example in hands.all]
    duties[layout.INSURANCE] = "check"
    return np.array([dealers.draw_limits[duty] for duty in duties], np.uint8)


def payouts_of(variant: Variant, hands: PlayerHands, dealers: DealerHands) -> NDArray[np.int32]:
    rows = [
        [variant.payout(hand, variant.outcome(hand, dealer)) for dealer in dealers.all]
        for hand, _, _ in hands.all
    ]
    bet = variant.odds_denominator
    rows[layout.INSURANCE] = [variant.insurance_payout(bet, dealer) for dealer in dealers.all]
    return np.array(rows, np.int32)


def _decisions(system: System, hands: PlayerHands) -> NDArray[np.void]:
    """Ask about every hand and upcard by the chart alone, and again wherever an index is passed."""
    variant, counts = system.rules.as_variant, playing_bands(system)
    first = layout.CHART_ALONE + 1
    decisions = np.zeros((first + len(counts), len(hands.all)), layout.DECISIONS)
    choices, answers = decisions["choice"], decisions["answer"]
    for number, (hand, legal, _) in enumerate(hands.all):
        choices[:, number] = number
        as_choice = {name: code * len(hands.all) + number for name, code in _MOVES.items()}
        as_choice |= {"surrender": layout.SURRENDERED, "rescue": hands.rescued.get(number, number)}
        move = partial(counter_move, system.chart, free=hand.is_free)
        for column in range(layout.NO_PLAY if hand.cards else 0):
            upcard = Card(column + 1)
            plays = plays_for(system.plays, hand.cards, upcard)
            turning = sorted({counts[0], *(play.index for play in plays)}) if plays else []
            cases = [(first + counts.index(count), plays, count) for count in turning]
            for band, known, count in [(layout.CHART_ALONE, [], 0), *cases]:
                ask = partial(move, known, hand.cards, upcard, count=count)
                choices[band:, number, column] = as_choice[ask(legal)]
                answers[band:, number, column] = _answer(variant, hand, upcard, ask)
    # Offers are answered before the peek.
    answers[..., layout.NO_PLAY : 2 * layout.NO_PLAY] = answers[..., : layout.NO_PLAY]
    return decisions


def _answer(
    variant: Variant, hand: PlayerHand, upcard: Card, ask: Callable[[Sequence[str]], str]
) -> int:
    """The first offer that the player accepts."""
    for offer in variant.offers(upcard):
        move, answer = _ACCEPTING[offer]
        if variant.is_offered(offer, hand) and ask((move, "decline")) == move:
            return answer
    return layout.DECLINE
