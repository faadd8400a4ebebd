"""The answers to `hint` and `judge`. They see one seat's view, and run off the event loop."""

from cutcard.core.actions import Action
from cutcard.core.game import View
from cutcard.core.json import picked
from cutcard.protocol.messages import Advice, Judgement
from cutcard.study.grading.decisions import hints, judge
from cutcard.table.games import spec_of


def advice_for(view: View, seq: int) -> Advice:
    ranked = hints(view)
    best = ranked[0].action if ranked else None
    return Advice(
        seq=seq, best=best, options=ranked, win=spec_of(view.rules).study.win_chance(view)
    )


def judgement_of(view: View, seq: int, action: Action) -> Judgement:
    decision = judge(view, action)
    if decision is None:
        return Judgement(seq=seq, action=action, best=action)
    figures = picked(decision, "best", "grade", "cost", "win_cost", "options")
    return Judgement(seq=seq, action=action, **figures)
