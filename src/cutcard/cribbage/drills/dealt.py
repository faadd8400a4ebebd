"""Questions from a fresh deal: counting a hand, discarding and pegging."""

from collections.abc import Iterator, Mapping
from functools import partial
from random import Random

from cutcard.core.actions import Action, find_legal
from cutcard.core.cards import DECK
from cutcard.cribbage.advice import coach
from cutcard.cribbage.advice.scale import SCALE
from cutcard.cribbage.bots import club
from cutcard.cribbage.drills.mistakes import CribbageMistakes
from cutcard.cribbage.game.game import new_game
from cutcard.cribbage.game.view import View
from cutcard.cribbage.rules.show import BEST_HAND, count_show
from cutcard.spec.drills import Exercise, Question, Scoring, Verdict
from cutcard.spec.grading import ERRORS, cost_of


def hand_count(dice: Random, _: Mapping[str, object]) -> Exercise:
    """The best of three hands at random, which is nearer to one that a player would keep."""
    crib = dice.random() < 0.25
    fives = [dice.sample(DECK, 5) for _ in range(3)]
    shows = [count_show(tuple(five[:4]), five[4], crib) for five in fives]
    show = max(shows, key=lambda one: one.total)
    legal = tuple(Action(f"claim {points}") for points in range(BEST_HAND + 1))

    def mark(answer: str) -> Verdict:
        claim = find_legal(Action(answer), legal).amount
        told = f"{show.spoken.capitalize()}."
        if claim != show.total:
            told += f" You claimed {claim}."
        items = tuple(Scoring(item.kind, item.cards, item.points) for item in show.items)
        return Verdict(claim == show.total, told, items=items)

    prompt = f"How many points are in this {'crib' if crib else 'hand'}?"
    return Exercise(Question(prompt, show.hand, show.starter, legal), mark)


def discarding(dice: Random, _: Mapping[str, object]) -> Exercise:
    view = new_game(seed=dice.getrandbits(64)).view(dice.randint(0, 1))
    prompt = (
        f"It is the first deal. Pick two cards for {'your' if view.is_dealer else 'their'} crib."
    )
    return Exercise(Question(prompt, view.hand, legal=view.legal), partial(_marked, view))


def pegging(dice: Random, _: Mapping[str, object]) -> Exercise:
    """A turn in a first deal between two club players, at which some card would be an error."""
    view = next(view for view in _turns(dice) if _can_go_wrong(view))
    return Exercise(CribbageMistakes().question(view), partial(_marked, view))


def _turns(dice: Random) -> Iterator[View]:
    """One from each deal, without end."""
    while True:
        game, choices = new_game(seed=dice.getrandbits(64)), []
        while game.shuffles == 1 and game.waiting:
            view = game.view(game.waiting[0])
            if view.phase == "play" and len(view.legal) > 1:
                choices.append(view)
            game = game.apply(club(view))
        yield dice.choice(choices)


def _can_go_wrong(view: View) -> bool:
    ranked = coach.options(view)
    return any(SCALE.grade(option, ranked[0]) in ERRORS for option in ranked)


def _marked(view: View, answer: str) -> Verdict:
    move = find_legal(Action(answer), view.legal)
    ranked = tuple(coach.options(view))
    chosen = next(option for option in ranked if option.action == move)
    grade = SCALE.grade(chosen, ranked[0])
    told = chosen.summary
    if grade != "best":
        told += f" Yours costs {cost_of(chosen, ranked[0]):.2f} points."
    return Verdict(grade not in ERRORS, told, options=ranked)
