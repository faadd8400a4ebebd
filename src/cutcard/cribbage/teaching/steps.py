"""The kinds of step in a Cribbage lesson. The game or the coach judges each, and says why."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import groupby

from cutcard.core.actions import Action, find_legal
from cutcard.core.cards import Cards, short
from cutcard.core.errors import IllegalActionError
from cutcard.core.text import counted, listed
from cutcard.core.voice import Voice
from cutcard.cribbage.advice import coach
from cutcard.cribbage.advice.scale import SCALE
from cutcard.cribbage.drills.mistakes import CribbageMistakes
from cutcard.cribbage.game.events import Event
from cutcard.cribbage.game.game import Game
from cutcard.cribbage.game.play import Laid
from cutcard.cribbage.game.view import View
from cutcard.cribbage.rules.cards import without
from cutcard.cribbage.rules.combinations import Combination, points_of
from cutcard.cribbage.rules.show import count_show
from cutcard.cribbage.teaching.glossary import WHY_CALLED, WHY_CARDS_SCORE
from cutcard.cribbage.teaching.positions import YOU
from cutcard.spec.drills import Verdict
from cutcard.spec.grading import ERRORS
from cutcard.spec.lessons import Step

VOICE = Voice(("You", "Your opponent"), YOU)

# Whether a legal move is right, and why.
_Judge = Callable[[Action], tuple[bool, str]]


def make_count(text: str, game: Game, wanted: int) -> Step:
    count = game.view(YOU).count

    def judge(move: Action) -> tuple[bool, str]:
        card, made = move.cards[0], game.apply(move).events[0].count
        told = f"The {card.name} counts {card.pips}, and {count} + {card.pips} = {made}."
        return made == wanted, told + f" You need {wanted - count} more." * (made != wanted)

    prompt = f"The count is {count}. Play the card that makes it {wanted}."
    return _step(text, game, judge, prompt)


def score_most(text: str, game: Game) -> Step:
    def points(move: Action) -> int:
        return sum(call.points for call in game.apply(move).events if call.seat == YOU)

    def judge(move: Action) -> tuple[bool, str]:
        best = max(game.legal_actions(), key=points)
        if points(move) == points(best):
            return True, _scored(game, move)
        return False, f"{_scored(game, move)} {_scored(game, best)}"

    prompt = f"The count is {game.view(YOU).count}. Play the card that scores most."
    return _step(text, game, judge, prompt)


def keep_most(text: str, game: Game) -> Step:
    def kept(move: Action) -> tuple[Combination, ...]:
        return count_show(without(game.held(YOU), move.cards), None).items

    def judge(move: Action) -> tuple[bool, str]:
        best = max(game.legal_actions(YOU), key=lambda throw: points_of(kept(throw)))
        most = points_of(kept(best))
        told = f"You keep {short(without(game.held(YOU), move.cards))}. {working(kept(move))}"
        if points_of(kept(move)) == most:
            return True, told
        return False, f"{told} Throwing {short(best.cards)} keeps {most}."

    return _step(text, game, judge, "Throw two cards, so that the other four score most.")


def count_hand(text: str, game: Game) -> Step:
    def judge(move: Action) -> tuple[bool, str]:
        items = game.apply(move).events[0].items
        is_right = move.amount == points_of(items)
        return is_right, working(items) + f" You said {move.amount}." * (not is_right)

    return _step(text, game, judge)


def coached(text: str, game: Game) -> Step:
    """Any move is right that a review would not call an error."""

    def judge(move: Action) -> tuple[bool, str]:
        ranked = coach.options(game.view(YOU))
        chosen = next(option for option in ranked if option.action == move)
        if (grade := SCALE.grade(chosen, ranked[0])) == "good":
            return True, f"That is close to the best. {ranked[0].summary}"
        return grade not in ERRORS, chosen.summary

    return _step(text, game, judge)


def guided(text: str, game: Game) -> Step:
    """The coach's advice is given first, so a right move is followed by what came of it."""
    if game.phase == "show":
        return count_hand(text, game)
    step = coached(text, game)

    def mark(answer: str) -> Verdict:
        assert step.mark
        if not (verdict := step.mark(answer)).right:
            return verdict
        return replace(verdict, explanation=narrated(game.apply(answer, YOU).events))

    return replace(step, mark=mark, is_guided=True)


def watched(text: str, game: Game) -> Step:
    """The opponent's hand or crib, at the show."""
    question = CribbageMistakes().question(game.view(game.waiting[0]))
    return Step(text, replace(question, prompt="", setting="", view=game.view(YOU)), None)


def working(items: tuple[Combination, ...]) -> str:
    """`Fifteen for 2 each: 5H+KS and 5H+KD. A pair for 2: KS KD. That makes 6.`"""
    told = []
    for name, alike in groupby(items, lambda item: item.name):
        first, *others = group = list(alike)
        joint = "+" if first.kind == "fifteen" else " "
        ways = listed(joint.join(map(str, item.cards)) for item in group)
        told.append(f"{name.capitalize()} for {first.points}{' each' * bool(others)}: {ways}.")
    return f"{' '.join(told)} That makes {points_of(items)}." if told else "Nothing scores."


def narrated(events: Iterable[Event]) -> str:
    return " ".join(event.narrate(VOICE) for event in events)


def _scored(game: Game, move: Action) -> str:
    """What a card scores as it is played, and why."""
    played, *calls = game.apply(move).events
    whys = [f"{listed(item.cards)} {WHY_CARDS_SCORE[item.kind]}" for item in played.items]
    whys += [WHY_CALLED[call.kind].lower() for call in calls if call.points]
    made = f"{move.cards[0]} makes the count {played.count}"
    if not whys:
        return f"{made}, and scores nothing."
    points = played.points + sum(call.points for call in calls)
    return f"{made}, and scores {counted(points, 'point')}: {'; '.join(whys)}."


def _step(text: str, game: Game, judge: _Judge, prompt: str = "") -> Step:
    """In the play any card may be tried, so that one that does not fit can be explained."""
    view = game.view(YOU)
    if view.phase == "play":
        view = replace(view, legal=tuple(Action(f"play {card}") for card in view.hand))

    def mark(answer: str) -> Verdict:
        move = find_legal(Action(answer), view.legal)
        try:
            after = game.apply(move, YOU)
        except IllegalActionError as error:
            return Verdict(False, f"{error}, which is not allowed.")
        is_right, told = judge(move)
        return Verdict(is_right, told, view=_just_after(view, move.cards, after))

    question = CribbageMistakes().question(view)
    return Step(text, replace(question, prompt=prompt or question.prompt, setting=""), mark)


def _just_after(view: View, cards: Cards, after: Game) -> View:
    """The move on the table, before the game sweeps it away for the next count or hand."""
    view = replace(view, scores=after.scores, hand=without(view.hand, cards), legal=())
    if view.phase != "play":
        return replace(view, crib_holds=view.crib_holds + len(cards))
    card = cards[0]
    laid = Laid(YOU, card, view.count + card.pips)
    return replace(view, pile=(*view.pile, card), played=(*view.played, laid), count=laid.count)
