"""What bears on a seat's decision beyond its cards, in words."""

from collections.abc import Sequence

from cutcard.core.cards import short
from cutcard.cribbage.game.view import View
from cutcard.cribbage.rules.layouts import CLOCKWISE


def setting(view: View) -> str:
    crib = "your side's crib" if view.owns_crib else "their crib"
    facts = [
        view.scores and f"score {scores_of(view)}, yours first, in a game to {view.rules.target}",
        "you deal" if view.is_dealer else crib,
        view.starter and f"starter {view.starter}",
        view.discarded and f"you threw {short(view.discarded)}",
        view.phase == "play" and view.played and f"laid so far: {laid_in(view)}",
    ]
    return " ".join(f"{fact[0].upper()}{fact[1:]}." for fact in facts if fact)


def scores_of(view: View) -> str:
    return by_side(view, view.scores)


def by_side(view: View, by_seat: Sequence[int]) -> str:
    """This seat's, and then each other side's going left."""
    seats = (view.seat, *CLOCKWISE[view.rules.players][view.seat])
    return "-".join(str(by_seat[seat]) for seat in seats[: view.rules.layout.side_count])


def laid_in(view: View) -> str:
    return short(laid.card for laid in view.played)
