"""The model of the rules and the player's strategy, laid out as the kernels read them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cutcard.blackjack.counting.index_plays import counter_move, plays_for
from cutcard.blackjack.counting.system import System
from cutcard.blackjack.model.model import Model, model_of
from cutcard.blackjack.model.moves import HIT, MOVES
from cutcard.blackjack.model.player import SURRENDERED
from cutcard.blackjack.rules.hand import is_natural
from cutcard.blackjack.rules.variant import Offer
from cutcard.blackjack.simulation import memory_layout as layout
from cutcard.blackjack.simulation.bands import count_settings, playing_bands, seat_settings
from cutcard.blackjack.simulation.memory_layout import KernelInput, Lookups, Settings
from cutcard.kernels.arrays import Ints

# The move that accepts each offer, and the kernels' number for it.
_ACCEPTING = {"surrender": ("surrender", layout.SURRENDER), "insurance": ("insure", layout.INSURE)}
_AS_IN_THE_MODEL = (
    "dealer_cards",
    "hole_cards",
    "openings",
    "dealer_openings",
    "dealer_after_draw",
)


def make_program(system: System, bands: Sequence[int]) -> KernelInput:
    """`bands` is the lowest count of each band of bets. With only one, no count is kept."""
    model = model_of(system.rules)
    rounds = model.rounds
    # Where the dealer's natural ends the round, a column has a twin in which no move is made.
    is_over = rounds.dealer_openings == rounds.ends_round
    twins = np.unique(rounds.columns[is_over])
    columns = np.where(
        is_over, len(model.dealers.shown) + twins.searchsorted(rounds.columns), rounds.columns
    )
    decisions = _decisions(system, model, twins)
    # A hand that stands draws nothing, but has a row.
    draws = np.pad(rounds.after_draw, ((HIT, 0), (0, 0), (0, 0)))
    lookups = Lookups(
        draws=_as_rows(np.concatenate(draws).astype(np.uint16), layout.DRAWS),
        payouts=_as_rows(np.concatenate(rounds.payouts), layout.PAYOUTS),
        claims=rounds.claims,
        decisions=decisions.ravel(),
        draw_limits=rounds.draw_limits.astype(np.uint8),
        split_stakes=rounds.split_stakes.astype(np.uint8),
        after_split=rounds.after_split.astype(np.uint16),
    )
    settings: Settings = {
        "cut_card": system.rules.cut_card,
        "has_offers": (decisions["answer"] & (layout.SURRENDER | layout.INSURE)).any(),
        "columns": columns,
        **{name: getattr(rounds, name) for name in _AS_IN_THE_MODEL},
        **seat_settings(system, bands),
        **(count_settings(system, bands, model.deck.kinds) if len(bands) > 1 else {}),
    }
    shoe = np.array(model.deck.cards * system.rules.decks, np.uint8)
    return KernelInput(shoe, len(bands), settings, lookups)


def _as_rows(table: NDArray[Any], row: np.dtype[np.void]) -> NDArray[np.void]:
    """Each row of the table as a record of one field. A row that is too wide is an error."""
    rows = np.zeros(len(table), row)
    rows.view(table.dtype).reshape(len(table), -1)[:, : table.shape[1]] = table
    return rows


def _decisions(system: System, model: Model, twins: Ints) -> NDArray[np.void]:
    """Ask about every hand and column by the chart alone, and again wherever an index is passed."""
    hands, counts = model.hands, playing_bands(system)
    first = layout.CHART_ALONE + 1
    shown = model.dealers.shown
    played = [cards for cards in shown if not is_natural(cards)]
    row = layout.decisions_row(len(shown) + len(twins))
    decisions = np.zeros((first + len(counts), len(hands.all)), row)
    choices, answers = decisions["choice"], decisions["answer"]
    for number, (hand, legal, _) in enumerate(hands.all):
        choices[:, number] = number
        as_choice = {name: code * len(hands.all) + number for code, name in enumerate(MOVES)}
        as_choice |= {"surrender": SURRENDERED, "rescue": hands.given_up[number]}
        move = partial(counter_move, system.chart, free=hand.is_free)
        for column, upcards in enumerate(played):
            offers = model.variant.offers_to(hand, upcards[0])
            plays = plays_for(system.plays, hand.cards, upcards)
            turning = sorted({counts[0], *(play.index for play in plays)}) if plays else []
            cases = [(first + counts.index(count), plays, count) for count in turning]
            for band, known, count in [(layout.CHART_ALONE, [], 0), *cases]:
                ask = partial(move, known, hand.cards, upcards, count=count)
                choices[band:, number, column] = as_choice[ask(legal)]
                answers[band:, number, column] = _answer(offers, ask)
    # Offers are answered before the peek.
    answers[..., len(shown) + np.arange(len(twins))] = answers[..., twins]
    used, chart = len(shown) + len(twins), layout.CHART_ALONE
    differs = (choices != choices[chart])[..., :used] | (answers != answers[chart])[..., :used]
    answers[chart, :, :used][differs.any(axis=0)] |= layout.BY_COUNT
    return decisions


def _answer(offers: list[Offer], ask: Callable[[Sequence[str]], str]) -> int:
    """The first offer that the player accepts."""
    for offer in offers:
        move, answer = _ACCEPTING[offer]
        if ask((move, "decline")) == move:
            return answer
    return layout.DECLINE
