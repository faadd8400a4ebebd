"""The answers to `hint` and `judge`. They see one seat's view, and run off the event loop.

At a practice table the player's system is the coach, so its move is the best one.
"""

from collections.abc import Sequence
from dataclasses import replace

from cutcard.core.actions import Action, Option
from cutcard.core.game import View
from cutcard.core.json import picked
from cutcard.protocol.messages import Advice, Judgement
from cutcard.study.grading.decisions import hints, judge
from cutcard.study.practice import practice_at
from cutcard.table.games import spec_of
from cutcard.table.setup import Setup


def advice_for(setup: Setup, view: View, seq: int) -> Advice:
    exact = hints(view)
    ranked = _by_system(setup, view, exact) or exact
    best = ranked[0].action if ranked else None
    return Advice(
        seq=seq, best=best, options=ranked, win=spec_of(view.rules).study.win_chance(view)
    )


def judgement_of(setup: Setup, view: View, seq: int, action: Action) -> Judgement:
    decision = judge(view, action)
    if decision is None:
        return Judgement(seq=seq, action=action, best=action)
    if ranked := _by_system(setup, view, decision.options):
        best = ranked[0]
        return Judgement(
            seq=seq,
            action=action,
            best=best.action,
            grade="best" if action == best.action else "mistake",
            cost=max(0.0, best.value - decision.chosen.value),
            options=tuple(ranked),
        )
    figures = picked(decision, "best", "grade", "cost", "win_cost", "options")
    return Judgement(seq=seq, action=action, **figures)


def _by_system(setup: Setup, view: View, options: Sequence[Option]) -> list[Option]:
    """The options with the system's first, or none if no system chooses among them."""
    practice = practice_at(setup) if options else None
    guidance = practice.guide(view) if practice else None
    for option in options:
        if guidance and option.action == guidance.action:
            told = f"Your system says {option.action}."
            first = replace(option, summary=told, reason=guidance.reason)
            return [first, *(other for other in options if other is not option)]
    return []
