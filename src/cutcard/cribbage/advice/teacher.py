"""Cribbage's decisions as a review explains them."""

from cutcard.core.actions import Action
from cutcard.core.cards import short
from cutcard.cribbage.game.view import View
from cutcard.cribbage.rules.layouts import CLOCKWISE
from cutcard.spec.teaching import Teacher, analysis_address

_PARTS = {"discard": "discarding", "play": "pegging", "show": "counting"}


class CribbageTeacher(Teacher[View]):
    def part(self, view: View, played: Action, best: Action) -> str:
        return _PARTS[view.phase]

    def setting(self, view: View) -> str:
        crib = "your side's crib" if view.owns_crib else "their crib"
        facts = [
            view.scores and f"score {_scores(view)}, yours first, in a game to {view.rules.target}",
            "you deal" if view.is_dealer else crib,
            view.starter and f"starter {view.starter}",
            view.discarded and f"you threw {short(view.discarded)}",
            view.phase == "play" and view.played and f"laid so far: {_laid(view)}",
        ]
        return " ".join(f"{fact[0].upper()}{fact[1:]}." for fact in facts if fact)

    def analysis(self, view: View, played: Action) -> str:
        rules = view.rules
        form = None if rules.is_six_card else rules.layout.name
        if view.phase == "show":
            turned = view.turned[-1]
            hand = f"{short(turned.cards)} | {view.starter}"
            return analysis_address("cribbage", {"hand": hand, "crib": turned.crib or None})
        position = (view.seat - (view.dealer or 0)) % rules.players or rules.players
        situation = {
            "form": form,
            "role": "dealer" if view.owns_crib else "pone",
            "position": position if rules.players > 2 else None,
            "scores": _scores(view) if view.scores else None,
            "target": rules.target,
            "scoring": rules.scoring if rules.series else None,
        }
        if view.phase == "discard":
            return analysis_address("cribbage", {"hand": short(view.hand), **situation})
        cards = {"kept": short(view.kept), "played": _laid(view), "starter": view.starter}
        return analysis_address("pegging", cards | {"discarded": short(view.discarded)} | situation)


def _scores(view: View) -> str:
    """This seat's, and then each other side's going left."""
    seats = (view.seat, *CLOCKWISE[view.rules.players][view.seat])
    return "-".join(str(view.scores[seat]) for seat in seats[: view.rules.layout.side_count])


def _laid(view: View) -> str:
    return short(laid.card for laid in view.played)
