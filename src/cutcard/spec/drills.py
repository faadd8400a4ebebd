"""What a practice question is made of. Each game supplies its own drills."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from cutcard.core.actions import Action, Option
from cutcard.core.cards import Card, Cards
from cutcard.core.game import View

ViewT = TypeVar("ViewT", bound=View)


@dataclass(frozen=True)
class Question:
    """`turned` is the upcard or the starter. Where nothing is `legal`, a count is wanted.

    That is then a multiple of `step`, and starts from the `running` count and the cards `unseen`.
    A position from a game has the seat's `view`, its `setting` in words, and perhaps a `pile`.
    """

    prompt: str
    cards: Cards
    turned: Card | None = None
    legal: tuple[Action, ...] = ()
    running: float = 0
    step: float = 1
    unseen: int = 0
    setting: str = ""
    pile: Cards = ()
    view: Any = None
    hole: Card | None = None  # The dealer's second card, where it is face up.


@dataclass(frozen=True)
class Scoring:
    """Some cards that score together."""

    kind: str
    cards: Cards
    points: int


@dataclass(frozen=True)
class Verdict:
    """`options`, `items` or `tags` (one for each card) show the working.

    In a lesson, `view` is the position after a right answer.
    """

    right: bool
    explanation: str
    options: tuple[Option, ...] = ()
    items: tuple[Scoring, ...] = ()
    tags: tuple[float, ...] = ()
    view: Any = None


class Exercise(NamedTuple):
    question: Question
    mark: Callable[[str], Verdict]


# A drill makes an exercise from a source of chance and the player's house rules.
Drill = Callable[[Random, Mapping[str, object]], Exercise]


class MistakeDrill(Generic[ViewT]):
    """How a game drills a player on their own mistakes. As it stands, it asks each one again."""

    def topic(self, leak: str, situation: str) -> str:
        """Mistakes with the same topic are one thing to learn, and share one schedule."""
        return f"{leak}: {situation}"

    def question(self, view: ViewT) -> Question:
        return Question("What would you do?", (), legal=view.legal, view=view)

    def alike(self, view: ViewT, played: Action, best: Action, dice: Random) -> ViewT | None:
        """Another position that calls for the same judgement, if one can be made."""
        return None

    def also_right(self, view: ViewT, leak: str) -> Action | None:
        """A move that counts as right, even if the coach knows a better one."""
        return None
