"""Cribbage's decisions and points, sorted into the kinds that a player can work on."""

from collections.abc import Sequence

from cutcard.cribbage.game.events import Event
from cutcard.cribbage.game.view import View
from cutcard.spec.progress import Ending, Level

# In points per decision at the usual game for two, from `benchmarks/levels.py`.
LEVELS = (Level("expert", 0.0), Level("club", 0.16), Level("greedy", 0.31), Level("random", 1.3))

_PEGGED = ("play", "go_point", "last_card")


def leak(view: View) -> str:
    if view.phase == "discard":
        return f"throws to {'your own' if view.owns_crib else 'their'} crib"
    if view.phase == "show":
        return "counting cribs" if view.turned[-1].crib else "counting hands"
    if len(view.pile) < 2:
        return "replies to a lead" if view.pile else "leads"
    return "pegging later in the count"


def ending(view: View) -> Ending:
    won = view.winner in view.rules.layout.partners[view.seat]
    skunks = view.scorecard.games[-1].skunks
    return Ending(won, bool(max(skunks) if won else skunks[view.seat]))


def figures(opening: View, events: Sequence[Event]) -> dict[str, float]:
    """Nothing for a deal that ended before its crib, which would drag the averages down."""
    cribs = [event.points for event in events if event.kind == "crib"]
    if not cribs:
        return {}
    own = [event for event in events if event.seat == opening.seat]
    points = {
        "hand": sum(event.points for event in own if event.kind == "hand"),
        "crib" if opening.owns_crib else "their crib": cribs[0],
        "pegging": sum(event.points for event in own if event.kind in _PEGGED),
    }
    role = "dealer" if opening.is_dealer else "dealer's partner" if opening.owns_crib else "pone"
    form = "" if opening.rules.is_six_card else f"{opening.rules.layout.name}, "
    return {f"{form}as {role}: {name}": value for name, value in points.items()}
