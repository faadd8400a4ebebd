"""A hand against the dealer's upcards, as a question."""

from cutcard.core.actions import Action
from cutcard.core.cards import Cards
from cutcard.spec.drills import Question


def question_against(
    upcards: Cards, prompt: str, hand: Cards, legal: tuple[Action, ...]
) -> Question:
    return Question(prompt, hand, upcards[0], legal, hole=next(iter(upcards[1:]), None))
