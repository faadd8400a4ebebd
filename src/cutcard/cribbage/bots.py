"""The built-in bots. Each takes a view and gives an action: the same for the same view."""

import hashlib
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from cutcard.core.actions import Action
from cutcard.core.cards import BARE_RANKS, DECK, Cards
from cutcard.core.checks import check_choice
from cutcard.core.errors import IllegalActionError
from cutcard.cribbage.advice import coach
from cutcard.cribbage.advice.claims import true_claim
from cutcard.cribbage.game.view import View
from cutcard.cribbage.rules.cards import without
from cutcard.cribbage.rules.pegging import peg
from cutcard.cribbage.rules.show import count_show, sure_points

Bot = Callable[[View], Action]

LEVELS = ("random", "greedy", "club", "expert")
_LOTS = 2**64


def bot(level: str, seed: int = 0) -> Bot:
    """The player of that level. `seed` settles what it leaves to chance."""
    check_choice("the level", level, LEVELS)
    return partial(_choose, level, seed)


def random(view: View) -> Action:
    """Any legal move."""
    return _choose("random", 0, view)


def greedy(view: View) -> Action:
    """The most points in sight: in the cards kept, or for the card laid."""
    return _choose("greedy", 0, view)


def club(view: View) -> Action:
    """The rules of thumb of a club player."""
    return _choose("club", 0, view)


def expert(view: View) -> Action:
    """The coach's first choice or, where best play mixes, one drawn by the shares."""
    return _choose("expert", 0, view)


def _choose(level: str, seed: int, view: View) -> Action:
    if not view.legal:
        raise IllegalActionError(f"it is not seat {view.seat}'s turn")
    if view.phase == "show":
        return true_claim(view)
    if len(view.legal) == 1:
        return view.legal[0]
    if level == "expert":
        # Every card that the seat knows goes into the lot, so that no two draws hang together.
        known = view.hand, view.discarded, view.starter, [laid.card for laid in view.played]
        return coach.drawn_action(view, _lot(f"{seed} {view.standing} {known}") / _LOTS)
    merits = [_MERITS[level](view, action.cards) for action in view.legal]
    most = max(merits)
    best = [action for action, merit in zip(view.legal, merits, strict=True) if merit == most]
    return _by_lot(best, view, seed)


def _by_lot(actions: Sequence[Action], view: View, seed: int) -> Action:
    return actions[_lot(f"{seed} {view.standing} {view.count} {view.legal}") % len(actions)]


def _lot(seen: str) -> int:
    return int.from_bytes(hashlib.sha256(seen.encode()).digest()[:8])


def _points_in_sight(view: View, cards: Cards) -> float:
    if view.phase == "play":
        return peg(view.pile + cards).total
    return sure_points(without(view.hand, cards))


def _rules_of_thumb(view: View, cards: Cards) -> float:
    if view.phase == "play":
        laid = peg(view.pile + cards)
        # A ten-card would make fifteen or thirty-one, and no card makes fifteen of a low lead.
        return laid.total - (laid.count in (5, 21)) + (laid.count < 5) / 2 + cards[0].pips / 100
    keep, held = without(view.hand, cards), Counter(card.rank for card in view.hand)
    with_each_cut = sum(count_show(keep, cut).total * (4 - held[cut.rank]) for cut in BARE_RANKS)
    hand = with_each_cut / (len(DECK) - len(view.hand))
    crib = count_show(cards, None).total
    return hand + (crib if view.owns_crib else -crib)


_MERITS: dict[str, Callable[[View, Cards], float]] = {
    "random": lambda view, cards: 0,
    "greedy": _points_in_sight,
    "club": _rules_of_thumb,
}
