"""A seat's view as numbers, and an agent's choice of a card as the game's action.

An agent chooses one card at a time, by its place in `DECK`. Where two go to the crib, the first
is `picked` until the second is chosen, and the game hears of both together.
"""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from cutcard.core.actions import Action
from cutcard.core.cards import DECK, KING, Card, Cards
from cutcard.core.errors import IllegalActionError
from cutcard.core.text import listed
from cutcard.cribbage.advice.claims import true_claim
from cutcard.cribbage.game.view import View
from cutcard.cribbage.rules.house_rules import Rules
from cutcard.cribbage.rules.pegging import MAX_COUNT
from cutcard.envs.checks import check_action

Numbers = NDArray[np.int8]
Observation = dict[str, Numbers]

_LONGEST_RUN = 7  # No card further back in a count can score with the next one.
_PLACES = {card: place for place, card in enumerate(DECK)}


def observation_space(rules: Rules) -> spaces.Space[Any]:
    players = rules.players
    flags = len(DECK) * (3 + players) + _LONGEST_RUN * KING + players + 1
    most = [1] * flags + [MAX_COUNT] + [rules.layout.dealt] * players + [rules.target] * players
    return spaces.Dict(
        observation=spaces.Box(0, np.array(most, np.int8), dtype=np.int8),
        action_mask=spaces.Box(0, 1, (len(DECK),), np.int8),
    )


def observe(view: View, picked: Cards = ()) -> Observation:
    """docs/reference/environments.md lists the parts. Seats go clockwise from the viewer."""
    players = view.rules.players
    seats = [(view.seat + step) % players for step in range(players)]
    pile = np.zeros((_LONGEST_RUN, KING), np.int8)
    for row, card in zip(pile, reversed(view.pile), strict=False):
        row[card.rank - 1] = 1
    parts = [
        _flags(card for card in view.hand if card not in picked),
        _flags((*view.discarded, *picked)),
        _flags([view.starter] if view.starter else ()),
        *(_flags(laid.card for laid in view.played if laid.seat == seat) for seat in seats),
        pile.ravel(),
        [seat == view.dealer for seat in seats],
        [view.phase == "discard", view.count],
        [view.holds[seat] - (len(picked) if seat == view.seat else 0) for seat in seats],
        [view.scores[seat] for seat in seats],
    ]
    return {
        "observation": np.concatenate([np.asarray(part, np.int8) for part in parts]),
        "action_mask": _flags(_choices(view, picked)),
    }


def pick(view: View, picked: Cards, action: object) -> Cards:
    """The cards picked once this one is added. A card that may not be picked is refused."""
    card, choices = DECK[check_action(action, len(DECK))], _choices(view, picked)
    if card not in choices:
        legal = listed((f"{_PLACES[choice]} ({choice})" for choice in sorted(choices)), "or")
        raise IllegalActionError(f"action {_PLACES[card]} ({card}) is not legal: choose {legal}")
    return (*picked, card)


def action_for(view: View, picked: Cards) -> Action | None:
    """The game's action for these cards, or None if another must be picked first."""
    return next((action for action in view.legal if {*action.cards} == {*picked}), None)


def as_bot(policy: Callable[[Numbers, Numbers], Any]) -> Callable[[View], str]:
    """A player for `cribbage match`, from `policy(observation, mask) -> action`."""

    def choose(view: View) -> str:
        if view.phase == "show":
            return true_claim(view)
        picked: Cards = ()
        while (action := action_for(view, picked)) is None:
            seen = observe(view, picked)
            picked = pick(view, picked, policy(seen["observation"], seen["action_mask"]))
        return action

    return choose


def _choices(view: View, picked: Cards) -> set[Card]:
    return {card for action in view.legal for card in action.cards} - {*picked}


def _flags(cards: Iterable[Card]) -> Numbers:
    flags = np.zeros(len(DECK), np.int8)
    flags[[_PLACES[card] for card in cards]] = 1
    return flags
