"""A mistake from a game, or a position like it, as a question."""

from dataclasses import replace
from random import Random

from cutcard.core.actions import Action, Option, find_legal
from cutcard.core.game import View
from cutcard.spec.drills import Exercise, Verdict
from cutcard.spec.study import move_name
from cutcard.study.grading.decisions import Decision, options
from cutcard.table.games import spec_of

# Positions to try, in search of one like it in which it is possible to go wrong.
_TRIES = 6


def own_exercise(mistake: Decision) -> Exercise:
    told = f"In the game you chose {move_name(mistake.played)}."
    return _exercise(mistake.view, mistake.options, mistake.leak, told)


def like_exercise(mistake: Decision, seed: int) -> Exercise | None:
    dice = Random(f"{seed} {mistake.situation}")
    drill = spec_of(mistake.rules).study.mistake_drill
    for _ in range(_TRIES):
        if view := drill.alike(mistake.view, mistake.played, mistake.best, dice):
            ranked = tuple(options(view))
            if any(Decision(view, option.action, ranked).is_error for option in ranked):
                told = f"It is like a mistake of yours: {mistake.situation}."
                return _exercise(view, ranked, mistake.leak, told)
    return None


def _exercise(view: View, ranked: tuple[Option, ...], leak: str, origin: str) -> Exercise:
    spec = spec_of(view.rules)

    def mark(answer: str) -> Verdict:
        move = find_legal(Action(answer), view.legal)
        made = Decision(view, move, ranked)
        best = made.option(made.best)
        told = spec.study.reasons(view, made.chosen, best)
        told = told or [f"Best is {move_name(best.action)}."]
        if best is not made.chosen:
            told.append(f"Yours costs {made.price}.")
        is_right = not made.is_error or move == spec.study.mistake_drill.also_right(view, leak)
        return Verdict(is_right, " ".join([*told, origin]), options=ranked)

    question = spec.study.mistake_drill.question(view)
    return Exercise(replace(question, setting=question.setting or spec.study.situation(view)), mark)
