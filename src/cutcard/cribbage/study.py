"""Cribbage for study."""

from collections.abc import Sequence
from statistics import fmean

from cutcard.core.actions import Action, Option
from cutcard.core.cards import short
from cutcard.cribbage.advice import coach
from cutcard.cribbage.advice.real_cards import CribbageRows
from cutcard.cribbage.advice.scale import SCALE
from cutcard.cribbage.drills import DRILLS
from cutcard.cribbage.drills.mistakes import CribbageMistakes
from cutcard.cribbage.game.events import Event
from cutcard.cribbage.game.game import Game
from cutcard.cribbage.game.setting import by_side, laid_in, scores_of, setting
from cutcard.cribbage.game.view import View
from cutcard.cribbage.rules.house_rules import Rules
from cutcard.cribbage.teaching.glossary import TERMS
from cutcard.cribbage.teaching.how_to_play import how_to_play
from cutcard.cribbage.teaching.lessons import LESSONS
from cutcard.spec.how_to_play import HowToPlay
from cutcard.spec.study import Ending, Level, StudySpec, analysis_address

# In points per decision at the usual game for two, from `benchmarks/levels.py`.
LEVELS = (Level("expert", 0.0), Level("club", 0.16), Level("greedy", 0.31), Level("random", 1.3))

_PEGGED = ("play", "go_point", "last_card")
_PARTS = {"discard": "discarding", "play": "pegging", "show": "counting"}


def _needs_of(view: View) -> str | None:
    """The game points that each side needs, once one game could bring more."""
    needs = [view.rules.series - points for points in view.scorecard.points]
    is_near = view.rules.series and min(needs) < max(view.rules.game_points)
    return by_side(view, needs) if is_near else None


class CribbageStudy(StudySpec[Game, View]):
    scale = SCALE
    grader_version = 4
    levels = LEVELS
    result_unit = "points gained on the opponent"
    drills = DRILLS
    mistake_drill = CribbageMistakes()
    real_cards = CribbageRows()
    lessons = LESSONS
    glossary = tuple(TERMS.values())

    def how_to_play(self, rules: Rules) -> HowToPlay:
        return how_to_play(rules)

    def advise(self, view: View) -> list[Option]:
        return coach.options(view)

    def win_chance(self, view: View) -> float | None:
        return coach.win_chance(view)

    def round_number(self, view: View) -> int:
        return view.deal

    def situation(self, view: View) -> str:
        if view.phase == "discard":
            return f"{short(view.hand)}, {'own' if view.owns_crib else 'their'} crib"
        if view.phase == "show":
            return f"counting {short(view.turned[-1].cards)} with {view.starter}"
        table = f"after {short(view.pile)} ({view.count})" if view.pile else "to lead"
        return f"{short(view.hand)} {table}"

    def stake(self, action: Action) -> int | None:
        return 1 if action.verb == "discard" else None

    def expectations(self, openings: Sequence[View]) -> list[float]:
        return list(map(coach.expected_margin, openings))

    def result(self, opening: View, game: Game, events: Sequence[Event]) -> float | None:
        if game.holds_secrets or any(event.kind == "call_off" for event in events):
            return None
        return _lead(game.view(opening.seat)) - _lead(opening)

    def part(self, view: View, played: Action, best: Action) -> str:
        return _PARTS[view.phase]

    def setting(self, view: View) -> str:
        return setting(view)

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
            "scores": scores_of(view) if view.scores else None,
            "target": rules.target,
            "scoring": rules.scoring if rules.series else None,
            "needs": _needs_of(view),
        }
        if view.phase == "discard":
            return analysis_address("cribbage", {"hand": short(view.hand), **situation})
        cards = {"kept": short(view.kept), "played": laid_in(view), "starter": view.starter}
        return analysis_address("pegging", cards | {"discarded": short(view.discarded)} | situation)

    def leak(self, view: View, played: Action, best: Action) -> str:
        if view.phase == "discard":
            return f"throws to {'your own' if view.owns_crib else 'their'} crib"
        if view.phase == "show":
            return "counting cribs" if view.turned[-1].crib else "counting hands"
        if len(view.pile) < 2:
            return "replies to a lead" if view.pile else "leads"
        return "pegging later in the count"

    def ending(self, view: View) -> Ending | None:
        if view.winner is None:
            return None
        won = view.winner in view.rules.layout.partners[view.seat]
        skunks = view.scorecard.games[-1].skunks
        return Ending(won, bool(max(skunks) if won else skunks[view.seat]))

    def figures(self, opening: View, events: Sequence[Event]) -> dict[str, float]:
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
        role = (
            "dealer" if opening.is_dealer else "dealer's partner" if opening.owns_crib else "pone"
        )
        form = "" if opening.rules.is_six_card else f"{opening.rules.layout.name}, "
        return {f"{form}as {role}: {name}": value for name, value in points.items()}


def _lead(view: View) -> float:
    """Over the average opponent."""
    opponents = view.rules.layout.opponents(view.seat)
    return view.scores[view.seat] - fmean(view.scores[seat] for seat in opponents)
